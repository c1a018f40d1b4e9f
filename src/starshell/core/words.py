"""Small turns of phrase that every log needs."""

from collections.abc import Sequence
from string import ascii_uppercase

_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(heading: float) -> str:
    return _POINTS[round(heading / 45) % 8]


def counted(number: float, thing: str, things: str = "") -> str:
    return f"{number:g} {thing if number == 1 else things or thing + 's'}"


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def letters(index: int) -> str:
    """A, B, … Z, AA, AB, counting from 0."""
    more, letter = divmod(index, 26)
    return (letters(more - 1) if more else "") + ascii_uppercase[letter]
