"""What goes on paper: cards to be ticked with a pencil, and the tables of a reference sheet."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from typing import Any

from msgspec import Struct

from starshell.core.rulings import Mark
from starshell.core.scene import Card, Fact
from starshell.core.tables import Tables

MOST_BOXES = 120


class Cell(Struct, omit_defaults=True):
    text: str
    mark: Mark | None = None
    changed: bool = False
    ticked: bool | None = None
    """Unless it is None, the cell has a box."""


class Grid(Struct):
    columns: list[str]
    """Empty for a plain list of labels and values."""
    rows: list[list[Cell]]

    @classmethod
    def of(cls, columns: Iterable[str], rows: Iterable[Iterable[Cell | str]]) -> "Grid":
        return cls(list(columns), [[Cell(each) if isinstance(each, str) else each for each in row] for row in rows])


class Block(Struct, kw_only=True):
    heading: str
    clause: str
    mark: Mark
    note: str = ""
    grids: list[Grid]
    wide: bool = False


class Boxes(Struct):
    label: str
    count: int
    ticked: int
    each: int = 1
    mark: Mark | None = None

    @classmethod
    def of(cls, label: str, left: float, full: float, mark: Mark | None = None) -> "Boxes":
        """A box for each point, or for each round number of points if there would be too many."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        each = next(step for step in steps if full / step <= MOST_BOXES)
        boxes = ceil(full / each)
        label = f"{label}: {full:,.0f}" if left == full else f"{label}: {left:,.0f} of {full:,.0f}"
        return cls(label, boxes, int((full - left) // each) if left else boxes, each, mark)


class PrintedCard(Struct, kw_only=True):
    title: str
    subtitle: str
    note: str
    tracks: list[Boxes]
    facts: list[Fact]
    systems: list[Cell]
    grids: list[Grid] = []
    mark: Mark | None = None
    """That of the numbers in its grids."""
    wide: bool = False


def printed(card: Card, tables: Tables[Any]) -> PrintedCard:
    """Any ruleset's card. Its gauges, its systems and each fact that reads "3 of 4" become boxes."""
    tracks, facts = [Boxes.of(each.label, each.value, each.full, each.mark) for each in card.gauges], []
    for fact in card.facts:
        if stock := re.fullmatch(r"(\d+) of (\d+)", fact.text):
            tracks.append(Boxes.of(fact.label, int(stock[1]), int(stock[2]), fact.mark))
        else:
            facts.append(fact)
    systems = [Cell(name, ticked=not works) for name, works in card.systems]
    return PrintedCard(
        title=card.title, subtitle=card.subtitle, note=card.note, tracks=tracks, facts=facts, systems=systems
    )


@dataclass(frozen=True, kw_only=True)
class Layout:
    """How a ruleset words its sheets: `LAYOUT`, in a module `sheets` of its package. All of it may be left out.

    Values are named by their keys, in which `*` stands for anything.
    """

    measures: str = ""
    chapters: Mapping[int, str] = field(default_factory=dict)
    """The title of each section of the rulebook."""
    words: Mapping[str, str] = field(default_factory=dict)
    """A heading or label, where the key itself would not do."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """How to read a table."""
    modifiers: Sequence[str] = ()
    """Numbers that are written with their sign."""
    spelt: Mapping[str, Callable[[Any, Any], str]] = field(default_factory=dict)
    """Writes a value out, given it and all the values."""
    steps: Mapping[str, Callable[[Any], list[str]]] = field(default_factory=dict)
    """For a table whose lists run side by side: a heading, then a label for each place in them."""
    left_out: Sequence[str] = ()
    """Values that nobody looks up during a game. They are still listed if a house rule changes them."""
    extra: Callable[[Tables[Any]], Iterable[Block]] = lambda tables: ()
    """Tables that are derived from the values, or that the rules fix."""
    card: Callable[[Card, Tables[Any]], PrintedCard] = printed
