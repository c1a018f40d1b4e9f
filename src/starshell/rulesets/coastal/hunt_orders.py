"""What a player is asked in sections 9 and 10, and what he is told of the odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from starshell.core.geometry import tidy
from starshell.core.inputs import (
    NONE,
    About,
    Answers,
    AnyInput,
    Barred,
    Choice,
    Heading,
    Option,
    PieceChoice,
    Spot,
    When,
    about_unit,
    option,
)
from starshell.core.prompt import Ask
from starshell.core.scene import Forecast, Preview, Shortcut, Track
from starshell.rulesets.coastal.aircraft import is_on_line, line_of
from starshell.rulesets.coastal.chart import piece_for
from starshell.rulesets.coastal.hunting import (
    attack_on,
    bears,
    name_weapon,
    number_to_come_close,
    odds_of,
    weapons_of,
    why_not_attack,
)
from starshell.rulesets.coastal.movement import Helm, danger, helms, steer, stops
from starshell.rulesets.coastal.planning import course_for
from starshell.rulesets.coastal.world import JUST_UNDER, Contact, Knowledge, Vessel

YES = "yes"


def ask_between_activations(known: Knowledge) -> Ask | None:
    own = known.own
    if own.to_strew:
        boat = own.vessels[own.to_strew[0]]
        must = boat.under is not None and boat.under.breaking_up
        barred = Barred("a sunk boat always leaves some", "10.6") if must else None
        options = [option(NONE, "Leave nothing", barred), Option(YES, "Strew wreckage")]
        choice = Choice(id="wreckage", label="Wreckage", clause="10.6", options=options, default=YES if must else NONE)
        hint = "Only you know whether it is real. A hunter who believes it may go back to his convoy, or claim a kill."
        return Ask(title=f"{boat.name} has been attacked. Does wreckage come up?", inputs=[choice], hint=hint)
    if own.to_claim:
        worth, name = known.setting.rules.claim, known.setting.name_of(own.contacts[own.to_claim[0]])
        options = [Option(NONE, "No claim"), Option(YES, "Claim it as sunk")]
        choice = Choice(id="claim", label="Claim", clause="10.11", options=options, default=NONE)
        hint = f"A true claim scores {worth['true']}, and a false one {worth['false']} (house values)."
        return Ask(title=f"Do you claim {name}?", inputs=[choice], hint=hint)
    return None


def _about(vessel: Vessel, name: str, label: str, clause: str, group: str = "", when: When | None = None) -> About:
    return about_unit(vessel.id, name, label, clause, group=group, chosen_by="vessel", when=when)


def dive_input(known: Knowledge, vessel: Vessel) -> Choice | None:
    if known.setting.class_of(vessel).role != "submarine" or vessel.dive or vessel.blind or vessel.acted:
        return None
    return Choice(
        **_about(vessel, "dive", "Dive", "9.1"),
        options=[Option(NONE, "Stay on the surface"), Option(YES, "Dive")],
        default=NONE,
    )


def _target(known: Knowledge, vessel: Vessel, weapon: str, contact: Contact) -> Option:
    just_under = contact.live and contact.dive == JUST_UNDER
    barred = Barred("it is just under", "9.1") if just_under else why_not_attack(known, vessel, weapon, contact)
    return option(contact.id, known.setting.name_of(contact), barred)


def attack_inputs(known: Knowledge, vessel: Vessel) -> Iterator[AnyInput]:
    """For a vessel on the surface."""
    activation = known.own.activation_of(vessel)
    for weapon in weapons_of(vessel) if known.own.markers else ():
        options = [Option(NONE, "Hold"), *(_target(known, vessel, weapon, each) for each in known.own.markers)]
        choice = PieceChoice(
            **_about(vessel, weapon, name_weapon(weapon).capitalize(), "10.1"), options=options, default=NONE
        )
        if activation and activation.plan.attacks.get(weapon) in choice.allowed:
            choice.default = activation.plan.attacks[weapon]
        yield choice
    if known.setting.has_aircraft and known.setting.class_of(vessel).guns:
        options = [Option(NONE, "Fire only if attacked"), Option(YES, "Fire at any that pass")]
        about = _about(vessel, "flak", "At aircraft", "10.10", "Standing order")
        yield Choice(**about, options=options, default=YES if vessel.flak else NONE)


def pass_inputs(known: Knowledge, plane: Vessel) -> Iterator[AnyInput]:
    yield Spot(
        **_about(plane, "through", "Passes over", "10.10"), corners=known.setting.table.corners, default=plane.at
    )
    yield Heading(**_about(plane, "heading", "Heading", "10.10"), default=plane.heading)
    contacts = [each for each in known.own.contacts.values() if each.fate in ("afloat", "submerged")]
    if not (weapons := weapons_of(plane)):
        return
    options = [Option(each, name_weapon(each).capitalize()) for each in weapons]
    yield Choice(**_about(plane, "weapon", "Weapon", "10.10"), options=options, default=weapons[0])
    for weapon in weapons:
        about = _about(plane, weapon, "Attacks", "10.10", when={"weapon": [weapon]})
        targets = [Option(NONE, "Nothing"), *(_target(known, plane, weapon, each) for each in contacts)]
        yield PieceChoice(**about, options=targets, default=NONE)


def pass_from(plane: Vessel, answers: Answers) -> tuple[Vessel, str, str]:
    """The aircraft on its line, its weapon and its target."""
    at, heading, weapon = (answers.get(f"{plane.id}.{name}") for name in ("through", "heading", "weapon"))
    assert isinstance(at, tuple)
    assert isinstance(heading, float)
    target = str(answers.get(f"{plane.id}.{weapon}", NONE))
    return replace(plane, at=tidy(at), heading=round(heading, 3) % 360), str(weapon), "" if target == NONE else target


def _odds(known: Knowledge, vessel: Vessel, weapon: str, target: Contact) -> Iterator[Forecast]:
    book, attack = known.setting.book, attack_on(known, vessel, weapon, target)
    need, odds = number_to_come_close(attack, book), odds_of(attack, book)
    what = f"{name_weapon(weapon).capitalize()} at {known.setting.name_of(target)}"
    if not target.marker:
        yield Forecast(f"{what}: a hit, if it is found.", "10.10", min(1.0, max(0.0, (7 - need.total) / 6)), (need,))
        return
    yield Forecast(f"{what}: some harm, by our house tables.", "10.4", float(1 - odds.get("none", 0)), (need,))
    yield Forecast("It sinks the boat outright, by our house tables.", "10.4", float(odds.get("sunk", 0)))


def preview_off_the_surface(known: Knowledge, vessel: Vessel, answers: Answers) -> Preview:
    setting = known.setting
    if vessel.fate != "airborne":
        return Preview(
            forecasts=[
                Forecast(f"{vessel.name} {'lies low' if vessel.under else 'submerges, and leaves a marker'}.", "9.3")
            ]
        )
    plane, weapon, target = pass_from(vessel, answers)
    drawn = Preview(pieces=[piece_for(setting, plane)], tracks=[Track("course", list(line_of(setting, plane)))])
    if contact := known.own.contacts.get(target):
        off_the_line = Forecast(f"{setting.name_of(contact)} is not on its line.", "10.10", warning=True)
        drawn.forecasts += (
            _odds(known, plane, weapon, contact) if is_on_line(setting, plane, contact) else [off_the_line]
        )
    for marker in known.own.markers:
        if weapons_of(plane) and not why_not_attack(known, plane, weapon, marker):
            drawn.shortcuts.append(
                Shortcut(
                    f"Attack {setting.name_of(marker)}",
                    {f"{plane.id}.through": marker.at, f"{plane.id}.{weapon}": marker.id},
                )
            )
    return drawn


def will_bear(known: Knowledge, weapon: str, course: list[Vessel], marker: Contact) -> bool:
    # At a pause, the leg that has just been run counts too.
    came_from = course[0].wake[-2:][0] if known.own.activation_of(course[0]) else course[0].at
    legs = zip((came_from, *(each.at for each in course)), course, strict=False)
    return any(bears(known.setting, weapon, start, end, marker.at) for start, end in legs)


def attack_forecasts(known: Knowledge, course: list[Vessel], attacks: dict[str, str]) -> Iterator[Forecast]:
    for weapon, target in attacks.items():
        marker = known.own.contacts[target]
        if will_bear(known, weapon, course, marker):
            yield from _odds(known, course[0], weapon, marker)
        else:
            yield Forecast(
                f"{name_weapon(weapon).capitalize()}: this course misses {known.setting.name_of(marker)}.",
                "10.1",
                warning=True,
            )


def attack_run(known: Knowledge, vessel: Vessel, marker: Contact) -> tuple[str, Helm, list[float]] | None:
    """A weapon and a course that would attack a marker in this activation. Advanced weapons come first."""
    for weapon in reversed(weapons_of(vessel)):
        for helm in () if why_not_attack(known, vessel, weapon, marker) else helms(known, vessel):
            turns = steer(known.setting, vessel, helm, marker.at)
            course = list(stops(known.setting, vessel, helm.speed, turns))
            if will_bear(known, weapon, course, marker) and not danger(known, course):
                return weapon, helm, turns
    return None


def attack_shortcuts(known: Knowledge, vessel: Vessel) -> Iterator[Shortcut]:
    for marker in known.own.markers:
        if run := attack_run(known, vessel, marker):
            weapon, helm, turns = run
            values: Answers = {f"{vessel.id}.course": course_for(helm, turns), f"{vessel.id}.{weapon}": marker.id}
            yield Shortcut(f"Run in on {known.setting.name_of(marker)}", values)
