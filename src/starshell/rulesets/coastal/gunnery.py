"""Section 7: guns."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from starshell.core.contacts import contact_of
from starshell.core.dice import D10, Dice, Faces, Pool, Purpose
from starshell.core.geometry import distance, in_arc
from starshell.core.odds import ASKED, chance_that
from starshell.core.rulings import Ruling, Throw, Working
from starshell.core.words import counted
from starshell.rulesets.coastal.damage import take_hits, working_guns
from starshell.rulesets.coastal.fog import give_away
from starshell.rulesets.coastal.tables import Book, Crew, Gun, Size, Speed
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.visibility import at_speed
from starshell.rulesets.coastal.world import Knowledge, Setting, Umpire


class Shot(Struct, frozen=True, kw_only=True):
    """Everything that bears on the number to hit. A run is the centimetres covered in a turn."""

    range: float
    crew: Crew
    firer_speed: Speed
    firer_run: float
    target_size: Size
    target_speed: Speed
    target_run: float
    obscured: bool
    dazzled: bool = False


def number_to_hit(shot: Shot, book: Book) -> Ruling:
    """Rules 7.2, 7.3 and 5.4."""
    gunnery = book.values.gunnery
    band = next((band for band, limit in gunnery.band.items() if shot.range <= limit), "long")
    terms = [
        book.term(f"gunnery.crew.{shot.crew}", f"{shot.crew} crew"),
        book.term(f"gunnery.firer_speed.{shot.firer_speed}", f"firer {at_speed(shot.firer_speed)}"),
        book.term(f"gunnery.target_speed.{shot.target_speed}", f"target {at_speed(shot.target_speed)}"),
        book.term(f"gunnery.target_size.{shot.target_size}", f"{shot.target_size} target"),
        book.term(f"gunnery.range.{band}", f"{band} range, {shot.range:.1f} cm"),
    ]
    if shot.firer_run > gunnery.fast_firer.over:
        terms.append(book.term("gunnery.fast_firer.to_hit", f"firer over {gunnery.fast_firer.over:g} cm a turn"))
    if shot.target_run > gunnery.fast_target.over:
        terms.append(book.term("gunnery.fast_target.to_hit", f"target over {gunnery.fast_target.over:g} cm a turn"))
    if shot.obscured:
        terms.append(book.term("darkness.to_hit", "obscured by the dark"))
    if shot.dazzled:
        terms.append(book.term("dazzle.to_hit", "dazzled"))
    return Ruling.of("To hit: d10 at or under", book.term("gunnery.base", "base"), *terms)


def roll_to_hit(need: float, dice: Dice, purpose: Purpose) -> tuple[bool, int]:
    roll = dice.roll(D10, purpose)
    return roll <= need, roll


@lru_cache(maxsize=64)
def chance_to_hit(need: float) -> Fraction:
    return chance_that(lambda dice: roll_to_hit(need, dice, ASKED)[0])


def shot_at(known: Knowledge, firer: Vessel, target: Vessel | Contact) -> Shot:
    ours, theirs = known.setting.class_of(firer), known.setting.class_of(target)
    return Shot(
        range=distance(firer.at, target.at),
        crew=firer.crew,
        firer_speed=firer.speed,
        firer_run=ours.run(firer.speed),
        target_size=theirs.size,
        target_speed=target.speed,
        target_run=theirs.run(target.speed),
        obscured=known.common.light != "daylight" and firer.lamp != target.at,
        dazzled=firer.dazzled and target.lamp == firer.at,
    )


def gun_of(setting: Setting, vessel: Vessel, gun: int) -> Gun:
    return setting.rules.guns[setting.class_of(vessel).guns[gun][0]]


def name_gun(setting: Setting, vessel: Vessel, gun: int) -> str:
    return f"{gun_of(setting, vessel, gun).name} ({setting.class_of(vessel).guns[gun][1]})"


def guns_ready(known: Knowledge, vessel: Vessel) -> list[int]:
    """Rule 7.2: each fires once an activation."""
    activation = known.own.activation_of(vessel)
    fired = activation.fired if activation else []
    return [gun for gun in working_guns(known.setting, vessel) if gun not in fired]


def why_not_bearing(setting: Setting, firer: Vessel, gun: int, target: Vessel | Contact) -> str | None:
    arc = setting.rules.arcs[setting.class_of(firer).guns[gun][1]]
    if distance(firer.at, target.at) > gun_of(setting, firer, gun).range:
        return "out of range"
    if not in_arc(firer.at, firer.heading + arc.middle, arc.reach, target.at):
        return "outside its arc"
    return "behind land" if setting.land.blocks(firer.at, target.at) else None


def open_fire(umpire: Umpire, firer: Vessel, guns: list[int], target: Vessel) -> None:
    """A volley from guns that bear. It is rolled in the open, so the target's side sees the working too."""
    setting, known = umpire.setting, umpire.knowledge(firer.side)
    enemy = setting.enemy_of(firer.side)
    assert known.own.activation
    known.own.activation.fired += guns
    umpire.world.secret.tally.attacks += 1
    seen_as = setting.name_of(give_away(umpire, firer))
    hits, working = _roll_volley(umpire, firer, guns, target)
    damage = sum(map(sum, hits))
    outcome = f"{counted(len(hits), 'hit')} for {damage} damage" if hits else "no hits"
    volley, flash = counted(len(guns), "gun"), (firer.at, target.at)
    if target.side == firer.side:
        name = target.name
        umpire.tell(enemy, f"{seen_as} opens fire, but not at you.", "4.7", "fire", flash=flash[:1])
    else:
        contact = contact_of(umpire, target)
        assert contact
        contact.harm += damage
        name = setting.name_of(contact)
        umpire.tell(enemy, f"{seen_as} fires {volley} at {target.name}: {outcome}.", "7.2", "fire", working, flash)
    umpire.tell(firer.side, f"{firer.name} fires {volley} at {name}: {outcome}.", "7.2", "fire", working, flash)
    take_hits(umpire, target, hits, openly=target.side != firer.side)


def _roll_volley(umpire: Umpire, firer: Vessel, guns: list[int], target: Vessel) -> tuple[list[Faces], Working]:
    setting = umpire.setting
    need = number_to_hit(shot_at(umpire.knowledge(firer.side), firer, target), setting.book)
    to_hit, damage = firer.rolls_openly("7.2", "to hit", target), firer.rolls_openly("7.5", "damage", target)
    hits: list[Faces] = []
    working: Working = (need,)
    for gun in guns:
        name = name_gun(setting, firer, gun)
        hit, roll = roll_to_hit(need.total, umpire.dice, replace(to_hit, words=f"{name}, to hit", need=need))
        working += (Throw(f"{name} {'hits' if hit else 'misses'}", 10, (roll,)),)
        if hit:
            pool = Pool(gun_of(setting, firer, gun).dice, 6)
            hits.append(umpire.dice.throw(pool, replace(damage, words=f"{name} hits; its damage")))
            working += (Throw("Damage", 6, hits[-1], "house"),)
    return hits, working
