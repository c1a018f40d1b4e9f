"""The orders for one activation, and how far it has got with them (2.3)."""

from msgspec import Struct

from starshell.core.geometry import Point
from starshell.core.inputs import Answers
from starshell.rulesets.coastal.tables import Equipment, Speed
from starshell.rulesets.coastal.vessels import Critical

SWEEP = "sweep"
LAST_STOP = 3


class Aim(Struct, frozen=True):
    target: str
    stop: int


class Plan(Struct, kw_only=True):
    """One activation's orders. Anything planned for a stop beyond the last is done at the last."""

    speed: Speed
    turns: list[float]
    """The turn at each stop, from the start to the end of the last leg."""
    search: int | None = LAST_STOP
    looks: dict[str, int | None] = {}
    """Enemies on the table to be tried at some other stop, or not at all."""
    radar: bool = False
    star_shell: Point | None = None
    star_shell_stop: int = 0
    searchlight: Aim | None = None
    sweep: float = 0.0
    guns: list[Aim | None] = []
    torpedoes: Aim | None = None
    salvo: int = 1
    repair: Critical | None = None
    dive: bool = False
    attacks: dict[str, str] = {}
    """The marker that each weapon of section 10 attacks, as soon as it can."""

    @property
    def last_stop(self) -> int:
        return len(self.turns) - 1


class Activation(Struct, kw_only=True):
    """How far the active vessel has got, so that it can wait for new orders at any stop."""

    vessel: str
    plan: Plan
    answers: Answers = {}
    stop: int = 0
    under_way: bool = False
    turned: bool = False
    radar: bool = False
    spotted: list[str] = []
    gained: list[str] = []
    """Those spotted since it last had orders."""
    tried: list[str] = []
    searched: bool = False
    used: list[Equipment] = []
    fired: list[int] = []
    news: str = ""
    paused_for: str = ""

    def due(self, stop: int | None) -> bool:
        return stop is not None and min(stop, self.plan.last_stop) <= self.stop
