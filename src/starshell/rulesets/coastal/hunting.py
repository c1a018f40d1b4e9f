"""Section 10: attacking a marker, wreckage and claims."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from starshell.core.contacts import behind, contact_of, notice
from starshell.core.dice import D6, Dice, Pool, Purpose
from starshell.core.geometry import Point, distance, in_arc, nearest_on
from starshell.core.inputs import Barred
from starshell.core.odds import ASKED, exact
from starshell.core.rulings import Ruling, Term, Throw, Working
from starshell.core.words import counted
from starshell.rulesets.coastal.fog import give_away
from starshell.rulesets.coastal.tables import Book, Crew, Effect, Equipment
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge, Setting, Umpire

CHARGES = "depth-charges"
THROWN_AHEAD: tuple[Equipment, ...] = ("hedgehog", "squid", "mousetrap")
BURST_ON_CONTACT = ("hedgehog", "mousetrap")


class Attack(Struct, frozen=True, kw_only=True):
    marker_turn: int
    advanced: bool
    crew: Crew
    sonar: bool


def name_weapon(weapon: str) -> str:
    return weapon.capitalize() if weapon in THROWN_AHEAD else weapon.replace("-", " ")


def weapons_of(vessel: Vessel) -> list[str]:
    """Racks and throwers drop the same charges. A diving boat uses none (9.1)."""
    if vessel.dive:
        return []
    charges = [CHARGES] if {"racks", "throwers"} & {*vessel.equipment} else []
    return [*charges, *(each for each in vessel.equipment if each in (*THROWN_AHEAD, "homing-torpedo"))]


def why_not_attack(known: Knowledge, vessel: Vessel, weapon: str, target: Contact) -> Barred | None:
    if not vessel.charges:
        return Barred("it has no charges left", "10.11")
    if known.turn < vessel.ready.get(weapon, 0):
        return Barred(f"it is reloading until turn {vessel.ready[weapon]}", "10.7")
    if target.marker and target.marker.attacked == known.turn:
        return Barred("that marker has been attacked this turn", "10.1")
    return None


def attack_on(known: Knowledge, vessel: Vessel, weapon: str, target: Contact) -> Attack:
    """Rule 9.3: the turn in which the marker is placed counts as its first, and so does the next."""
    age = known.turn - target.marker.since if target.marker else 1
    return Attack(
        marker_turn=max(1, age), advanced=weapon != CHARGES, crew=vessel.crew, sonar="sonar" in vessel.equipment
    )


def number_to_come_close(attack: Attack, book: Book) -> Ruling:
    """Rule 10.3. A bonus to the die is shown as so much off the number."""
    turn = ("first", "second", "third")[min(3, attack.marker_turn) - 1]
    return Ruling.of(
        "To come close: red d6 needed",
        book.term(f"came_close.{turn}", f"the marker's {turn} turn"),
        book.term(f"red_die.crew.{attack.crew}", f"{attack.crew} crew", times=-1),
        book.term("red_die.sonar", "sonar", times=-attack.sonar),
    )


def roll_attack(attack: Attack, book: Book, dice: Dice, purpose: Purpose) -> tuple[Effect, Working]:
    """Rules 10.3 and 10.4. Both dice are always rolled."""
    need = number_to_come_close(attack, book)
    red = dice.roll(D6, replace(purpose, what="red", words="the red die, for how close the attack comes", need=need))
    white = dice.roll(D6, replace(purpose, what="white", words="the white die, for its effect"))
    row = "advanced" if attack.advanced else "normal"
    effects = book.values.white_die.advanced if attack.advanced else book.values.white_die.normal
    working = (
        need,
        Throw("Red", 6, (red,)),
        Throw(f"White, {row} row", 6, (white,), book.mark(f"white_die.{row}")),
    )
    return effects[white - 1] if red >= need.total else "none", working


@lru_cache(maxsize=256)
def odds_of(attack: Attack, book: Book) -> dict[Effect, Fraction]:
    return exact(lambda dice: roll_attack(attack, book, dice, ASKED)[0])


def bears(setting: Setting, weapon: str, start: Point, vessel: Vessel, marker: Point) -> bool:
    """Rules 10.1 and 10.2, for a vessel that has just come from `start`."""
    rules = setting.rules
    if weapon in THROWN_AHEAD:
        near = distance(vessel.at, marker) <= rules.thrown_ahead.range
        return (
            near
            and in_arc(vessel.at, vessel.heading, rules.thrown_ahead.arc, marker)
            and not setting.land.blocks(vessel.at, marker)
        )
    return start != vessel.at and distance(nearest_on(start, vessel.at, marker), marker) <= rules.depth_charges.within


def attack_if_bearing(umpire: Umpire, vessel: Vessel, attacks: dict[str, str]) -> None:
    """At a stop, for the leg just run. Each attack that is made leaves the plan."""
    known = umpire.knowledge(vessel.side)
    for weapon, target in list(attacks.items()):
        contact = known.own.contacts[target]
        if not why_not_attack(known, vessel, weapon, contact) and bears(
            umpire.setting, weapon, vessel.wake[-2:][0], vessel, contact.at
        ):
            del attacks[weapon]
            attack_marker(umpire, vessel, weapon, contact)


def use_up(umpire: Umpire, vessel: Vessel, weapon: str) -> None:
    """Rules 10.7 and 10.11."""
    reloading = umpire.setting.rules.reloading
    wait = reloading["advanced" if weapon != CHARGES else "racks" if "racks" in vessel.equipment else "throwers"]
    vessel.charges, vessel.ready[weapon] = vessel.charges - 1, umpire.world.turn + wait
    umpire.world.secret.tally.attacks += 1


def attack_marker(umpire: Umpire, vessel: Vessel, weapon: str, contact: Contact) -> None:
    setting, boat, marker = umpire.setting, behind(umpire, vessel.side, contact.id), contact.marker
    assert marker
    assert boat.under
    attack = attack_on(umpire.knowledge(vessel.side), vessel, weapon, contact)
    use_up(umpire, vessel, weapon)
    notice(umpire, vessel.key)
    marker.attacked, marker.attacks = umpire.world.turn, marker.attacks + 1
    if vessel.afloat:
        give_away(umpire, vessel)
    # Rule 10.5: rolled as if the boat lived, whether or not it does.
    purpose = replace(boat.rolls("10.3", "red"), seen_by=(boat.side, vessel.side))
    effect, working = roll_attack(attack, setting.book, umpire.dice, purpose)
    told = "Nothing can be told from up here."
    if weapon in BURST_ON_CONTACT:
        marker.struck |= effect != "none"
        told = "Nothing explodes." if effect == "none" else "There is an explosion: it has done damage."
    text = f"{vessel.name} attacks {setting.name_of(contact)} with {name_weapon(weapon)}. {told}"
    umpire.tell(vessel.side, text, "10.5", "fire", working[:1], (contact.at,))
    _take_attack(umpire, boat, effect, f"{boat.name} is attacked with {name_weapon(weapon)}", working)
    umpire.world.sides[boat.side].to_strew.append(boat.id)


def _take_attack(umpire: Umpire, boat: Vessel, effect: Effect, what: str, working: Working) -> None:
    under = boat.under
    assert under
    outcome = "unharmed" if boat.hull else "on the bottom already"
    if boat.hull and effect != "none":
        pool, purpose = Pool(umpire.setting.rules.white_die.dice, 6), boat.rolls("10.4", "damage")
        faces = umpire.dice.throw(pool, replace(purpose, summed=True)) if effect != "sunk" else ()
        boat.hull = 0 if effect == "sunk" else max(0, boat.hull - sum(faces))
        working += (Throw("Damage", 6, faces, "house"),) if faces else ()
        under.forced_up |= effect == "forced-up"
        under.breaking_up = not boat.hull
        outcome = (
            f"left with {boat.hull} hull{', and must surface' * under.forced_up}"
            if boat.hull
            else "sunk, though the enemy is not told"
        )
    umpire.tell(boat.side, f"{what}, and is {outcome}.", "10.4", "harm", working, (boat.at,))


def strew(umpire: Umpire, side: str, wreckage: bool) -> None:
    """Rule 10.6."""
    own = umpire.world.sides[side]
    boat = own.vessels[own.to_strew.pop(0)]
    contact = contact_of(umpire, boat)
    assert boat.under
    assert contact
    assert contact.marker
    boat.under.breaking_up = False
    contact.marker.wreckage |= wreckage
    what = "Oil and wreckage come" if wreckage else "Nothing comes"
    umpire.tell(umpire.setting.enemy_of(side), f"{what} up by {umpire.setting.name_of(contact)}.", "10.6", "contact")
    umpire.tell(side, f"{what} up from {boat.name}.", "10.6")


def claim(umpire: Umpire, side: str, claimed: bool) -> None:
    """Rule 10.11."""
    own = umpire.world.sides[side]
    contact = own.contacts[own.to_claim.pop(0)]
    if claimed:
        own.claims.append(contact.id)
        umpire.tell(
            side, f"You claim {umpire.setting.name_of(contact)} as sunk. You will know when the game ends.", "10.11"
        )


def claims_scored(umpire: Umpire, side: str) -> list[Term]:
    sunk = [behind(umpire, side, each).fate == "sunk" for each in umpire.world.sides[side].claims]
    counts = (("true", sunk.count(True)), ("false", sunk.count(False)))
    return [
        umpire.setting.book.term(f"claim.{truth}", counted(n, f"{truth} claim"), times=n) for truth, n in counts if n
    ]
