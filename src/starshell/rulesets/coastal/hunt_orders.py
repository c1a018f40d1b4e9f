"""What a player is asked in sections 9 and 10."""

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
from starshell.rulesets.coastal.hunting import name_weapon, weapons_of, why_not_attack
from starshell.rulesets.coastal.vessels import JUST_UNDER, Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge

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
