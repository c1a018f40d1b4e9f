"""From a player's answers to a plan. The inputs are made in `orders.py`."""

from starshell.core.inputs import NONE, Answers, Course
from starshell.rulesets.coastal.aiming import best_stop_for_gun, best_stop_for_torpedoes
from starshell.rulesets.coastal.equipment import can_light
from starshell.rulesets.coastal.hunting import weapons_of
from starshell.rulesets.coastal.movement import Helm, helms, stops
from starshell.rulesets.coastal.plans import LAST_STOP, SWEEP, Aim, Plan
from starshell.rulesets.coastal.vessels import HOLD, Vessel
from starshell.rulesets.coastal.world import Knowledge

BEST, LAST, USUAL = "best", "last", "usual"
ALL_HOLD = "all-hold"


def course_for(helm: Helm, turns: list[float]) -> Course:
    """A path's answer, from the turn at each stop."""
    return Course(helm.speed, tuple(turns if helm.pivot else turns[1:]))


def vessel_ordered(known: Knowledge, answers: Answers) -> Vessel:
    return known.own.vessels[str(answers["vessel"])]


def give_standing_order(known: Knowledge, vessel: Vessel, answers: Answers) -> None:
    vessel.flak = answers.get(f"{vessel.id}.flak", NONE) != NONE
    then = str(answers[f"{vessel.id}.then"])
    if then == ALL_HOLD:
        course = answers[f"{vessel.id}.course"]
        waiting = isinstance(course, Course) and course.gait == "stationary"
        for each in known.own.afloat:
            # One that is stopped has no course to hold, unless lying in wait is the order.
            if each is vessel or waiting or each.speed != "stationary":
                each.standing = each.standing or HOLD
    else:
        vessel.standing = "" if then == NONE else then


def plan_from(known: Knowledge, vessel: Vessel, answers: Answers) -> Plan:
    return _Planner(known, vessel, answers).plan()


class _Planner:
    def __init__(self, known: Knowledge, vessel: Vessel, answers: Answers) -> None:
        self.known, self.vessel = known, vessel
        self.answers = {name.partition(".")[2]: value for name, value in answers.items()}
        activation = known.own.activation_of(vessel)
        self.here = activation.stop if activation else 0
        course = self.answers["course"]
        assert isinstance(course, Course)
        self.helm = next(helm for helm in helms(known, vessel) if helm.speed == course.gait)
        self.turns = [*([] if self.helm.pivot else [0.0]), *course.turns]

    @property
    def course(self) -> list[Vessel]:
        return list(stops(self.known.setting, self.vessel, self.helm.speed, self.turns))

    def chosen(self, name: str) -> str | None:
        value = self.answers.get(name, NONE)
        return None if value == NONE else str(value)

    def stop(self, name: str) -> int | None:
        """None for never, and for the best stop, which the caller works out."""
        value = self.chosen(name)
        return None if value in (None, BEST) else LAST_STOP if value == LAST else int(str(value))

    def plan(self) -> Plan:
        shell, salvo, sweep = (
            self.answers.get(name) for name in ("star-shell.at", "torpedoes.count", "searchlight.bearing")
        )
        repair = self.chosen("repair")
        contacts = self.known.own.contacts
        return Plan(
            speed=self.helm.speed,
            turns=[0.0] * self.here + self.turns,
            search=self.stop("search"),
            looks={
                each: self.stop(f"look.{each}") for each in contacts if self.answers.get(f"look.{each}", USUAL) != USUAL
            },
            radar=self.chosen("radar") is not None,
            star_shell=shell if isinstance(shell, tuple) else None,
            star_shell_stop=self.stop("star-shell") or 0,
            searchlight=self.searchlight(),
            sweep=sweep if isinstance(sweep, float) else 0.0,
            guns=[self.gun(gun) for gun in range(len(self.known.setting.class_of(self.vessel).guns))],
            torpedoes=self.torpedoes(),
            salvo=int(salvo) if isinstance(salvo, float) else 1,
            dive=self.chosen("dive") is not None,
            attacks={weapon: target for weapon in weapons_of(self.vessel) if (target := self.chosen(weapon))},
            repair=self.vessel.criticals[int(repair)] if repair else None,
        )

    def gun(self, gun: int) -> Aim | None:
        if (target := self.chosen(f"gun{gun + 1}")) is None:
            return None
        if (stop := self.stop(f"gun{gun + 1}.stop")) is None:
            stop = self.here + best_stop_for_gun(self.known, self.course, gun, self.known.own.contacts[target])
        return Aim(target, stop)

    def torpedoes(self) -> Aim | None:
        if (target := self.chosen("torpedoes")) is None:
            return None
        if (stop := self.stop("torpedoes.stop")) is None:
            contact = self.known.own.contacts[target]
            stop = self.here + best_stop_for_torpedoes(self.known.setting, self.course, contact)
        return Aim(target, stop)

    def searchlight(self) -> Aim | None:
        if (target := self.chosen("searchlight")) is None:
            return None
        if (stop := self.stop("searchlight.stop")) is not None:
            return Aim(target, stop)
        if target == SWEEP:
            return Aim(target, LAST_STOP)
        contact = self.known.own.contacts[target]
        reached = (
            stop for stop, boat in enumerate(self.course, self.here) if can_light(self.known.setting, boat, contact)
        )
        return Aim(target, next(reached, LAST_STOP))
