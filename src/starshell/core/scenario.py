"""The part of the scenario format that every ruleset shares."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from starshell.core.errors import Fault, KeyPath
from starshell.core.geometry import Corners, Point, inside
from starshell.core.reading import Name, plain

FORMAT = 1

Label = Annotated[str, Meta(min_length=1, max_length=80)]
Prose = Annotated[str, Meta(max_length=5000)]
Length = Annotated[float, Meta(gt=0, le=100_000)]
Degrees = Annotated[float, Meta(ge=0, le=360)]


class Table(Struct, frozen=True):
    width: Length
    depth: Length

    @property
    def corners(self) -> Corners:
        return (0.0, 0.0), (self.width, self.depth)

    def faults(self, points: Iterable[Point], path: KeyPath) -> Iterator[Fault]:
        for x, y in points:
            if not inside((x, y), self.corners):
                yield Fault(path, f"[{x:g}, {y:g}] is off the table, which is {self.width:g} × {self.depth:g}")


class Side(Struct, kw_only=True):
    id: Name
    name: Label
    briefing: Prose = ""


class Scenario(Struct, kw_only=True):
    """A ruleset adds its own keys, and narrows `sides` to its own kind."""

    format: Annotated[int, Meta(ge=1)]
    title: Label
    rules: Name
    summary: Prose = ""
    """What anyone may read before choosing a side."""
    teaches: bool = False
    """Offer it to newcomers, and coach them as they play."""
    sides: Sequence[Side]
    house: dict[str, Any] = {}


def repeats(names: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each name that was used earlier in the list, with its place."""
    seen = set()
    for place, name in enumerate(names):
        if plain(name) in seen:
            yield place, name
        seen.add(plain(name))
