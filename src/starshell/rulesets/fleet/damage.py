"""Sections 4 and 6: what shells and torpedoes do to a ship, and what its crew can mend."""

from typing import NamedTuple

from msgspec.structs import replace

from starshell.core.dice import D3, D6, D100, Dice, Purpose
from starshell.core.rulings import Ruling, Term, Throw, Working
from starshell.core.words import listed
from starshell.rulesets.fleet.design import NEVER_LOST, Design, Piercing, Row, TorpedoRow, bracket_of, table_of
from starshell.rulesets.fleet.sighting import take_off
from starshell.rulesets.fleet.tables import Book, Shell
from starshell.rulesets.fleet.world import Ship, Umpire, all_afloat


class Hit(NamedTuple):
    """What one shell or torpedo does. Its working leaves out the range, and so the millimetres pierced (3.6)."""

    systems: list[str]
    tons: int
    working: Working


def piercing(gun: str, shell: Shell, inches: float, book: Book) -> Piercing:
    """Rule 4.1."""
    rules, table = book.values, table_of(gun, book)
    row = table[min(bracket_of(inches, rules), len(table) - 1)]
    most = rules.shells.he_pierces * rules.guns[gun].calibre
    return row if shell == "ap" else Piercing(min(row.millimetres, round(most)), row.plunging)


def tons_a_pip(gun: str, shell: Shell, book: Book) -> float:
    flooding = book.values.flooding
    weight: float = (book.values.guns[gun].calibre / flooding.calibre) ** flooding.power
    return flooding.tons * weight * (flooding.he if shell == "he" else 1)


def struck(design: Design, roll: int) -> Row:
    """Rule 4.2."""
    return next(row for row in design.chart if roll <= row.up_to)


def shell_hit(design: Design, gun: str, shell: Shell, inches: float, book: Book, dice: Dice, purpose: Purpose) -> Hit:
    """Rules 4.2 to 4.4."""
    millimetres, plunging = piercing(gun, shell, inches, book)
    roll = dice.roll(D100, purpose)
    row = struck(design, roll)
    armour = row.deck if plunging else row.belt
    meets = f"{'plunging on' if plunging else 'flat against'} {armour:g} mm" if armour else "unarmoured"
    where = f"{design.systems[row.system].name.capitalize()}, {meets}"
    if armour and millimetres <= armour:
        return Hit([], 0, (Throw(f"{where}: kept out", 100, (roll,), "house"),))
    # Whether it got through is the target's secret.
    pips = dice.roll(D3, Purpose("4.4", "flooding", purpose.units, purpose.roller, (purpose.roller or "",)))
    tons = max(1, round(pips * tons_a_pip(gun, shell, book)))
    return Hit([row.system], tons, (Throw(where, 100, (roll,), "house"), Throw(f"{tons} tons", 3, (pips,), "house")))


def torpedo_place(design: Design, roll: int) -> TorpedoRow:
    return next(row for row in design.torpedo_chart if roll <= row.up_to)


def torpedo_hit(design: Design, warhead: float, book: Book, dice: Dice, purpose: Purpose) -> Hit:
    """Rules 6.1 to 6.3."""
    force = dice.roll(D100, replace(purpose, words="the force of a torpedo"))
    roll = dice.roll(D100, replace(purpose, clause="6.2", what="place", words="where the torpedo strikes"))
    row = torpedo_place(design, roll)
    at_stake = round(force * warhead * book.values.warhead.tons)
    lost = Ruling.of(
        "Tons lost",
        Term(at_stake, "at stake", "6.1", book.mark("warhead.tons")),
        Term(-min(at_stake, round(row.protection)), f"protection of {row.protection:g}", "6.3", "house"),
    )
    working = (Throw("Force", 100, (force,)), Throw(row.place.capitalize(), 100, (roll,), "house"), lost)
    return Hit([] if row.protection > at_stake else row.systems, int(lost.total), working)


def suffer(umpire: Umpire, ship: Ship, hits: list[Hit], what: str, clause: str) -> None:
    """Only its own side is told what it has lost. It sinks, if it must, in `founder`."""
    design, before = umpire.setting.design(ship), (list(ship.lost), ship.fires)
    working = tuple(part for hit in hits for part in hit.working)
    tons = sum(hit.tons for hit in hits)
    ship.flotation = max(0, ship.flotation - tons)
    for hit in hits:
        for system in hit.systems:
            working += _knock_out(umpire, ship, system)
    effects = [f"{tons:,} tons"] if tons else []
    effects += [f"{design.systems[system].name} lost" for system in ship.lost if system not in before[0]]
    effects += ["a fire"] if ship.fires > before[1] else []
    umpire.tell(ship.side, f"{what}: {listed(effects) or 'no harm done'}.", clause, "harm", working)


def _knock_out(umpire: Umpire, ship: Ship, name: str) -> Working:
    """Rule 4.6."""
    setting = umpire.setting
    system = setting.design(ship).systems[name]
    if name in ship.lost:
        return ()
    if system.kind == "upperworks" or (system.kind == "bank" and name not in ship.empty):
        ship.fires += 1
    if system.kind == "searchlight":
        ship.beam = None
    if system.kind not in NEVER_LOST:
        ship.lost.append(name)
    if system.kind != "magazine":
        return ()
    need = setting.rules.perils.magazine
    roll = umpire.dice.roll(D6, replace(ship.rolls("4.6", "magazine"), words=f"a magazine blows up on {need} or more"))
    if roll >= need:
        ship.flotation, ship.blown_up = 0, True
    else:
        ship.lost += [
            each.id for each in setting.working(ship, "main") if (each.arc == "fore") == (system.arc == "fore")
        ]
    outcome = "blows up" if roll >= need else "is flooded, with the turrets that it serves"
    return (Throw(f"The magazine {outcome}; it blows up on {need} or more", 6, (roll,), "house"),)


def founder(umpire: Umpire) -> None:
    """Rule 4.4. It comes after all of a phase's damage, since that is simultaneous."""
    with umpire.all_together():
        for ship in all_afloat(umpire):
            if not ship.flotation:
                take_off(umpire, ship, "sunk", "blows up" if ship.blown_up else "sinks", "4.4")


def control_damage(umpire: Umpire, ship: Ship) -> None:
    """Rule 4.5: a roll for each fire and each loss that can be mended. Then the fires that are left burn."""
    setting = umpire.setting
    design, needs = setting.design(ship), {str(kind): need for kind, need in setting.rules.mending.items()}
    jobs = [(name, design.systems[name].kind) for name in ship.lost if design.systems[name].kind in needs]
    mended: list[str] = []
    working: Working = ()
    for name, kind in (*jobs, *[("fire", "fire")] * ship.fires):
        words = "a fire" if kind == "fire" else design.systems[name].name
        roll = umpire.dice.roll(
            D6, replace(ship.rolls("4.5", name), words=f"{words}, dealt with on {needs[kind]} or more")
        )
        working += (Throw(f"{words.capitalize()}: needs {needs[kind]}", 6, (roll,), "house"),)
        if roll >= needs[kind]:
            mended.append(words)
            if kind == "fire":
                ship.fires -= 1
            else:
                ship.lost.remove(name)
    if working:
        text = f"{ship.name}'s damage control {f'deals with {listed(mended)}' if mended else 'gets nowhere'}."
        umpire.tell(ship.side, text, "4.5", "news" if mended else "routine", working)
    if ship.fires:
        tons = max(1, round(ship.fires * setting.rules.perils.fire * design.flotation))
        suffer(umpire, ship, [Hit([], tons, ())], f"{ship.name} burns", "4.6")
