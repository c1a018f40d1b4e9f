"""Rule 5.3: whether two things that move during a turn were ever in the same place at the same moment.

Time runs from 0 to 1. Nearly all pairs are dismissed by treating both moves as straight. For the rest, time is
advanced by the least that the gap between them could take to close, so no meeting is stepped over.
"""

from collections.abc import Callable, Iterator, Sequence
from math import cos, dist, hypot, radians, sin

from msgspec import Struct

from starshell.core.geometry import Hull, Point, ahead, along, nearest_on

TOUCHING = 0.001
"""Inches: about nine inches at sea."""


class Move(Struct, frozen=True):
    """A turn's move along an arc, at an even speed. It stops dead at the time `until`."""

    start: Point
    heading: float
    length: float
    turn: float = 0.0
    until: float = 1.0

    def at(self, time: float = 1.0) -> Point:
        time = min(time, self.until)
        return along(self.start, self.heading, self.length * time, self.turn * time)

    def heading_at(self, time: float = 1.0) -> float:
        return (self.heading + self.turn * min(time, self.until)) % 360


class Mover:
    """A hull on its move."""

    __slots__ = ("beam", "box", "end", "length", "move", "pace", "reach")

    def __init__(self, move: Move, length: float, beam: float) -> None:
        self.move, self.length, self.beam, self.end = move, length, beam, move.at()
        bend = abs(radians(move.turn))
        self.pace = move.length + bend * length / 2
        """The fastest that any part of it moves."""
        strays = move.length * (bend / 8 if move.until == 1 else 1)
        self.reach = max(length, beam) / 2 + strays + TOUCHING
        """How far any part of it can be from a point that goes straight from its start to its end."""
        self.box = _box(move.start, self.end, self.reach)

    def keel(self, time: float) -> tuple[Point, Point]:
        return Hull(self.move.at(time), self.move.heading_at(time), self.length, self.beam).keel


def _box(start: Point, end: Point, margin: float) -> tuple[float, float, float, float]:
    (west, east), (south, north) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return west - margin, south - margin, east + margin, north + margin


def _may_meet(start: Point, end: Point, mover: Mover, reach: float) -> bool:
    x, y = start[0] - mover.move.start[0], start[1] - mover.move.start[1]
    dx, dy = end[0] - mover.end[0] - x, end[1] - mover.end[1] - y
    closing = -(x * dx + y * dy)
    if closing > 0:
        time = min(1.0, closing / (dx * dx + dy * dy))
        x, y = x + dx * time, y + dy * time
    return x * x + y * y <= reach * reach


def _first_touch(gap: Callable[[float], float], pace: float, until: float) -> float | None:
    time = 0.0
    while time <= until:
        if (apart := gap(time)) <= TOUCHING:
            return time
        if not pace:
            break
        time += apart / pace
    return None


def hulls_met(run: Move, movers: Sequence[Mover]) -> Iterator[tuple[float, int]]:
    """When a torpedo's straight run meets each hull that it does meet, and that hull's place in the list."""
    end = ahead(run.start, run.heading, run.length)
    west, south, east, north = _box(run.start, end, 0.0)
    for place, mover in enumerate(movers):
        left, bottom, right, top = mover.box
        if west > right or east < left or south > top or north < bottom:
            continue
        if _may_meet(run.start, end, mover, mover.reach) and (time := _torpedo_meets(run, end, mover)) is not None:
            yield time, place


def _torpedo_meets(run: Move, end: Point, mover: Mover) -> float | None:
    (x, y), move, half_keel = run.start, mover.move, max(0.0, mover.length - mover.beam) / 2

    def gap(time: float) -> float:
        """In the hull's own frame, which is quicker than finding its keel."""
        at, heading = move.at(time), radians(move.heading_at(time))
        east, north = x + (end[0] - x) * time - at[0], y + (end[1] - y) * time - at[1]
        forward, abeam = east * sin(heading) + north * cos(heading), east * cos(heading) - north * sin(heading)
        return hypot(max(0.0, abs(forward) - half_keel), abeam) - mover.beam / 2

    return _first_touch(gap, run.length + mover.pace, run.until)


def _cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    def side(a: Point, b: Point, point: Point) -> float:
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    # The margin is for keels in line, whose ends fall to either side by rounding alone.
    return all(side(*line, ends[0]) * side(*line, ends[1]) < -1e-12 for line, ends in ((one, other), (other, one)))


def ships_meet(one: Mover, other: Mover) -> float | None:
    """When two ships collide. Those that begin the turn locked together are left to draw apart."""

    def gap(time: float) -> float:
        a, b = one.keel(time), other.keel(time)
        # Keels that do not cross are nearest at an end of one of them, and these touch before they cross.
        ends = (dist(end, nearest_on(*keel, end)) for keel, both in ((a, b), (b, a)) for end in both)
        return min(ends) - (one.beam + other.beam) / 2

    if not _may_meet(one.move.start, one.end, other, one.reach + other.reach):
        return None
    # Positions are rounded when they are kept, which can part two hulls that stopped touching.
    if gap(0) <= 3 * TOUCHING or _cross(one.keel(0), other.keel(0)):
        return None
    return _first_touch(gap, one.pace + other.pace, 1.0)
