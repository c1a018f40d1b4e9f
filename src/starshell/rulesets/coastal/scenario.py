"""What a coastal scenario file may say, and what can be wrong with one that says it in good form."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from starshell.core import scenario as shared
from starshell.core.errors import Fault, KeyPath, unknown
from starshell.core.geometry import Corners, Point, within
from starshell.core.land import Land, is_simple
from starshell.core.reading import Name, plain
from starshell.core.scenario import Degrees, Label, Table, repeats
from starshell.rulesets.coastal.tables import Book, Crew, Equipment, Role, Sea, Speed

Fog = Literal["open", "markers", "full"]


class Conditions(Struct):
    light: Literal["daylight", "dusk", "dawn", "full-moon", "half-moon", "no-moon", "fog", "roll"] = "roll"
    sea: Sea = "average"


class Terrain(Struct):
    kind: Literal["island", "coast"]
    outline: Annotated[list[Point], Meta(min_length=3, max_length=500)]
    name: Annotated[str, Meta(max_length=80)] = ""


class Unit(Struct, kw_only=True):
    name: Label
    kind: Name = field(name="class")
    crew: Crew = "average"
    at: Point | None = None
    zone: Corners | None = None
    heading: Degrees | None = None
    speed: Speed = "slow"
    follows: Label | None = None
    equipment: list[Equipment] | None = None
    marker: bool = True


class Objective(Struct, frozen=True):
    kind: Literal["harm", "sink", "reach", "hold"]
    points: Annotated[int, Meta(ge=-1000, le=1000)] = 1
    role: Role | None = None
    zone: Corners | None = None
    place: Label = "the goal"
    decisive: bool = False


class Side(shared.Side, kw_only=True):
    units: Annotated[list[Unit], Meta(min_length=1, max_length=200)]
    deploy: Literal["secret", "random"] = "secret"
    zone: Corners | None = None
    search: Corners | None = None
    objectives: Annotated[list[Objective], Meta(max_length=20)] = []


class Victory(Struct):
    margin: Annotated[int, Meta(ge=1)] = 1


class Scenario(shared.Scenario, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=200)]
    fog: Fog = "full"
    table: Table
    conditions: Conditions = field(default_factory=Conditions)
    terrain: Annotated[list[Terrain], Meta(max_length=100)] = []
    sides: Annotated[list[Side], Meta(min_length=2, max_length=2)]
    victory: Victory = field(default_factory=Victory)


def scenario_faults(scenario: Scenario, book: Book) -> Iterator[Fault]:
    shores = []
    for place, terrain in enumerate(scenario.terrain):
        if is_simple(terrain.outline):
            shores.append(terrain.outline)
        else:
            yield Fault(("terrain", place, "outline"), "the outline crosses itself, or encloses nothing")
    land = Land(shores)
    for place, side in enumerate(scenario.sides):
        for fault in _side_faults(side, scenario.table, land, book):
            yield fault.under("sides", place)


def _side_faults(side: Side, table: Table, land: Land, book: Book) -> Iterator[Fault]:
    yield from _zone_faults(side.zone, ("zone",), table, land)
    yield from _zone_faults(side.search, ("search",), table, land)
    for place, name in repeats(unit.name for unit in side.units):
        yield Fault(("units", place, "name"), f"two of this side's vessels are called {name!r}")
    for place, unit in enumerate(side.units):
        faults = [*_unit_faults(unit, side, table, land, book), *_column_faults(unit, side.units[:place])]
        yield from (fault.under("units", place) for fault in faults)
    for place, objective in enumerate(side.objectives):
        path = ("objectives", place)
        yield from _zone_faults(objective.zone, (*path, "zone"), table, land)
        if (objective.zone is None) == (objective.kind in ("reach", "hold")):
            verb = "needs a" if objective.zone is None else "takes no"
            yield Fault((*path, "zone"), f"a {objective.kind!r} objective {verb} zone")
        if objective.decisive and objective.kind != "reach":
            yield Fault((*path, "decisive"), "only a 'reach' objective can be decisive")
        kinds = [book.values.classes.get(unit.kind) for unit in side.units]
        if objective.zone and not any(not kind or objective.role in (None, kind.role) for kind in kinds):
            yield Fault((*path, "role"), f"this side has no {objective.role} to {objective.kind} it")


def _unit_faults(unit: Unit, side: Side, table: Table, land: Land, book: Book) -> Iterator[Fault]:
    if unit.kind not in book.values.classes:
        yield Fault(("class",), unknown("class", unit.kind, book.values.classes))
    yield from _zone_faults(unit.zone, ("zone",), table, land)
    if unit.at is None:
        if not (unit.zone or side.zone or unit.follows):
            yield Fault((), "has nowhere to start: give it 'at', 'zone' or 'follows', or give its side a 'zone'")
        return
    yield from table.faults([unit.at], ("at",))
    if unit.zone:
        yield Fault(("zone",), "give 'at' or 'zone', not both")
    if land.covers(unit.at):
        yield Fault(("at",), f"[{unit.at[0]:g}, {unit.at[1]:g}] is on land")


def _column_faults(unit: Unit, earlier: list[Unit]) -> Iterator[Fault]:
    """A leader must be listed first, which also rules out a ring of followers."""
    if unit.follows and plain(unit.follows) not in (plain(each.name) for each in earlier):
        names = (each.name for each in earlier)
        yield Fault(("follows",), unknown("no vessel listed above is called", unit.follows, names))


def _zone_faults(zone: Corners | None, path: KeyPath, table: Table, land: Land) -> Iterator[Fault]:
    if zone:
        yield from table.faults(zone, path)
        if all(land.covers(within(zone, x / 8, y / 8)) for x in range(9) for y in range(9)):
            yield Fault(path, "this zone is all land")
