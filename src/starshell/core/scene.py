"""What a side is shown. The browser draws these, and knows no rules."""

from typing import Literal

from msgspec import Struct

from starshell.core.geometry import Point
from starshell.core.prompt import Answers
from starshell.core.rulings import Mark, Working


class Piece(Struct, kw_only=True, omit_defaults=True):
    id: str
    label: str
    shape: Literal["boat", "ship", "merchant", "marker", "torpedo"]
    own: bool
    at: Point
    heading: float
    length: float
    beam: float
    state: Literal["ready", "done", "faded", "sunk"]
    burning: bool = False


class Area(Struct, kw_only=True, omit_defaults=True):
    """An outline, or else a circle."""

    kind: Literal["land", "zone", "goal", "sight", "ring", "light", "beam"]
    outline: list[Point] = []
    centre: Point | None = None
    radius: float = 0.0
    label: str = ""


class Track(Struct, omit_defaults=True):
    kind: Literal["wake", "trail", "course", "torpedo", "shot"]
    points: list[Point]
    label: str = ""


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
    note: str = ""
    gauges: list[Gauge] = []
    facts: list[Fact] = []


class Drawing(Struct, kw_only=True):
    areas: list[Area] = []
    tracks: list[Track] = []
    pieces: list[Piece] = []


class Scene(Drawing, kw_only=True):
    width: float
    depth: float
    measure: str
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


class Shortcut(Struct, omit_defaults=True):
    """A button that fills in several inputs at once, and may send the order too."""

    label: str
    values: Answers
    sends: bool = False


class Preview(Drawing, kw_only=True):
    forecasts: list[Forecast] = []
    shortcuts: list[Shortcut] = []
