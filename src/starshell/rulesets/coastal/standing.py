"""Rule 2.3: following a leader and holding a course, which spare a player the empty activations."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from starshell.core.geometry import distance
from starshell.rulesets.coastal.equipment import is_ready
from starshell.rulesets.coastal.fog import may_attack
from starshell.rulesets.coastal.gunnery import gun_of, guns_ready
from starshell.rulesets.coastal.movement import Trouble, danger, helms, most_turn, present_speed, steer, stops
from starshell.rulesets.coastal.plans import Plan
from starshell.rulesets.coastal.tables import LEGS, Speed
from starshell.rulesets.coastal.torpedoes import greatest_run
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.world import Knowledge, Own, Setting

LOOK_AHEAD = 2
"""Legs of clear water wanted beyond a course that nobody has looked at, to leave room to turn away."""


def run_left(known: Knowledge, vessel: Vessel) -> float:
    return known.setting.class_of(vessel).leg * max(helm.legs for helm in helms(known, vessel))


def weapon_reach(known: Knowledge, vessel: Vessel) -> float:
    """How far off a target can be, and still be attacked in what is left of this activation."""
    ranges = [gun_of(known.setting, vessel, gun).range for gun in guns_ready(known, vessel)]
    if vessel.tubes_ready:
        ranges.append(greatest_run(known.setting))
    return max(ranges) + run_left(known, vessel) if ranges else 0.0


def has_a_shot(known: Knowledge, vessel: Vessel) -> bool:
    targets = [each for each in known.own.contacts.values() if may_attack(known, vessel, each)]
    return bool(targets) and min(distance(vessel.at, each.at) for each in targets) <= weapon_reach(known, vessel)


def leaders_of(own: Own, vessel: Vessel) -> list[str]:
    """The id of its leader, of that one's leader, and so on."""
    leader = own.vessels.get(vessel.standing)
    return [leader.id, *leaders_of(own, leader)] if leader else []


def station(setting: Setting, vessel: Vessel, leader: Vessel) -> float:
    """The distance between their centres when one is in its place astern of the other."""
    return (setting.class_of(vessel).length + setting.class_of(leader).length) / 2 + setting.rules.following.gap


class Way(NamedTuple):
    speed: Speed
    turns: list[float]
    trouble: Trouble | None


def _way(known: Knowledge, vessel: Vessel, speed: Speed, turns: list[float]) -> Way:
    return Way(speed, turns, danger(known, list(stops(known.setting, vessel, speed, turns))))


def routine_course(known: Knowledge, vessel: Vessel) -> Way:
    """What it does if left alone: follow its leader, or go straight on."""
    setting, leader = known.setting, known.own.vessels.get(vessel.standing)
    if leader is None:
        speed = present_speed(vessel)
        return _way(known, vessel, speed, [0.0] * (LEGS[speed] + 1))
    gap = station(setting, vessel, leader)
    ways = [(helm.speed, steer(setting, vessel, helm, leader.at)) for helm in helms(known, vessel)]
    courses = [(list(stops(setting, vessel, *way)), way) for way in ways]
    courses.sort(key=lambda each: abs(distance(each[0][-1].at, leader.at) - gap))
    nearest_first = (Way(*way, danger(known, course)) for course, way in courses)
    return _first_clear(next(nearest_first), nearest_first)


def _first_clear(best: Way, others: Iterable[Way]) -> Way:
    """If none is clear, the best will have to do."""
    return next((way for way in others if not way.trouble), best) if best.trouble else best


def safe_course(known: Knowledge, vessel: Vessel, routine: Way) -> Way:
    """What a player is offered: the routine course, or else the least change that misses what he knows of."""

    def changes() -> Iterator[Way]:
        most = most_turn(known.setting, vessel)
        for helm in reversed(helms(known, vessel)):
            for turn in (0.0, most / 2, -most / 2, most, -most) if helm.legs <= LEGS[routine.speed] else ():
                yield _way(known, vessel, helm.speed, [0.0] + [turn] * helm.legs)

    return _first_clear(routine, changes())


def uses_radar(known: Knowledge, vessel: Vessel) -> bool:
    """Unless it would cost the vessel its marker (6.4)."""
    return is_ready(known, vessel, "radar") and not vessel.marker


def standing_plan(known: Knowledge, vessel: Vessel) -> Plan | None:
    """None if its player should be asked: it has no standing order, has a shot, or is standing into danger."""
    if not vessel.standing or not vessel.steers or has_a_shot(known, vessel) or (vessel.charges and known.own.markers):
        return None
    speed, turns, trouble = routine_course(known, vessel)
    if trouble:
        return None
    beyond = [0.0] * LOOK_AHEAD if LEGS[speed] else []
    course = list(stops(known.setting, vessel, speed, turns + beyond))
    if (further := danger(known, course)) and further[2] in ("land", "edge"):
        return None
    return Plan(speed=speed, turns=turns, radar=uses_radar(known, vessel))
