"""Plane geometry as a navigator has it: x east, y north, headings in compass degrees."""

from collections.abc import Iterable, Iterator
from math import atan2, cos, degrees, dist, radians, sin, sqrt

from msgspec import Struct

Point = tuple[float, float]
Corners = tuple[Point, Point]

CLOSE_CALL = 1e-5
"""Far more than any rounding, and far less than anything that can be measured on a table."""


def ahead(start: Point, heading: float, length: float) -> Point:
    angle = radians(heading)
    return start[0] + length * sin(angle), start[1] + length * cos(angle)


def along(start: Point, heading: float, length: float, turn: float) -> Point:
    """The end of a circular arc of this length, over which the heading changes by `turn`."""
    half = radians(turn) / 2
    return ahead(start, heading + turn / 2, length * sin(half) / half if half else length)


def tidy(point: Point) -> Point:
    """Round a position before it is kept, so that the last bit of a sine cannot change a game."""
    return round(point[0], 3) + 0.0, round(point[1], 3) + 0.0


def distance(a: Point, b: Point) -> float:
    """A range, rounded so that one which is exactly on a limit is not a hair to either side of it."""
    return round(dist(a, b) * 1e6) / 1e6  # Far quicker than rounding to six places, which goes by way of digits.


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[0] - start[0], end[1] - start[1])) % 360


def turn_to(heading: float, wanted: float) -> float:
    """The shorter turn from one heading to another. Starboard is positive."""
    return (wanted - heading + 180) % 360 - 180


def in_arc(start: Point, middle: float, half_width: float, target: Point) -> bool:
    return round(abs(turn_to(middle, bearing(start, target))) * 1e6) / 1e6 <= half_width


def clamp(value: float, least: float, most: float) -> float:
    value = value if value < most else most
    return value if value > least else least


def inside(point: Point, corners: Corners) -> bool:
    (x, y), ((x1, y1), (x2, y2)) = point, corners
    return (x1 <= x <= x2 or x2 <= x <= x1) and (y1 <= y <= y2 or y2 <= y <= y1)


def nearest_in(corners: Corners, point: Point) -> Point:
    (x, y), ((x1, y1), (x2, y2)) = point, corners
    return clamp(x, min(x1, x2), max(x1, x2)), clamp(y, min(y1, y2), max(y1, y2))


def within(corners: Corners, across: float, up: float) -> Point:
    """The point at these shares of a rectangle's width and depth."""
    (x1, y1), (x2, y2) = corners
    return x1 + (x2 - x1) * across, y1 + (y2 - y1) * up


def inset(corners: Corners, share: float) -> Corners:
    """A rectangle less this share of it at each edge."""
    return within(corners, share, share), within(corners, 1 - share, 1 - share)


def middle_of(corners: Corners) -> Point:
    return within(corners, 0.5, 0.5)


def outward(start: Point, zone: Corners, step: float) -> Iterator[Point]:
    """Points of a zone, in widening rings."""
    furthest = max(dist(start, corner) for corner in outline_of(zone))
    for ring in range(min(150, int(furthest / step) + 2)):
        spokes = min(6 * ring, 48) or 1
        spots = (tidy(ahead(start, 360 * spoke / spokes, ring * step)) for spoke in range(spokes))
        yield from (spot for spot in spots if inside(spot, zone))


def box_round(points: Iterable[Point], margin: float) -> Corners:
    xs, ys = zip(*points, strict=True)
    return (min(xs) - margin, min(ys) - margin), (max(xs) + margin, max(ys) + margin)


def outline_of(corners: Corners) -> list[Point]:
    (x1, y1), (x2, y2) = corners
    return [(x1, y1), (x2, y1), (x2, y2), (x1, y2)]


def nearest_on(start: Point, end: Point, point: Point) -> Point:
    """The point of a segment that is nearest to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    squared = dx * dx + dy * dy
    share = clamp(((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / squared, 0, 1) if squared else 0
    return start[0] + share * dx, start[1] + share * dy


def stretches(sides: Iterable[Corners], start: Point, end: Point) -> list[tuple[float, float]] | None:
    """How far along a line each of its stretches inside these sides begins and ends.

    None if it all but touches a corner, or all but ends on a side: such a close call takes exact geometry.
    """
    (x0, y0), length = start, dist(start, end)
    if length < CLOSE_CALL:
        return None
    east, north = (end[0] - x0) / length, (end[1] - y0) / length
    runs = []
    for (x1, y1), (x2, y2) in sides:
        # How far to starboard of the line each end of the side is.
        off1, off2 = (x1 - x0) * north - (y1 - y0) * east, (x2 - x0) * north - (y2 - y0) * east
        if -CLOSE_CALL < off1 < CLOSE_CALL:
            return None
        if off1 * off2 < 0:
            share = off1 / (off1 - off2)
            runs.append((x1 + (x2 - x1) * share - x0) * east + (y1 + (y2 - y1) * share - y0) * north)
    if not runs:
        return []
    if any(abs(run) < CLOSE_CALL or abs(run - length) < CLOSE_CALL for run in runs):
        return None
    runs.sort()
    return [(max(a, 0.0), min(b, length)) for a, b in zip(runs[::2], runs[1::2], strict=True) if b > 0 and a < length]


class Hull(Struct, frozen=True):
    """A vessel's outline: straight sides and round ends."""

    at: Point
    heading: float
    length: float
    beam: float

    @property
    def keel(self) -> tuple[Point, Point]:
        """The centres of the round stern and the round bow."""
        half = max(0.0, self.length - self.beam) / 2
        return ahead(self.at, self.heading, -half), ahead(self.at, self.heading, half)

    def met_by(self, start: Point, heading: float, length: float, width: float = 0) -> float | None:
        """How far something round, of this width, runs before it touches the hull. None if it does not."""
        if dist(start, self.at) > length + (max(self.length, self.beam) + width) / 2:
            return None
        reach = (self.beam + width) / 2
        half = max(0.0, self.length - self.beam) / 2
        # Work in the hull's own frame: x to starboard, y toward the bow.
        x, y = ahead((0, 0), bearing(self.at, start) - self.heading, dist(self.at, start))
        dx, dy = ahead((0, 0), heading - self.heading, 1)
        beyond = y - clamp(y, -half, half)
        if x * x + beyond * beyond < reach * reach:
            drawing_away = x * dx + beyond * dy > 0
            return None if drawing_away else 0.0
        runs = []
        if x * dx < 0 and abs(x) >= reach:
            run = (abs(x) - reach) / abs(dx)
            if abs(y + run * dy) <= half:
                runs.append(run)
        for end in (-half, half):
            closest = -(x * dx + (y - end) * dy)
            spare = reach * reach - (x * x + (y - end) ** 2 - closest * closest)
            if closest > 0 and spare >= 0:
                runs.append(closest - sqrt(spare))
        return min((run for run in runs if run <= length), default=None)
