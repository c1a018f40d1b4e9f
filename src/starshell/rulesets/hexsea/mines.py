"""Section 4: mines."""

from starshell.core.contacts import notice, watched
from starshell.core.rulings import Ruling, Term
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.damage import suffer
from starshell.rulesets.hexsea.tables import SIZES, Book, Level
from starshell.rulesets.hexsea.to_hit import roll_under
from starshell.rulesets.hexsea.world import Mine, Place, Umpire, Unit


def reaches(deep: bool, level: Level) -> bool:
    """Rule 4.2."""
    return level == "deep" if deep else level in ("surface", "undersea")


def is_tripped(mine: Mine, start: Place, end: Place) -> bool:
    """Rules 4.1 and 4.4: by entering its hex, or by changing level into its reach."""
    return (
        mine.at == end[0] and reaches(mine.deep, end[1]) and not (start[0] == end[0] and reaches(mine.deep, start[1]))
    )


def number_for_mine(size: int, book: Book) -> Ruling:
    return Ruling.of(
        "Mine: 2d6 at or under",
        book.term("mines.to_hit", "mine"),
        Term(size, f"size {SIZES[size]}", "4.1", "published"),
    )


def lay(umpire: Umpire, unit: Unit) -> None:
    """Rule 4.3."""
    mine = Mine(unit.at, unit.level == "deep", unit.side)
    unit.mines -= 1
    umpire.world.secret.mines.append(mine)
    umpire.world.sides[unit.side].mines.append(mine)
    umpire.tell(unit.side, f"{unit.name} lays a {'deep ' * mine.deep}mine at {hexes.name(unit.at)}.", "4.3")


def _learn_of(umpire: Umpire, side: str, mine: Mine) -> bool:
    known, there = umpire.world.sides[side].mines, umpire.world.secret.mines.count(mine)
    is_new = known.count(mine) < there
    known += [mine] * (there - known.count(mine))
    if is_new:
        notice(umpire, "mine")
    return is_new


def trip(umpire: Umpire, unit: Unit, start: Place) -> bool:
    """Every mine that this step has entered attacks. True if the unit's side had not known of one."""
    setting, surprised = umpire.setting, False
    for mine in [each for each in umpire.world.secret.mines if is_tripped(each, start, (unit.at, unit.level))]:
        if unit.fate != "afloat":
            break
        surprised |= _learn_of(umpire, unit.side, mine)
        hit, working = roll_under(
            number_for_mine(setting.type_of(unit).size, setting.book), umpire.dice, unit.rolls("4.1", "mine")
        )
        what, flash = f"A mine at {hexes.name(mine.at)} {'hits' if hit else 'misses'}", (hexes.centre(mine.at),)
        umpire.tell(unit.side, f"{what} {unit.name}.", "4.1", "fire", working, flash)
        if contact := watched(umpire, unit):
            _learn_of(umpire, setting.enemy_of(unit.side), mine)
            umpire.tell(
                setting.enemy_of(unit.side), f"{what} {setting.name_of(contact)}.", "4.1", "fire", working, flash
            )
        if hit:
            suffer(umpire, unit)
    return surprised


def sweep(umpire: Umpire, unit: Unit) -> None:
    """Rule 4.4: a unit with sonar has stopped."""
    near = {mine for mine in umpire.world.secret.mines if hexes.apart(mine.at, unit.at) <= 1}
    for mine in sorted(near) if umpire.setting.type_of(unit).sonar else ():
        if _learn_of(umpire, unit.side, mine):
            umpire.tell(
                unit.side,
                f"{unit.name}'s sonar finds a {'deep ' * mine.deep}mine at {hexes.name(mine.at)}.",
                "4.4",
                "contact",
            )
