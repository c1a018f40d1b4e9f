"""Outlines that block sight and movement. Shapely is slow to load, so only a game imports it."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from starshell.core.geometry import Corners, Point, ahead, bearing, stretches

if TYPE_CHECKING:
    from shapely import Polygon


def is_simple(outline: Sequence[Point]) -> bool:
    """Whether an outline encloses something, without crossing itself."""
    from shapely import Polygon

    return len(set(outline)) >= 3 and Polygon(outline).is_valid


def sides_of(shape: "Polygon") -> list[Corners]:
    """Those of its holes too."""
    rings = ([(x, y) for x, y in ring.coords] for ring in (shape.exterior, *shape.interiors))
    return [side for ring in rings for side in pairwise(ring)]


class _Shore(NamedTuple):
    shape: "Polygon"
    sides: list[Corners]


class Land:
    def __init__(self, outlines: Sequence[Sequence[Point]]) -> None:
        import shapely

        self._shapely = shapely
        # Merged, so that no line slips along the seam between two outlines that touch.
        merged = shapely.union_all([shapely.Polygon(outline) for outline in outlines])
        shapes = shapely.get_parts(merged)
        shapely.prepare(shapes)
        self._shores = [(shape.bounds, _Shore(shape, sides_of(shape))) for shape in shapes]

    def _near(self, a: Point, b: Point) -> list[_Shore]:
        """Most lines are far from land, and comparing boxes is cheap."""
        west, east = (a[0], b[0]) if a[0] < b[0] else (b[0], a[0])
        south, north = (a[1], b[1]) if a[1] < b[1] else (b[1], a[1])
        return [
            shore
            for (left, bottom, right, top), shore in self._shores
            if west <= right and east >= left and south <= top and north >= bottom
        ]

    def is_near(self, point: Point, reach: float) -> bool:
        """False only if no land is within that distance."""
        return bool(self._near((point[0] - reach, point[1] - reach), (point[0] + reach, point[1] + reach)))

    def covers(self, point: Point) -> bool:
        return any(self._shapely.intersects_xy(shore.shape, *point) for shore in self._near(point, point))

    def _landfalls(self, a: Point, b: Point) -> list[float]:
        """How far along a line it goes ashore. Shapely is slow, so it is asked only about the close calls."""
        runs: list[float] = []
        for shape, sides in self._near(a, b):
            if (ashore := stretches(sides, a, b)) is not None:
                runs += [begins for begins, _ in ashore]
            elif a != b and shape.intersects(line := self._shapely.LineString((a, b))) and not shape.touches(line):
                runs += [dist(a, point) for point in self._shapely.get_coordinates(shape.intersection(line)).tolist()]
        return runs

    def blocks(self, a: Point, b: Point) -> bool:
        """A line that only touches a shore is clear."""
        return bool(self._shores and self._landfalls(a, b))

    def met_by(self, start: Point, heading: float, length: float) -> float | None:
        """How far a straight run goes before it reaches land. None if it does not."""
        runs = self._shores and self._landfalls(start, ahead(start, heading, length))
        return min(runs) if runs else None

    def seen_from(self, eye: Point, radius: float) -> list[Point] | None:
        """The outline of a circle less the shadows that land casts in it. None if it casts none."""
        shapely = self._shapely
        shores = self._near((eye[0] - radius, eye[1] - radius), (eye[0] + radius, eye[1] + radius))
        if not shores or radius <= 0:
            return None
        shadows = []
        for shore in shores:
            corners = shapely.get_coordinates(shore.shape.exterior).tolist()
            for a, b in pairwise(corners):
                far = [ahead(corner, bearing(eye, corner), 1000 * radius) for corner in (a, b)]
                shadows.append(shapely.multipoints([a, b, *far]).convex_hull)
        centre = shapely.Point(eye)
        clear = shapely.get_parts(centre.buffer(radius, quad_segs=12).difference(shapely.union_all(shadows)))
        outline = min(clear, key=centre.distance).exterior.coords if len(clear) else []
        return [(round(x, 1), round(y, 1)) for x, y in outline]
