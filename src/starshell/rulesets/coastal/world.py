"""The state of a coastal game, sorted by who knows it."""

from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from starshell.core import world as core
from starshell.core.contacts import Register
from starshell.core.geometry import Corners, Hull, Point
from starshell.core.land import Land
from starshell.core.scenario import Shore, Table
from starshell.rulesets.coastal.plans import Activation
from starshell.rulesets.coastal.scenario import Fog, Objective, Scenario
from starshell.rulesets.coastal.tables import Book, Light, Sea, Values, VesselClass
from starshell.rulesets.coastal.vessels import HOLD, Contact, Vessel

# Every marker is the same size, whatever is under it.
MARKER_LENGTH, MARKER_BEAM = 8.0, 3.0


class Torpedo(Struct):
    """Its own side's reckoning of it, which runs on past a dud that nobody saw."""

    id: str
    boat: str
    at: Point
    heading: float
    rushed: bool
    runs: int = 0


class TorpedoTrack(Struct):
    at: Point
    heading: float
    turn: int


class Berth(Struct, frozen=True):
    """Where a vessel may start. With no zone, it starts astern of its leader."""

    zone: Corners | None
    chosen: bool


class Own(Struct, kw_only=True):
    briefing: str = ""
    objectives: list[Objective] = []
    search: Corners | None = None
    vessels: dict[str, Vessel] = {}
    berths: dict[str, Berth] = {}
    contacts: dict[str, Contact] = {}
    torpedoes: list[Torpedo] = []
    launched: int = 0
    tracks: dict[str, TorpedoTrack] = {}
    tracks_seen: int = 0
    activation: Activation | None = None
    together: int = 0
    """How many more tiny craft act on the die that was drawn."""
    to_strew: list[str] = []
    to_claim: list[str] = []
    claims: list[str] = []

    @property
    def units(self) -> dict[str, Vessel]:
        return self.vessels

    @property
    def in_play(self) -> list[Vessel]:
        """Those that have an order die."""
        return [vessel for vessel in self.vessels.values() if vessel.fate in ("afloat", "submerged", "airborne")]

    @property
    def markers(self) -> list[Contact]:
        return [contact for contact in self.contacts.values() if contact.fate == "submerged"]

    @property
    def afloat(self) -> list[Vessel]:
        return [vessel for vessel in self.vessels.values() if vessel.fate == "afloat"]

    @property
    def lookouts(self) -> list[Vessel]:
        return [vessel for vessel in self.vessels.values() if vessel.fate == "afloat" and not vessel.blind]

    def activation_of(self, vessel: Vessel) -> Activation | None:
        return self.activation if self.activation and self.activation.vessel == vessel.id else None

    def stop_holding(self) -> None:
        """Rule 2.3: something has happened, so every vessel that was holding its course is asked again."""
        for vessel in self.vessels.values():
            if vessel.standing == HOLD:
                vessel.standing = ""

    def close_up(self, gone: Vessel) -> None:
        """Those that followed it follow its leader, or ask for orders."""
        for vessel in self.vessels.values():
            if vessel.standing == gone.id:
                vessel.standing = "" if gone.standing == HOLD else gone.standing


class StarShell(Struct, frozen=True):
    at: Point
    until: int


class Common(Struct):
    light: Light
    shift: int = 0
    bag: dict[str, int] = {}
    star_shells: list[StarShell] = []
    turn_ending: bool = False
    """The bag is empty, and only claims are awaited."""


class TorpedoSecrets(Struct):
    spent: bool = False
    felt: bool = False
    """Whether the enemy knows that it is spent."""
    passed: list[str] = []
    track: str = ""
    """The enemy's id for its track, once they have seen it."""


class Tally(Struct):
    """Kept for simulations. No rule reads it."""

    last_sighted: dict[str, int] = {}
    attacks: int = 0
    vessel_turns: int = 0
    unseen_turns: int = 0


class Secret(Register):
    tally: Tally
    torpedoes: dict[str, TorpedoSecrets] = {}


@dataclass(frozen=True, eq=False)
class Setting(core.TwoSided):
    turns: int
    book: Book
    rules: Values
    table: Table
    terrain: list[Shore]
    land: Land
    fog: Fog
    sea: Sea
    teaches: bool
    has_aircraft: bool

    @classmethod
    def of(cls, scenario: Scenario, book: Book) -> "Setting":
        return cls(
            book=book,
            rules=book.values,
            table=scenario.table,
            terrain=scenario.terrain,
            land=Land([shore.outline for shore in scenario.terrain]),
            fog=scenario.fog,
            sea=scenario.conditions.sea,
            turns=scenario.turns,
            margin=scenario.victory.margin,
            names=scenario.names,
            teaches=scenario.teaches,
            has_aircraft=any(
                book.values.classes[unit.kind].role == "aircraft" for side in scenario.sides for unit in side.units
            ),
        )

    @cached_property
    def radii(self) -> dict[str, float]:
        """How far from its centre the hull of each class reaches, and that of a marker."""
        return {"": MARKER_LENGTH / 2} | {name: max(it.length, it.beam) / 2 for name, it in self.rules.classes.items()}

    def class_of(self, vessel: Vessel | Contact) -> VesselClass:
        return self.rules.classes[vessel.kind]

    def hull_of(self, vessel: Vessel | Contact) -> Hull:
        if not vessel.kind:
            return Hull(vessel.at, vessel.heading, MARKER_LENGTH, MARKER_BEAM)
        kind = self.rules.classes[vessel.kind]
        return Hull(vessel.at, vessel.heading, kind.length, kind.beam)

    def name_of(self, vessel: Vessel | Contact) -> str:
        if isinstance(vessel, Vessel):
            return vessel.name
        return f"{self.class_of(vessel).name if vessel.kind else 'Marker'} {vessel.id}"


World = core.World[Common, Own, Secret]
Knowledge = core.Knowledge[Setting, Common, Own]
Umpire = core.Umpire[Setting, Common, Own, Secret]


def all_afloat(umpire: Umpire) -> list[Vessel]:
    return [vessel for own in umpire.world.sides.values() for vessel in own.afloat]


def enemies_of(umpire: Umpire, side: str) -> list[Vessel]:
    """From west to east, so that the order in which they are sighted says nothing of the enemy's list."""
    return sorted(umpire.enemy(side).afloat, key=attrgetter("at"))
