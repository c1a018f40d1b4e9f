"""`captain`: weighs each place that a unit can reach, by what it could hit, what could hit it, and its goal."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from random import Random

from msgspec.structs import replace

from starshell.core.geometry import Corners, inside
from starshell.core.inputs import Answers
from starshell.core.prompt import Order, Prompt
from starshell.core.rulings import Ruling
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.combat import (
    Shot,
    aim,
    barred_by_water,
    can_fight,
    chance_under,
    occupied_around,
    strength,
    water_terms,
)
from starshell.rulesets.hexsea.mines import Place, reaches
from starshell.rulesets.hexsea.movement import Route, routes, waterways
from starshell.rulesets.hexsea.orders import FIGHT, MINE, SPOT
from starshell.rulesets.hexsea.scenario import Objective, entry_cost
from starshell.rulesets.hexsea.sight import obstacle
from starshell.rulesets.hexsea.storms import CALM, stormy_hexes, weather_for
from starshell.rulesets.hexsea.tables import SUBMERGED, VESSELS, Book, Level, Moves
from starshell.rulesets.hexsea.world import Contact, Knowledge, Setting, Unit

# What things are worth, in expected hits.
DANGER, MINE_RISK, STORM_RISK = 0.35, 1.2, 1.0
ERRAND_PACE, HUNTING_PACE = 0.45, 0.12
"""For each MP nearer to the goal."""
HIDDEN = {"air": 0, "surface": 0, "undersea": 0.5, "deep": 0.65}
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


class _Gunner:
    """What a unit could shoot, wherever it stood."""

    def __init__(self, known: Knowledge, unit: Unit, used: Sequence[int] = ()) -> None:
        self.known, self.occupied = known, occupied_around(known, unit)
        weapons = enumerate(() if unit.disarmed else known.setting.type_of(unit).weapons)
        self.reaches = {weapon: reach for weapon, (_, _, reach) in weapons if weapon not in used}
        self.targets = [(each, _worth(known, each)) for each in known.own.in_sight if self.reaches]

    def shots(self, unit: Unit) -> dict[int, tuple[float, str]]:
        """The best target for each weapon, and what the shot is worth."""
        best = dict.fromkeys(self.reaches, (0.0, ""))
        for target, worth in self.targets:
            apart = hexes.apart(unit.at, target.at)
            for weapon, reach in self.reaches.items():
                # Its worth is the most that a shot at it could come to.
                if apart <= reach and worth >= best[weapon][0]:
                    need = aim(self.known, unit, weapon, target, self.occupied)
                    if isinstance(need, Ruling):
                        best[weapon] = max(best[weapon], (_chance(need.total) * worth, target.id))
        return {weapon: shot for weapon, shot in best.items() if shot[0]}

    def hits(self, unit: Unit) -> float:
        return sum(worth for worth, _ in self.shots(unit).values())


@lru_cache(maxsize=64)
def _chance(need: float) -> float:
    return float(chance_under(need))


def _fire(known: Knowledge, unit: Unit, used: list[int], chance: Random) -> Answers:
    setting, errand = known.setting, _errand(known, unit)
    # A poor shot is not worth being found for.
    hiding = unit.level in SUBMERGED and not setting.open and unit.fired < known.turn - 1
    least = (0.9 if errand and errand.kind == "reach" else 0.3) if hiding else 0
    shots = _Gunner(known, unit, used).shots(unit)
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


@lru_cache(maxsize=4096)
def _chance_of(shot: Shot, need: int, book: Book) -> float:
    return 0.0 if barred_by_water(shot, book) else _chance(need + sum(term.value for term in water_terms(shot, book)))


def _danger(known: Knowledge, unit: Unit) -> float:
    """The hits that it could expect there from the enemies in sight, if they stay where they are."""
    setting, total = known.setting, 0.0
    kind = setting.type_of(unit)
    torpedo_target = (
        kind.moves in VESSELS or unit.level in SUBMERGED or (kind.moves == "hovercraft" and unit.at not in setting.land)
    )
    for enemy in known.own.in_sight:
        distance = hexes.apart(enemy.at, unit.at)
        weapons = [each for each in setting.type_of(enemy).weapons if distance <= each[2] + 2]
        if weapons and not enemy.disarmed and not obstacle(setting, enemy, unit, set()):
            for weapon, attack, _ in weapons:
                shot = Shot(
                    weapon=weapon, firer=enemy.level, target=unit.level, hexes=distance, torpedo_target=torpedo_target
                )
                total += _chance_of(shot, attack - kind.defence, setting.book)
    return total


def _standing_at(unit: Unit, place: Place) -> Unit:
    return replace(unit, at=place[0], level=place[1])


def _merits(known: Knowledge, unit: Unit, found: Mapping[Place, Route]) -> Iterator[float]:
    """Of standing at each place, apart from its errand and what it could shoot."""
    warnings = known.own.warnings
    eyes = [track[0] for track in warnings] if warnings and all(warnings) else known.common.storms
    stormy = stormy_hexes(known.setting, *eyes)
    hidden = {level: worth / (5 if known.setting.open else 1) for level, worth in HIDDEN.items()}
    for place, route in found.items():
        felt = weather_for(known, _standing_at(unit, place), eyes) if place[0] in stormy else CALM
        storm = 0 if felt.chart_on is None else min(1, (7 - felt.chart_on) / 6)
        yield hidden[place[1]] - MINE_RISK * route.mines - STORM_RISK * storm - 0.1 * felt.mp_lost


def _manoeuvre(known: Knowledge, unit: Unit, chance: Random) -> Answers:
    found, start, gunner = routes(known, unit), (unit.at, unit.level), _Gunner(known, unit)
    progress = _progress(known, unit, list(found), chance)
    merits = {place: progress[place] + merit for place, merit in zip(found, _merits(known, unit, found), strict=True)}
    here = gunner.hits(unit)
    shooting, best = {}, None
    for place in sorted(merits, key=merits.__getitem__, reverse=True)[:SHORTLIST]:
        there = _standing_at(unit, place)
        shooting[place] = gunner.hits(there)
        gain = max(here, shooting[place])
        # One that is no better than the best, even if it is safe, needs no more thought.
        if best is None or place == start or merits[place] + gain > merits[best]:
            merits[place] += gain - DANGER * _danger(known, there)
            best = place if best is None or merits[place] > merits[best] else best
    assert best
    if not (here or shooting[best]) and merits[best] - merits[start] < 0.4 and _could_spot(known, unit):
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
    helped = replace(known, own=own)
    return any(_Gunner(helped, each).shots(each) and not _Gunner(known, each).shots(each) for each in waiting)
