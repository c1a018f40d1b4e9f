"""Truth and knowledge, which are different types.

A world is plain data that survives a save and a load unchanged: no sets, no infinities, no ints in float fields.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from starshell.core.dice import Dice
from starshell.core.geometry import Point
from starshell.core.rulings import Report, Ruling, Tone, Working

Setting = TypeVar("Setting")
Common = TypeVar("Common")
Own = TypeVar("Own")
Secret = TypeVar("Secret")

TABLE = "@table"
"""The audience that is everyone in the room."""
UMPIRE = "@umpire"
"""The audience that sees everything."""


@dataclass(frozen=True, eq=False, kw_only=True)
class TwoSided:
    """What the setting of any game between two sides begins with."""

    names: dict[str, str]
    margin: int

    def enemy_of(self, side: str) -> str:
        first, second = self.names
        return second if side == first else first


Duel = TypeVar("Duel", bound=TwoSided)


class Result(Struct, frozen=True):
    winner: str | None
    """A side's id, or None for a draw."""
    reason: str
    scores: dict[str, Ruling]


class Figure(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One unit, as it really is."""

    side: str
    id: str
    """Its piece's, on its own side's chart."""
    name: str
    at: Point
    """On the chart."""
    heading: float
    seen: bool
    """Whether the enemy has it in sight now."""
    lost: bool = False
    gone: bool = False
    """It has left the action, and was not lost."""
    decoy: bool = False

    @property
    def key(self) -> str:
        return f"{self.side}/{self.id}"

    @property
    def in_play(self) -> bool:
        return not (self.lost or self.gone)


class World(Struct, Generic[Common, Own, Secret]):
    common: Common
    """What everyone knows."""
    sides: dict[str, Own]
    """What each side knows: its own units, and whatever a rule has told it."""
    secret: Secret
    """What only the umpire knows."""
    turn: int = 0
    waiting_for: list[str] = []
    pausing: bool = False
    """A move has stopped halfway for new orders. The others are shown it only when it is whole."""
    at_once: bool = False
    """Several sides were asked together, so one that has answered may still revise. The referee keeps this."""
    activations: int = 0
    result: Result | None = None


class Knowledge(Struct, Generic[Setting, Common, Own], frozen=True):
    """All that a prompt, scene, preview or bot is given. There is no way from here to the world."""

    setting: Setting
    common: Common
    own: Own
    side: str
    turn: int
    waited_for: bool


@dataclass(slots=True)
class Umpire(Generic[Setting, Common, Own, Secret]):
    """All that a step works with: the truth, the dice, and a way to tell each side something."""

    setting: Setting
    world: World[Common, Own, Secret]
    dice: Dice
    told: list[tuple[str, Report]] = field(default_factory=list)
    """Each report, in order, with the side that it is for. What is told to `TABLE` is heard by all."""

    def knowledge(self, side: str) -> Knowledge[Setting, Common, Own]:
        return knowledge_of(side, self.setting, self.world)

    def enemy(self: "Umpire[Duel, Common, Own, Secret]", side: str) -> Own:
        """All that the other side has and knows."""
        return self.world.sides[self.setting.enemy_of(side)]

    def tell(
        self,
        side: str,
        text: str,
        clause: str = "",
        tone: Tone = "news",
        working: Working = (),
        flash: tuple[Point, ...] = (),
    ) -> None:
        self.told.append((side, Report(self.world.turn, text, clause, tone, working, flash)))

    def announce(self, text: str, clause: str = "", tone: Tone = "news", working: Working = ()) -> None:
        self.tell(TABLE, text, clause, tone, working)

    @contextmanager
    def all_together(self) -> Iterator[None]:
        """What is told in here is sorted by its words, so that its order says nothing of the enemy's list.

        No player may roll in here, since real dice would have half of it told already.
        """
        start = len(self.told)
        yield
        self.told[start:] = sorted(self.told[start:], key=lambda each: each[1].text)


def knowledge_of(side: str, setting: Setting, world: World[Common, Own, Secret]) -> Knowledge[Setting, Common, Own]:
    return Knowledge(setting, world.common, world.sides[side], side, world.turn, side in world.waiting_for)
