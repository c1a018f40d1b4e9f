"""The state of an infantry game, sorted by who knows it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from starshell.core import world as core
from starshell.core.contacts import Commanded, Register
from starshell.core.geometry import Corners, Point
from starshell.core.scenario import Table
from starshell.rulesets.infantry.bases import Base
from starshell.rulesets.infantry.ground import Ground
from starshell.rulesets.infantry.scenario import DAY, Doctrine, Objective, Reacts, Scenario, ground_of, minutes_of
from starshell.rulesets.infantry.tables import Book, Quality, StandClass, Values

Fate = Literal["fighting", "killed", "safe"]
Nerve = Literal["steady", "pinned", "suppressed"]
Height = Literal["very", "fallen", "low", "high"]


class Piece(Struct, kw_only=True, omit_defaults=True):
    """What the enemy can come to know of a stand."""

    id: str
    kind: str
    at: Point
    heading: float
    fate: Fate = "fighting"
    nerve: Nerve = "steady"
    hugging: bool = False
    has_fired: bool = False
    spent: bool = False
    """It has reacted in this initiative, and scored nothing."""
    night_sights: bool = False
    came_from: Point | None = None
    """Where its last move began, until its side next takes the initiative."""


class Stand(Piece, Commanded, kw_only=True, omit_defaults=True):
    """A stand as its own side knows it."""

    side: str
    name: str
    platoon: str
    quality: Quality
    rating: int
    reacts: Reacts
    flare_first: bool = True
    very_flares: int = 0
    very_flares_issued: int = 0
    searchlight: bool = False
    hidden: bool = False
    shots: int = 0
    """For the twin tests, to which a stand that has fired once more is a different stand."""
    moves: int = 0
    pivots: int = 0
    called: bool = False
    lamp_out: bool = False


class Contact(Piece, kw_only=True, omit_defaults=True):
    turn: int = 0
    faded: bool = True

    @property
    def live(self) -> bool:
        return self.fate == "fighting" and not self.faded


class Flare(Struct):
    id: str
    at: Point
    height: Height
    last_turn: int
    """The initiative with which it dies."""

    @property
    def aloft(self) -> bool:
        return self.height in ("low", "high")


class Smoke(Struct):
    at: Point
    side: str


class Beam(Struct):
    lamp: Point
    target: Point


class Way(Struct):
    """Where a stand is going. One that pivots, stands up or shows a light has a way of one point."""

    stand: str
    points: tuple[Point, ...]
    heading: float
    declared: tuple[Point, ...] = ()
    """If an enemy that the mover cannot see cuts it short, the points that it would have had."""


class Stir(Struct):
    """An action that the enemy may react to."""

    what: Literal["move", "pivot", "stand-up", "lamp"]
    ways: list[Way]

    @classmethod
    def on_the_spot(cls, what: Literal["pivot", "stand-up", "lamp"], stand: Stand) -> "Stir":
        """Given the stand as it will be facing."""
        return cls(what, [Way(stand.id, (stand.at,), stand.heading)])


class Battery(Struct):
    kind: str
    missions: int
    allotted: int


class Luciole(Struct):
    arrives: int
    leaves: int
    over: Point


class Own(Struct, kw_only=True):
    briefing: str = ""
    objectives: list[Objective] = []
    search: Corners | None = None
    doctrine: Doctrine = "free"
    hides: bool = False
    stands: dict[str, Stand] = {}
    zones: dict[str, Corners] = {}
    """Where it may put each stand, until the game begins."""
    batteries: list[Battery] = []
    luciole: Luciole | None = None
    is_asked: bool = False
    """For its reactions, in place of standing orders."""
    contacts: dict[str, Contact] = {}
    acting: str = ""
    actions: int = 0
    idle: int = 0
    asked_about: Stir | None = None
    """Its ways name contacts."""

    @property
    def units(self) -> dict[str, Stand]:
        return self.stands

    @property
    def fighting(self) -> list[Stand]:
        return [stand for stand in self.stands.values() if stand.fate == "fighting"]

    @property
    def in_sight(self) -> list[Contact]:
        return [contact for contact in self.contacts.values() if contact.live]

    @property
    def marked(self) -> list[Contact]:
        """Those in sight, and last-known marks."""
        return [contact for contact in self.contacts.values() if contact.fate == "fighting"]


class Common(Struct):
    initiative: str
    minutes: int = 0
    flares: list[Flare] = []
    flares_fired: int = 0
    smoke: list[Smoke] = []
    beams: list[Beam] = []
    shelled: list[Point] = []
    """Where shells have fallen."""


class Secret(Register):
    awaiting: Stir | None = None
    """What the enemy is being asked about."""


@dataclass(frozen=True, eq=False)
class Setting(core.TwoSided):
    """A turn is one side's initiative. Times are minutes from the start."""

    book: Book
    rules: Values
    table: Table
    ground: Ground
    full_fog: bool
    attacker: str
    starts: int
    dawn: int
    ends: int

    @classmethod
    def of(cls, scenario: Scenario, book: Book) -> "Setting":
        clock = scenario.clock
        return cls(
            names=scenario.names,
            margin=scenario.victory.margin,
            book=book,
            rules=book.values,
            table=scenario.table,
            ground=ground_of(scenario, book),
            full_fog=scenario.fog == "full",
            attacker=scenario.attacker or scenario.sides[0].id,
            starts=minutes_of(clock.starts) or 0,
            dawn=0 if scenario.conditions.light == "day" else clock.after_start(clock.dawn) if clock.dawn else 2 * DAY,
            ends=clock.after_start(clock.ends),
        )

    def class_of(self, piece: Piece) -> StandClass:
        return self.rules.classes[piece.kind]

    def arc_of(self, stand: Stand) -> float:
        """To either side of its facing: that of its weapon or its searchlight, whichever is less."""
        return min(self.class_of(stand).arc, self.rules.searchlight.arc if stand.searchlight else 180)

    def base_of(self, piece: Piece) -> Base:
        return Base(piece.at, piece.heading, self.rules.stands.base)

    def name_of(self, piece: Piece) -> str:
        return piece.name if isinstance(piece, Stand) else f"{self.class_of(piece).name} {piece.id}"

    def time(self, minutes: int) -> str:
        return "{:02}:{:02}".format(*divmod((self.starts + minutes) % DAY, 60))


World = core.World[Common, Own, Secret]
Knowledge = core.Knowledge[Setting, Common, Own]
Umpire = core.Umpire[Setting, Common, Own, Secret]


def is_night(known: Knowledge) -> bool:
    return known.common.minutes < known.setting.dawn


def luciole_to_come(known: Knowledge) -> Luciole | None:
    """Its side's, unless it has left or day has broken."""
    luciole = known.own.luciole
    return luciole if luciole and is_night(known) and known.common.minutes < luciole.leaves else None
