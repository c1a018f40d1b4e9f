"""What a coastal scenario file may say, and what can be wrong with one that says it in good form."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from starshell.core import objectives
from starshell.core import scenario as shared
from starshell.core.errors import Fault, unknown
from starshell.core.hints import Heading, Leader, Spot, Start, about, drawn_as, measured_in, named_in
from starshell.core.objectives import OBJECTIVES, ROLE, Victory
from starshell.core.reading import Name, plain
from starshell.core.scenario import TWO, Label, Search, Shore, Table, Turns, at_most, outline_faults, roll_call_faults
from starshell.core.scene import Shape
from starshell.core.waters import Waters
from starshell.rulesets.coastal.tables import Book, Crew, Equipment, Role, Sea, Speed

Fog = Literal["open", "markers", "full"]
SHAPES: dict[Role, Shape] = {"boat": "boat", "merchant": "merchant", "submarine": "submarine", "aircraft": "aircraft"}


class Conditions(Struct):
    light: Literal["daylight", "dusk", "dawn", "full-moon", "half-moon", "no-moon", "fog", "roll"] = "roll"
    sea: Sea = "average"


class Unit(Struct, kw_only=True):
    name: Label
    kind: Annotated[Name, named_in("classes"), drawn_as("ship", "role", SHAPES)] = field(name="class")
    crew: Crew = "average"
    at: Annotated[Spot | None, about("A fixed start, which anyone who reads the file will know.")] = None
    zone: Annotated[Start | None, about("A zone of its own to start in.")] = None
    heading: Annotated[Heading | None, about("If not given, toward the search area or the middle.")] = None
    speed: Speed = "slow"
    follows: Annotated[Leader | None, about("With no place of its own, it starts astern of this one.")] = None
    equipment: Annotated[list[Equipment] | None, about("In place of its class's.")] = None
    marker: Annotated[bool, about("Under markers fog, it starts as a marker and not a model.")] = True


class Objective(objectives.Objective, frozen=True):
    role: Annotated[Role | None, ROLE] = None


class Side(shared.Side, kw_only=True):
    units: Annotated[list[Unit], at_most(200)]
    deploy: Annotated[Literal["secret", "random"], about("Secret: the player places them. Random: the umpire.")] = (
        "secret"
    )
    zone: Annotated[Start | None, about("Where its vessels start, unless they say otherwise.")] = None
    search: Search = None
    objectives: Annotated[list[Objective], OBJECTIVES] = []


class Scenario(shared.Scenario, kw_only=True):
    turns: Turns
    fog: Annotated[Fog, about("Open: all is seen. Markers: where, but not what. Full: only what is spotted.")] = "full"
    table: Annotated[Table, measured_in("cm", 240, 120)]
    conditions: Conditions = field(default_factory=Conditions)
    terrain: Annotated[list[Shore], Meta(max_length=100)] = []
    sides: Annotated[list[Side], TWO]
    victory: Victory = field(default_factory=Victory)


def scenario_faults(scenario: Scenario, book: Book) -> Iterator[Fault]:
    waters, classes = Waters(scenario.table, scenario.terrain), book.values.classes
    yield from outline_faults(shore.outline for shore in scenario.terrain)
    roles = [[classes[unit.kind].role for unit in side.units if unit.kind in classes] for side in scenario.sides]
    for number, side in enumerate(scenario.sides):
        faults = [*waters.zone_faults(side.zone, ("zone",)), *waters.zone_faults(side.search, ("search",))]
        faults += roll_call_faults([(unit.name, unit.follows) for unit in side.units])
        if side.units and all(_flies(unit, book) for unit in side.units):
            faults.append(Fault(("units",), "a side needs a vessel: aircraft alone do not keep it in the game"))
        for place, unit in enumerate(side.units):
            faults += (fault.under("units", place) for fault in _unit_faults(unit, side, waters, book))
        faults += objectives.faults_in(side.objectives, waters.zone_faults, roles[number], roles[1 - number])
        yield from (fault.under("sides", number) for fault in faults)


def _flies(unit: Unit, book: Book) -> bool:
    return unit.kind in book.values.classes and book.values.classes[unit.kind].role == "aircraft"


def _unit_faults(unit: Unit, side: Side, waters: Waters, book: Book) -> Iterator[Fault]:
    if unit.kind not in book.values.classes:
        yield Fault(("class",), unknown("class", unit.kind, book.values.classes))
    if any(unit.follows and plain(each.name) == plain(unit.follows) and _flies(each, book) for each in side.units):
        yield Fault(("follows",), "nothing can follow an aircraft")
    yield from waters.zone_faults(unit.zone, ("zone",))
    if unit.at:
        yield from waters.start_faults(unit.at)
        if unit.zone:
            yield Fault(("zone",), "give 'at' or 'zone', not both")
    elif not (unit.zone or side.zone or unit.follows or _flies(unit, book)):
        yield Fault((), "has nowhere to start: give it 'at', 'zone' or 'follows', or give its side a 'zone'")
