"""Rule 2.3: following a leader and holding a course, which spare a player the empty activations."""

from itertools import chain

from starshell.core.geometry import distance
from starshell.rulesets.coastal.equipment import is_ready
from starshell.rulesets.coastal.fog import may_attack
from starshell.rulesets.coastal.gunnery import gun_of, guns_ready
from starshell.rulesets.coastal.movement import danger, helms, most_turn, present_speed, steer, stops
from starshell.rulesets.coastal.tables import LEGS, Speed
from starshell.rulesets.coastal.torpedoes import greatest_run
from starshell.rulesets.coastal.world import Knowledge, Own, Plan, Setting, Vessel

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
    return any(distance(vessel.at, each.at) <= weapon_reach(known, vessel) for each in targets)


def leaders_of(own: Own, vessel: Vessel) -> list[Vessel]:
    """Its leader, that one's leader, and so on."""
    leader = own.vessels.get(vessel.standing)
    return [leader, *leaders_of(own, leader)] if leader else []


def station(setting: Setting, vessel: Vessel, leader: Vessel) -> float:
    """The distance between their centres when one is in its place astern of the other."""
    return (setting.class_of(vessel).length + setting.class_of(leader).length) / 2 + setting.rules.following.gap


def routine_course(known: Knowledge, vessel: Vessel) -> tuple[Speed, list[float]]:
    """What it does if left alone: follow its leader, or go straight on."""
    setting, leader = known.setting, known.own.vessels.get(vessel.standing)
    if leader is None:
        speed = present_speed(vessel)
        return speed, [0.0] * (LEGS[speed] + 1)

    def out_of_station(way: tuple[Speed, list[float]]) -> tuple[bool, float]:
        course = list(stops(setting, vessel, *way))
        gap = distance(course[-1].at, leader.at) - station(setting, vessel, leader)
        return danger(known, course) is not None, abs(gap)

    return min(
        ((helm.speed, steer(setting, vessel, helm, leader.at)) for helm in helms(known, vessel)), key=out_of_station
    )


def safe_course(known: Knowledge, vessel: Vessel) -> tuple[Speed, list[float]]:
    """What a player is offered: the routine course, or else the least change that misses what he knows of."""
    setting, routine = known.setting, routine_course(known, vessel)
    most = most_turn(setting, vessel)
    slower = [helm for helm in reversed(helms(known, vessel)) if helm.legs <= LEGS[routine[0]]]
    others = (
        (helm.speed, [0.0] + [turn] * helm.legs) for helm in slower for turn in (0.0, most / 2, -most / 2, most, -most)
    )
    ways = chain([routine], others)
    return next((way for way in ways if not danger(known, list(stops(setting, vessel, *way)))), routine)


def uses_radar(known: Knowledge, vessel: Vessel) -> bool:
    """Unless it would cost the vessel its marker (6.4)."""
    return is_ready(known, vessel, "radar") and not vessel.marker


def standing_plan(known: Knowledge, vessel: Vessel) -> Plan | None:
    """None if its player should be asked: it has no standing order, has a shot, or is standing into danger."""
    if not vessel.standing or not vessel.steers or has_a_shot(known, vessel) or (vessel.charges and known.own.markers):
        return None
    speed, turns = routine_course(known, vessel)
    beyond = [0.0] * LOOK_AHEAD if LEGS[speed] else []
    course = list(stops(known.setting, vessel, speed, turns + beyond))
    if trouble := danger(known, course):
        leg, _, what = trouble
        if leg < len(turns) or what in ("land", "edge"):
            return None
    return Plan(speed=speed, turns=turns, radar=uses_radar(known, vessel))
