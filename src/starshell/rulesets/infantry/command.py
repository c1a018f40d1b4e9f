"""Who leads whom, and which stands may act together (3.1, 3.2 and 4.4)."""

from collections.abc import Iterable
from typing import TypeVar

from starshell.core.geometry import Point
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.world import Knowledge, Piece, Setting, Stand

P = TypeVar("P", bound=Piece)


def beside(setting: Setting, stand: Piece, others: Iterable[P]) -> list[P]:
    """Those of the others that are within a base width of it."""
    base = setting.base_of(stand)
    return [each for each in others if each is not stand and base.is_beside(setting.base_of(each))]


def platoon_of(known: Knowledge, stand: Stand) -> list[Stand]:
    """The rest of it."""
    stands = known.own.stands.values() if stand.platoon else ()
    return [each for each in stands if each.platoon == stand.platoon and each.fate == "fighting" and each is not stand]


def neighbours(known: Knowledge, stand: Stand) -> list[Stand]:
    return beside(known.setting, stand, platoon_of(known, stand))


def commands(setting: Setting, commander: Stand, stand: Stand) -> bool:
    rank = setting.class_of(commander).commands
    return rank == "company" or (rank == "platoon" and commander.platoon == stand.platoon)


def leader_of(known: Knowledge, stand: Stand) -> Stand | None:
    """Its platoon's commander, or the company's once he is gone."""
    leaders = [each for each in known.own.fighting if stand.platoon and commands(known.setting, each, stand)]
    return min(leaders, key=lambda each: known.setting.class_of(each).commands != "platoon", default=None)


def must_see(known: Knowledge, stand: Stand) -> Stand | None:
    """Rule 3.2: the commander that it needs in sight to move."""
    is_bound = known.own.doctrine != "free" and known.setting.class_of(stand).role == "squad"
    return leader_of(known, stand) if is_bound else None


def in_crossfire(known: Knowledge, stand: Stand, target: Point) -> list[Stand]:
    """Rule 4.4: the rest of its platoon whose fire their commander could join to this stand's."""
    leader = leader_of(known, stand)
    if not leader or leader.nerve == "suppressed" or not all(sees(known, leader.at, at) for at in (stand.at, target)):
        return []
    return [each for each in platoon_of(known, stand) if sees(known, leader.at, each.at)]
