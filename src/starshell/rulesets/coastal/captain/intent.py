"""Where a captain wants his vessel to go, and how fast."""

from random import Random
from typing import Literal, NamedTuple

from starshell.core.geometry import Point, ahead, bearing, distance, inset, inside, middle_of, nearest_in, within
from starshell.rulesets.coastal.aiming import led
from starshell.rulesets.coastal.scenario import Objective
from starshell.rulesets.coastal.tables import BIG, Speed
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.victory import counts_for, errand_of
from starshell.rulesets.coastal.world import Knowledge

CRIPPLED = 0.36
"""The share of its hull at which a vessel breaks off, or is worth finishing."""
BOLDNESS = 1.3
"""The odds that he will accept in a gunfight."""
STALE = 3
"""Turns after which a last-known mark is no longer worth chasing."""
STALKING_RANGE = 65
SHADOWING_RANGE = 80
TORPEDO_RANGE = 26
GUN_RANGE = 17
SCREEN = 28
"""How far from the convoy its escorts keep."""
STATIONS = (50, -50, 0, 120, -120)
"""Degrees from the leading ship's bow, in the order that escorts fill them."""
LEASH = 55
"""How far from the convoy an escort will chase."""
SEA_ROOM = 15

Duty = Literal["errand", "escort", "hunt", "shadow", "break off", "decoy"]


class Intent(NamedTuple):
    duty: Duty
    goal: Point
    fastest: Speed = "full"
    stand_off: float = 0.0
    quarry: Contact | None = None


def intent_of(known: Knowledge, vessel: Vessel, chance: Random) -> Intent:
    if vessel.blind:
        return Intent("decoy", _patrol_point(known, vessel), "slow")
    errand = errand_of(known, vessel)
    if errand and errand.kind == "reach":
        return _run_errand(known, vessel, errand)
    if vessel.dive or is_crippled(known, vessel):
        return break_off(known, vessel)
    if marker := _marker_to_hunt(known, vessel):
        return Intent("hunt", marker.at, quarry=marker)
    convoy = [each for each in known.own.lookouts if (task := errand_of(known, each)) and task.kind == "reach"]
    if convoy:
        return _escort(known, vessel, convoy)
    quarry = max(leads(known), key=lambda contact: _appeal(known, vessel, contact), default=None)
    if errand and errand.zone and not (quarry and inside(quarry.at, errand.zone)):
        return _run_errand(known, vessel, errand)
    if quarry:
        return _hunt(known, vessel, quarry)
    goal = _patrol_point(known, vessel)
    # Fast to the search area, and then slowly enough to see.
    area = known.own.search or known.setting.table.corners
    return Intent("hunt", goal, "combat" if not inside(vessel.at, area) or chance.random() < 0.3 else "slow")


def _marker_to_hunt(known: Knowledge, vessel: Vessel) -> Contact | None:
    """One that it is the nearest hunter to. Wreckage after a hit satisfies him, and he goes back to his convoy."""
    hunters = [each for each in known.own.lookouts if each.charges]
    for contact in known.own.markers if vessel.charges else ():
        finished = contact.marker is not None and contact.marker.wreckage and contact.marker.struck
        if not finished and min(hunters, key=lambda each: distance(each.at, contact.at)).id == vessel.id:
            return contact
    return None


def is_crippled(known: Knowledge, vessel: Vessel) -> bool:
    kind = known.setting.class_of(vessel)
    disarmed = not vessel.torpedoes and not kind.guns
    return disarmed or vessel.hull <= CRIPPLED * kind.hull


def leads(known: Knowledge) -> list[Contact]:
    contacts = known.own.contacts.values()
    return [each for each in contacts if each.fate == "afloat" and (each.live or known.turn - each.turn <= STALE)]


def reckoned(known: Knowledge, contact: Contact) -> Point:
    """Where it should be by now, if it has held its course."""
    return _on_table(known, led(known.setting, contact, min(2, known.turn - contact.turn) if contact.faded else 0).at)


def worth(known: Knowledge, contact: Contact) -> float:
    """What sinking it would score, as a share of the best prize there could be."""
    if not contact.kind:
        return 0.5
    setting = known.setting

    def points(objective: Objective) -> float:
        return {"sink": 1.0, "harm": setting.class_of(contact).hull}.get(objective.kind, 0) * objective.points

    objectives = known.own.objectives
    best = sum(max(0.0, points(each)) for each in objectives)
    return sum(points(each) for each in objectives if counts_for(setting, each, contact)) / best if best else 0.5


def _appeal(known: Knowledge, vessel: Vessel, contact: Contact) -> float:
    age = known.turn - contact.turn
    return 100 * worth(known, contact) - distance(vessel.at, reckoned(known, contact)) - 10 * age


def _on_table(known: Knowledge, point: Point) -> Point:
    return known.setting.table.nearest(point, SEA_ROOM)


def _place_in_line(known: Knowledge, vessel: Vessel) -> int:
    return list(known.own.vessels).index(vessel.id)


def _patrol_point(known: Knowledge, vessel: Vessel) -> Point:
    """Each vessel has its own lane of the search area, and moves to a new part of it every few turns."""
    place = _place_in_line(known, vessel)
    # Steps of the golden ratio spread any number of vessels and turns evenly, with nothing to remember.
    across, up = (0.5 + 0.382 * (known.turn // 4)) % 1, (0.5 + 0.618 * (place + known.turn // 6)) % 1
    return _on_table(known, within(known.own.search or known.setting.table.corners, across, 0.1 + 0.8 * up))


def _run_errand(known: Knowledge, vessel: Vessel, errand: Objective) -> Intent:
    assert errand.zone
    nearest = nearest_in(inset(errand.zone, 0.25), vessel.at)
    if errand.kind == "hold" and inside(vessel.at, errand.zone):
        return Intent("errand", vessel.at, "stationary")
    # A boat that can creep in before time is up is much harder to see.
    kind, turns_left = known.setting.class_of(vessel), known.setting.turns - known.turn
    hunted = any(contact.given_away for contact in leads(known)) or vessel.given_away
    speeds: tuple[Speed, ...] = ("slow", "combat")
    in_time = (each for each in speeds if kind.run(each) * (turns_left - 1) > 1.2 * distance(vessel.at, nearest))
    return Intent("errand", nearest, "full" if hunted else next(in_time, "full"))


def break_off(known: Knowledge, vessel: Vessel) -> Intent:
    threat = min(leads(known), key=lambda contact: distance(vessel.at, contact.at), default=None)
    away = bearing(threat.at, vessel.at) if threat else bearing(middle_of(known.setting.table.corners), vessel.at)
    return Intent("break off", ahead(vessel.at, away, 100))


def _escort(known: Knowledge, vessel: Vessel, convoy: list[Vessel]) -> Intent:
    def danger(contact: Contact) -> float:
        return min(distance(reckoned(known, contact), ship.at) for ship in convoy)

    threats = [contact for contact in leads(known) if danger(contact) <= LEASH and known.turn - contact.turn <= 1]
    if threats:
        threat = min(threats, key=lambda contact: distance(vessel.at, reckoned(known, contact)))
        return Intent("escort", reckoned(known, threat), "combat", GUN_RANGE, threat)
    escorts = [each.id for each in known.own.lookouts if all(each is not ship for ship in convoy)]
    place = escorts.index(vessel.id)
    ship = convoy[0]
    next_turn = ahead(ship.at, ship.heading, known.setting.class_of(ship).run(ship.speed) * (2 - ship.acted))
    off_the_bow = STATIONS[place % len(STATIONS)]
    return Intent("escort", _on_table(known, ahead(next_turn, ship.heading + off_the_bow, SCREEN)))


def _is_outgunned(known: Knowledge, quarry: Contact) -> bool:
    """Whether going in with guns would lose more than it won. A ship that is nearly finished is worth the risk."""
    setting = known.setting

    def strength(vessel: Vessel | Contact, hull: int) -> int:
        return hull * sum(setting.rules.guns[gun].dice for gun, _ in setting.class_of(vessel).guns)

    if not quarry.kind or quarry.harm >= setting.class_of(quarry).hull * (1 - CRIPPLED):
        return False
    guards = [each for each in leads(known) if each.kind and distance(each.at, quarry.at) <= LEASH]
    friends = [each for each in known.own.lookouts if distance(each.at, quarry.at) <= 2 * LEASH]
    theirs = sum(strength(each, setting.class_of(each).hull - each.harm) for each in guards)
    return theirs > sum(strength(each, each.hull) for each in friends) * BOLDNESS


def _hunt(known: Knowledge, vessel: Vessel, quarry: Contact) -> Intent:
    setting, at = known.setting, reckoned(known, quarry)
    range_ = distance(vessel.at, at)
    if vessel.tubes_ready and quarry.kind and setting.class_of(quarry).size in BIG:
        # Get ahead of it, and come in slowly: speed shows the boat and spoils the shot.
        lead = ahead(at, quarry.heading, setting.class_of(quarry).run(quarry.speed) * (1 + range_ // 40))
        fastest: Speed = "slow" if range_ < STALKING_RANGE else "combat" if range_ < 2 * STALKING_RANGE else "full"
        return Intent("hunt", _on_table(known, lead), fastest, TORPEDO_RANGE, quarry)
    if _is_outgunned(known, quarry):
        nearest = min((reckoned(known, each) for each in leads(known)), key=lambda it: distance(vessel.at, it))
        pressed = vessel.given_away or vessel.beams_on or distance(vessel.at, nearest) < SHADOWING_RANGE / 2
        return Intent("shadow", nearest, "full" if pressed else "slow", SHADOWING_RANGE, quarry)
    unnoticed = not vessel.given_away and not quarry.given_away and range_ < STALKING_RANGE / 2
    return Intent(
        "hunt", at, "slow" if unnoticed else "combat" if range_ < 2 * STALKING_RANGE else "full", GUN_RANGE, quarry
    )
