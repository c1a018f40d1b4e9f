"""What the table, the umpire's seat and the debrief need to know of coastal."""

from msgspec.structs import replace

from starshell.core.contacts import contact_of, with_contacts
from starshell.core.errors import Refused
from starshell.core.geometry import Point
from starshell.core.inputs import NONE, Answers, Choice, Number, Option
from starshell.core.ruleset import Corrections
from starshell.core.world import Figure
from starshell.rulesets.coastal import fog
from starshell.rulesets.coastal.bag import free_to_act
from starshell.rulesets.coastal.beams import put_out, slip_out
from starshell.rulesets.coastal.damage import add_critical, name_critical, remove, working_guns
from starshell.rulesets.coastal.turn import play_on
from starshell.rulesets.coastal.vessels import PARTS, Critical, Vessel
from starshell.rulesets.coastal.victory import end_if_over
from starshell.rulesets.coastal.world import Knowledge, Own, Umpire, World


def roster(world: World) -> list[Figure]:
    return [
        Figure(
            side=vessel.side,
            id=vessel.id,
            name=vessel.name,
            at=vessel.at,
            heading=vessel.heading,
            seen=contact is not None and (contact.in_sight or contact.fate == "submerged"),
            lost=vessel.fate == "sunk" or not vessel.hull,
            gone=vessel.fate in ("left", "safe", "exposed"),
            decoy=vessel.blind,
        )
        for vessel, contact in with_contacts(world)
    ]


def as_it_is(world: World, side: str) -> Own:
    """A side's reckoning of a torpedo runs on past a dud that it did not see."""
    own, secrets = world.sides[side], world.secret.torpedoes
    return replace(own, torpedoes=[each for each in own.torpedoes if not secrets[f"{side}/{each.id}"].spent])


def _vessel(umpire: Umpire, figure: Figure) -> Vessel:
    return umpire.world.sides[figure.side].vessels[figure.id]


def place(umpire: Umpire, figure: Figure, at: Point, heading: float) -> None:
    vessel = _vessel(umpire, figure)
    if vessel.fate != "airborne" and umpire.setting.land.covers(at):
        raise Refused(f"That would put {vessel.name} on land", "2.4")
    put_out(umpire, vessel)
    slip_out(umpire, vessel)
    vessel.at, vessel.heading, vessel.wake = at, heading, []
    if (contact := contact_of(umpire, vessel)) and contact.fate == "submerged":
        contact.at = at
    fog.keep_watch(umpire)


def _could_suffer(known: Knowledge, vessel: Vessel) -> list[Critical]:
    parts = [part for part in PARTS if part != "gun" and not vessel.lost(part)]
    return [
        *(Critical(part) for part in parts if part != "tube" or vessel.tubes_ready),
        *(Critical("gun", gun) for gun in working_guns(known.setting, vessel)),
    ]


def damage(known: Knowledge, unit: str) -> list[Number | Choice]:
    setting, vessel = known.setting, known.own.vessels[unit]
    if vessel.blind:
        return []
    full = setting.class_of(vessel).hull
    inputs: list[Number | Choice] = [
        Number(id="hull", label="Hull left", clause="7.5", least=0, most=full, step=1, default=float(vessel.hull))
    ]
    for name, label, criticals in (
        ("add", "Add a critical", _could_suffer(known, vessel)),
        ("mend", "Take off a critical", vessel.criticals),
    ):
        if criticals and vessel.afloat:
            options = [Option(str(n), name_critical(setting, vessel, each)) for n, each in enumerate(criticals)]
            inputs.append(
                Choice(id=name, label=label, clause="7.5", options=[Option(NONE, "None"), *options], default=NONE)
            )
    return inputs


def amend(umpire: Umpire, figure: Figure, answers: Answers) -> None:
    world, vessel = umpire.world, _vessel(umpire, figure)
    possible = _could_suffer(umpire.knowledge(figure.side), vessel)
    vessel.hull = int(float(str(answers["hull"])))
    if (mended := answers.get("mend", NONE)) != NONE:
        del vessel.criticals[int(str(mended))]
    if (added := answers.get("add", NONE)) != NONE:
        add_critical(vessel, possible[int(str(added))])
    # Rule 10.5: one that is under its marker stays there, sunk or not.
    if not vessel.hull and not vessel.under:
        umpire.tell(vessel.side, f"{vessel.name} sinks.", "7.5", "harm")
        remove(umpire, vessel, "sunk")
    fog.keep_watch(umpire)
    _play_on_if_stuck(umpire, world.waiting_for[0])


def _play_on_if_stuck(umpire: Umpire, side: str) -> None:
    """The die that is out may have nothing left to move."""
    known = umpire.knowledge(side)
    if not (known.own.to_strew or known.own.to_claim or end_if_over(umpire) or free_to_act(known)):
        play_on(umpire, None)


def reveal(umpire: Umpire, figure: Figure) -> None:
    """A glimpse, which leaves a mark on their chart when it fades (4.6)."""
    vessel = _vessel(umpire, figure)
    if vessel.fate == "airborne":
        raise Refused("An aircraft is on the table only while it makes its pass", "10.10")
    if not vessel.under:
        fog.reveal(umpire, vessel, "burst")
        _play_on_if_stuck(umpire, umpire.world.waiting_for[0])
    elif not ((contact := contact_of(umpire, vessel)) and contact.marker):
        fog.show_marker(umpire, vessel, "is revealed")


CORRECTIONS = Corrections(place, damage, amend, reveal)
