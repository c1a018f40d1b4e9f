"""The table: what everyone in the room may see, and where the models go.

Its chart is that of a side with nothing to know. With models, one rule adds to it: what a side has in sight goes on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from starshell.core.geometry import Point, clamp
from starshell.core.scene import Area, Fact, Piece, Scene
from starshell.core.words import letters
from starshell.core.world import TABLE, Knowledge, World, knowledge_of
from starshell.referee.arrangements import ClubTable
from starshell.referee.scenarios.loading import Loaded

CENTIMETRES = {"cm": 1.0, "in": 2.54, "″": 2.54}
SQUARE = {"cm": 30, "in": 12}
MOST_SQUARES = 12
"""Along the longer edge. A floor has larger squares."""
FINEST = {"cm": 0.5, "in": 0.25}
BATCHES_KEPT = 8
LEAST_MODEL = 1.0
"""In centimetres."""
CRAMPED = " Models are larger than this scale: where they would touch, let one stand for the rest."


class Model(Struct, frozen=True, omit_defaults=True):
    """Where one stands on the club's table."""

    piece: str
    side: str
    name: str
    square: str
    edges: tuple[tuple[float, str], ...]
    """How far its middle is from the two nearest edges. A hex needs none."""
    heading: int
    level: str = "surface"
    markers: tuple[str, ...] = ()
    """What its enemy can see of its state, such as that it is pinned."""


class Instruction(Struct, frozen=True, omit_defaults=True):
    do: Literal["put", "move", "swap", "mark", "take"]
    model: Model
    note: str = ""


class Batch(Struct, frozen=True):
    number: int
    turn: int
    instructions: list[Instruction]


class Layout(Struct, frozen=True):
    scale: str
    """How to set the table out, in words."""
    models: list[Model]
    """All that should be on it now."""
    batches: list[Batch]
    """The latest few, oldest first. They are numbered by the table's own count."""


def bare_table(loaded: Loaded, world: World[Any, Any, Any]) -> Scene:
    ruleset = loaded.ruleset
    if ruleset.onlooker:
        return ruleset.scene(Knowledge(loaded.setting, world.common, ruleset.onlooker(), TABLE, world.turn, False))
    sized = ruleset.scene(knowledge_of(loaded.sides[0], loaded.setting, world))
    status = [Fact("Turn", str(world.turn))]
    return Scene(
        width=sized.width, depth=sized.depth, measure=sized.measure, status=status, briefing="", objectives=[], cards=[]
    )


@dataclass(frozen=True)
class _Scale:
    """The chart laid on the club's table from its south-west corner, with their longer edges together."""

    club: ClubTable
    chart: Scene

    @property
    def size(self) -> Point:
        short, long = sorted((self.club.width, self.club.depth))
        return (long, short) if self.chart.width >= self.chart.depth else (short, long)

    @property
    def true_size(self) -> float | None:
        unit = CENTIMETRES.get(self.chart.measure)
        return unit and unit / CENTIMETRES[self.club.measure]

    @property
    def ratio(self) -> float:
        """It is shrunk to fit, but never stretched, so that a tape gives the rules' own ranges where it can."""
        fits = min(self.size[0] / self.chart.width, self.size[1] / self.chart.depth)
        return min(fits, self.true_size or fits)

    @property
    def square(self) -> float:
        usual = SQUARE[self.club.measure]
        return usual * ceil(max(self.chart.width, self.chart.depth) * self.ratio / usual / MOST_SQUARES)

    def _count(self, length: float) -> int:
        return ceil(round(length * self.ratio / self.square, 6))

    def square_at(self, at: Point) -> str:
        column, row = (
            int(clamp(along * self.ratio // self.square, 0, self._count(length) - 1))
            for along, length in zip(at, (self.chart.width, self.chart.depth), strict=True)
        )
        return f"{letters(column)}{row + 1}"

    def edges(self, at: Point) -> Iterator[tuple[float, str]]:
        finest = FINEST[self.club.measure]
        for along, length, near, far in zip(at, self.size, ("west", "south"), ("east", "north"), strict=True):
            inset = clamp(along * self.ratio, 0, length)
            inset, edge = (inset, near) if inset <= length / 2 else (length - inset, far)
            yield round(inset / finest) * finest, edge

    def is_cramped(self, pieces: list[Piece]) -> bool:
        return any(each.length * self.ratio * CENTIMETRES[self.club.measure] < LEAST_MODEL for each in pieces)

    def grid(self) -> Iterator[Area]:
        step, width, depth = self.square / self.ratio, self.chart.width, self.chart.depth
        for column in range(self._count(width)):
            for row in range(self._count(depth)):
                west, south = round(column * step, 3), round(row * step, 3)
                east, north = min(round(west + step, 3), width), min(round(south + step, 3), depth)
                outline = [(west, south), (east, south), (east, north), (west, north)]
                yield Area(kind="ring", outline=outline)
                middle = (west + east) / 2, (south + north) / 2
                yield Area(kind="caption", centre=middle, label=self.square_at(middle))

    def words(self, own_grid: bool) -> str:
        measure, ratio = self.club.measure, self.ratio
        used = f"{self.chart.width * ratio:.0f} × {self.chart.depth * ratio:.0f} {measure}"
        if own_grid:
            scale = f"Hexes up to {ratio:.3g} {measure} across will fit"
        elif ratio == self.true_size:
            scale = "Full scale"
        else:
            ten = "10″" if self.chart.measure in ("in", "″") else f"10 {self.chart.measure}"
            scale = f"{ten} in the rules is {10 * ratio:.3g} {measure} on the table"
        squares = "" if own_grid else f", in squares of {self.square:g} {measure}"
        edge = f"The north edge is {self.size[0]:g} {measure} long"
        return f"{scale}. {edge}. Use {used} from the south-west corner{squares}."


def _sighted(loaded: Loaded, world: World[Any, Any, Any], scenes: dict[str, Scene]) -> Iterator[tuple[str, Piece]]:
    """Each side's units as their enemy has been told of them, and so under the enemy's names for them."""
    for viewer, owner in zip(reversed(loaded.sides), loaded.sides, strict=True):
        hook = loaded.ruleset.sighted
        for piece in hook(knowledge_of(viewer, loaded.setting, world)) if hook else scenes[viewer].pieces:
            if not piece.own and piece.shape not in ("torpedo", "mine"):
                yield owner, replace(piece, id=f"{owner}/{piece.id}", own=owner == loaded.sides[0], moved=[])


def set_out(
    loaded: Loaded, world: World[Any, Any, Any], scenes: dict[str, Scene], club: ClubTable, was: Layout | None
) -> tuple[Scene, Layout]:
    """The table's chart with the models on it, and what must be done to the real ones since it `was` last shown."""
    own_grid = loaded.ruleset.square
    scale, sighted = _Scale(club, scenes[TABLE]), list(_sighted(loaded, world, scenes))
    standing = [(side, piece) for side, piece in sighted if piece.state not in ("faded", "sunk")]
    models = [
        Model(
            piece.id,
            side,
            piece.label,
            (own_grid or scale.square_at)(piece.at),
            () if own_grid else tuple(scale.edges(piece.at)),
            round(piece.heading) % 360,
            piece.level,
            tuple(piece.badges),
        )
        for side, piece in standing
    ]
    batches, sunk = was.batches if was else [], {piece.id for _, piece in sighted if piece.state == "sunk"}
    if instructions := list(_instructions(was.models if was else [], models, sunk)):
        batch = Batch(batches[-1].number + 1 if batches else 1, world.turn, instructions)
        batches = [*batches, batch][-BATCHES_KEPT:]
    areas = [*scale.chart.areas, *(() if own_grid else scale.grid())]
    whole = (0.0, 0.0), (scale.chart.width, scale.chart.depth)
    pieces = [piece for _, piece in standing]
    scene = replace(scale.chart, ruled=False, focus=whole, areas=areas, pieces=[*scale.chart.pieces, *pieces])
    cramped = not own_grid and scale.is_cramped(pieces)
    return scene, Layout(scale.words(bool(own_grid)) + CRAMPED * cramped, models, batches)


def _instructions(was: list[Model], now: list[Model], sunk: set[str]) -> Iterator[Instruction]:
    """Those that come off are first, to make room."""
    before, staying = {each.piece: each for each in was}, {each.piece for each in now}
    for model in was:
        if model.piece not in staying:
            yield Instruction("take", model, "lost" if model.piece in sunk else "")
    for model in now:
        if (old := before.get(model.piece)) is None:
            yield Instruction("put", model)
        elif old.name != model.name:
            yield Instruction("swap", model, f"in place of {old.name}")
        elif replace(old, markers=model.markers) != model:
            yield Instruction("move", model, f"from {old.square}" if old.square != model.square else "")
        elif old != model:
            yield Instruction("mark", model)
