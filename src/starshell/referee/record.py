"""A stored game. It holds the latest world and what each side was shown, so it opens without being re-run."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from starshell.core.dice import Roll
from starshell.core.errors import BadInput
from starshell.core.prompt import Order
from starshell.referee.arrangements import USUAL, Arrangements
from starshell.referee.referee import State
from starshell.referee.view import View, from_frame

FORMAT = 1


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
    """For each audience whose view changed: that view, with the new lines of its log, compressed."""


class Record(Struct, frozen=True):
    format: int
    opening: Opening
    steps: Annotated[list[Step], Meta(min_length=1)]
    state: State

    def shown(self) -> Iterator[View]:
        """Every view that any audience was shown, in order."""
        for number, step in enumerate(self.steps):
            yield from (_view(frame, number) for frame in step.frames.values())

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
    frames: Annotated[list[bytes], Meta(min_length=1)]

    def shown(self) -> Iterator[View]:
        return (_view(frame, number) for number, frame in enumerate(self.frames))


class _Heading(Struct):
    format: int
    side: str | None = None


def _view(frame: bytes, number: int) -> View:
    try:
        return from_frame(frame)
    except BadInput as error:
        raise BadInput(f"step {number} holds a damaged view: {error}") from None


def read_stored(data: bytes) -> Record | Export:
    """Its views are not unpacked yet."""
    try:
        text = data.decode("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format > FORMAT:
            raise BadInput(f"format {heading.format} needs a newer Starshell; this one reads up to {FORMAT}")
        return msgspec.json.decode(text, type=Export) if heading.side else msgspec.json.decode(text, type=Record)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"not a Starshell record: {error}") from None


def load_stored(path: str | os.PathLike[str]) -> Record | Export:
    try:
        stored = read_stored(Path(path).read_bytes())
        if not sum(1 for _ in stored.shown()):
            raise BadInput("it holds no views")
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    return stored
