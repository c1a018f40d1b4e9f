"""A stored game. It holds the latest world and what each side was shown, so it opens without being re-run."""

import os
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from starshell.core.dice import Roll
from starshell.core.errors import BadInput
from starshell.core.prompt import Order
from starshell.referee.arrangements import USUAL, Arrangements
from starshell.referee.frames import LARGEST_VIEW, Spool, from_json
from starshell.referee.referee import State
from starshell.referee.upgrades import latest_format, refuse_if_newer, upgrade
from starshell.referee.view import View

LARGEST_RECORD = 128 * 2**20
MOST_STEPS = 50_000
MOST_VALUES = 5_000_000
"""Counted by their brackets and commas. An empty list is two bytes in a file, and sixty in memory."""
MOST_DICE = 1000
"""In one roll, and sides to a die."""
MOST_SWELLING = 200
"""How many times the size of its file a record's views may be, unpacked."""


class Opening(Struct, frozen=True):
    """What is fixed when a game starts."""

    rules: str
    rules_version: int
    scenario: dict[str, Any]
    tables: dict[str, Any]
    seed: str
    seed_hash: str
    arrangements: Arrangements = USUAL


class Step(Struct, frozen=True, omit_defaults=True):
    """Something that was done, and what came of it. An order may be a roll of real dice, or a correction."""

    kind: Literal["start", "order", "ask", "agree", "decline", "resign", "notice"]
    side: str | None = None
    order: Order | None = None
    text: str = ""
    rolls: list[Roll] = []
    """Those of a move that stops for real dice are with the step that finishes it."""
    frames: dict[str, bytes] = {}
    """For each audience whose view changed: that view, with the new lines of its log, for a `Spool`."""


class Record(Struct, frozen=True):
    format: int
    opening: Opening
    steps: Annotated[list[Step], Meta(min_length=1, max_length=MOST_STEPS + 1)]
    state: State

    def shown(self, spool: Spool | None = None) -> Iterator[View]:
        """Every view that any audience was shown, in order."""
        return _views(self, spool or Spool())

    def frames_by_step(self) -> Iterator[dict[str, bytes]]:
        return (step.frames for step in self.steps)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(msgspec.json.encode(self))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        stored = load_stored(path)
        if isinstance(stored, Export):
            raise BadInput(f"{path}: this is an export of what one side was shown, not a whole record")
        return stored


class Export(Struct, frozen=True):
    """One side's frames, with no step numbers, since the gaps in them would tell how busy the enemy was."""

    format: int
    side: str
    frames: Annotated[list[bytes], Meta(min_length=1, max_length=MOST_STEPS + 1)]

    def shown(self) -> Iterator[View]:
        return _views(self, Spool())

    def frames_by_step(self) -> Iterator[dict[str, bytes]]:
        return ({self.side: frame} for frame in self.frames)


class _Heading(Struct):
    format: Annotated[int, Meta(ge=1)]
    side: str | None = None


def _views(stored: Record | Export, spool: Spool, most: float = inf) -> Iterator[View]:
    for number, frames in enumerate(stored.frames_by_step()):
        try:
            for audience, frame in frames.items():
                text = spool.unpack(audience, frame)
                if (most := most - len(text)) < 0:
                    raise BadInput("the views add up to more than can be opened")
                yield from_json(text)
        except BadInput as error:
            raise BadInput(f"step {number} holds a damaged view: {error}") from None


def read_stored(data: bytes) -> Record | Export:
    """In today's format, whichever it was in. Its views are not unpacked yet."""
    if len(data) > LARGEST_RECORD or sum(map(data.count, b"[{,")) > MOST_VALUES:
        raise BadInput(f"a record may be at most {LARGEST_RECORD // 2**20} MB, of {MOST_VALUES:,} values")
    try:
        text = data.decode("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        refuse_if_newer(heading.format, latest_format())
        if heading.format < latest_format():
            upgrade(plain := msgspec.json.decode(text))
            text = msgspec.json.encode(plain).decode()
        if heading.side:
            return msgspec.json.decode(text, type=Export)
        record = msgspec.json.decode(text, type=Record)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"not a Starshell record: {error}") from None
    if any(max(roll.sides, len(roll.faces)) > MOST_DICE for step in record.steps for roll in step.rolls):
        raise BadInput(f"a roll may be of at most {MOST_DICE:,} dice, with as many sides")
    return record


def load_stored(path: str | os.PathLike[str]) -> Record | Export:
    try:
        with Path(path).open("rb") as file:
            stored = read_stored(data := file.read(LARGEST_RECORD + 1))
        if not sum(1 for _ in _views(stored, Spool(), LARGEST_VIEW + MOST_SWELLING * len(data))):
            raise BadInput("it holds no views")
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    return stored
