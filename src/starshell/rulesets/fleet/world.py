"""The state of a fleet game, sorted by who knows it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from starshell.core import world as core
from starshell.core.contacts import Commanded, Register
from starshell.core.geometry import Corners, Point
from starshell.core.land import Land
from starshell.core.scenario import Shore, Table
from starshell.rulesets.fleet.design import Design, System, design_of
from starshell.rulesets.fleet.scenario import Objective, Options, Scenario
from starshell.rulesets.fleet.tables import BatteryName, Beam, Book, Gun, Kind, Shell, Size, TorpedoType, Values
from starshell.rulesets.fleet.tracks import Move

Fate = Literal["afloat", "sunk", "left", "safe"]
Verdict = Literal["over", "short", "straddle"]

ALL_GUNS = 999
"""A full salvo stays one when more guns are manned."""

# Targets that are not contacts.
AS_LEADER, LEFT_TO_SHIP = "leader", "ship"


class Fire(Struct, kw_only=True):
    """One battery's plot. With no target it holds fire, and remembers the rest."""

    target: str = ""
    guess: float = 0.0
    shots: int = ALL_GUNS
    spacing: float = 0.0
    shell: Shell = "ap"


class Aim(Struct, frozen=True):
    """One torpedo's angle off the bow, toward the side that it is fired over, and its speed setting."""

    angle: float
    setting: int


class Plot(Struct, kw_only=True):
    knots: float
    turn: float = 0.0
    leader: str = ""
    fire: dict[BatteryName, Fire] = {}
    tubes: Beam | None = None
    banks: list[str] = []
    spreads: dict[str, list[Aim]] = {}
    """For each bank, once the player has given them."""
    interval: float = 0.0
    searchlight: str = ""
    """A contact to train it on, `sweep`, or nothing."""
    sweep: float = 0.0
    star_shell: Point | None = None


class Ship(Struct, Commanded, kw_only=True, omit_defaults=True):
    """A ship as its own side knows it."""

    side: str
    id: str
    name: str
    kind: str
    at: Point
    heading: float
    knots: float
    flotation: int
    station: float
    plot: Plot
    fate: Fate = "afloat"
    lost: list[str] = []
    empty: list[str] = []
    """Banks that have fired."""
    fires: int = 0
    blown_up: bool = False
    alarm: int | None = None
    """The turn in which it first met the enemy itself."""
    flashed: int = -1
    """The last turn in which its guns, or an explosion, lit it up."""
    beam: float | None = None
    """Its searchlight's bearing."""
    moved: Move | None = None
    moved_in: int = 0

    @property
    def afloat(self) -> bool:
        return self.fate == "afloat"


class Contact(Struct, kw_only=True, omit_defaults=True):
    """An enemy, where this side reckons it to be (3.6), with only the damage that shows (4.6)."""

    id: str
    kind: str
    at: Point
    heading: float
    knots: float
    turn: int
    was: tuple[Point, float] | None = None
    """Its estimated position and its heading a turn earlier, if it was in sight then too."""
    fate: Fate = "afloat"
    faded: bool = False
    burning: bool = False
    silent_turrets: int = 0
    beam: float | None = None
    shell_hits: int = 0
    torpedo_hits: int = 0

    @property
    def live(self) -> bool:
        return self.fate == "afloat" and not self.faded


class Fall(Struct, kw_only=True):
    """A salvo as one side saw it. Its own fall where the estimate puts them, and the enemy's where they did."""

    ours: bool
    ship: str
    contact: str
    origin: Point | None
    splashes: list[Point]
    hits: list[Point]
    battery: BatteryName = "main"
    guess: float = 0.0
    verdict: Verdict = "straddle"


class Torpedo(Struct, kw_only=True):
    """A running torpedo: the true one, or its side's reckoning of it, which knows nothing of wander or hits."""

    side: str
    id: str
    ship: str
    kind: str
    at: Point
    heading: float
    knots: float
    left: float
    """Inches that it has still to run."""
    moves: int = 0
    was: Point | None = None


class Own(Struct, kw_only=True):
    briefing: str
    objectives: list[Objective]
    sight: dict[Size, float]
    radar: float
    surprised: int
    search: Corners | None
    ships: dict[str, Ship] = {}
    contacts: dict[str, Contact] = {}
    torpedoes: list[Torpedo] = []
    launched: int = 0
    tracks: list[tuple[Point, Point]] = []
    falls: list[Fall] = []
    bursts: list[Point] = []
    star_shells: list[Point] = []

    @property
    def units(self) -> dict[str, Ship]:
        return self.ships

    @property
    def afloat(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.fate == "afloat"]

    def is_ready(self, ship: Ship, turn: int) -> bool:
        """Rule 9.1."""
        return not self.surprised or (ship.alarm is not None and turn > ship.alarm + self.surprised)

    @property
    def in_sight(self) -> list[Contact]:
        return [contact for contact in self.contacts.values() if contact.live]


class Common(Struct):
    phase: Literal["plot", "launch"] = "plot"
    moves: int = 0
    star_shells: list[Point] = []


class Secret(Register):
    errors: dict[str, float] = {}
    """By how much the enemy misjudges the range of each ship, as a share of it."""
    torpedoes: list[Torpedo] = []
    tally: dict[str, int] = {}
    """For simulations. No rule reads it."""


@dataclass(frozen=True, eq=False)
class Setting(core.TwoSided):
    turns: int
    book: Book
    rules: Values
    table: Table
    terrain: list[Shore]
    land: Land
    open: bool
    night: bool
    options: Options
    began_with_tubes: list[str]

    @classmethod
    def of(cls, scenario: Scenario, book: Book) -> "Setting":
        classes = book.values.classes
        return cls(
            book=book,
            rules=book.values,
            table=scenario.table,
            terrain=scenario.terrain,
            land=Land([shore.outline for shore in scenario.terrain]),
            open=scenario.fog == "open",
            night=scenario.conditions.light == "night",
            options=scenario.options,
            turns=scenario.turns,
            margin=scenario.victory.margin,
            names=scenario.names,
            began_with_tubes=[side.id for side in scenario.sides if any(classes[u.kind].tubes for u in side.units)],
        )

    def design(self, ship: Ship | Contact) -> Design:
        return design_of(ship.kind, self.book)

    def working(self, ship: Ship, kind: Kind) -> list[System]:
        return [system for system in self.design(ship).of_kind(kind) if system.id not in ship.lost]

    def share_working(self, ship: Ship, kind: Kind) -> float:
        """A ship that never had any misses none."""
        fitted = len(self.design(ship).of_kind(kind))
        return len(self.working(ship, kind)) / fitted if fitted else 1.0

    def gun_id(self, ship: Ship | Contact, battery: BatteryName) -> str:
        return self.design(ship).particulars.batteries[battery].gun

    def gun(self, ship: Ship | Contact, battery: BatteryName) -> Gun:
        return self.rules.guns[self.gun_id(ship, battery)]

    def gun_range(self, ship: Ship | Contact, battery: BatteryName) -> float:
        return round(self.rules.inches(self.gun(ship, battery).range), 1)

    def torpedo(self, ship: Ship) -> TorpedoType:
        tubes = self.design(ship).particulars.tubes
        assert tubes
        return self.rules.torpedoes[tubes.torpedo]

    def run(self, knots: float) -> float:
        """Rule 1.1: the inches covered in a turn."""
        return knots * self.rules.scale.per_knot

    def name_of(self, ship: Ship | Contact) -> str:
        return ship.name if isinstance(ship, Ship) else f"{self.design(ship).particulars.name} {ship.id}"


World = core.World[Common, Own, Secret]
Knowledge = core.Knowledge[Setting, Common, Own]
Umpire = core.Umpire[Setting, Common, Own, Secret]


def all_afloat(umpire: Umpire) -> list[Ship]:
    return [ship for own in umpire.world.sides.values() for ship in own.afloat]


def count(umpire: Umpire, side: str, what: str, more: int = 1) -> None:
    tally, key = umpire.world.secret.tally, f"{side}: {what}"
    tally[key] = tally.get(key, 0) + more


def notice(umpire: Umpire, what: str) -> None:
    world = umpire.world
    world.secret.noticed[what] = world.activations + (world.common.phase == "launch")
