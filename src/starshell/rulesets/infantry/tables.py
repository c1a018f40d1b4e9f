"""The shape of the numbers in `data/`, and the words that they are looked up by."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from starshell.core.errors import Fault
from starshell.core.hints import about
from starshell.core.reading import Name
from starshell.core.scenario import Label
from starshell.core.tables import Tables

Terrain = Literal[
    "woods", "hedge", "building", "bunker", "hill", "crop", "rough", "wall", "trench", "dyke", "paddy", "road", "water"
]
Role = Literal["squad", "gun", "commander", "vehicle", "craft", "installation"]
Quality = Literal["green", "regular", "veteran"]

Count = Annotated[int, Meta(ge=0, le=10)]
Face = Annotated[int, Meta(ge=1, le=6)]
Bonus = Annotated[int, Meta(ge=-10, le=10)]
Inches = Annotated[float, Meta(ge=0, le=200)]
Arc = Annotated[float, Meta(ge=0, le=180)]


class Stands(Struct):
    base: Annotated[float, Meta(ge=0.25, le=6)]


class Clock(Struct):
    moves_on: Face
    minutes: Annotated[int, Meta(ge=5, le=720)]


class Initiative(Struct):
    idle_actions: Annotated[int, Meta(ge=1, le=200)]
    most_actions: Annotated[int, Meta(ge=1, le=200)]


class Going(Struct, frozen=True):
    blocks: Annotated[bool, about("It blocks sight.")]
    direct: Annotated[bool, about("It is cover from direct fire.")]
    indirect: Annotated[bool, about("It is cover from indirect fire.")]
    stops: bool
    vehicles: bool


class Recon(Struct):
    finds_on: Face


class Hits(Struct):
    on: Face
    pin: Annotated[int, Meta(ge=1, le=20)]
    suppress: Annotated[int, Meta(ge=1, le=20)]
    kill: Annotated[int, Meta(ge=1, le=20)]


class Extra(Struct):
    dice: Annotated[int, Meta(ge=-3, le=3)]


class Cover(Extra):
    bunker_hits_on: Face


class Reaction(Struct):
    look_every: Annotated[float, Meta(ge=0.25, le=6)]


class Rally(Struct):
    needs: dict[Quality, Bonus]
    suppressed: Bonus
    no_enemy_in_sight: Bonus


class CloseCombat(Struct):
    extra_squad: Bonus
    quality: dict[Quality, Bonus]
    guns_alone: Bonus
    against_suppressed: Bonus


class Missions(Struct):
    arrives_on: Face


class Smoke(Missions):
    radius: Inches


class NightMoves(Struct):
    moves: Count
    pivots: Count


class Searchlight(Struct):
    arc: Arc


class VeryFlare(Struct):
    range: Inches


class LowFlare(Struct):
    radius: Inches
    largest_mortar: Annotated[int, Meta(ge=0, le=1000)]


class StandClass(Struct):
    name: Label
    role: Role
    dice: Count = 0
    arc: Arc = 180.0
    anti_tank: Count = 0
    commands: Literal["platoon", "company"] | None = None
    observer: bool = False

    @property
    def armed(self) -> bool:
        return bool(self.dice or self.anti_tank)

    @property
    def armoured(self) -> bool:
        return self.role in ("vehicle", "craft")

    @property
    def fights(self) -> bool:
        """Whether it can take or hold ground."""
        return self.role not in ("commander", "installation")


class BatteryClass(Struct):
    name: Label
    calibre: Annotated[int, Meta(ge=1, le=1000)]
    mortar: bool
    dice: Count
    burst: Inches
    heavy: bool = False


class Values(Struct):
    stands: Stands
    clock: Clock
    initiative: Initiative
    terrain: dict[Terrain, Going]
    recon: Recon
    hits: Hits
    cover: Cover
    reaction: Reaction
    ambush: Extra
    rally: Rally
    close_combat: CloseCombat
    smoke: Smoke
    missions: Missions
    night: Extra
    night_moves: NightMoves
    searchlight: Searchlight
    very_flare: VeryFlare
    low_flare: LowFlare
    classes: dict[Name, StandClass]
    batteries: dict[Name, BatteryClass]


Book = Tables[Values]


def table_faults(book: Book) -> Iterator[Fault]:
    hits = book.values.hits
    if not hits.pin <= hits.suppress <= hits.kill:
        yield Fault(("hits",), "it cannot take fewer hits to kill than to suppress, or to suppress than to pin")
    for name, kind in book.values.classes.items():
        if kind.commands and kind.role != "commander":
            yield Fault(("classes", name, "commands"), "only a class whose role is 'commander' can command")
