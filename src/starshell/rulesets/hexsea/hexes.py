"""The hex grid. Hexes stand point up in rows; x runs east and y north, and odd rows lie half a hex to the east."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import Literal

from starshell.core.geometry import Point
from starshell.core.words import letters

Hex = tuple[int, int]
Direction = Literal["north-east", "east", "south-east", "south-west", "west", "north-west"]

ROW = 3**0.5 / 2
_STEPS: dict[Direction, Hex] = {
    "north-east": (0, 1),
    "east": (1, 0),
    "south-east": (1, -1),
    "south-west": (0, -1),
    "west": (-1, 0),
    "north-west": (-1, 1),
}
DIRECTIONS = tuple(_STEPS)


def _skewed(at: Hex) -> Hex:
    """On axes 60° apart, a step is the same from any hex."""
    return at[0] - at[1] // 2, at[1]


def _unskewed(q: int, r: int) -> Hex:
    return q + r // 2, r


@lru_cache(maxsize=16_384)
def name(at: Hex) -> str:
    return f"{letters(at[0])}{at[1] + 1}"


@lru_cache(maxsize=16_384)
def centre(at: Hex) -> Point:
    return at[0] + 0.5 + at[1] % 2 / 2, round((at[1] + 2 / 3) * ROW, 3)


def holding(point: Point) -> Hex:
    """The hex that a point of the chart lies in."""
    near = int(point[0]), int(point[1] / ROW)
    return min((near, *neighbours(near)), key=lambda at: dist(centre(at), point))


def step(at: Hex, direction: Direction) -> Hex:
    (q, r), (dq, dr) = _skewed(at), _STEPS[direction]
    return _unskewed(q + dq, r + dr)


@lru_cache(maxsize=16_384)
def neighbours(at: Hex) -> tuple[Hex, ...]:
    return tuple(step(at, direction) for direction in DIRECTIONS)


def apart(a: Hex, b: Hex) -> int:
    dq, dr = a[0] - a[1] // 2 - b[0] + b[1] // 2, a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def around(at: Hex, radius: int) -> Iterator[Hex]:
    square = (
        (x, y) for y in range(at[1] - radius, at[1] + radius + 1) for x in range(at[0] - radius, at[0] + radius + 1)
    )
    return (each for each in square if apart(at, each) <= radius)


@lru_cache(maxsize=4096)
def touched(a: Hex, b: Hex) -> frozenset[Hex]:
    """Every hex of `between`."""
    return frozenset(at for passed in between(a, b) for at in passed)


@lru_cache(maxsize=2048)
def between(a: Hex, b: Hex) -> tuple[tuple[Hex, ...], ...]:
    """What a line from centre to centre passes: each hex that it enters, and each pair whose side it runs along."""
    (q0, r0), (q1, r1) = _skewed(a), _skewed(b)
    return tuple(tuple(_unskewed(q0 + q, r0 + r) for q, r in passed) for passed in _line(q1 - q0, r1 - r0))


@lru_cache(maxsize=4096)
def _line(dq: int, dr: int) -> tuple[tuple[Hex, ...], ...]:
    """It is worked in whole numbers, so that a line exactly along a side or through a corner is known to be."""
    entered: list[tuple[Hex, ...]] = []
    along: dict[int, list[Hex]] = {}

    def dot(q: int, r: int) -> int:
        return 2 * q * dq + 2 * r * dr + q * dr + r * dq

    # Three times how far across the line a hex's furthest corner is from its centre.
    corners = sorted(q * dr - r * dq for q, r in ((1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1)))
    for q in range(min(0, dq) - 1, max(0, dq) + 2):
        for r in range(min(0, dr) - 1, max(0, dr) + 2):
            across = 3 * abs(q * dr - r * dq)
            if 0 < dot(q, r) < dot(dq, dr):
                if across < corners[-1]:
                    entered.append(((q, r),))
                elif across == corners[-1] == corners[-2]:
                    along.setdefault(dot(q, r), []).append((q, r))
    return (*entered, *map(tuple, along.values()))
