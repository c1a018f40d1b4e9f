"""What a side is shown. The browser draws these, and knows no rules."""

from typing import Literal

from msgspec import Struct

from starshell.core.geometry import Corners, Point, ahead, tidy
from starshell.core.inputs import Answers
from starshell.core.rulings import Mark, Working

Shape = Literal[
    "boat", "ship", "merchant", "marker", "torpedo", "submarine", "hovercraft", "suit", "aircraft", "mine",
    "squad", "gun", "commander", "vehicle", "installation", "flare",
]  # fmt: skip
Badge = Literal["hidden", "hugging", "pinned", "suppressed", "lit", "silhouetted"]
Level = Literal["air", "surface", "undersea", "deep"]


class Piece(Struct, kw_only=True, omit_defaults=True):
    id: str
    label: str
    shape: Shape
    own: bool
    at: Point
    heading: float
    length: float
    beam: float
    state: Literal["ready", "done", "faded", "sunk"]
    burning: bool = False
    level: Level = "surface"
    badges: list[Badge] = []
    moved: list[tuple[float, float, float]] = []
    """Where it was, and its heading, at even intervals of the move just made."""


class Area(Struct, kw_only=True, omit_defaults=True):
    """An outline, or else a circle."""

    kind: Literal[
        "land",
        "zone",
        "goal",
        "sight",
        "ring",
        "light",
        "beam",
        "splash",
        "hit",
        "caption",
        "ground",
        "smoke",
        "glare",
        "footprint",
        "shade",
    ]
    style: str = ""
    """What kind of ground it is."""
    outline: list[Point] = []
    more_outlines: list[list[Point]] = []
    """Further parts of it, or holes in it."""
    centre: Point | None = None
    radius: float = 0.0
    label: str = ""


def beam_of(start: Point, heading: float, reach: float, spread: float) -> Area:
    arc = [tidy(ahead(start, heading + spread * share / 2, reach)) for share in range(-2, 3)]
    return Area(kind="beam", outline=[start, *arc])


class Track(Struct, omit_defaults=True):
    kind: Literal[
        "wake",
        "trail",
        "course",
        "torpedo",
        "shot",
        "threat",
        "salvo",
        "ladder",
        "rungs",
        "clear",
        "blocked",
        "exposed",
    ]
    points: list[Point]


class Fact(Struct, omit_defaults=True):
    label: str
    text: str
    mark: Mark | None = None
    working: Working = ()
    alarm: bool = False


class Gauge(Struct):
    label: str
    value: float
    full: float
    mark: Mark


class Card(Struct, kw_only=True, omit_defaults=True):
    piece: str
    title: str
    subtitle: str
    own: bool
    kind: str = ""
    """Its class in the tables, for a printed card."""
    note: str = ""
    gauges: list[Gauge] = []
    facts: list[Fact] = []
    systems: list[tuple[str, bool]] = []
    """Each system's name, and whether it works."""


class Drawing(Struct, kw_only=True):
    hexes: dict[str, list[Point]] = {}
    """The centres of hexes one unit across, point up, by what they are."""
    areas: list[Area] = []
    tracks: list[Track] = []
    pieces: list[Piece] = []


class Scene(Drawing, kw_only=True):
    width: float
    depth: float
    measure: str
    other_measure: tuple[str, float] | None = None
    """One that the player may prefer, and how many of it make one `measure`."""
    ruled: bool = True
    backdrop: Literal["sea", "night", "day"] = "sea"
    """The last two are dry land."""
    focus: Corners | None = None
    """What to show first, if not the whole table."""
    moment: int = 0
    """When it changes, the pieces' moves are played out."""
    status: list[Fact]
    briefing: str
    objectives: list[str]
    cards: list[Card]


class Forecast(Struct, omit_defaults=True):
    """Something that a draft order would do, as far as its side can know."""

    text: str
    clause: str
    chance: float | None = None
    working: Working = ()
    warning: bool = False
    unit: str = ""


class Shortcut(Struct, omit_defaults=True):
    """A button that fills in several inputs at once, and may send the order too."""

    label: str
    values: Answers
    sends: bool = False
    unit: str = ""


class Grip(Struct, kw_only=True, omit_defaults=True):
    """A handle on the chart for a number, which is `offset` plus `scale` times what the handle measures.

    It measures the distance from `origin` along `heading`, or, given a `radius`, the angle from that heading.
    """

    input: str
    origin: Point
    heading: float
    radius: float = 0.0
    scale: float = 1.0
    offset: float = 0.0
    piece: str = ""
    """Tapping this piece puts the handle where the tap fell."""


class Preview(Drawing, kw_only=True):
    forecasts: list[Forecast] = []
    shortcuts: list[Shortcut] = []
    grips: list[Grip] = []
