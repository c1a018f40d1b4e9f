"""The state of a hexsea game, sorted by who knows it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from starshell.core import world as core
from starshell.core.contacts import Commanded, Register
from starshell.core.geometry import Corners
from starshell.rulesets.hexsea.hexes import Hex
from starshell.rulesets.hexsea.scenario import Map, Objective, Scenario, Storm
from starshell.rulesets.hexsea.tables import LAND, Book, Level, UnitType, Values

Fate = Literal["afloat", "sunk", "safe"]
Place = tuple[Hex, Level]


class Piece(Struct, kw_only=True, omit_defaults=True):
    """What anyone who sees a unit can tell of it."""

    id: str
    kind: str
    at: Hex
    level: Level
    heading: float = 90.0
    fate: Fate = "afloat"
    disarmed: bool = False
    immobilised: bool = False


class Unit(Piece, Commanded, kw_only=True, omit_defaults=True):
    """A unit as its own side knows it."""

    side: str
    name: str
    mines: int = 0
    acted: bool = False
    spotting: bool = False
    jammed: bool = False
    fired: int = -1
    """The last turn in which it did."""
    path: list[Hex] = []


class Contact(Piece, kw_only=True, omit_defaults=True):
    turn: int
    faded: bool = False

    @property
    def live(self) -> bool:
        return self.fate == "afloat" and not self.faded


class Mine(Struct, frozen=True, order=True):
    at: Hex
    deep: bool
    side: str


class Activation(Struct):
    """A unit that has moved, and may still use the firing actions that it did not use first."""

    unit: str
    used: list[int]


class Own(Struct, kw_only=True):
    briefing: str = ""
    objectives: list[Objective] = []
    search: Corners | None = None
    units: dict[str, Unit] = {}
    contacts: dict[str, Contact] = {}
    mines: list[Mine] = []
    """Its own, and those of the enemy that it has found."""
    warnings: list[list[Hex]] = []
    """Where each storm will be in the coming turns, unless every unit is jammed."""
    activation: Activation | None = None

    @property
    def afloat(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.fate == "afloat"]

    @property
    def in_sight(self) -> list[Contact]:
        return [contact for contact in self.contacts.values() if contact.live]

    @property
    def storms_next_turn(self) -> list[Hex]:
        """Each one's eye, if this side has been warned."""
        return [track[0] for track in self.warnings if track]


class Common(Struct):
    storms: list[Hex]
    to_act: list[str] = []
    """The sides that have yet to finish this turn, in order."""


class Secret(Register):
    mines: list[Mine] = []
    storm_tracks: list[list[Hex]] = []


@dataclass(frozen=True, eq=False)
class Setting(core.TwoSided):
    turns: int
    book: Book
    rules: Values
    hexes: Map
    land: frozenset[Hex]
    storms: list[Storm]
    open: bool

    @classmethod
    def of(cls, scenario: Scenario, book: Book) -> "Setting":
        hexes = scenario.hexes
        return cls(
            book=book,
            rules=book.values,
            hexes=hexes,
            land=frozenset(at for at, terrain in hexes.items() if terrain in LAND),
            storms=scenario.storms,
            open=scenario.fog == "open",
            turns=scenario.turns,
            margin=scenario.victory.margin,
            names=scenario.names,
        )

    def type_of(self, piece: Piece) -> UnitType:
        return self.rules.types[piece.kind]

    def name_of(self, piece: Piece) -> str:
        return piece.name if isinstance(piece, Unit) else f"{self.type_of(piece).name} {piece.id}"


World = core.World[Common, Own, Secret]
Knowledge = core.Knowledge[Setting, Common, Own]
Umpire = core.Umpire[Setting, Common, Own, Secret]


def all_afloat(umpire: Umpire) -> list[Unit]:
    return [unit for own in umpire.world.sides.values() for unit in own.afloat]


def in_map_order(units: list[Unit]) -> list[Unit]:
    """So that the order in which the enemy hears of them says nothing of their side's list."""
    return sorted(units, key=lambda unit: (unit.at, unit.level, unit.kind))


def pieces_known(known: Knowledge) -> list[Piece]:
    return [*known.own.afloat, *known.own.in_sight]
