"""A vessel as its own side knows it, and as the enemy does."""

from typing import Literal, get_args

from msgspec import Struct

from starshell.core.contacts import Commanded
from starshell.core.dice import Purpose
from starshell.core.geometry import Point
from starshell.rulesets.coastal.tables import Crew, Equipment, Speed

Fate = Literal["afloat", "sunk", "left", "safe", "exposed", "submerged", "airborne"]
Part = Literal["engine", "rudder", "bridge", "gun", "tube", "fire"]
Seen = Literal["eye", "lookouts", "flash", "beam", "burst"]

PARTS: tuple[Part, ...] = get_args(Part)
HOLD = "hold"
JUST_UNDER = 3


class Critical(Struct, frozen=True):
    part: Part
    gun: int | None = None


class Submerged(Struct):
    """A boat under its marker. With no hull left it is sunk, and stays here so that the hunter cannot tell (10.5)."""

    since: int
    forced_up: bool = False
    breaking_up: bool = False


class Marker(Struct):
    """All that a hunter knows of a submerged boat."""

    since: int
    attacked: int = 0
    """The turn of the last attack."""
    attacks: int = 0
    struck: bool = False
    wreckage: bool = False


class Vessel(Struct, Commanded, kw_only=True, omit_defaults=True):
    """A vessel or a blind, as its own side knows it."""

    side: str
    id: str
    name: str
    kind: str
    crew: Crew
    at: Point
    heading: float
    speed: Speed
    hull: int
    torpedoes: int
    equipment: list[Equipment]
    criticals: list[Critical] = []
    fate: Fate = "afloat"
    blind: bool = False
    marker: bool = False
    acted: bool = False
    standing: str = ""
    """`HOLD`, the id of a leader, or nothing."""
    given_away: bool = False
    lamp: Point | None = None
    """Where its searchlight's beam ends. A lit vessel has not moved, so this also says which one is lit."""
    beams_on: int = 0
    dazzled: bool = False
    wake: list[Point] = []
    dive: int = 0
    """How many activations of its dive it has begun."""
    under: Submerged | None = None
    charges: int = 0
    ready: dict[str, int] = {}
    """The turn in which each weapon of section 10 has reloaded."""
    flak: bool = False

    @property
    def afloat(self) -> bool:
        return self.fate == "afloat"

    @property
    def burning(self) -> bool:
        return bool(self.criticals) and self.lost("fire")

    @property
    def tubes_ready(self) -> int:
        if self.dive or not self.torpedoes:
            return 0
        return max(0, self.torpedoes - [critical.part for critical in self.criticals].count("tube"))

    @property
    def steers(self) -> bool:
        """Whether its next activation is a move on the surface."""
        return self.fate == "afloat" and (self.dive != JUST_UNDER or self.acted)

    def lost(self, part: Part) -> bool:
        return bool(self.criticals) and any(critical.part == part for critical in self.criticals)

    def can_use(self, equipment: Equipment) -> bool:
        return equipment in self.equipment and not self.lost("bridge") and not self.dive

    def rolls_openly(self, clause: str, what: str, other: "Vessel") -> Purpose:
        """A roll at another vessel, whose side is sure to be told of it."""
        return self.rolls(clause, what, other, before=(other.side,))


class Contact(Struct, kw_only=True, omit_defaults=True):
    """An enemy, as it was when this side last had word of it."""

    id: str
    at: Point
    heading: float
    turn: int
    kind: str = ""
    """Nothing while it is only a marker, and then `speed` means nothing either."""
    speed: Speed = "slow"
    fate: Fate = "afloat"
    in_sight: bool = False
    seen: Seen = "eye"
    """How it is in sight, or last was."""
    seen_by: list[str] = []
    """The vessels that have it inside their visibility."""
    faded: bool = False
    given_away: bool = False
    burning: bool = False
    lamp: Point | None = None
    beams_on: int = 0
    harm: int = 0
    trail: list[Point] = []
    dive: int = 0
    marker: Marker | None = None

    @property
    def live(self) -> bool:
        """Whether it is known to be where it is shown."""
        return self.fate == "afloat" and not self.faded
