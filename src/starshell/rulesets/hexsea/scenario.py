"""What a hexsea scenario file may say, and what can be wrong with one that says it in good form."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from starshell.core import objectives
from starshell.core import scenario as shared
from starshell.core.errors import Fault, KeyPath, unknown
from starshell.core.geometry import Corners, inside
from starshell.core.hints import POINT, RADIUS, Start, about, drawn_as, hex_map, named_in
from starshell.core.objectives import OBJECTIVES, ROLE, Victory
from starshell.core.reading import Name
from starshell.core.scenario import TWO, Label, Search, Turns, at_most, roll_call_faults
from starshell.core.scene import Shape
from starshell.core.words import letters
from starshell.rulesets.hexsea.hexes import Direction, Hex
from starshell.rulesets.hexsea.tables import (
    LAND,
    Book,
    Count,
    Level,
    Moves,
    Strength,
    Terrain,
    UnitType,
    Values,
    entry_cost,
)

LEGEND: dict[str, Terrain] = {".": "shallow", "~": "sea", "=": "deep", "o": "clear", "r": "rough", "^": "high"}
LARGEST = 60
COLUMNS, ROWS = [letters(x) for x in range(LARGEST)], [str(y + 1) for y in range(LARGEST)]
OPEN_SEA = (" ~" * 16 + "\n" + "~ " * 15 + "~\n") * 6
SHAPES: dict[Moves, Shape] = {
    "ship": "ship",
    "submarine": "submarine",
    "hovercraft": "hovercraft",
    "aircraft": "aircraft",
}

Map = dict[Hex, Terrain]


class Placed(Struct, kw_only=True):
    at: Annotated[Hex, POINT] | None = None
    zone: Start | None = None


class Unit(Placed, kw_only=True):
    name: Label
    kind: Annotated[Name, named_in("types"), drawn_as("suit", "moves", SHAPES)] = field(name="type")
    level: Annotated[Literal["surface", "undersea", "deep"], about("Leave it at the surface for an aircraft.")] = (
        "surface"
    )


class Minefield(Placed, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    deep: Annotated[bool, about("Laid at the deep level.")] = False


class Storm(Struct, kw_only=True):
    strength: Strength
    at: Annotated[Hex, POINT, about("Its eye, which may be off the map.")]
    radius: Annotated[Count, RADIUS] = 2
    drifts: Direction | None = None
    veers: Annotated[bool, about("It may stray from its course.")] = False


class Objective(objectives.Objective, frozen=True):
    role: Annotated[Moves | None, ROLE] = None


class Side(shared.Side, kw_only=True):
    units: Annotated[list[Unit], at_most(100)]
    zone: Annotated[Start | None, about("Where the umpire places its units, unless they say otherwise.")] = None
    search: Search = None
    mines: Annotated[list[Minefield], Meta(max_length=100)] = []
    objectives: Annotated[list[Objective], OBJECTIVES] = []


class Scenario(shared.Scenario, kw_only=True):
    turns: Turns
    fog: Annotated[Literal["open", "full"], about("Open: all is seen. Full: only what is detected.")] = "full"
    map: Annotated[str, Meta(min_length=1, max_length=20_000, examples=[OPEN_SEA]), hex_map(LEGEND, COLUMNS, ROWS)]
    storms: Annotated[list[Storm], Meta(max_length=10)] = []
    sides: Annotated[list[Side], TWO]
    victory: Victory = field(default_factory=Victory)

    @property
    def rows(self) -> list[str]:
        """From the north down, as written. Spaces are only there to stagger the rows."""
        return ["".join(row.split()).lower() for row in self.map.splitlines() if row.strip()]

    @property
    def hexes(self) -> Map:
        return {(x, y): LEGEND[sign] for y, row in enumerate(reversed(self.rows)) for x, sign in enumerate(row)}


def level_of(unit: Unit, kind: UnitType) -> Level:
    return "air" if kind.moves == "aircraft" else unit.level


def hexes_for(placed: Placed, zone: Corners | None, hexes: Map) -> list[Hex]:
    zone = placed.zone or zone
    return [at for at in hexes if (at == placed.at if placed.at else zone and inside(at, zone))]


def berths(unit: Unit, side: Side, hexes: Map, rules: Values) -> list[Hex]:
    kind = rules.types[unit.kind]
    return [
        at for at in hexes_for(unit, side.zone, hexes) if entry_cost(rules, kind.moves, hexes[at], level_of(unit, kind))
    ]


def mineable(minefield: Minefield, hexes: Map) -> list[Hex]:
    places = hexes_for(minefield, None, hexes)
    return [at for at in places if (hexes[at] == "deep" if minefield.deep else hexes[at] not in LAND)]


def scenario_faults(scenario: Scenario, book: Book) -> Iterator[Fault]:
    if faults := list(_map_faults(scenario.rows)):
        yield from faults
        return
    hexes, rules = scenario.hexes, book.values
    roles = [
        [rules.types[unit.kind].moves for unit in side.units if unit.kind in rules.types] for side in scenario.sides
    ]
    stacked: dict[tuple[Hex, Level], int] = {}

    def zone_faults(zone: Corners | None, path: KeyPath) -> Iterator[Fault]:
        if zone and not any(inside(at, zone) for at in hexes):
            yield Fault(path, "holds no hex of the map")

    for number, side in enumerate(scenario.sides):
        faults = [*roll_call_faults([(unit.name, None) for unit in side.units])]
        for place, unit in enumerate(side.units):
            faults += _unit_faults(unit, side, hexes, rules, stacked, ("units", place))
        for place, minefield in enumerate(side.mines):
            if not mineable(minefield, hexes):
                faults.append(Fault(("mines", place), f"its 'at' or 'zone' must hold {'deep ' * minefield.deep}water"))
        faults += objectives.faults_in(side.objectives, zone_faults, roles[number], roles[1 - number])
        faults += zone_faults(side.search, ("search",))
        faults = faults or list(_crowding_faults(side, hexes, rules))
        yield from (fault.under("sides", number) for fault in faults)


def _crowding_faults(side: Side, hexes: Map, rules: Values) -> Iterator[Fault]:
    """Rule 2.6, for units that start in zones. No two that each take more than half a hex can share one."""
    starts = [
        (place, unit.level, frozenset(berths(unit, side, hexes, rules)), rules.types[unit.kind].size)
        for place, unit in enumerate(side.units)
        if rules.types[unit.kind].moves != "aircraft"
    ]
    most = rules.stacking.sizes
    for (level, zone), last in {(level, zone): place for place, level, zone, _ in starts}.items():
        sizes = [size for _, other, places, size in starts if other == level and places <= zone]
        if sum(sizes) > most * len(zone) or sum(2 * size > most for size in sizes) > len(zone):
            yield Fault(("units", last), "its zone is too small for all the units that start there (2.6)")


def _map_faults(rows: list[str]) -> Iterator[Fault]:
    if max(len(rows), *map(len, rows)) > LARGEST:
        yield Fault(("map",), f"may be at most {LARGEST} hexes each way")
    for number, row in enumerate(rows, 1):
        if strange := sorted(set(row) - LEGEND.keys()):
            legend = ", ".join(f"{sign} {terrain}" for sign, terrain in LEGEND.items())
            yield Fault(("map",), f"row {number} from the top holds {strange[0]!r}: use {legend}")
        if len(row) != len(rows[0]):
            yield Fault(("map",), f"row {number} from the top has {len(row)} hexes, and the first has {len(rows[0])}")


def _unit_faults(
    unit: Unit, side: Side, hexes: Map, rules: Values, stacked: dict[tuple[Hex, Level], int], path: KeyPath
) -> Iterator[Fault]:
    kind = rules.types.get(unit.kind)
    if kind is None:
        yield Fault((*path, "type"), unknown("type", unit.kind, rules.types))
    elif not hexes_for(unit, side.zone, hexes):
        yield Fault(path, "has nowhere to start: give it an 'at' or a 'zone' on the map, or give its side a 'zone'")
    elif not berths(unit, side, hexes, rules) or (kind.moves == "aircraft" and unit.level != "surface"):
        yield Fault(path, f"a {kind.name.lower()} cannot start there at the {unit.level} level")
    elif unit.at and kind.moves != "aircraft":
        stacked[unit.at, unit.level] = stacked.get((unit.at, unit.level), 0) + kind.size
        if stacked[unit.at, unit.level] > rules.stacking.sizes:
            yield Fault((*path, "at"), f"that hex holds sizes of only {rules.stacking.sizes} at each level (2.6)")
