"""Rule 2.1: the features on a table, what they hold and what they hide. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import dist
from threading import Lock
from typing import TYPE_CHECKING, Any

from starshell.core.geometry import Corners, Point, ahead, bearing, outline_of, turn_to
from starshell.core.land import Shape, near
from starshell.rulesets.infantry.bases import GRAZE, HAIR, snap
from starshell.rulesets.infantry.tables import Going, Role, Terrain

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry as Geometry

REMEMBERED = 4096
"""Answers of each kind: enough for a game, and few enough that a long simulation does not grow."""


@dataclass(frozen=True, eq=False)
class Feature:
    number: int
    kind: Terrain
    name: str
    outline: Sequence[Point]
    going: Going

    def __str__(self) -> str:
        return self.name or f"the {self.kind}"


def _far_off(eye: Point, a: Point, b: Point, reach: float) -> list[Point]:
    """Points beyond a side of a feature, which with its ends enclose its shadow."""
    first, spread = bearing(eye, a), turn_to(bearing(eye, a), bearing(eye, b))
    return [ahead(eye, first + spread * share, 2 * reach) for share in (0, 0.5, 1)]


class Ground:
    """Stands seldom move and are looked at again and again, so recent answers are remembered."""

    def __init__(self, features: Sequence[Feature], table: Corners) -> None:
        import numpy  # Slow to load, like Shapely, and `odds` does without both.
        import shapely

        self._numpy, self._shapely = numpy, shapely
        self.features = features
        self._shapes: Any = numpy.array([shapely.Polygon(each.outline) for each in features], dtype=object)
        # A hair larger and a hair smaller, so that being on an edge never hangs on the last bit of a float.
        self._outer: Any = shapely.buffer(self._shapes, HAIR, join_style="mitre")
        self._inner: Any = shapely.buffer(self._shapes, -HAIR, join_style="mitre")
        shapely.prepare([*self._outer, *self._inner])
        self._asking = Lock()  # As in `Shape`, prepared shapes are for one thread at a time.
        self._cores = [Shape(each) for each in self._inner]
        self._opaque = shapely.STRtree(
            [self._inner[e.number] if e.going.blocks else shapely.Polygon() for e in features]
        )
        self._barred = self._barred_ground(table)
        self._areas = shapely.area(self._shapes).round(6).tolist()
        self.middles = [snap((at.x, at.y)) for at in shapely.point_on_surface(self._shapes)]

        self.holding = lru_cache(REMEMBERED)(self._holding)
        self.cover_at = lru_cache(REMEMBERED)(self._cover_at)
        self.blocker = lru_cache(REMEMBERED)(self._blocker)
        self.clear_lines = lru_cache(256)(self._clear_lines)
        self.crossings = lru_cache(REMEMBERED)(self._crossings)
        self.free_run = lru_cache(REMEMBERED)(self._free_run)

    def _barred_ground(self, table: Corners) -> dict[Role, Shape]:
        shapely = self._shapely

        def all_of(features: list[Feature]) -> "Geometry":
            shapes: list[Geometry] = [self._outer[each.number] for each in features]
            merged: Geometry = shapely.union_all(shapes)
            return merged

        roads, water = (all_of([each for each in self.features if each.kind == kind]) for kind in ("road", "water"))
        closed = all_of([each for each in self.features if not each.going.vehicles])
        dry = shapely.Polygon(outline_of(table)).difference(water)
        return {"vehicle": Shape(closed.difference(roads)), "craft": Shape(dry)}

    def _holding(self, point: Point) -> tuple[Feature, ...]:
        """The features that a point is in or on the edge of, the smallest first."""
        with self._asking:
            held = self._shapely.intersects_xy(self._outer, *point).nonzero()[0].tolist()
        return tuple(self.features[number] for number in sorted(held, key=self._areas.__getitem__))

    def _cover_at(self, point: Point) -> Feature | None:
        """The feature that a stand there is said to be in: a bunker, and not the hill that it is dug into."""
        for feature in self.holding(point):
            if feature.going.direct:
                return feature
        return None

    def _blocker(self, eye: Point, point: Point) -> Feature | None:
        """The first feature that blocks sight."""
        held = (*self.holding(eye), *self.holding(point))
        opaque = (each for each in self._near(eye, point) if each.going.blocks and each not in held)
        met = [(spans, each.number) for each in opaque if (spans := self._cores[each.number].spans(eye, point))]
        return self.features[min(met)[1]] if met else None

    def _near(self, start: Point, end: Point) -> list[Feature]:
        return [self.features[number] for number in near(self._cores, start, end)]

    def _blocked(self, lines: Any) -> Any:
        """The same rule for an array of pairs of points. Gives the number of each line that is blocked."""
        shapely = self._shapely
        drawn = shapely.linestrings(lines)
        with self._asking:
            line, feature = self._opaque.query(drawn)
            blocks = shapely.intersects(self._inner[feature], drawn[line])
            for end in (0, 1):
                blocks &= ~shapely.intersects_xy(self._outer[feature], lines[line, end, 0], lines[line, end, 1])
        return line[blocks]

    def _clear_lines(self, eyes: tuple[Point, ...], points: tuple[Point, ...]) -> list[list[bool]]:
        """For each eye, whether it has sight of each point. One batch is far quicker than single lines."""
        lines = self._numpy.empty((len(eyes), len(points), 2, 2))
        lines[:, :, 0], lines[:, :, 1] = self._numpy.reshape(eyes, (-1, 1, 2)), self._numpy.reshape(points, (1, -1, 2))
        clear = self._numpy.ones(lines.shape[:2], dtype=bool)
        clear.flat[self._blocked(lines.reshape(-1, 2, 2))] = False
        rows: list[list[bool]] = clear.tolist()
        return rows

    def _crossings(self, start: Point, end: Point) -> list[tuple[float, float, Feature]]:
        """Each stretch of a line through a feature that does not hold its start, in the order met."""
        held = self.holding(start)
        new = (each for each in self._near(start, end) if each not in held)
        found = [(*span, each) for each in new for span in self._cores[each.number].spans(start, end)]
        return sorted(found, key=lambda crossing: crossing[:2])

    def admits(self, role: Role, point: Point) -> bool:
        return role not in self._barred or not self._barred[role].covers(point)

    def _free_run(self, role: Role, start: Point, end: Point) -> float | None:
        """Rule 6.3: how far along a line a vehicle or craft gets, if it cannot go all the way."""
        spans = self._barred[role].spans(start, end) if role in self._barred else []
        # Rounding can leave one that has crept along an edge just over it, and it must be able to get off again.
        return next((enters for enters, leaves in spans if leaves > GRAZE or leaves > dist(start, end) - HAIR), None)

    def bends(self, role: Role, room: float) -> list[Point]:
        """The corners that a vehicle or craft might steer for, with that much room."""
        wide = self._barred[role].exact.buffer(room, join_style="mitre", mitre_limit=2)
        return [snap(corner) for corner in self._shapely.get_coordinates(wide).tolist()]

    def dead_ground(self, eye: Point, reach: float) -> list[list[Point]]:
        """The rings of all that a stand there cannot see, for drawing. Rules ask `blocker`."""
        shapely, shadows = self._shapely, []
        for feature in self.features:
            if feature.going.blocks and feature not in self.holding(eye):
                sides = pairwise([*feature.outline, feature.outline[0]])
                fans = [shapely.multipoints([a, b, *_far_off(eye, a, b, reach)]).convex_hull for a, b in sides]
                shadows.append(shapely.union_all(fans).difference(self._outer[feature.number]))
        rings = shapely.get_rings(shapely.get_parts(shapely.union_all(shadows).buffer(0).simplify(0.02)))
        return [[snap(corner) for corner in shapely.get_coordinates(ring).tolist()] for ring in rings]

    def away_from(self, feature: Feature, point: Point) -> float:
        return round(float(self._shapely.distance(self._shapes[feature.number], self._shapely.points(point))), 6)

    def edge_of(self, feature: Feature, spacing: float) -> list[Point]:
        """Points all round it."""
        ring = self._shapely.segmentize(self._shapes[feature.number], spacing)
        return [(x, y) for x, y in self._shapely.get_coordinates(ring).tolist()]
