"""What a fleet scenario file may say, and what can be wrong with one that says it in good form."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from starshell.core import objectives
from starshell.core import scenario as shared
from starshell.core.errors import Fault, unknown
from starshell.core.hints import Heading, Leader, Spot, about, drawn_as, measured_in, named_in
from starshell.core.objectives import OBJECTIVES, ROLE, Victory
from starshell.core.reading import Name
from starshell.core.scenario import TWO, Label, Search, Shore, Table, Turns, at_most, outline_faults, roll_call_faults
from starshell.core.waters import Waters
from starshell.rulesets.fleet.design import size_of
from starshell.rulesets.fleet.tables import Amount, Book, Size

DAY_SIGHT: dict[Size, float] = {"large": 140, "medium": 120, "small": 90, "boat": 40}
NIGHT_SIGHT: dict[Size, float] = {"large": 40, "medium": 32, "small": 24, "boat": 10}


class Conditions(Struct):
    light: Literal["day", "night"] = "day"


class Options(Struct):
    torpedoes: Literal["tracked", "published"] = "tracked"
    angles: Annotated[Literal["at-launch", "with-plot"], about("When torpedoes are aimed.")] = "at-launch"
    wander: Annotated[bool, about("Torpedoes may wander, and be duds.")] = False
    models: Annotated[bool, about("Played on a floor: no range error, and no ruler on the screen.")] = False


class Unit(Struct, kw_only=True):
    name: Label
    kind: Annotated[Name, named_in("classes"), drawn_as("ship")] = field(name="class")
    at: Spot | None = None
    heading: Annotated[Heading | None, about("Needed unless it follows another ship.", first=90)] = None
    knots: Annotated[float, Meta(ge=0, le=100), about("Needed unless it follows another ship.", first=12)] | None = None
    follows: Annotated[Leader | None, about("With no place of its own, it starts astern of this one.")] = None
    station: Annotated[float, Meta(ge=1, le=100), about("Inches astern of the ship that it follows.")] | None = None


class Objective(objectives.Objective, frozen=True):
    role: Annotated[Size | None, ROLE] = None


class Side(shared.Side, kw_only=True):
    units: Annotated[list[Unit], at_most(100)]
    sight: Annotated[dict[Size, Amount], about("Inches at which it sees each size, if not the usual ones.")] = {}
    radar: Annotated[Amount, about("Inches that a working radar adds to its sight.")] = 0.0
    surprised: Annotated[int, Meta(ge=0, le=200), about("Turns for which it may be caught unready (9.1).")] = 0
    scatter: Annotated[Amount, about("Inches by which the umpire may shift its start (9.1).")] = 0.0
    search: Search = None
    objectives: Annotated[list[Objective], OBJECTIVES] = []


class Scenario(shared.Scenario, kw_only=True):
    turns: Turns
    fog: Annotated[Literal["open", "full"], about("Open: all is seen. Full: only what is sighted.")] = "full"
    table: Annotated[Table, measured_in("in", 240, 180)]
    conditions: Conditions = field(default_factory=Conditions)
    options: Options = field(default_factory=Options)
    terrain: Annotated[list[Shore], Meta(max_length=100)] = []
    sides: Annotated[list[Side], TWO]
    victory: Victory = field(default_factory=Victory)


def scenario_faults(scenario: Scenario, book: Book) -> Iterator[Fault]:
    waters, rules = Waters(scenario.table, scenario.terrain), book.values
    yield from outline_faults(shore.outline for shore in scenario.terrain)
    sizes = [
        [size_of(rules.classes[unit.kind], rules) for unit in side.units if unit.kind in rules.classes]
        for side in scenario.sides
    ]
    for number, side in enumerate(scenario.sides):
        faults = [*waters.zone_faults(side.search, ("search",))]
        faults += roll_call_faults([(unit.name, unit.follows) for unit in side.units])
        for place, unit in enumerate(side.units):
            faults += (fault.under("units", place) for fault in _unit_faults(unit, waters, book))
        faults += objectives.faults_in(side.objectives, waters.zone_faults, sizes[number], sizes[1 - number])
        yield from (fault.under("sides", number) for fault in faults)


def _unit_faults(unit: Unit, waters: Waters, book: Book) -> Iterator[Fault]:
    kind = book.values.classes.get(unit.kind)
    if kind is None:
        yield Fault(("class",), unknown("class", unit.kind, book.values.classes))
    elif unit.knots and unit.knots > kind.knots:
        yield Fault(("knots",), f"its class makes only {kind.knots:g} knots")
    if unit.at:
        yield from waters.start_faults(unit.at)
    if not unit.follows:
        given = {"at": unit.at, "heading": unit.heading, "knots": unit.knots}
        if missing := [repr(key) for key, value in given.items() if value is None]:
            yield Fault((), f"{', '.join(missing)} must be given, unless it 'follows' another ship")
        if unit.station:
            yield Fault(("station",), "only a ship that 'follows' another keeps a station")
