"""Exact odds, found by running the function that referees the game on every way the dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, Generic, TypeVar

from msgspec import Meta, Struct

from starshell.core.dice import Dice, Faces, Pool, Purpose
from starshell.core.errors import BadInput, Fault, Faulty, unknown
from starshell.core.rulings import Ruling
from starshell.core.tables import Tables

Outcome = TypeVar("Outcome", bound=Hashable)
Row = TypeVar("Row")
Asked = TypeVar("Asked", bound=Struct)

ASKED = Purpose("", "odds")
"""For a roll that is only supposed."""
MOST_WORK = 1_000_000
"""How many dice `exact` will read, over all its branches, before it gives up. That takes a few seconds."""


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
    work = 0
    while branches:
        throws, chance = branches.pop()
        try:
            outcome = rule(_Script(throws))
        except _Unscripted as more:
            count, sides = more.pool.count, more.pool.sides
            work += comb(count + sides - 1, count) * (count + sum(map(len, throws)))
            if work > MOST_WORK:
                raise BadInput("those dice can fall in too many ways to count: ask about fewer") from None
            branches += [((*throws, faces), chance * share) for faces, share in _ways_to_fall(more.pool)]
        else:
            chances[outcome] = chances.get(outcome, Fraction(0)) + chance
    return chances


def chance_that(rule: Callable[[Dice], bool]) -> Fraction:
    return exact(rule).get(True, Fraction(0))


@lru_cache(maxsize=256)
def chance_of_damage(attacks: tuple[tuple[Fraction, Pool], ...], at_least: int) -> Fraction:
    """The chance that attacks, each with its chance to hit and its damage dice, do this much in all."""
    import icepool  # Slow to load, and most questions do without it.

    total = icepool.Die([0])
    for chance, pool in attacks:
        hits = icepool.Die({1: chance.numerator, 0: chance.denominator - chance.numerator})
        total += hits @ (pool.count @ icepool.d(pool.sides))
    return Fraction(total.quantity(">=", at_least), total.denominator())


class Call(Struct, frozen=True):
    """What an umpire would call across the table: a few characters to be shown large, and how to read them."""

    figure: str
    words: str

    @classmethod
    def at_least(cls, need: float, pool: Pool, to: str) -> "Call":
        if need > pool.count * pool.sides:
            return cls("No", f"it would take {need:g} on {_dice(pool)} {to}")
        return cls(f"{max(need, pool.count):g}+", f"on {_dice(pool)} {to}")

    @classmethod
    def at_most(cls, need: float, pool: Pool, to: str) -> "Call":
        if need < pool.count:
            return cls("No", f"it would take {need:g} or less on {_dice(pool)} {to}")
        return cls(f"≤{min(need, pool.count * pool.sides):g}", f"on {_dice(pool)} {to}")


def _dice(pool: Pool) -> str:
    return f"a d{pool.sides}" if pool.count == 1 else str(pool)


class Odds(Struct):
    outcomes: dict[str, Fraction]
    working: list[Ruling]
    call: Call | None = None
    """If none is given, it is the total of the last ruling."""

    def __post_init__(self) -> None:
        self.outcomes = {name: chance for name, chance in self.outcomes.items() if chance}
        if self.call is None and self.working:
            last = next((each for each in reversed(self.working) if each.terms), self.working[-1])
            self.call = Call(f"{last.total:g}" if last.terms else "–", last.title)


def described(
    label: str,
    about: str = "",
    *,
    unit: str = "",
    unit_flag: str = "",
    step: float = 1,
    measured: bool = False,
    table: str = "",
    words: Mapping[Any, str] | None = None,
) -> Meta:
    """Annotates an option of a question, for `--help` and the ruling page.

    `unit_flag` is a flag that, when set, is the unit instead. A `measured` number changes with every ruling, so it is
    kept under the thumb. `table` is the one whose rows the option names, and `words` are for its values.
    """
    number = {"unit": unit, "unit_flag": unit_flag, "step": step, "measured": measured}
    return Meta(title=label, description=about, extra={**number, "table": table, "words": dict(words or {})})


def row_named(option: str, name: str, table: Mapping[str, Row], what: str = "") -> Row:
    """The row that an option of a question names, or `Faulty`."""
    if name not in table:
        raise Faulty([Fault((option,), unknown(what or option, name, table))])
    return table[name]


@dataclass(frozen=True)
class Question(Generic[Asked]):
    """Something that `starshell odds` can be asked. The fields of `options` become its options."""

    name: str
    options: type[Asked]
    answer: Callable[[Asked, Tables[Any]], Odds]
    play: Callable[[Asked, Tables[Any], Dice], str]
    """Rolls it out once, so that the conformance kit can hold the answer against sampled play."""
    examples: tuple[Asked, ...]
