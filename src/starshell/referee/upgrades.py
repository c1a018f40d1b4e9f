"""How a record of an older format becomes one of today's. The server's stored games go the same way."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec

from starshell.core.errors import BadInput
from starshell.core.tables import Tree
from starshell.referee.frames import Spool


@dataclass(frozen=True)
class Upgrade:
    """From one format to the next. Each changes plain data in place, and uses none of today's types."""

    record: Callable[[Tree], None] = lambda record: None
    """For the opening's scenario and tables, the steps and the state."""
    world: Callable[[str, Tree], None] = lambda rules, world: None
    """It is given each of the worlds that a state holds."""
    view: Callable[[Tree], None] = lambda view: None
    """It is given every frame, of records and of exports."""


UPGRADES: list[Upgrade] = []
"""The first is from format 1 to 2. Add to the end, and never change one that has been released."""


def latest_format() -> int:
    return 1 + len(UPGRADES)


def refuse_if_newer(version: int, latest: int) -> None:
    if version > latest:
        raise BadInput(f"format {version} needs a newer Starshell; this one reads up to {latest}")


def upgrade(stored: Tree) -> None:
    """Brings a record or an export, as its JSON has it, up to date."""
    version = stored["format"]
    try:
        for each in UPGRADES[version - 1 :]:
            if "steps" in stored:
                each.record(stored)
                for world in _worlds(stored["state"]):
                    each.world(stored["opening"]["rules"], world)
            _upgrade_views(stored, each.view)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadInput(f"it is damaged, and cannot be brought up from format {version}: {error!r}") from error
    stored["format"] = latest_format()


def _worlds(state: Tree) -> Iterator[Tree]:
    yield state["world"]
    yield from state["before"].values()
    if state["rolling"]:
        yield state["rolling"]["start"]


def _upgrade_views(stored: Tree, change: Callable[[Tree], None]) -> None:
    old, new = Spool(), Spool()

    def upgraded(audience: str, frame: str) -> str:
        change(view := msgspec.json.decode(old.unpack(audience, b64decode(frame))))
        return b64encode(new.pack(audience, msgspec.json.encode(view))).decode()

    if "steps" not in stored:
        stored["frames"] = [upgraded(stored["side"], frame) for frame in stored["frames"]]
    for step in stored.get("steps", ()):
        step["frames"] = {audience: upgraded(audience, frame) for audience, frame in step.get("frames", {}).items()}
