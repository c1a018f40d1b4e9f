"""The square that a stand is mounted on."""

from math import cos, dist, hypot, radians, sin

from msgspec import Struct

from starshell.core.geometry import Point, ahead

HAIR = 1e-7
"""Far less than any gap between positions, which are kept to a hundredth of an inch, and far more than a rounding."""
GRAZE = 0.1
"""Inches. A move that clips less of a feature than this has not entered it, and one that is barred stops this short."""


def snap(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0


def part_way(start: Point, end: Point, run: float) -> Point:
    """The point so far along a line, or its end."""
    share = run / length if run < (length := dist(start, end)) else 1.0
    return snap((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))


class Base(Struct, frozen=True):
    at: Point
    heading: float
    width: float

    @property
    def corners(self) -> list[Point]:
        return [ahead(self.at, self.heading + turn, self.width * 0.5**0.5) for turn in (45, 135, 225, 315)]

    def _abeam_and_ahead(self, point: Point) -> Point:
        east, north, angle = point[0] - self.at[0], point[1] - self.at[1], radians(self.heading)
        return east * cos(angle) - north * sin(angle), east * sin(angle) + north * cos(angle)

    def away_from(self, point: Point) -> float:
        """How far the nearest part of it is."""
        x, y = self._abeam_and_ahead(point)
        return round(hypot(max(0.0, abs(x) - self.width / 2), max(0.0, abs(y) - self.width / 2)), 6)

    def is_beside(self, other: "Base") -> bool:
        """Within a base width."""
        apart = dist(self.at, other.at)
        if apart <= 2 * self.width or apart > 2.5 * self.width:
            return apart <= 2 * self.width
        return min(*map(self.away_from, other.corners), *map(other.away_from, self.corners)) <= self.width

    def is_on(self, start: Point, end: Point, touching: bool) -> bool:
        """Whether a line passes over it. One that only touches it counts if `touching`."""
        half, enters, leaves = self.width / 2 + (HAIR if touching else -HAIR), 0.0, 1.0
        for a, b in zip(self._abeam_and_ahead(start), self._abeam_and_ahead(end), strict=True):
            if a != b:
                first, last = sorted(((-half - a) / (b - a), (half - a) / (b - a)))
                enters, leaves = max(enters, first), min(leaves, last)
            elif abs(a) > half:
                return False
        return enters <= leaves
