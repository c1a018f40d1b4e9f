"""A stored game. It holds the latest world and what each side was shown, so it opens without being re-run."""

import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from starshell.core.dice import Roll
from starshell.core.errors import BadInput
from starshell.core.prompt import Order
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


class Step(Struct, frozen=True):
    """One order and what came of it. The first step is the setting up, and has no order."""

    side: str | None
    order: Order | None
    rolls: list[Roll]
    frames: dict[str, bytes]
    """For each side whose view changed: that view, with the new lines of its log, compressed."""


class Record(Struct, frozen=True):
    format: int
    opening: Opening
    steps: Annotated[list[Step], Meta(min_length=1)]
    state: State

    def shown(self) -> Iterator[View]:
        """Every view that any side was shown, in order."""
        for number, step in enumerate(self.steps):
            for frame in step.frames.values():
                try:
                    yield from_frame(frame)
                except (zlib.error, msgspec.DecodeError) as error:
                    raise BadInput(f"step {number} holds a damaged view: {error}") from None

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(msgspec.json.encode(self))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        try:
            text = Path(path).read_text(encoding="utf-8-sig")
            version = msgspec.json.decode(text, type=_Versioned).format
            if version > FORMAT:
                raise BadInput(f"format {version} needs a newer Starshell; this one reads up to {FORMAT}")
            record = msgspec.json.decode(text, type=cls)
            if not list(record.shown()):
                raise BadInput("it holds no views")
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from None
        except (UnicodeDecodeError, msgspec.DecodeError) as error:
            raise BadInput(f"{path}: not a Starshell record: {error}") from None
        return record


class _Versioned(Struct):
    format: int
