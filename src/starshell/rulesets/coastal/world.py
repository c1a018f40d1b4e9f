"""The state of a coastal game, sorted by who knows it."""

from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Literal, get_args

from msgspec import Struct

from starshell.core import world as core
from starshell.core.contacts import Commanded, Register
from starshell.core.dice import Purpose
from starshell.core.geometry import Corners, Hull, Point
from starshell.core.inputs import Answers
from starshell.core.land import Land
from starshell.core.scenario import Shore, Table
from starshell.rulesets.coastal.scenario import Fog, Objective, Scenario
from starshell.rulesets.coastal.tables import Book, Crew, Equipment, Light, Sea, Speed, Values, VesselClass

Fate = Literal["afloat", "sunk", "left", "safe", "exposed", "submerged", "airborne"]
Part = Literal["engine", "rudder", "bridge", "gun", "tube", "fire"]
Seen = Literal["eye", "lookouts", "flash", "beam", "burst"]

PARTS: tuple[Part, ...] = get_args(Part)
HOLD = "hold"
SWEEP = "sweep"
LAST_STOP = 3
JUST_UNDER = 3


class Critical(Struct, frozen=True):
    part: Part
    gun: int | None = None


class Submerged(Struct):
    """A boat under its marker. With no hull left it is sunk, and stays here so that the hunter cannot tell (10.5)."""

    since: int
    forced_up: bool = False
    breaking_up: bool = False


class Marker(Struct):
    """All that a hunter knows of a submerged boat."""

    since: int
    attacked: int = 0
    """The turn of the last attack."""
    attacks: int = 0
    struck: bool = False
    wreckage: bool = False


class Vessel(Struct, Commanded, kw_only=True, omit_defaults=True):
    """A vessel or a blind, as its own side knows it."""

    side: str
    id: str
    name: str
    kind: str
    crew: Crew
    at: Point
    heading: float
    speed: Speed
    hull: int
    torpedoes: int
    equipment: list[Equipment]
    criticals: list[Critical] = []
    fate: Fate = "afloat"
    blind: bool = False
    marker: bool = False
    acted: bool = False
    standing: str = ""
    """`HOLD`, the id of a leader, or nothing."""
    given_away: bool = False
    lamp: Point | None = None
    """Where its searchlight's beam ends. A lit vessel has not moved, so this also says which one is lit."""
    beams_on: int = 0
    dazzled: bool = False
    wake: list[Point] = []
    dive: int = 0
    """How many activations of its dive it has begun."""
    under: Submerged | None = None
    charges: int = 0
    ready: dict[str, int] = {}
    """The turn in which each weapon of section 10 has reloaded."""
    flak: bool = False

    @property
    def afloat(self) -> bool:
        return self.fate == "afloat"

    @property
    def burning(self) -> bool:
        return bool(self.criticals) and self.lost("fire")

    @property
    def tubes_ready(self) -> int:
        if self.dive or not self.torpedoes:
            return 0
        return max(0, self.torpedoes - [critical.part for critical in self.criticals].count("tube"))

    @property
    def steers(self) -> bool:
        """Whether its next activation is a move on the surface."""
        return self.fate == "afloat" and (self.dive != JUST_UNDER or self.acted)

    def lost(self, part: Part) -> bool:
        return bool(self.criticals) and any(critical.part == part for critical in self.criticals)

    def can_use(self, equipment: Equipment) -> bool:
        return equipment in self.equipment and not self.lost("bridge") and not self.dive

    def rolls_openly(self, clause: str, what: str, other: "Vessel") -> Purpose:
        """A roll at another vessel, whose side is sure to be told of it."""
        return self.rolls(clause, what, other, before=(other.side,))


class Contact(Struct, kw_only=True, omit_defaults=True):
    """An enemy, as it was when this side last had word of it."""

    id: str
    at: Point
    heading: float
    turn: int
    kind: str = ""
    """Nothing while it is only a marker, and then `speed` means nothing either."""
    speed: Speed = "slow"
    fate: Fate = "afloat"
    in_sight: bool = False
    seen: Seen = "eye"
    """How it is in sight, or last was."""
    seen_by: list[str] = []
    """The vessels that have it inside their visibility."""
    faded: bool = False
    given_away: bool = False
    burning: bool = False
    lamp: Point | None = None
    beams_on: int = 0
    harm: int = 0
    trail: list[Point] = []
    dive: int = 0
    marker: Marker | None = None

    @property
    def live(self) -> bool:
        """Whether it is known to be where it is shown."""
        return self.fate == "afloat" and not self.faded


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


class Aim(Struct, frozen=True):
    target: str
    stop: int


class Plan(Struct, kw_only=True):
    """One activation's orders. Anything planned for a stop beyond the last is done at the last."""

    speed: Speed
    turns: list[float]
    """The turn at each stop, from the start to the end of the last leg."""
    search: int | None = LAST_STOP
    looks: dict[str, int | None] = {}
    """Enemies on the table to be tried at some other stop, or not at all."""
    radar: bool = False
    star_shell: Point | None = None
    star_shell_stop: int = 0
    searchlight: Aim | None = None
    sweep: float = 0.0
    guns: list[Aim | None] = []
    torpedoes: Aim | None = None
    salvo: int = 1
    repair: Critical | None = None
    dive: bool = False
    attacks: dict[str, str] = {}
    """The marker that each weapon of section 10 attacks, as soon as it can."""

    @property
    def last_stop(self) -> int:
        return len(self.turns) - 1


class Activation(Struct, kw_only=True):
    """How far the active vessel has got, so that it can wait for new orders at any stop."""

    vessel: str
    plan: Plan
    answers: Answers = {}
    stop: int = 0
    under_way: bool = False
    turned: bool = False
    radar: bool = False
    spotted: list[str] = []
    gained: list[str] = []
    """Those spotted since it last had orders."""
    tried: list[str] = []
    searched: bool = False
    used: list[Equipment] = []
    fired: list[int] = []
    news: str = ""
    paused_for: str = ""

    def due(self, stop: int | None) -> bool:
        return stop is not None and min(stop, self.plan.last_stop) <= self.stop


class Berth(Struct, frozen=True):
    """Where a vessel may start. With no zone, it starts astern of its leader."""

    zone: Corners | None
    chosen: bool


class Own(Struct, kw_only=True):
    briefing: str
    objectives: list[Objective]
    search: Corners | None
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


class Flare(Struct, frozen=True):
    at: Point
    until: int


class Common(Struct):
    light: Light
    shift: int = 0
    bag: dict[str, int] = {}
    star_shells: list[Flare] = []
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

    first_contact: int = 0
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
            land=Land([terrain.outline for terrain in scenario.terrain]),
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


# Every marker is the same size, whatever is under it.
MARKER_LENGTH, MARKER_BEAM = 8.0, 3.0

World = core.World[Common, Own, Secret]
Knowledge = core.Knowledge[Setting, Common, Own]
Umpire = core.Umpire[Setting, Common, Own, Secret]


def all_afloat(umpire: Umpire) -> list[Vessel]:
    return [vessel for own in umpire.world.sides.values() for vessel in own.afloat]


def enemies_of(umpire: Umpire, side: str) -> list[Vessel]:
    """From west to east, so that the order in which they are sighted says nothing of the enemy's list."""
    return sorted(umpire.enemy(side).afloat, key=attrgetter("at"))
