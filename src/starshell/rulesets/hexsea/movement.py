"""Section 2: hexes, levels and stacking."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from starshell.core.contacts import watched
from starshell.core.geometry import bearing
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.fog import look_round, show, take_off
from starshell.rulesets.hexsea.hexes import Hex
from starshell.rulesets.hexsea.mines import is_tripped, trip
from starshell.rulesets.hexsea.storms import weather_for
from starshell.rulesets.hexsea.tables import Level, Moves, entry_cost
from starshell.rulesets.hexsea.world import Knowledge, Mine, Piece, Place, Setting, Umpire, Unit, pieces_known

NEXT_LEVELS: dict[Level, tuple[Level, ...]] = {
    "air": (),
    "surface": ("undersea",),
    "undersea": ("surface", "deep"),
    "deep": ("undersea",),
}


class Route(Struct, frozen=True):
    mines: int
    """How many that its side knows of it would trip."""
    cost: int
    numbers: tuple[int, ...]
    places: list[Place]

    @property
    def steps(self) -> list[Place]:
        return [self.places[number] for number in self.numbers]


def has_room(setting: Setting, unit: Unit, at: Hex, level: Level, others: Iterable[Piece]) -> bool:
    """Rule 2.6. Aircraft ignore it."""
    there = sum(
        setting.type_of(each).size for each in others if each is not unit and (each.at, each.level) == (at, level)
    )
    return level == "air" or there + setting.type_of(unit).size <= setting.rules.stacking.sizes


def steps_from(setting: Setting, moves: Moves, place: Place) -> Iterator[tuple[Place, int]]:
    """Each place that is one step away, and the MP that it costs."""
    rules, terrain, (at, level) = setting.rules, setting.hexes, place
    for there in hexes.neighbours(at):
        if there in terrain and (cost := entry_cost(rules, moves, terrain[there], level)):
            # Rule 2.5: a landing is made at sea level, and so is a launching.
            cliff = "high" in (terrain[at], terrain[there]) and not (at in setting.land and there in setting.land)
            if level == "air" or not cliff:
                yield (there, level), cost
    for other in NEXT_LEVELS[level]:
        if entry_cost(rules, moves, terrain[at], other):
            yield (at, other), rules.diving.each_level


class Waterways(NamedTuple):
    """Every step that one kind of unit can take on a map. Places go by number, which is much quicker to search."""

    places: list[Place]
    numbers: dict[Place, int]
    steps: list[list[tuple[int, int]]]
    """From each place: where to, and the MP."""


@lru_cache(maxsize=32)
def waterways(setting: Setting, moves: Moves) -> Waterways:
    places = sorted(product(setting.hexes, NEXT_LEVELS))
    numbers = {place: number for number, place in enumerate(places)}
    steps = [[(numbers[there], cost) for there, cost in steps_from(setting, moves, place)] for place in places]
    return Waterways(places, numbers, steps)


def movement_points(known: Knowledge, unit: Unit) -> int:
    return 0 if unit.immobilised else max(0, known.setting.type_of(unit).mp - weather_for(known, unit).mp_lost)


def routes(known: Knowledge, unit: Unit) -> Mapping[Place, Route]:
    """Everywhere that it can go, as far as its side knows: by the fewest mines, and then the cheapest way."""
    setting, budget = known.setting, movement_points(known, unit)
    stacks: dict[Place, list[Piece]] = defaultdict(list)
    for each in pieces_known(known):
        stacks[each.at, each.level].append(each)
    full = frozenset(place for place, stack in stacks.items() if not has_room(setting, unit, *place, stack))
    return _routes(setting, setting.type_of(unit).moves, (unit.at, unit.level), budget, full, tuple(known.own.mines))


@lru_cache(maxsize=32)
def _routes(
    setting: Setting, moves: Moves, start: Place, budget: int, full: frozenset[Place], mines: tuple[Mine, ...]
) -> dict[Place, Route]:
    """Remembered, since the prompt, a preview or a captain, and then the move itself all ask the same."""
    places, numbers, steps = waterways(setting, moves)
    mined = {numbers[mine.at, level] for mine in mines for level in NEXT_LEVELS}
    cheapest = [budget + 1] * len(places)
    for place in full:
        cheapest[numbers[place]] = 0
    cheapest[numbers[start]] = budget + 1
    best: dict[Place, Route] = {}
    frontier: list[tuple[int, int, tuple[int, ...], int]] = [(0, 0, (), numbers[start])]
    while frontier:
        tripped, spent, way, here = heappop(frontier)
        # A way with more mines is still worth following if it leaves more MP.
        if spent >= cheapest[here]:
            continue
        cheapest[here] = spent
        best.setdefault(places[here], Route(tripped, spent, way, places))
        for there, cost in steps[here]:
            if spent + cost < cheapest[there]:
                more = sum(is_tripped(mine, places[here], places[there]) for mine in mines) if there in mined else 0
                heappush(frontier, (tripped + more, spent + cost, (*way, there), there))
    return best


def unseen_by(umpire: Umpire, side: str) -> list[Unit]:
    """The enemies that a route chosen now cannot allow for. Aircraft are in nobody's way."""
    enemies = umpire.enemy(side).afloat
    return [each for each in enemies if not watched(umpire, each) and each.level != "air"]


def travel(umpire: Umpire, unit: Unit, route: Route, unseen: list[Unit]) -> None:
    """Rule 6.2: against the truth, a step at a time, stopping short of what was unseen when the route was chosen."""
    setting, own = umpire.setting, umpire.world.sides[unit.side]
    for at, level in route.steps:
        if in_the_way := [each for each in unseen if (each.at, each.level) == (at, level) and each.fate == "afloat"]:
            names = sorted(
                setting.name_of(show(umpire, each)) for each in sorted(in_the_way, key=lambda each: each.kind)
            )
            umpire.tell(unit.side, f"{unit.name} stops short of {names[0]}.", "6.2", "contact")
            return
        start = unit.at, unit.level
        if at != unit.at:
            unit.heading = float(round(bearing(hexes.centre(unit.at), hexes.centre(at))))
            unit.path.append(at)
        unit.at, unit.level = at, level
        look_round(umpire, unit)
        surprised = trip(umpire, unit, start)
        if unit.fate != "afloat":
            return
        if haven := next((each for each in own.objectives if each.is_haven(setting.type_of(unit).moves, at)), None):
            umpire.tell(unit.side, f"{unit.name} reaches {haven.place}.", "7.2")
            if contact := watched(umpire, unit):
                umpire.tell(setting.enemy_of(unit.side), f"{setting.name_of(contact)} leaves the action.", "7.2")
            take_off(umpire, unit, "safe")
        if haven or surprised or unit.immobilised:
            return
