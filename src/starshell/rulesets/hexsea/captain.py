"""`captain`: weighs each place that a unit can reach, by what it could hit, what could hit it, and its goal."""

import dataclasses
from functools import lru_cache
from heapq import heappop, heappush
from random import Random

from msgspec.structs import replace

from starshell.core.geometry import Corners, inside
from starshell.core.prompt import Answers, Order, Prompt
from starshell.core.rulings import Ruling
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.combat import Shot, aim, barred_by_water, can_fight, chance_under, strength, water_terms
from starshell.rulesets.hexsea.mines import Place, reaches
from starshell.rulesets.hexsea.movement import Route, routes, steps_from
from starshell.rulesets.hexsea.orders import FIGHT, MINE, SPOT
from starshell.rulesets.hexsea.scenario import Objective, entry_cost
from starshell.rulesets.hexsea.sight import obstacle, surface_hexes
from starshell.rulesets.hexsea.storms import weather_for
from starshell.rulesets.hexsea.tables import SUBMERGED, VESSELS, Level, Moves
from starshell.rulesets.hexsea.world import Contact, Knowledge, Setting, Unit, pieces_known

# What things are worth, in expected hits.
DANGER, MINE_RISK, STORM_RISK = 0.35, 1.2, 1.0
ERRAND_PACE, HUNTING_PACE = 0.45, 0.12
"""For each MP nearer to the goal."""
HAZARD_TOLL = 5
STALE = 3
SHORTLIST = 24
LEVELS: tuple[Level, ...] = ("surface", "undersea", "deep")


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    own = known.own
    if own.activation:
        unit = own.units[own.activation.unit]
        orders = _fire(known, unit, own.activation.used, chance)
    else:
        # Rockets last, so that a friend can spot for them.
        unit = min((each for each in own.afloat if not each.acted), key=lambda each: _has_rockets(known, each))
        orders = _fight(known, unit) or _manoeuvre(known, unit, chance)
    return Order(prompt.id, {"unit": unit.id, **{f"{unit.id}.{name}": value for name, value in orders.items()}})


def _has_rockets(known: Knowledge, unit: Unit) -> bool:
    return not unit.disarmed and any(kind == "R" for kind, _, _ in known.setting.type_of(unit).weapons)


def _worth(known: Knowledge, contact: Contact) -> float:
    kind = known.setting.type_of(contact)
    prized = any(each.role == kind.moves and each.kind in ("sink", "harm") for each in known.own.objectives)
    return (
        (1.8 if prized else 1)
        * (0.6 if contact.disarmed and not prized else 1)
        * (1.3 if kind.armour in ("frail", "e") else 1)
    )


def _shots(known: Knowledge, unit: Unit, used: list[int]) -> dict[int, tuple[float, str]]:
    """The best target for each weapon, and what the shot is worth."""
    shots = {}
    occupied = surface_hexes(each for each in pieces_known(known) if each.id != unit.id)
    for weapon in range(0 if unit.disarmed else len(known.setting.type_of(unit).weapons)):
        needs = ((aim(known, unit, weapon, each, occupied), each) for each in known.own.in_sight if weapon not in used)
        worths = [
            (float(chance_under(need.total)) * _worth(known, each), each.id)
            for need, each in needs
            if isinstance(need, Ruling)
        ]
        if worths and max(worths)[0]:
            shots[weapon] = max(worths)
    return shots


def _fire(known: Knowledge, unit: Unit, used: list[int], chance: Random) -> Answers:
    setting, errand = known.setting, _errand(known, unit)
    # A poor shot is not worth being found for.
    hiding = unit.level in SUBMERGED and not setting.open and unit.fired < known.turn - 1
    least = (0.9 if errand and errand.kind == "reach" else 0.3) if hiding else 0
    shots = _shots(known, unit, used)
    orders: Answers = {f"weapon{weapon + 1}": target for weapon, (_, target) in shots.items()}
    orders = orders if sum(worth for worth, _ in shots.values()) > least else {}
    idle = [
        weapon
        for weapon in range(len(setting.type_of(unit).weapons))
        if weapon not in used and f"weapon{weapon + 1}" not in orders
    ]
    worth_mining = (
        known.own.search and inside(unit.at, known.own.search) and all(mine.at != unit.at for mine in known.own.mines)
    )
    if (
        idle
        and unit.mines
        and worth_mining
        and not unit.disarmed
        and unit.at not in setting.land
        and chance.random() < 0.8
    ):
        orders[f"weapon{idle[0] + 1}"] = MINE
    return orders


def _fight(known: Knowledge, unit: Unit) -> Answers:
    edge = -1 if unit.disarmed else 2
    for contact in known.own.in_sight:
        if not can_fight(unit, contact) and strength(known, unit).total - strength(known, contact).total >= edge:
            return {"duty": FIGHT, "opponent": contact.id}
    return {}


def _errand(known: Knowledge, unit: Unit) -> Objective | None:
    moves = known.setting.type_of(unit).moves
    return next((each for each in known.own.objectives if each.zone and each.points > 0 and each.counts(moves)), None)


@lru_cache(maxsize=256)
def _distances(
    setting: Setting, moves: Moves, zone: Corners, hazards: frozenset[Place] = frozenset()
) -> dict[Place, int]:
    """MP from every place to the nearest hex of a zone, with a toll on hazards so that the way goes round them."""
    levels: tuple[Level, ...] = ("air",) if moves == "aircraft" else LEVELS
    ends = [(at, level) for at in setting.hexes if inside(at, zone) for level in levels]
    frontier = [(0, place) for place in ends if entry_cost(setting.rules, moves, setting.hexes[place[0]], place[1])]
    found: dict[Place, int] = {}
    while frontier:
        so_far, place = heappop(frontier)
        if place not in found:
            found[place] = so_far
            for there, cost in steps_from(setting, moves, place):
                heappush(frontier, (so_far + cost + HAZARD_TOLL * (place in hazards), there))
    return found


def _hazards(known: Knowledge) -> frozenset[Place]:
    mined = {(mine.at, level) for mine in known.own.mines for level in LEVELS if reaches(mine.deep, level)}
    storms = zip(known.setting.storms, known.common.storms, strict=True)
    stormy = [at for storm, eye in storms if storm.strength == "major" for at in hexes.around(eye, storm.radius)]
    return frozenset({*mined, *((at, "surface") for at in stormy), *((at, "air") for at in stormy)})


def _progress(known: Knowledge, unit: Unit, places: list[Place], chance: Random) -> dict[Place, float]:
    """How well each place serves its errand, or else the hunt."""
    setting, own, kind = known.setting, known.own, known.setting.type_of(unit)
    pace = 4 / max(4, kind.mp)
    if (
        (errand := _errand(known, unit))
        and errand.zone
        and (far := _distances(setting, kind.moves, errand.zone, _hazards(known)))
    ):
        return {place: -ERRAND_PACE * pace * far.get(place, 99) for place in places}
    leads = [each for each in own.contacts.values() if each.fate == "afloat" and known.turn - each.turn <= STALE]
    if leads and not unit.disarmed:
        quarry = min(leads, key=lambda each: hexes.apart(each.at, unit.at) / _worth(known, each))
        reach = 1 if quarry.faded else max((reach + 1) // 2 for _, _, reach in kind.weapons) if kind.weapons else 5
        return {place: -HUNTING_PACE * abs(hexes.apart(place[0], quarry.at) - reach) for place in places}
    far = _distances(setting, kind.moves, own.search) if own.search else {}
    return {place: -HUNTING_PACE * (far.get(place, 0) + 2 * chance.random()) for place in places}


def _danger(known: Knowledge, unit: Unit) -> float:
    """The hits that it could expect there from the enemies in sight, if they stay where they are."""
    setting, total = known.setting, 0.0
    kind = setting.type_of(unit)
    torpedo_target = (
        kind.moves in VESSELS or unit.level in SUBMERGED or (kind.moves == "hovercraft" and unit.at not in setting.land)
    )
    for enemy in known.own.in_sight:
        distance = hexes.apart(enemy.at, unit.at)
        for weapon, attack, reach in () if enemy.disarmed else setting.type_of(enemy).weapons:
            shot = Shot(
                weapon=weapon, firer=enemy.level, target=unit.level, hexes=distance, torpedo_target=torpedo_target
            )
            if (
                distance <= reach + 2
                and not barred_by_water(shot, setting.book)
                and not obstacle(setting, enemy, unit, set())
            ):
                total += float(
                    chance_under(attack - kind.defence + sum(term.value for term in water_terms(shot, setting.book)))
                )
    return total


def _merit(known: Knowledge, unit: Unit, route: Route) -> float:
    """Of standing there, apart from its errand and what it could shoot."""
    warnings = known.own.warnings
    felt = weather_for(known, unit, [track[0] for track in warnings] if warnings and all(warnings) else None)
    storm = 0 if felt.chart_on is None else min(1, (7 - felt.chart_on) / 6)
    hidden = {"undersea": 0.5, "deep": 0.65}.get(unit.level, 0) / (5 if known.setting.open else 1)
    return hidden - MINE_RISK * route.mines - STORM_RISK * storm - 0.1 * felt.mp_lost


def _manoeuvre(known: Knowledge, unit: Unit, chance: Random) -> Answers:
    found = routes(known, unit)
    progress = _progress(known, unit, list(found), chance)
    there = {place: replace(unit, at=place[0], level=place[1]) for place in found}
    merits = {place: progress[place] + _merit(known, there[place], route) for place, route in found.items()}
    here = sum(worth for worth, _ in _shots(known, unit, []).values())
    shooting = {}
    for place in sorted(merits, key=lambda place: -merits[place])[:SHORTLIST]:
        shooting[place] = sum(worth for worth, _ in _shots(known, there[place], []).values())
        merits[place] += max(here, shooting[place]) - DANGER * _danger(known, there[place])
    best = max(shooting, key=lambda place: merits[place])
    if not (here or shooting[best]) and merits[best] - merits[unit.at, unit.level] < 0.4 and _could_spot(known, unit):
        return {"duty": SPOT}
    fires_first = here > shooting[best] or not found[best].steps
    return {
        "level": best[1],
        f"to.{best[1]}": hexes.name(best[0]),
        **(_fire(known, unit, [], chance) if fires_first else {}),
    }


def _could_spot(known: Knowledge, unit: Unit) -> bool:
    """Whether it would give a friend's rockets a target that they have not got."""
    if unit.jammed or unit.level in SUBMERGED:
        return False
    waiting = [each for each in known.own.afloat if each is not unit and not each.acted and _has_rockets(known, each)]
    own = replace(known.own, units={**known.own.units, unit.id: replace(unit, spotting=True)})
    helped = dataclasses.replace(known, own=own)
    return any(_shots(helped, each, []) and not _shots(known, each, []) for each in waiting)
