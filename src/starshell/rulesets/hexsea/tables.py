"""The shape of the numbers in `data/`, and the words that they are looked up by."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from starshell.core.errors import Fault
from starshell.core.hints import headed
from starshell.core.reading import Name
from starshell.core.scenario import Label
from starshell.core.tables import Tables

Level = Literal["air", "surface", "undersea", "deep"]
Terrain = Literal["shallow", "sea", "deep", "clear", "rough", "high"]
Moves = Literal["ship", "submarine", "hovercraft", "suit", "walker", "aircraft"]
WeaponType = Literal["L", "R", "PF", "MG", "T"]
Column = Literal["a", "b", "c", "d", "e"]
Armour = Literal["a", "b", "c", "d", "e", "frail"]
Damage = Literal["disarmed", "immobilised", "destroyed"]
Strength = Literal["light", "major"]

LAND: tuple[Terrain, ...] = ("clear", "rough", "high")
SUBMERGED: tuple[Level, ...] = ("undersea", "deep")
VESSELS: tuple[Moves, ...] = ("ship", "submarine")
WEAPONS: dict[WeaponType, str] = {
    "L": "laser",
    "R": "rockets",
    "PF": "panzerfaust",
    "MG": "machine gun",
    "T": "torpedo",
}
SIZES = ("", "I", "II", "III", "IV")

Count = Annotated[int, Meta(ge=0, le=40)]
Size = Annotated[int, Meta(ge=1, le=4)]
Weapon = tuple[
    Annotated[WeaponType, headed("type")],
    Annotated[int, headed("attack")],
    Annotated[Count, headed("range")],
]


class Shooting(Struct):
    long_range: int
    indirect: int
    cover: dict[Literal["rough", "high"], int]


class Rockets(Struct):
    on_the_chart: int


class Diving(Struct):
    each_level: Annotated[int, Meta(ge=1, le=40)]


class Stacking(Struct):
    sizes: Annotated[int, Meta(ge=4, le=400)]


class ToHit(Struct):
    to_hit: int


class Reach(Struct):
    hexes: Count


class StormDamage(Struct):
    frail_column: Column


class StormWarning(Struct):
    turns: Count


class LightStorm(ToHit):
    mp: Count
    largest: Count
    chart_on: int


class MajorStorm(ToHit):
    large_mp: Count
    chart_on: int


class UnitType(Struct):
    name: Label
    moves: Moves
    size: Size
    mp: Count
    defence: int
    armour: Armour
    weapons: Annotated[list[Weapon], Meta(max_length=8)]
    sonar: Count = 0
    jammer: Count = 0
    mines: Count = 0
    hand_to_hand: int = 0


class Values(Struct):
    shooting: Shooting
    rockets: Rockets
    chart: dict[Column, dict[Damage, int]]
    movement: dict[Moves, dict[Literal["shallow", "sea", "undersea", "clear", "rough", "high"], Count]]
    diving: Diving
    stacking: Stacking
    water: ToHit
    reach: Reach
    depth: ToHit
    mines: ToHit
    storm_damage: StormDamage
    warning: StormWarning
    light_storm: LightStorm
    major_storm: MajorStorm
    types: dict[Name, UnitType]


Book = Tables[Values]


def entry_cost(rules: Values, moves: Moves, terrain: Terrain, level: Level) -> int:
    """Rules 2.1 to 2.4: the MP to enter a hex at a level, or 0 if it cannot be there."""
    costs = rules.movement[moves]
    if level in ("air", "surface"):
        return costs["sea" if terrain == "deep" else terrain]
    return costs["undersea"] if terrain == "deep" or (terrain, level) == ("sea", "undersea") else 0


def name_column(armour: Armour) -> str:
    return armour if armour == "frail" else armour.upper()


def table_faults(book: Book) -> Iterator[Fault]:
    for name, kind in book.values.types.items():
        if kind.moves not in (*VESSELS, "aircraft") and any(weapon == "T" for weapon, _, _ in kind.weapons):
            yield Fault(("types", name, "weapons"), "only a sea-going vessel or an aircraft may carry torpedoes (3.6)")
        if kind.mines and not kind.weapons:
            yield Fault(("types", name, "mines"), "it needs a weapon, whose firing action it can give up (4.3)")
