"""Section 4, by day and by night: whether a stand may fire, with how many dice, and what the hits do."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from starshell.core.dice import Dice, Pool, Purpose
from starshell.core.geometry import in_arc
from starshell.core.inputs import Barred
from starshell.core.odds import ASKED, exact
from starshell.core.rulings import Ruling, Term, Throw, Working
from starshell.core.words import counted
from starshell.rulesets.infantry.light import Light, light_on
from starshell.rulesets.infantry.sight import in_the_way, obstacle
from starshell.rulesets.infantry.tables import Book
from starshell.rulesets.infantry.world import Knowledge, Nerve, Piece, is_night

Effect = Literal["none", "pinned", "suppressed", "killed"]
KEEPS_INITIATIVE: tuple[Effect, ...] = ("suppressed", "killed")


class Shot(Struct, frozen=True, kw_only=True):
    """All that decides the dice."""

    firer: str
    """A class of stand, or of battery if it is `indirect`."""
    indirect: bool = False
    armoured: bool = False
    cover: bool = False
    bunker: bool = False
    hugging: bool = False
    ambush: bool = False
    night: bool = False
    night_sights: bool = False
    light: Light | None = None


def is_safe_in_cover(known: Knowledge, stand: Piece) -> bool:
    """Rule 7.2."""
    return not stand.has_fired and is_night(known) and known.setting.ground.cover_at(stand.at) is not None


def is_safe_from(known: Knowledge, firer: Piece, target: Piece) -> bool:
    """Its cover is no help against night sights (7.6), or from inside the same feature."""
    if firer.night_sights or not is_safe_in_cover(known, target):
        return False
    ground = known.setting.ground
    return ground.cover_at(target.at) not in ground.holding(firer.at)


def why_silent(known: Knowledge, firer: Piece) -> Barred | None:
    kind = known.setting.class_of(firer)
    if not kind.armed:
        return Barred("it has nothing to fire", "4.1")
    return Barred("it is suppressed", "4.3") if firer.nerve == "suppressed" else None


def why_not_at(
    known: Knowledge, firer: Piece, friends: Iterable[Piece], target: Piece, lamp: bool = False
) -> Barred | None:
    """Why it cannot fire at a stand that it has sight of, or at that stand's `lamp`."""
    setting = known.setting
    kind, armoured = setting.class_of(firer), setting.class_of(target).armoured
    if is_safe_from(known, firer, target):
        return Barred("it is in cover, and has not fired", "7.2")
    if armoured and not (kind.anti_tank or lamp):
        return Barred("only an anti-tank weapon can harm it", "6.3")
    if not (armoured or kind.dice):
        return Barred("this weapon is only for armour", "6.3")
    if kind.arc < 180 and not in_arc(firer.at, firer.heading, kind.arc, target.at):
        return Barred(f"it is more than {kind.arc:g}° from the facing", "4.1")
    if friend := in_the_way(known, firer, friends, target.at):
        return Barred(f"{setting.name_of(friend)} is in the way", "2.1")
    return None


def why_not(known: Knowledge, firer: Piece, friends: Iterable[Piece], target: Piece) -> Barred | None:
    if blocked := obstacle(known, firer.at, target.at):
        return Barred(f"it is behind {blocked}", "2.1")
    return why_not_at(known, firer, friends, target)


def shot_at(known: Knowledge, firer: Piece, target: Piece, ambush: bool = False) -> Shot:
    setting, night = known.setting, is_night(known)
    cover = setting.ground.cover_at(target.at)
    return Shot(
        firer=firer.kind,
        armoured=setting.class_of(target).armoured and setting.class_of(firer).anti_tank > 0,
        cover=cover is not None,
        bunker=cover is not None and cover.kind == "bunker",
        hugging=target.hugging,
        ambush=ambush,
        night=night,
        night_sights=firer.night_sights,
        light=light_on(known, firer.at, target) if night else None,
    )


@lru_cache(maxsize=2048)
def dice_for(shot: Shot, book: Book) -> Ruling:
    table, weapon = "batteries" if shot.indirect else "classes", "anti_tank" if shot.armoured else "dice"
    name = getattr(book.values, table)[shot.firer].name
    terms = [book.term(f"{table}.{shot.firer}.{weapon}", name + " against armour" * shot.armoured)]
    if shot.ambush:
        terms.append(book.term("ambush.dice", "ambush"))
    sheltered = "in a bunker" if shot.bunker else "in cover" if shot.cover else "hugging the ground" * shot.hugging
    if sheltered:
        terms.append(book.term("cover.dice", f"target {sheltered}"))
    if shot.night:
        terms.append(_darkness(shot, bool(sheltered), book))
    return Ruling("Dice", tuple(terms))


def _darkness(shot: Shot, sheltered: bool, book: Book) -> Term:
    if shot.ambush or shot.indirect:
        return Term(0, "as by day", "7.4", "published")
    if shot.night_sights:
        return Term(0, "night sights", "7.6", "published")
    if shot.light and not shot.hugging:
        return Term(0, shot.light.words, shot.light.clause, "published")
    if sheltered:
        return Term(0, "night, which costs no second die", "7.3", "published")
    return book.term("night.dice", "night")


def hits_on(shot: Shot, book: Book) -> Ruling:
    if shot.bunker:
        return Ruling("Each hits on", (book.term("cover.bunker_hits_on", "against a bunker"),))
    return Ruling("Each hits on", (book.term("hits.on", "as always"),))


def volley(shot: Shot, book: Book, dice: Dice, purpose: Purpose) -> tuple[Effect, Working]:
    """Rules 4.1 and 4.2."""
    number, need, hits = dice_for(shot, book), hits_on(shot, book), book.values.hits
    faces = dice.throw(Pool(int(number.total), 6), replace(purpose, need=need)) if number.total > 0 else ()
    scored = sum(face >= need.total for face in faces)
    steps: list[tuple[int, Effect]] = [(hits.kill, "killed"), (hits.suppress, "suppressed"), (hits.pin, "pinned")]
    effect = next((effect for least, effect in steps if scored >= least), None) or "none"
    return effect, (number, need, Throw(counted(scored, "hit"), 6, faces))


def upon(nerve: Nerve, effect: Effect) -> Effect:
    """A second suppression kills."""
    return "killed" if nerve == effect == "suppressed" else effect


@lru_cache(maxsize=2048)
def chances(shot: Shot, book: Book) -> dict[Effect, Fraction]:
    return exact(lambda dice: volley(shot, book, dice, ASKED)[0])


@lru_cache(maxsize=2048)
def _chance_to_suppress(shot: Shot, book: Book) -> float:
    return float(sum(chances(shot, book).get(effect, 0) for effect in KEEPS_INITIATIVE))


def chance_to_suppress(shots: Iterable[Shot], book: Book, enough: float = 1.0) -> float:
    """That the best of them keeps the initiative. Once it is more than `enough`, the rest are not counted."""
    all_fail = 1.0
    for shot in shots:
        all_fail *= 1 - _chance_to_suppress(shot, book)
        if 1 - all_fail > enough:
            break
    return 1 - all_fail
