"""Exact odds, found by running the function that referees the game on every way the dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, Generic, TypeVar

from msgspec import Struct

from starshell.core.dice import Dice, Faces, Pool, Purpose
from starshell.core.rulings import Ruling
from starshell.core.tables import Tables

Outcome = TypeVar("Outcome", bound=Hashable)
Asked = TypeVar("Asked", bound=Struct)


class _Unscripted(Exception):
    def __init__(self, pool: Pool) -> None:
        self.pool = pool


class _Script(Dice):
    def __init__(self, throws: tuple[Faces, ...]) -> None:
        self.throws = iter(throws)

    def throw(self, pool: Pool, purpose: Purpose) -> Faces:
        if (faces := next(self.throws, None)) is None:
            raise _Unscripted(pool)
        return faces


def _ways_to_fall(pool: Pool) -> Iterator[tuple[Faces, Fraction]]:
    for faces in combinations_with_replacement(range(1, pool.sides + 1), pool.count):
        orders = factorial(pool.count) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, pool.sides**pool.count)


def exact(rule: Callable[[Dice], Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each outcome of one gun, try or torpedo. Combine these: a volley has too many branches."""
    chances: dict[Outcome, Fraction] = {}
    branches: list[tuple[tuple[Faces, ...], Fraction]] = [((), Fraction(1))]
    while branches:
        throws, chance = branches.pop()
        try:
            outcome = rule(_Script(throws))
        except _Unscripted as more:
            branches += [((*throws, faces), chance * share) for faces, share in _ways_to_fall(more.pool)]
        else:
            chances[outcome] = chances.get(outcome, Fraction(0)) + chance
    return chances


@lru_cache(maxsize=256)
def chance_of_damage(attacks: tuple[tuple[Fraction, Pool], ...], at_least: int) -> Fraction:
    """The chance that attacks, each with its chance to hit and its damage dice, do this much in all."""
    import icepool  # Slow to load, and most questions do without it.

    total = icepool.Die([0])
    for chance, pool in attacks:
        hits = icepool.Die({1: chance.numerator, 0: chance.denominator - chance.numerator})
        total += hits @ (pool.count @ icepool.d(pool.sides))
    return Fraction(total.quantity(">=", at_least), total.denominator())


class Odds(Struct):
    outcomes: dict[str, Fraction]
    working: list[Ruling]

    def __post_init__(self) -> None:
        self.outcomes = {name: chance for name, chance in self.outcomes.items() if chance}


@dataclass(frozen=True)
class Question(Generic[Asked]):
    """Something that `starshell odds` can be asked. The fields of `options` become its options."""

    name: str
    options: type[Asked]
    answer: Callable[[Asked, Tables[Any]], Odds]
    play: Callable[[Asked, Tables[Any], Dice], str]
    """Rolls it out once, so that the conformance kit can hold the answer against sampled play."""
    examples: tuple[Asked, ...]
