"""Rule 1.4: the armour resistance chart."""

from starshell.core.contacts import watched
from starshell.core.dice import D6, Dice, Purpose
from starshell.core.rulings import Throw, Working
from starshell.rulesets.hexsea.fog import look_round, take_off
from starshell.rulesets.hexsea.tables import Armour, Book, Damage
from starshell.rulesets.hexsea.world import Setting, Umpire, Unit

WORST_FIRST: tuple[Damage, ...] = ("destroyed", "immobilised", "disarmed")


def roll_on_chart(
    armour: Armour, bonus: int, storm: bool, book: Book, dice: Dice, purpose: Purpose
) -> tuple[Damage | None, Working]:
    if armour != "frail":
        column = armour
    elif storm:
        column = book.values.storm_damage.frail_column
    else:
        return "destroyed", ()
    roll, needs = dice.roll(D6, purpose), book.values.chart[column]
    spelt = ", ".join(f"{needs[each]} {each}" for each in reversed(WORST_FIRST))
    working = (Throw(f"Column {column.upper()}{f', at +{bonus}' if bonus else ''}: {spelt}", 6, (roll,), "house"),)
    return next((each for each in WORST_FIRST if roll + bonus >= needs[each]), None), working


def _is_fatal(setting: Setting, unit: Unit, damage: Damage) -> bool:
    if damage != "immobilised":
        return damage == "destroyed" or unit.disarmed
    # Rule 3.7.
    moves = setting.type_of(unit).moves
    return unit.immobilised or moves == "aircraft" or (moves == "hovercraft" and unit.at not in setting.land)


def suffer(umpire: Umpire, unit: Unit, bonus: int = 0, storm: bool = False, openly: bool = False) -> None:
    """The enemy is told the result if he can see the unit. It is rolled `openly` if he has just hit it."""
    setting, contact = umpire.setting, watched(umpire, unit)
    before = (setting.enemy_of(unit.side),) * openly
    purpose = unit.rolls("1.4", "storm chart" if storm else "chart", before=before, words="on the armour chart")
    damage, working = roll_on_chart(setting.type_of(unit).armour, bonus, storm, setting.book, umpire.dice, purpose)
    outcome: str = damage or "unharmed"
    if damage and _is_fatal(setting, unit, damage):
        outcome = "destroyed" if damage == "destroyed" else f"{damage}, and so destroyed"
        take_off(umpire, unit, "sunk")
    unit.disarmed |= damage == "disarmed"
    unit.immobilised |= damage == "immobilised"
    umpire.tell(unit.side, f"{unit.name} is {outcome}.", "1.4", "harm", working)
    if contact:
        umpire.tell(setting.enemy_of(unit.side), f"{setting.name_of(contact)} is {outcome}.", "1.4", "harm", working)
    look_round(umpire, unit)
