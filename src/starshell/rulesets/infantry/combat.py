"""Rule 5.2."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import dist
from typing import NamedTuple

from msgspec import Struct

from starshell.core.dice import D6, Dice, Purpose
from starshell.core.odds import ASKED, exact
from starshell.core.rulings import Ruling, Term, Throw, Working
from starshell.core.words import listed
from starshell.rulesets.infantry.command import beside
from starshell.rulesets.infantry.fog import break_cover, in_table_order, show, take_off
from starshell.rulesets.infantry.movement import touches
from starshell.rulesets.infantry.shooting import name_for, openly
from starshell.rulesets.infantry.tables import Book, Quality
from starshell.rulesets.infantry.world import Piece, Setting, Stand, Umpire


class Party(Struct, frozen=True):
    """One side of a close combat."""

    squads: int
    rating: int = 0
    quality: Quality = "regular"
    suppressed: bool = False


def _party_of(setting: Setting, stands: Sequence[Piece]) -> Party:
    """An enemy's quality and rating are not known until the fight, so a contact counts as regular, with none."""
    squads = [each for each in stands if setting.class_of(each).role == "squad"]
    ours = [each for each in squads or stands if isinstance(each, Stand)]
    leaders = [each.rating for each in stands if isinstance(each, Stand) and each.nerve != "suppressed"]
    quality = max((each.quality for each in ours), key=setting.rules.close_combat.quality.__getitem__, default=None)
    suppressed = all(each.nerve == "suppressed" for each in squads or stands)
    return Party(len(squads), max(leaders, default=0), quality or "regular", suppressed)


def _bonus(title: str, ours: Party, theirs: Party, book: Book) -> Ruling:
    return Ruling.of(
        f"{title}: d6 plus",
        book.term(f"close_combat.quality.{ours.quality}", ours.quality),
        book.term("close_combat.extra_squad", "extra squads", max(0, ours.squads - 1)),
        Term(ours.rating, "commander's rating", "5.2", "reported"),
        book.term("close_combat.guns_alone", "no squad", not ours.squads),
        book.term("close_combat.against_suppressed", "enemy suppressed", theirs.suppressed),
    )


class Bonuses(NamedTuple):
    attack: Ruling
    defence: Ruling

    @classmethod
    def of(cls, attackers: Party, defenders: Party, book: Book) -> "Bonuses":
        return cls(_bonus("Attack", attackers, defenders, book), _bonus("Defence", defenders, attackers, book))

    @classmethod
    def between(cls, setting: Setting, attackers: Sequence[Piece], defenders: Sequence[Piece]) -> "Bonuses":
        return cls.of(_party_of(setting, attackers), _party_of(setting, defenders), setting.book)

    @property
    def edge(self) -> float:
        """The attackers'."""
        return self.attack.total - self.defence.total


def bout(edge: float, dice: Dice, ours: Purpose, theirs: Purpose) -> tuple[bool | None, tuple[int, int]]:
    """Whether the side with this edge wins, or None for a tie, and each side's die."""
    faces = dice.roll(D6, ours), dice.roll(D6, theirs)
    margin = faces[0] + edge - faces[1]
    return (margin > 0 if margin else None), faces


def to_the_finish(edge: float, dice: Dice, ours: Purpose, theirs: Purpose) -> tuple[bool, list[tuple[int, int]]]:
    rolled = []
    while True:
        won, faces = bout(edge, dice, ours, theirs)
        rolled.append(faces)
        if won is not None:
            return won, rolled


@lru_cache(maxsize=64)
def chance_to_win(edge: float) -> Fraction:
    """Every bout is like the last, so the ties can be left out."""
    outcomes = exact(lambda dice: bout(edge, dice, ASKED, ASKED)[0])
    return outcomes.get(True, Fraction(0)) / (1 - outcomes.get(None, 0))


def engaged(setting: Setting, movers: Sequence[Piece], enemies: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
    """Who would fight: the nearest enemy touched and those beside him, and the movers that are beside any of them."""
    chargers = [each for each in movers if each.nerve == "steady"]
    pairs = [(dist(a.at, b.at), b.at, b) for a in chargers for b in enemies if touches(setting, a.at, b.at)]
    if not pairs:
        return [], []
    struck = min(pairs, key=lambda pair: pair[:2])[2]
    defenders = [struck, *beside(setting, struck, enemies)]
    return [each for each in chargers if beside(setting, each, defenders)], defenders


def fight_if_in_contact(umpire: Umpire, movers: Sequence[Stand]) -> bool:
    """False if they lose a close combat."""
    setting = umpire.setting
    while movers:
        enemies = umpire.enemy(movers[0].side).fighting
        ours, theirs = engaged(setting, movers, enemies)
        if not ours:
            break
        if not _fight(umpire, [each for each in movers if each in ours], [each for each in enemies if each in theirs]):
            return False
    return True


def _fight(umpire: Umpire, attackers: list[Stand], defenders: list[Stand]) -> bool:
    attackers, defenders = in_table_order(attackers), in_table_order(defenders)
    for stand in (*attackers, *defenders):
        break_cover(umpire, stand)
        show(umpire, stand)
    bonuses = Bonuses.between(umpire.setting, attackers, defenders)
    purposes = (openly(umpire, stands[0], "5.2", "close combat") for stands in (attackers, defenders))
    won, rolled = to_the_finish(bonuses.edge, umpire.dice, *purposes)
    working: Working = (*bonuses, *(Throw("attack, and defence", 6, faces) for faces in rolled))
    losers = defenders if won else attackers
    for side in umpire.world.sides:
        one, other = (listed([name_for(umpire, side, each) for each in stands]) for stands in (attackers, defenders))
        text = f"Close combat: {one} against {other}. The {'defenders' if won else 'attackers'} are killed."
        umpire.tell(side, text, "5.2", "harm" if side == losers[0].side else "fire", working, (defenders[0].at,))
    for stand in losers:
        take_off(umpire, stand, "killed")
    return won
