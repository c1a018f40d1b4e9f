"""Notes on a scenario's types. They reach its JSON Schema, and from that alone the editor builds its forms and map."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta

from starshell.core.geometry import Corners, Point
from starshell.core.scene import Shape

__all__ = [
    "POINT", "RADIUS", "SIDE", "Goal", "Heading", "Leader", "Outline", "Spot", "Start", "Zone",
    "about", "drawn_as", "headed", "hex_map", "measured_in", "named_in", "only_for", "strips",
]  # fmt: skip


def _hint(**notes: object) -> Meta:
    return Meta(extra_json_schema={f"x-{name.replace('_', '-')}": note for name, note in notes.items()})


def about(words: str, *, first: object = None) -> Meta:
    """Help for whoever fills it in, and the value that a new one starts with."""
    return Meta(description=words, examples=None if first is None else [first])


def only_for(*kinds: str) -> Meta:
    """It means something only when the choice beside it, its kind, is one of these."""
    return _hint(only_for=list(kinds))


def headed(title: str) -> Meta:
    """The heading of one column, in a list of rows."""
    return Meta(title=title)


def named_in(table: str) -> Meta:
    """The name of a row in that table of the rules, house rules included."""
    return _hint(named_in=table)


def drawn_as(shape: Shape, by: str = "", shapes: Mapping[Any, Shape] | None = None) -> Meta:
    """Beside `named_in`: its shape on the map, unless `shapes` has one for the row's value of `by`."""
    return _hint(shape=shape, shape_by=by, shapes=dict(shapes or {}))


def measured_in(measure: str, width: float, depth: float, dry_land: bool = False) -> Meta:
    """For a scenario's `table`: its measure, and the size that a new one starts at."""
    notes = {"x-is": "table", "x-measure": measure, "x-dry-land": dry_land}
    words = {"cm": "centimetres", "in": "inches"}.get(measure, measure)
    return Meta(description=f"In {words}.", examples=[{"width": width, "depth": depth}], extra_json_schema=notes)


def strips(**widths: float) -> Meta:
    """For terrain's kind: those that are drawn as a line, such as a wall, and the width that each is given."""
    return _hint(strips=widths)


def hex_map(legend: Mapping[str, str], columns: Sequence[str], rows: Sequence[str]) -> Meta:
    """Rows of signs, north first. Every point and zone of such a scenario is in hexes.

    A hex is called by the names of its column, from the west, and its row, from the south. No map has more of either.
    """
    names = {"columns": list(columns), "rows": list(rows), "largest": min(len(columns), len(rows))}
    return _hint(**{"is": "hex-map"}, legend=dict(legend), **names)


def _is(kind: str) -> Meta:
    return _hint(**{"is": kind})


POINT, RADIUS, SIDE = _is("point"), _is("radius"), _is("side")

Spot = Annotated[Point, POINT]
"""Where something stands. The editor keeps this or a `Start` beside it, never both."""
Zone = Annotated[Corners, _is("zone")]
Start = Annotated[Corners, _is("start")]
"""Where a unit starts if it has no `Spot`: its own zone, or else its side's."""
Goal = Annotated[Corners, _is("goal")]
Outline = Annotated[list[Point], Meta(min_length=3, max_length=500), _is("outline")]
"""A piece of terrain. The choice beside it, its kind, says how it is drawn."""
Heading = Annotated[float, Meta(ge=0, le=360), _is("heading")]
Leader = Annotated[str, Meta(min_length=1, max_length=80), _is("leader")]
"""The name of a unit listed earlier."""
