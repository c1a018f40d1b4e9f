"""What an infantry scenario file may say, and what can be wrong with one that says it in good form."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from starshell.core import scenario as shared
from starshell.core.errors import Fault, unknown
from starshell.core.geometry import Corners, Point, distance, inside, within
from starshell.core.hints import SIDE, Heading, Outline, Spot, Start, about, drawn_as, measured_in, named_in, strips
from starshell.core.land import is_simple
from starshell.core.objectives import OBJECTIVES, ROLE, AnyObjective, Victory
from starshell.core.reading import Name
from starshell.core.scenario import TWO, Label, PlaceName, Search, Table, at_most, outline_faults, roll_call_faults
from starshell.core.scene import Shape
from starshell.rulesets.infantry.bases import snap
from starshell.rulesets.infantry.ground import Feature, Ground
from starshell.rulesets.infantry.tables import Book, Quality, Role, StandClass, Terrain

Reacts = Literal["hold", "ambush", "at-will"]
Fog = Literal["placement", "full"]
Doctrine = Literal["both-ends", "start", "free"]
Time = Annotated[str, Meta(max_length=10)]

DAY = 24 * 60
LARGEST_TABLE = 240
SHAPES: dict[Role, Shape] = {
    "gun": "gun",
    "commander": "commander",
    "vehicle": "vehicle",
    "craft": "boat",
    "installation": "installation",
}


def minutes_of(time: str) -> int | None:
    """`02:30`, `2.30`, `2h30` or `0230`, as minutes after midnight."""
    found = re.fullmatch(r"([01]?\d|2[0-4])[:.h]?([0-5]\d)", time)
    return (int(found[1]) * 60 + int(found[2])) % DAY if found else None


class Clock(Struct):
    starts: Annotated[Time, about("On the 24-hour clock.", first="01:00")]
    ends: Annotated[Time, about("The game ends when the clock reaches this.", first="04:00")]
    dawn: Annotated[Time | None, about("When night turns to day, if it does.")] = None

    def after_start(self, time: str) -> int:
        return ((minutes_of(time) or 0) - (minutes_of(self.starts) or 0)) % DAY


class Conditions(Struct):
    light: Literal["night", "day"] = "night"


class Options(Struct):
    reactions: Annotated[
        Literal["standing", "ask"], about("What each side starts with. Only placement fog allows asking.")
    ] = "standing"


class Patch(Struct):
    kind: Annotated[Terrain, strips(hedge=1, wall=0.5, trench=1.5, dyke=1, road=2)]
    outline: Outline
    name: PlaceName = ""


class Unit(Struct, kw_only=True):
    name: Label
    kind: Annotated[Name, named_in("classes"), drawn_as("squad", by="role", shapes=SHAPES)] = field(name="class")
    platoon: Annotated[Name | None, about("Stands with the same word here are one platoon.")] = None
    at: Spot | None = None
    zone: Start | None = None
    heading: Annotated[Heading | None, about("If it is not its side's.")] = None
    quality: Annotated[Quality | None, about("If it is not its side's.")] = None
    rating: Annotated[int, Meta(ge=0, le=3), about("What a commander adds to a rally or a close combat.")] = 0
    very_flares: Annotated[int, Meta(ge=0, le=50), about("Only a commander or a vehicle carries them.")] = 0
    night_sights: bool = False
    searchlight: Annotated[bool, about("A vehicle, craft or installation may carry one.")] = False
    reacts: Annotated[Reacts, about("Its first standing order.")] = "at-will"


class Battery(Struct, kw_only=True):
    kind: Annotated[Name, named_in("batteries")] = field(name="class")
    missions: Annotated[int, Meta(ge=1, le=100), about("How many times it can be called.", first=4)]


class Luciole(Struct):
    arrives: Annotated[Time, about("It drops a flare in every initiative from this time.", first="02:00")]
    leaves: Time | None = None


class Objective(AnyObjective, frozen=True):
    kind: Annotated[
        Literal["kill", "reach", "hold"],
        about("Kill the enemy, reach a zone and leave the table, or hold a zone at the end."),
    ]
    role: Annotated[Role | None, ROLE] = None

    def counts(self, kind: StandClass) -> bool:
        return kind.role == self.role if self.role else kind.fights or self.kind == "kill"


class Side(shared.Side, kw_only=True):
    units: Annotated[list[Unit], at_most(100)]
    zone: Annotated[Start | None, about("Where its stands start, unless they say otherwise.")] = None
    heading: Annotated[Heading, about("Which way they face, unless they say otherwise.")] = 0.0
    quality: Quality = "regular"
    doctrine: Annotated[Doctrine, about("When a moving squad must see its commander.")] = "start"
    hidden: Annotated[bool, about("Its stands in cover start hidden.")] = True
    batteries: Annotated[list[Battery], Meta(max_length=6), about("Off the table. An observer calls them.")] = []
    luciole: Annotated[Luciole | None, about("A flare aircraft.")] = None
    search: Search = None
    objectives: Annotated[list[Objective], OBJECTIVES] = []


class Scenario(shared.Scenario, kw_only=True):
    clock: Clock
    attacker: Annotated[Name | None, SIDE, about("The side that starts. By default, the first.")] = None
    fog: Annotated[Fog, about("Placement: all is seen once revealed. Full: only what is in sight.")] = "full"
    table: Annotated[Table, measured_in("in", 72, 48, dry_land=True)]
    conditions: Conditions = field(default_factory=Conditions)
    options: Options = field(default_factory=Options)
    terrain: Annotated[list[Patch], Meta(max_length=200)] = []
    sides: Annotated[list[Side], TWO]
    victory: Victory = field(default_factory=Victory)


def ground_of(scenario: Scenario, book: Book) -> Ground:
    patches = (each for each in scenario.terrain if is_simple(each.outline))
    going = book.values.terrain
    features = [Feature(n, each.kind, each.name, each.outline, going[each.kind]) for n, each in enumerate(patches)]
    return Ground(features, scenario.table.corners)


def berths(zone: Corners, role: Role, ground: Ground) -> list[Point]:
    """Points all over a zone where such a stand can be."""
    points = [snap(within(zone, (x + 0.5) / 12, (y + 0.5) / 12)) for x in range(12) for y in range(12)]
    return [at for at in (*points, *ground.middles) if inside(at, zone) and ground.admits(role, at)]


def scenario_faults(scenario: Scenario, book: Book) -> Iterator[Fault]:
    ground, ids = ground_of(scenario, book), [side.id for side in scenario.sides]
    if max(scenario.table.width, scenario.table.depth) > LARGEST_TABLE:
        yield Fault(("table",), f"may be at most {LARGEST_TABLE} inches each way")
    yield from outline_faults(patch.outline for patch in scenario.terrain)
    if scenario.attacker and scenario.attacker not in ids:
        yield Fault(("attacker",), unknown("side", scenario.attacker, ids))
    if scenario.options.reactions == "ask" and scenario.fog == "full":
        yield Fault(("options", "reactions"), "being asked would give unseen moves away: it needs fog = 'placement'")
    yield from _clock_faults(scenario)
    taken: list[Point] = []
    for number, side in enumerate(scenario.sides):
        faults = [*_side_faults(side, scenario, book)]
        for place, unit in enumerate(side.units):
            faults += (each.under("units", place) for each in _unit_faults(unit, side, scenario, ground, taken, book))
        yield from (fault.under("sides", number) for fault in faults)


def _time_faults(times: Clock | Luciole) -> list[Fault]:
    given = ((key, getattr(times, key)) for key in times.__struct_fields__)
    bad = ((key, time) for key, time in given if time is not None and minutes_of(time) is None)
    return [Fault((key,), f"{time!r} is not a time: write it like '02:30'") for key, time in bad]


def _clock_faults(scenario: Scenario) -> Iterator[Fault]:
    clock = scenario.clock
    if faults := _time_faults(clock):
        yield from (fault.under("clock") for fault in faults)
    elif not clock.after_start(clock.ends):
        yield Fault(("clock", "ends"), "it is the time at which the game starts")
    elif clock.dawn and scenario.conditions.light == "day":
        yield Fault(("clock", "dawn"), "the game starts by day")
    elif clock.dawn and not 0 < clock.after_start(clock.dawn) <= clock.after_start(clock.ends):
        yield Fault(("clock", "dawn"), "it must come after the start, and not after the end")


def _luciole_faults(luciole: Luciole, clock: Clock) -> Iterator[Fault]:
    arrives = clock.after_start(luciole.arrives)
    if (faults := _time_faults(luciole)) or _time_faults(clock):
        yield from faults
    elif arrives >= clock.after_start(clock.ends):
        yield Fault(("arrives",), f"it must come during the game, which runs from {clock.starts} to {clock.ends}")
    elif luciole.leaves and not arrives < clock.after_start(luciole.leaves):
        yield Fault(("leaves",), "it must leave after it arrives")


def _side_faults(side: Side, scenario: Scenario, book: Book) -> Iterator[Fault]:
    rules, table = book.values, scenario.table
    yield from roll_call_faults([(unit.name, None) for unit in side.units])
    yield from (fault for key in ("zone", "search") for fault in table.faults(getattr(side, key) or (), (key,)))
    kinds = [rules.classes.get(unit.kind) for unit in side.units]
    if kinds and all(kind and not kind.fights for kind in kinds):
        yield Fault(("units",), "a side needs a squad, a gun, a vehicle or a craft")
    for place, battery in enumerate(side.batteries):
        if battery.kind not in rules.batteries:
            yield Fault(("batteries", place, "class"), unknown("battery", battery.kind, rules.batteries))
    if side.batteries and all(kind and not kind.observer for kind in kinds):
        yield Fault(("batteries",), "no stand of this side is an observer, so nobody could call them (6.1)")
    if side.luciole:
        yield from (fault.under("luciole") for fault in _luciole_faults(side.luciole, scenario.clock))
    for place, objective in enumerate(side.objectives):
        path = ("objectives", place)
        yield from table.faults(objective.zone or (), (*path, "zone"))
        yield from (fault.under(*path) for fault in objective.form_faults())
        if objective.zone and kinds and all(kind and not objective.counts(kind) for kind in kinds):
            yield Fault((*path, "role"), f"this side has no {objective.role}")


def _unit_faults(
    unit: Unit, side: Side, scenario: Scenario, ground: Ground, taken: list[Point], book: Book
) -> Iterator[Fault]:
    kind, zone = book.values.classes.get(unit.kind), unit.zone or side.zone
    if kind is None:
        yield Fault(("class",), unknown("class", unit.kind, book.values.classes))
        return
    yield from _kit_faults(unit, kind)
    yield from scenario.table.faults(unit.zone or (), ("zone",))
    nowhere = "off the water" if kind.role == "craft" else "closed to vehicles"
    if unit.at:
        yield from scenario.table.faults([unit.at], ("at",))
        if unit.zone:
            yield Fault(("zone",), "give 'at' or 'zone', not both")
        if not ground.admits(kind.role, unit.at):
            yield Fault(("at",), f"that is {nowhere}")
        if any(distance(unit.at, other) < book.values.stands.base for other in taken):
            yield Fault(("at",), f"its base would overlap another's, for they are {book.values.stands.base:g} across")
        taken.append(unit.at)
    elif zone is None:
        yield Fault((), "it needs 'at' or a 'zone', unless its side has a zone")
    elif not berths(zone, kind.role, ground):
        yield Fault(("zone",), f"its zone is all {nowhere}")


def _kit_faults(unit: Unit, kind: StandClass) -> Iterator[Fault]:
    if unit.very_flares and not (kind.commands or kind.armoured):
        yield Fault(("very_flares",), "only a company, platoon or armoured-vehicle commander carries them (8.3)")
    if unit.night_sights and kind.role != "squad":
        yield Fault(("night_sights",), "only a squad has them (7.6)")
    if unit.searchlight and not (kind.armoured or kind.role == "installation"):
        yield Fault(("searchlight",), "only an installation, vehicle or craft carries one (8.2)")
    if unit.rating and not kind.commands:
        yield Fault(("rating",), "only a commander has one")
    if kind.commands == "platoon" and not unit.platoon:
        yield Fault(("platoon",), "a platoon commander needs a platoon")
