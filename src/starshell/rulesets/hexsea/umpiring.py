"""What the table, the umpire's seat and the debrief need to know of hexsea."""

from msgspec.structs import replace

from starshell.core.contacts import watched, with_contacts
from starshell.core.errors import Refused
from starshell.core.geometry import Point
from starshell.core.inputs import Answers, Choice, Number, Option
from starshell.core.ruleset import Corrections
from starshell.core.scene import Piece
from starshell.core.world import Figure
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.chart import scene
from starshell.rulesets.hexsea.fog import look_round, show, take_off
from starshell.rulesets.hexsea.movement import has_room
from starshell.rulesets.hexsea.tables import entry_cost
from starshell.rulesets.hexsea.turn import play_on
from starshell.rulesets.hexsea.world import Knowledge, Own, Umpire, Unit, World, all_afloat

STATES = {
    "unharmed": (False, False),
    "disarmed": (True, False),
    "immobilised": (False, True),
    "disarmed and immobilised": (True, True),
}
DESTROYED = "destroyed"


def roster(world: World) -> list[Figure]:
    return [
        Figure(
            side=unit.side,
            id=unit.id,
            name=unit.name,
            at=hexes.centre(unit.at),
            heading=unit.heading,
            seen=contact is not None and contact.live,
            lost=unit.fate == "sunk",
            gone=unit.fate == "safe",
        )
        for unit, contact in with_contacts(world)
    ]


def sighted(known: Knowledge) -> list[Piece]:
    """Drawn on their own, since a piece is shifted and shrunk to share its hex with one that may be hidden."""
    contacts = {each.id: each for each in known.own.in_sight}
    return scene(replace(known, own=Own(contacts=contacts))).pieces


def square(at: Point) -> str:
    return hexes.name(hexes.holding(at))


def as_it_is(world: World, side: str) -> Own:
    return replace(world.sides[side], warnings=world.secret.storm_tracks)


def _unit(umpire: Umpire, figure: Figure) -> Unit:
    return umpire.world.sides[figure.side].units[figure.id]


def place(umpire: Umpire, figure: Figure, at: Point, heading: float) -> None:
    setting, unit, there = umpire.setting, _unit(umpire, figure), hexes.holding(at)
    terrain = setting.hexes.get(there)
    if not (terrain and entry_cost(setting.rules, setting.type_of(unit).moves, terrain, unit.level)):
        raise Refused(f"{unit.name} cannot be in that hex", "2.1")
    if not has_room(setting, unit, there, unit.level, all_afloat(umpire)):
        raise Refused(f"There is no room for {unit.name} at {hexes.name(there)}", "2.6")
    unit.at, unit.heading, unit.path = there, heading, []
    look_round(umpire)


def damage(known: Knowledge, name: str) -> list[Number | Choice]:
    unit = known.own.units[name]
    now = next(state for state, harm in STATES.items() if harm == (unit.disarmed, unit.immobilised))
    options = [Option(each, each.capitalize()) for each in (*STATES, DESTROYED)]
    return [Choice(id="state", label="State", clause="1.4", options=options, default=now)]


def amend(umpire: Umpire, figure: Figure, answers: Answers) -> None:
    setting, unit, state = umpire.setting, _unit(umpire, figure), str(answers["state"])
    if contact := watched(umpire, unit):
        umpire.tell(setting.enemy_of(unit.side), f"{setting.name_of(contact)} is {state}.", "1.4", "harm")
    if state == DESTROYED:
        take_off(umpire, unit, "sunk")
    else:
        unit.disarmed, unit.immobilised = STATES[state]
    look_round(umpire)
    play_on(umpire)


def reveal(umpire: Umpire, figure: Figure) -> None:
    """It leaves a mark on their chart when it is lost from sight again (6.1)."""
    show(umpire, _unit(umpire, figure))


CORRECTIONS = Corrections(place, damage, amend, reveal)
