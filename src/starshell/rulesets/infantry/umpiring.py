"""What the table, the umpire's seat and the debrief need to know of infantry."""

from typing import Any, get_args

from msgspec.structs import replace

from starshell.core.contacts import watched, with_contacts
from starshell.core.errors import Refused
from starshell.core.geometry import Point
from starshell.core.inputs import Answers, Choice, Number, Option
from starshell.core.ruleset import Corrections
from starshell.core.scene import Piece
from starshell.core.world import Figure
from starshell.rulesets.infantry.bases import snap
from starshell.rulesets.infantry.chart import piece_of
from starshell.rulesets.infantry.fog import look_round, show, take_off
from starshell.rulesets.infantry.light import put_out_lamp
from starshell.rulesets.infantry.victory import end_if_over
from starshell.rulesets.infantry.world import Knowledge, Nerve, Stand, Umpire, World


def roster(world: World) -> list[Figure]:
    return [
        Figure(
            side=stand.side,
            id=stand.id,
            name=stand.name,
            at=stand.at,
            heading=stand.heading,
            seen=contact is not None and contact.live,
            lost=stand.fate == "killed",
            gone=stand.fate == "safe",
        )
        for stand, contact in with_contacts(world)
    ]


def sighted(known: Knowledge) -> list[Piece]:
    """The enemy's models, each named in full, since a letter does not say which to take from the box."""
    contacts = (each for each in known.own.contacts.values() if each.fate != "safe")
    return [replace(piece_of(known, each), label=known.setting.name_of(each)) for each in contacts]


def _stand(umpire: Umpire, figure: Figure) -> Stand:
    if not umpire.world.turn or umpire.world.secret.awaiting:
        raise Refused("Wait until the sides have deployed, and any reaction has been given", "4.7")
    return umpire.world.sides[figure.side].stands[figure.id]


def place(umpire: Umpire, figure: Figure, at: Point, heading: float) -> None:
    setting, stand, at = umpire.setting, _stand(umpire, figure), snap(at)
    if not setting.ground.admits(setting.class_of(stand).role, at):
        raise Refused(f"{stand.name} cannot be there", "6.3")
    put_out_lamp(umpire, stand)
    stand.at, stand.heading, stand.came_from = at, round(heading, 2) % 360, None
    stand.hidden &= setting.ground.cover_at(at) is not None
    look_round(umpire)


def damage(known: Knowledge, name: str) -> list[Number | Choice]:
    options = [Option(each, each.capitalize()) for each in (*get_args(Nerve), "killed")]
    return [Choice(id="state", label="State", clause="4.1", options=options, default=known.own.stands[name].nerve)]


def amend(umpire: Umpire, figure: Figure, answers: Answers) -> None:
    setting, stand = umpire.setting, _stand(umpire, figure)
    state: Any = answers["state"]
    if contact := watched(umpire, stand):
        umpire.tell(setting.enemy_of(stand.side), f"{setting.name_of(contact)} is {state}.", "4.1", "harm")
    if state in ("suppressed", "killed"):
        put_out_lamp(umpire, stand)
    if state == "killed":
        take_off(umpire, stand, "killed")
    else:
        stand.nerve = state
    look_round(umpire)
    end_if_over(umpire)


def reveal(umpire: Umpire, figure: Figure) -> None:
    """It leaves a last-known mark if none of the enemy has it in sight (2.2)."""
    stand = _stand(umpire, figure)
    stand.hidden = False
    show(umpire, stand)
    look_round(umpire)


CORRECTIONS = Corrections(place, damage, amend, reveal)
