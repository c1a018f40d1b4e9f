"""What both kinds of twins need: a forked game, orders to follow it with, and a comparison that says where."""

from dataclasses import replace
from random import Random

import msgspec

from starshell.core.dice import SeededDice
from starshell.core.prompt import Order
from starshell.core.ruleset import AnyRuleset
from starshell.referee.catalogue import bots_of
from starshell.referee.referee import Referee
from starshell.referee.scenarios.loading import Loaded, load


def load_with(scenario: str, ruleset: AnyRuleset | None) -> Loaded:
    loaded = load(scenario)
    return replace(loaded, ruleset=ruleset or loaded.ruleset)


def forked(referee: Referee, name: str, side: str, chance: Random) -> Referee | None:
    """None if there is nothing of that kind to change behind this side's back."""
    umpire = referee.on_a_copy(dice := SeededDice(referee.seed, referee.state.counts))
    if not referee.ruleset.twins.forks[name](umpire, side, chance):
        return None
    return referee.fork(world=umpire.world, counts=dice.counts)


def some_order(referee: Referee, side: str, chance: Random) -> Order:
    """Mostly sensible, so that the sides meet, and sometimes wild, so that everything is tried."""
    return referee.bot_order(side, bots_of(referee.ruleset)["random" if chance.random() < 0.25 else "captain"])


def same_order(one: Referee, other: Referee, mover: str, chance: Random) -> tuple[Order, Order]:
    """An order for one game, and as much of it as the other asks for."""
    order, prompt = some_order(one, mover, chance), other.prompt(mover)
    assert prompt
    asked = {each.id for each in prompt.inputs}
    return order, Order(prompt.id, {name: value for name, value in one.answers(mover, order).items() if name in asked})


def assert_same(where: str, what: str, one: object, other: object) -> None:
    first, second = msgspec.json.encode(one), msgspec.json.encode(other)
    if first != second:
        at = next((n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), 0)
        near = slice(max(0, at - 120), at + 60)
        raise AssertionError(f"{where} can tell by the {what}:\n{first[near]!r}\n{second[near]!r}")
