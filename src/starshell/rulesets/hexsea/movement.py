"""Section 2: hexes, levels and stacking."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from starshell.core.geometry import bearing
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.fog import look_round, show, take_off, watched
from starshell.rulesets.hexsea.hexes import Hex
from starshell.rulesets.hexsea.mines import Place, is_tripped, trip
from starshell.rulesets.hexsea.scenario import entry_cost
from starshell.rulesets.hexsea.storms import weather_for
from starshell.rulesets.hexsea.tables import Level, Moves
from starshell.rulesets.hexsea.world import Knowledge, Piece, Setting, Umpire, Unit, pieces_known

NEXT_LEVELS: dict[Level, tuple[Level, ...]] = {
    "air": (),
    "surface": ("undersea",),
    "undersea": ("surface", "deep"),
    "deep": ("undersea",),
}


class Route(NamedTuple):
    mines: int
    """How many that its side knows of it would trip."""
    cost: int
    steps: tuple[Place, ...]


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


def movement_points(known: Knowledge, unit: Unit) -> int:
    return 0 if unit.immobilised else max(0, known.setting.type_of(unit).mp - weather_for(known, unit).mp_lost)


def routes(known: Knowledge, unit: Unit) -> dict[Place, Route]:
    """Everywhere that it can go, as far as its side knows: by the fewest mines, and then the cheapest way."""
    setting, others, budget = known.setting, pieces_known(known), movement_points(known, unit)
    moves, start = setting.type_of(unit).moves, (unit.at, unit.level)
    full = {(each.at, each.level) for each in others if not has_room(setting, unit, each.at, each.level, others)}
    mined = {mine.at for mine in known.own.mines}
    best: dict[Place, Route] = {}
    cheapest: dict[Place, int] = {}
    frontier = [(Route(0, 0, ()), start)]
    while frontier:
        route, place = heappop(frontier)
        # A way with more mines is still worth following if it leaves more MP.
        if route.cost >= cheapest.get(place, budget + 1):
            continue
        cheapest[place] = route.cost
        best.setdefault(place, route)
        for there, cost in steps_from(setting, moves, place):
            if there not in full and route.cost + cost < cheapest.get(there, budget + 1):
                mines = sum(is_tripped(mine, place, there) for mine in known.own.mines) if there[0] in mined else 0
                heappush(frontier, (Route(route.mines + mines, route.cost + cost, (*route.steps, there)), there))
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
        look_round(umpire)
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
