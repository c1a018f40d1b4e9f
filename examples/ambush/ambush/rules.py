"""The game, and the truth of it.

1. Two boats start in secret, one near each end of a channel. They take turns to move along it.
2. Within sight of each other, both are seen.
3. A boat that began its go in sight of the enemy may fire instead of moving. A hit sinks the enemy, and wins.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from starshell import extend
from starshell.extend import Answers, Dice, Figure, Pool, Purpose, Result, Tables, hints

D6 = Pool(1, 6)
Count = Annotated[int, Meta(ge=1, le=200)]


class Boats(Struct):
    speed: Count
    sight: Count
    to_hit: Count


class Values(Struct):
    """The shape of data/rules.toml, and so of any house rules."""

    boats: Boats


class Scenario(extend.Scenario, kw_only=True):
    turns: Annotated[Count, hints.about("The fog lifts after so many.", first=8)]
    length: Annotated[int, Meta(ge=12, le=200), hints.about("Of the channel, in cables.", first=30)]
    sides: Annotated[list[extend.Side], Meta(min_length=2, max_length=2)]


@dataclass(frozen=True)
class Setting:
    """Public, and never changes."""

    sides: list[str]
    turns: int
    length: int
    rules: Values


class Boat(Struct):
    """All that one side knows."""

    at: int
    contact: int | None = None
    sunk: bool = False


World = extend.World[None, Boat, None]
Umpire = extend.Umpire[Setting, None, Boat, None]
Knowledge = extend.Knowledge[Setting, None, Boat]


def setting(scenario: Scenario, tables: Tables[Values]) -> Setting:
    return Setting([side.id for side in scenario.sides], scenario.turns, scenario.length, tables.values)


def muster(scenario: Scenario, setting: Setting, dice: Dice) -> World:
    first, second = setting.sides
    west, east = (dice.roll(D6, Purpose("1", "start", (side,))) for side in setting.sides)
    return extend.World(None, {first: Boat(west), second: Boat(setting.length - east)}, None)


def begin(umpire: Umpire) -> None:
    umpire.world.turn, umpire.world.waiting_for = 1, umpire.setting.sides[:1]
    look(umpire)


def look(umpire: Umpire) -> None:
    """Rule 2. It is the only way that one side's position reaches the other."""
    boats = umpire.world.sides
    for (side, boat), enemy in zip(boats.items(), reversed(boats.values()), strict=True):
        in_sight = abs(boat.at - enemy.at) <= umpire.setting.rules.boats.sight
        if in_sight and boat.contact is None:
            umpire.tell(side, f"A boat looms up at {enemy.at}.", "2", "contact")
        boat.contact = enemy.at if in_sight else None


def hits(rules: Values, dice: Dice, side: str) -> bool:
    """Rule 3."""
    return dice.roll(D6, Purpose("3", "to hit", (side,), roller=side, seen_by=(side,))) >= rules.boats.to_hit


def step(umpire: Umpire, side: str, answers: Answers) -> None:
    world, setting = umpire.world, umpire.setting
    (enemy,) = (each for each in setting.sides if each != side)
    world.activations += 1
    if answers["deed"] == "move":
        world.sides[side].at = min(setting.length, max(0, world.sides[side].at + int(answers["run"])))
        look(umpire)
    elif hits(setting.rules, umpire.dice, side):
        world.sides[enemy].sunk = True
        world.result = Result(side, "A boat is sunk.", {})
    else:
        umpire.announce("A shot goes wide.", "3", "fire")
    if side == setting.sides[-1] and not world.result:
        if world.turn == setting.turns:
            world.result = Result(None, "The fog lifts.", {})
        else:
            world.turn += 1
    world.waiting_for = [] if world.result else [enemy]
    if world.result:
        umpire.announce(world.result.reason, tone="turn")


def roster(world: World) -> list[Figure]:
    return [
        Figure(side=side, id="boat", name="Boat", at=(b.at, 2), heading=90, seen=b.contact is not None, lost=b.sunk)
        for side, b in world.sides.items()
    ]
