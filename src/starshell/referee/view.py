"""All that a side is ever sent."""

import zlib

import msgspec
from msgspec import Struct

from starshell.core.dice import hash_of
from starshell.core.prompt import Prompt
from starshell.core.rulings import Report
from starshell.core.scene import Scene
from starshell.core.tables import Entry
from starshell.core.world import Result
from starshell.referee.referee import Referee


class View(Struct, kw_only=True):
    title: str
    rules: str
    side: str
    sides: dict[str, str]
    """Each side's name, by id."""
    house_rules: list[Entry]
    seed_hash: str
    seed: str | None
    """Shown once the game is over."""
    turn: int
    waiting_for: list[str]
    scene: Scene
    prompt: Prompt | None
    result: Result | None
    log: list[Report] = []
    log_start: int = 0
    """How many earlier lines of this side's log are left out."""


def present(referee: Referee, side: str) -> View:
    """A side's view of the game as it stands, without its log."""
    scenario, world = referee.loaded.scenario, referee.world
    return View(
        title=scenario.title,
        rules=referee.ruleset.name,
        side=side,
        sides={each.id: each.name for each in scenario.sides},
        house_rules=referee.loaded.tables.house_rules,
        seed_hash=hash_of(referee.seed),
        seed=referee.seed if world.result else None,
        turn=world.turn,
        waiting_for=list(world.waiting_for),
        scene=referee.ruleset.scene(referee.knowledge(side)),
        prompt=referee.prompt(side),
        result=world.result,
    )


def to_frame(view: View) -> bytes:
    return zlib.compress(msgspec.json.encode(view))


def from_frame(frame: bytes) -> View:
    return msgspec.json.decode(zlib.decompress(frame), type=View)
