"""Where a captain wants his unit to be: on its errand, or hunting."""

from functools import lru_cache
from heapq import heappop, heappush
from random import Random

from starshell.core.geometry import Corners, inside
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.mines import reaches
from starshell.rulesets.hexsea.movement import waterways
from starshell.rulesets.hexsea.scenario import Objective
from starshell.rulesets.hexsea.storms import stormy_hexes
from starshell.rulesets.hexsea.tables import Level, Moves, entry_cost
from starshell.rulesets.hexsea.world import Contact, Knowledge, Place, Setting, Unit

ERRAND_PACE, HUNTING_PACE = 0.45, 0.12
"""What each MP nearer to the goal is worth, in expected hits."""
HAZARD_TOLL = 5
STALE = 3
LEVELS: tuple[Level, ...] = ("surface", "undersea", "deep")


def worth_of(known: Knowledge, contact: Contact) -> float:
    kind = known.setting.type_of(contact)
    prized = any(each.role == kind.moves and each.kind in ("sink", "harm") for each in known.own.objectives)
    return (
        (1.8 if prized else 1)
        * (0.6 if contact.disarmed and not prized else 1)
        * (1.3 if kind.armour in ("frail", "e") else 1)
    )


def errand_of(known: Knowledge, unit: Unit) -> Objective | None:
    moves = known.setting.type_of(unit).moves
    return next((each for each in known.own.objectives if each.zone and each.points > 0 and each.counts(moves)), None)


@lru_cache(maxsize=256)
def _distances(
    setting: Setting, moves: Moves, zone: Corners, hazards: frozenset[Place] = frozenset()
) -> dict[Place, int]:
    """MP from every place to the nearest hex of a zone, with a toll on hazards so that the way goes round them."""
    levels: tuple[Level, ...] = ("air",) if moves == "aircraft" else LEVELS
    ends = [(at, level) for at in setting.hexes if inside(at, zone) for level in levels]
    places, numbers, steps = waterways(setting, moves)
    frontier = [
        (0, numbers[at, level]) for at, level in ends if entry_cost(setting.rules, moves, setting.hexes[at], level)
    ]
    found: dict[int, int] = {}
    while frontier:
        so_far, here = heappop(frontier)
        if here not in found:
            found[here] = so_far
            so_far += HAZARD_TOLL * (places[here] in hazards)
            for there, cost in steps[here]:
                if there not in found:
                    heappush(frontier, (so_far + cost, there))
    return {places[number]: cost for number, cost in found.items()}


def _hazards(known: Knowledge) -> frozenset[Place]:
    mined = {(mine.at, level) for mine in known.own.mines for level in LEVELS if reaches(mine.deep, level)}
    stormy = [at for at, strength in stormy_hexes(known.setting, *known.common.storms).items() if strength == "major"]
    return frozenset({*mined, *((at, "surface") for at in stormy), *((at, "air") for at in stormy)})


def progress_at(known: Knowledge, unit: Unit, places: list[Place], chance: Random) -> dict[Place, float]:
    """How well each place serves its errand, or else the hunt."""
    setting, own, kind = known.setting, known.own, known.setting.type_of(unit)
    pace = 4 / max(4, kind.mp)
    if (
        (errand := errand_of(known, unit))
        and errand.zone
        and (far := _distances(setting, kind.moves, errand.zone, _hazards(known)))
    ):
        return {place: -ERRAND_PACE * pace * far.get(place, 99) for place in places}
    leads = [each for each in own.contacts.values() if each.fate == "afloat" and known.turn - each.turn <= STALE]
    if leads and not unit.disarmed:
        quarry = min(leads, key=lambda each: hexes.apart(each.at, unit.at) / worth_of(known, each))
        reach = 1 if quarry.faded else max((reach + 1) // 2 for _, _, reach in kind.weapons) if kind.weapons else 5
        return {place: -HUNTING_PACE * abs(hexes.apart(place[0], quarry.at) - reach) for place in places}
    far = _distances(setting, kind.moves, own.search) if own.search else {}
    return {place: -HUNTING_PACE * (far.get(place, 0) + 2 * chance.random()) for place in places}
