"""What a player is asked on an activation. Each option that is barred says why, and by which clause."""

from collections.abc import Iterator
from functools import partial

from starshell.core.geometry import ahead, clamp, distance, tidy
from starshell.core.inputs import (
    NONE,
    About,
    AnyInput,
    Barred,
    Choice,
    Gait,
    Heading,
    Number,
    Option,
    Path,
    PieceChoice,
    Spot,
    about_unit,
    option,
)
from starshell.core.prompt import Ask, Form, Forms
from starshell.rulesets.coastal.bag import free_to_act
from starshell.rulesets.coastal.coach import advice
from starshell.rulesets.coastal.damage import name_critical
from starshell.rulesets.coastal.deployment import ask_deployment
from starshell.rulesets.coastal.equipment import is_ready
from starshell.rulesets.coastal.fog import may_attack
from starshell.rulesets.coastal.gunnery import gun_of, guns_ready, name_gun
from starshell.rulesets.coastal.hunt_orders import ask_between_activations, attack_inputs, dive_input, pass_inputs
from starshell.rulesets.coastal.movement import helms, most_turn, why_not_speed
from starshell.rulesets.coastal.planning import ALL_HOLD, BEST, LAST, USUAL, course_for
from starshell.rulesets.coastal.plans import SWEEP
from starshell.rulesets.coastal.spotting import can_search, still_to_try
from starshell.rulesets.coastal.standing import Way, leaders_of, routine_course, run_left, safe_course, uses_radar
from starshell.rulesets.coastal.tables import LEGS, SPEEDS
from starshell.rulesets.coastal.torpedoes import greatest_run
from starshell.rulesets.coastal.vessels import HOLD, JUST_UNDER, Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge


def ask(known: Knowledge) -> Ask | None:
    if known.turn == 0:
        return ask_deployment(known)
    if not known.waited_for:
        return None
    if question := ask_between_activations(known):
        return question
    own = known.own
    if own.activation:
        vessels = [own.vessels[own.activation.vessel]]
        title = f"{vessels[0].name} {own.activation.paused_for}. Carry on, or change the plan."
    else:
        vessels = free_to_act(known)
        title = "Your tiny craft act together." if own.together else "Your die. Choose a vessel and steer."
    routines = {each.id: routine_course(known, each) for each in vessels if each.steers and not own.activation}
    first = min(vessels, key=lambda vessel: _reasons_to_wait(vessel, routines.get(vessel.id), vessels))
    if all(not vessel.steers and vessel.dive for vessel in vessels):
        title = "Your die. A boat under water can only wait."
    options = [_vessel_option(known, vessel, vessels) for vessel in own.in_play]
    inputs = Forms(
        PieceChoice(id="vessel", label="Vessel", clause="1.1", options=options, default=first.id),
        *(Form({"vessel": [each.id]}, partial(_inputs, known, each, routines.get(each.id))) for each in vessels),
    )
    return Ask(title=title, inputs=inputs, hint=advice(known, first) if known.setting.teaches else "")


def _inputs(known: Knowledge, vessel: Vessel, routine: Way | None) -> Iterator[AnyInput]:
    if vessel.steers:
        yield from _Form(known, vessel, routine).inputs()
    elif vessel.fate == "airborne":
        yield from pass_inputs(known, vessel)


def _reasons_to_wait(vessel: Vessel, routine: Way | None, waiting: list[Vessel]) -> tuple[bool, bool, bool]:
    """So that tapping through the defaults moves a column from the front."""
    if routine is None:
        return False, False, True
    behind_leader = any(vessel.standing == each.id for each in waiting)
    return behind_leader, bool(routine.trouble and routine.trouble[2] in waiting), bool(vessel.standing)


def _vessel_option(known: Knowledge, vessel: Vessel, free: list[Vessel]) -> Option:
    if any(each is vessel for each in free):
        return Option(vessel.id, vessel.name)
    if known.own.activation:
        return Option(vessel.id, vessel.name, "another vessel is in the middle of its activation", "1.1")
    return Option(
        vessel.id, vessel.name, "it has acted this turn" if vessel.acted else "this die is the tiny craft's", "1.1"
    )


class _Form:
    """One vessel's inputs. After a pause they start from what was asked for before it."""

    def __init__(self, known: Knowledge, vessel: Vessel, routine: Way | None) -> None:
        self.known, self.setting, self.vessel, self.routine = known, known.setting, vessel, routine
        self.activation = known.own.activation_of(vessel)
        self.earlier = self.activation.answers if self.activation else {}
        self.helms = helms(known, vessel)
        self.run_left = run_left(known, vessel)
        self.contacts = [contact for contact in known.own.contacts.values() if contact.fate == "afloat"]
        here = self.activation.stop if self.activation else 0
        self.last = last = here + max(helm.legs for helm in self.helms)
        self.stops = [
            Option(str(stop), f"After leg {stop}" if stop > here else "Before moving") for stop in range(here, last)
        ]
        self.stops.append(Option(LAST, "At the last stop"))

    def inputs(self) -> Iterator[AnyInput]:
        yield self.course()
        if dive := dive_input(self.known, self.vessel):
            yield dive
        if not self.vessel.blind:
            for each in (*self.guns(), *self.torpedoes(), *self.lights(), *attack_inputs(self.known, self.vessel)):
                each.when |= {dive.id: [NONE]} if dive else {}
                yield each
            yield from self.lookouts()
            yield from self.repairs()
        yield self.standing_order()

    def about(self, name: str, label: str, clause: str, group: str = "", needs: Choice | None = None) -> About:
        about = about_unit(self.vessel.id, name, label, clause, group=group, chosen_by="vessel")
        if needs:
            about["when"][needs.id] = [each for each in needs.allowed if each != NONE]
        return about

    def again(self, choice: Choice) -> Choice:
        if (before := self.earlier.get(choice.id)) is None:
            return choice
        if LAST in choice.allowed and isinstance(before, str) and before.isdigit() and int(before) >= self.last:
            before = LAST  # With the speed set, that stop is now the last.
        if before in choice.allowed:
            choice.default = str(before)
        return choice

    def when_to(self, name: str, verb: str, weapon: Choice) -> Iterator[Choice]:
        if len(self.stops) > 1:
            options = [Option(BEST, "At the best stop"), *self.stops]
            about = self.about(f"{name}.stop", f"{weapon.label}: {verb}", "2.3", "Timing", weapon)
            yield self.again(Choice(**about, options=options, default=BEST))

    def course(self) -> Path:
        vessel, activation = self.vessel, self.activation
        if activation:
            # A collision may have stopped it, but never before it was under way.
            speed = vessel.speed if activation.under_way else activation.plan.speed
            turns = activation.plan.turns[activation.stop :]
        else:
            assert self.routine
            speed, turns, _ = safe_course(self.known, vessel, self.routine)
        most = most_turn(self.setting, vessel)
        helm = next(helm for helm in self.helms if helm.speed == speed)
        return Path(
            **self.about("course", "Course", "2.1"),
            start=vessel.at,
            heading=vessel.heading,
            leg=self.setting.class_of(vessel).leg,
            gaits=list(self.gaits()),
            most_turn=most,
            turn_clause="7.5" if vessel.lost("rudder") else "2.2",
            default=course_for(helm, [clamp(turn, -most, most) + 0.0 for turn in turns]),
        )

    def gaits(self) -> Iterator[Gait]:
        open_to_it = {helm.speed: helm for helm in self.helms}
        for speed in SPEEDS:
            label = speed.capitalize()
            if helm := open_to_it.get(speed):
                yield Gait(speed, label, legs=helm.legs, pivot=helm.pivot)
            else:
                under_way = self.activation and self.activation.under_way
                why = None if under_way else why_not_speed(self.vessel, speed)
                why = why or Barred("speed is set for this activation", "2.1")
                yield Gait(speed, label, *why, legs=LEGS[speed], pivot=False)

    def target(self, contact: Contact, reach: float, clause: str, must_be_spotted: bool = True) -> Option:
        barred = None
        if contact.faded:
            barred = Barred("that is only its last-known mark", "4.6")
        elif must_be_spotted and contact.dive == JUST_UNDER:
            barred = Barred("it is just under", "9.1")
        elif must_be_spotted and not may_attack(self.known, self.vessel, contact):
            barred = Barred(f"{self.vessel.name} has not spotted it", "7.1")
        elif distance(self.vessel.at, contact.at) > reach + self.run_left:
            barred = Barred("out of range", clause)
        return option(contact.id, self.setting.name_of(contact), barred)

    def weapon(self, name: str, label: str, reach: float, clause: str, by_tap: bool) -> Choice:
        options = [Option(NONE, "Hold fire"), *(self.target(contact, reach, clause) for contact in self.contacts)]
        return self.again(PieceChoice(**self.about(name, label, "7.1"), options=options, default=NONE, by_tap=by_tap))

    def guns(self) -> Iterator[AnyInput]:
        for gun in guns_ready(self.known, self.vessel):
            name, reach = f"gun{gun + 1}", gun_of(self.setting, self.vessel, gun).range
            label = name_gun(self.setting, self.vessel, gun)
            yield (choice := self.weapon(name, label[0].upper() + label[1:], reach, "7.2", by_tap=True))
            if len(choice.allowed) > 1:
                yield from self.when_to(name, "fire", choice)

    def torpedoes(self) -> Iterator[AnyInput]:
        if not (loaded := self.vessel.tubes_ready):
            return
        yield (choice := self.weapon("torpedoes", "Torpedoes", greatest_run(self.setting), "8.2", by_tap=False))
        if self.activation and not self.activation.plan.torpedoes:
            choice.default = NONE  # They have gone, and the rest should not follow unasked.
        if len(choice.allowed) > 1:
            about = self.about("torpedoes.count", "How many", "8.2", needs=choice)
            salvo = self.activation.plan.salvo if self.activation and choice.default != NONE else 2
            yield Number(**about, least=1.0, most=float(loaded), step=1.0, default=float(min(salvo, loaded)))
            yield from self.when_to("torpedoes", "launch", choice)

    def lights(self) -> Iterator[AnyInput]:
        vessel, table = self.vessel, self.setting.table
        plan = self.activation.plan if self.activation else None
        if is_ready(self.known, vessel, "star-shell"):
            options = [Option(NONE, "Do not fire one"), *self.stops]
            about = self.about("star-shell", "Star shell", "5.2", "Lights")
            yield (shell := self.again(Choice(**about, options=options, default=NONE)))
            latest = max(self.contacts, key=lambda each: each.turn, default=None)
            likely = latest.at if latest else tidy(ahead(vessel.at, vessel.heading, 40))
            about = self.about("star-shell.at", "Burst it at", "5.2", "Lights", shell)
            yield Spot(**about, corners=table.corners, default=(plan and plan.star_shell) or table.nearest(likely))
        if is_ready(self.known, vessel, "searchlight"):
            reach = self.setting.rules.searchlight.range
            options = [Option(NONE, "Off"), Option(SWEEP, "Sweep along a bearing")]
            options += [self.target(contact, reach, "5.3", must_be_spotted=False) for contact in self.contacts]
            about = self.about("searchlight", "Searchlight", "5.3", "Lights")
            yield (lamp := self.again(PieceChoice(**about, options=options, default=NONE, by_tap=False)))
            about = self.about("searchlight.bearing", "Bearing", "5.5", "Lights")
            about["when"][lamp.id] = [SWEEP]
            yield Heading(**about, default=plan.sweep if plan and lamp.default == SWEEP else vessel.heading)
            yield from self.when_to("searchlight", "switch on", lamp)

    def lookouts(self) -> Iterator[AnyInput]:
        known, vessel, activation = self.known, self.vessel, self.activation
        if not activation and is_ready(known, vessel, "radar"):
            options = [Option("on", "Try it"), Option(NONE, "Leave it off")]
            default = "on" if uses_radar(known, vessel) else NONE
            yield Choice(**self.about("radar", "Radar", "5.1", "Lookouts"), options=options, default=default)
        if not can_search(vessel) or known.common.light == "daylight" or (activation and activation.searched):
            return
        options = [*self.stops, Option(NONE, "Not at all")]
        yield self.again(Choice(**self.about("search", "Search", "4.2", "Lookouts"), options=options, default=LAST))
        for contact in still_to_try(known, vessel) if self.setting.fog != "full" else ():
            about = self.about(f"look.{contact.id}", f"Try for {self.setting.name_of(contact)}", "4.2", "Lookouts")
            yield self.again(Choice(**about, options=[Option(USUAL, "With the search"), *options], default=USUAL))

    def repairs(self) -> Iterator[AnyInput]:
        criticals = self.vessel.criticals
        if len(criticals) > 1:
            options = [
                Option(str(n), name_critical(self.setting, self.vessel, each)) for n, each in enumerate(criticals)
            ]
            # By what was chosen, and not by its number, which a new critical may have changed.
            chosen = self.activation.plan.repair if self.activation else None
            default = criticals.index(chosen) if chosen in criticals else 0
            yield Choice(**self.about("repair", "Repair", "7.5"), options=options, default=str(default))

    def standing_order(self) -> Choice:
        own, vessel = self.known.own, self.vessel
        options = [
            Option(NONE, "Ask me"),
            Option(HOLD, "Hold course until contact"),
            Option(ALL_HOLD, "All hold course until contact"),
        ]
        for other in own.afloat:
            if other is not vessel and vessel.id not in leaders_of(own, other):
                options.append(Option(other.id, f"Follow {other.name}"))
        return Choice(
            **self.about("then", "Next turn", "2.3", "Standing order"), options=options, default=vessel.standing or NONE
        )
