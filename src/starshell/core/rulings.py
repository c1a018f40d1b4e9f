"""A number carries its reasons, and a report carries its numbers."""

from typing import Literal

from msgspec import Struct

from starshell.core.geometry import Point

Faces = tuple[int, ...]
Mark = Literal["published", "reported", "reading", "house"]
Tone = Literal["routine", "turn", "news", "contact", "fire", "harm"]


class Term(Struct, frozen=True):
    value: int | float
    words: str
    clause: str
    mark: Mark


class Ruling(Struct, frozen=True, tag="ruling", tag_field="kind"):
    """A total and its explanation, which come from the same terms and so cannot disagree."""

    title: str
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, title: str, first: Term, *others: Term) -> "Ruling":
        """Leaves out the modifiers that make no difference."""
        return cls(title, (first, *(term for term in others if term.value)))

    @property
    def total(self) -> float:
        return sum(term.value for term in self.terms)


class Throw(Struct, frozen=True, tag="throw", tag_field="kind"):
    """Dice as a player is shown them."""

    title: str
    sides: int
    faces: Faces
    mark: Mark | None = None


Working = tuple[Ruling | Throw, ...]


class Report(Struct, frozen=True, omit_defaults=True):
    """One line of one side's log."""

    turn: int
    text: str
    clause: str = ""
    tone: Tone = "news"
    working: Working = ()
    flash: tuple[Point, ...] = ()
    """Where to draw it: one point for a burst, two for a shot."""
