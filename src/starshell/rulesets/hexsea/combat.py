"""Section 3: who may shoot at whom, and at what number."""

from functools import lru_cache

from msgspec import Struct

from starshell.core.contacts import behind, notice, watched
from starshell.core.dice import D6
from starshell.core.inputs import Barred
from starshell.core.rulings import Ruling, Term, Throw
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.damage import suffer
from starshell.rulesets.hexsea.fog import look_round, whereabouts
from starshell.rulesets.hexsea.sight import obstacle, surface_hexes
from starshell.rulesets.hexsea.storms import weather_for
from starshell.rulesets.hexsea.tables import SUBMERGED, VESSELS, WEAPONS, Book, Level, Strength, WeaponType
from starshell.rulesets.hexsea.to_hit import roll_under
from starshell.rulesets.hexsea.world import Contact, Knowledge, Piece, Setting, Umpire, Unit, all_afloat, pieces_known


class Shot(Struct, frozen=True, kw_only=True):
    """What the water has to say to a shot."""

    weapon: WeaponType
    firer: Level
    target: Level
    hexes: int
    torpedo_target: bool = True
    storm: Strength | None = None


def is_torpedo_target(setting: Setting, piece: Piece) -> bool:
    """Rule 3.6."""
    moves = setting.type_of(piece).moves
    return moves in VESSELS or piece.level in SUBMERGED or (moves == "hovercraft" and piece.at not in setting.land)


def barred_by_water(shot: Shot, book: Book) -> Barred | None:
    levels = {shot.firer, shot.target}
    if shot.weapon == "T" and not shot.torpedo_target:
        return Barred("torpedoes are only for vessels, submerged units and hovercraft on water", "3.6")
    if shot.weapon in ("L", "T"):
        return None
    if "deep" in levels and not levels <= {*SUBMERGED}:
        return Barred("only lasers and torpedoes reach between the surface and deep water", "3.5")
    if levels & {*SUBMERGED} and shot.hexes > book.values.reach.hexes:
        return Barred("only lasers and torpedoes reach so far through water", "3.3")
    return None


def water_terms(shot: Shot, book: Book) -> list[Term]:
    """Rules 3.2, 3.4 and 5.6."""
    terms = []
    if shot.weapon != "T" and (shot.firer in SUBMERGED or shot.target in SUBMERGED):
        terms.append(book.term("water.to_hit", "through water"))
    if (shot.firer == "deep") != (shot.target == "deep"):
        terms.append(book.term("depth.to_hit", "into or out of deep water"))
    if shot.storm:
        terms.append(book.term(f"{shot.storm}_storm.to_hit", "in a storm"))
    return terms


def _is_spotted(known: Knowledge, firer: Unit, target: Piece, occupied: set[hexes.Hex]) -> bool:
    """Rule 1.5: by a friend, for indirect fire. Jamming cuts either end."""
    spotters = [each for each in known.own.afloat if each.spotting and not each.jammed and each.level not in SUBMERGED]
    if firer.jammed or not spotters:
        return False
    occupied = occupied | surface_hexes([firer])
    return any(not obstacle(known.setting, each, target, occupied) for each in spotters)


def occupied_around(known: Knowledge, firer: Unit) -> set[hexes.Hex]:
    """The hexes where its side knows of a unit that could be in its way."""
    return surface_hexes(each for each in pieces_known(known) if each.id != firer.id)


def aim(
    known: Knowledge, firer: Unit, weapon: int, target: Contact, occupied: set[hexes.Hex] | None = None
) -> Ruling | Barred:
    """The number to hit, or why there is none. `firer` may be a copy that stands somewhere else."""
    setting, book = known.setting, known.setting.book
    (kind, attack, reach), theirs = setting.type_of(firer).weapons[weapon], setting.type_of(target)
    distance, terrain = hexes.apart(firer.at, target.at), setting.hexes[target.at]
    if not target.live:
        return Barred("that is only where it was last seen", "6.1")
    if distance > reach:
        return Barred(f"it is {distance} hexes off, and the range is {reach}", "1.3")
    shot = Shot(
        weapon=kind,
        firer=firer.level,
        target=target.level,
        hexes=distance,
        torpedo_target=is_torpedo_target(setting, target),
        storm=weather_for(known, firer).strength,
    )
    if barred := barred_by_water(shot, book):
        return barred
    if occupied is None:
        occupied = occupied_around(known, firer)
    if blocked := obstacle(setting, firer, target, occupied, torpedo=kind == "T"):
        in_air = firer.level not in SUBMERGED and target.level not in SUBMERGED
        if not (kind == "R" and in_air and _is_spotted(known, firer, target, occupied)):
            return Barred(
                f"{blocked} is in the way" + (", and no friend is spotting it" if kind == "R" and in_air else ""), "3.1"
            )
    cover = terrain if terrain in ("rough", "high") and target.level != "air" else None
    return _number_to_hit(shot, attack, reach, theirs.defence, bool(blocked), cover, book)


@lru_cache(maxsize=4096)
def _number_to_hit(
    shot: Shot, attack: int, reach: int, defence: int, indirect: bool, cover: str | None, book: Book
) -> Ruling:
    terms = water_terms(shot, book)
    if indirect:
        terms.append(book.term("shooting.indirect", "indirect fire"))
    if 2 * shot.hexes > reach + 1:
        terms.append(book.term("shooting.long_range", "beyond half range"))
    if cover:
        terms.append(book.term(f"shooting.cover.{cover}", f"{cover} ground"))
    return Ruling.of(
        "To hit: 2d6 at or under",
        Term(attack, f"{WEAPONS[shot.weapon]} attack", "1.3", "house"),
        Term(-defence, "defence", "1.3", "house"),
        *terms,
    )


def chart_bonus(weapon: WeaponType, book: Book) -> int:
    """Rules 1.4 and 3.6."""
    return book.values.rockets.on_the_chart if weapon in ("R", "T") else 0


def shoot(umpire: Umpire, firer: Unit, weapon: int, contact: Contact) -> None:
    setting, known, enemy = umpire.setting, umpire.knowledge(firer.side), umpire.setting.enemy_of(firer.side)
    kind, name = setting.type_of(firer).weapons[weapon][0], setting.name_of(contact)
    need = aim(known, firer, weapon, contact, surface_hexes(each for each in all_afloat(umpire) if each is not firer))
    if isinstance(need, Barred):
        if contact.fate == "afloat":
            umpire.tell(firer.side, f"{firer.name} cannot fire at {name}: {need.why}.", need.clause)
        return
    target, firer.fired = behind(umpire, firer.side, contact.id), umpire.world.turn
    look_round(umpire, firer)
    notice(umpire, firer.key)
    purpose = firer.rolls("1.3", f"weapon {weapon + 1}", before=(enemy,), words=f"its {WEAPONS[kind]} at {name}")
    hit, working = roll_under(need, umpire.dice, purpose)
    outcome, seen = "a hit" if hit else "a miss", watched(umpire, firer)
    line = hexes.centre(firer.at), hexes.centre(target.at)
    umpire.tell(
        firer.side, f"{firer.name} fires its {WEAPONS[kind]} at {name}: {outcome}.", "1.3", "fire", working, line
    )
    # The working would give away the range and the weather of a firer that is not in sight.
    source = f"{setting.name_of(seen)} fires its {WEAPONS[kind]}" if seen else "Something unseen fires"
    umpire.tell(
        enemy,
        f"{source} at {target.name}: {outcome}.",
        "1.3",
        "fire",
        working if seen else (),
        line if seen else line[1:],
    )
    if hit:
        suffer(umpire, target, chart_bonus(kind, setting.book), openly=True)


def why_not_fight(unit: Unit, contact: Contact) -> Barred | None:
    if not contact.live or contact.at != unit.at or unit.level == "air":
        return Barred("physical combat needs both in one hex", "1.5")
    return Barred(f"it is {whereabouts(contact)}, on another level", "3.8") if contact.level != unit.level else None


def strength(known: Knowledge, piece: Piece) -> Ruling:
    kind = known.setting.type_of(piece)
    felt = weather_for(known, piece).strength
    storm = [known.setting.book.term(f"{felt}_storm.to_hit", "in a storm")] if felt else []
    return Ruling.of(
        f"{kind.name}: added to a d6",
        Term(kind.size, "size", "1.5", "house"),
        Term(kind.hand_to_hand, "built for it", "1.5", "house"),
        *storm,
    )


def fight(umpire: Umpire, unit: Unit, contact: Contact) -> None:
    """Rule 1.5: an opposed roll. The loser rolls on the chart."""
    known, target = umpire.knowledge(unit.side), behind(umpire, unit.side, contact.id)
    adds = [strength(known, each) for each in (unit, contact)]
    rolls = [
        umpire.dice.roll(D6, ours.rolls("1.5", "fight", before=(theirs.side,), words="hand to hand"))
        for ours, theirs in ((unit, target), (target, unit))
    ]
    margin = rolls[0] + adds[0].total - rolls[1] - adds[1].total
    working = (adds[0], Throw("Attacker", 6, (rolls[0],)), adds[1], Throw("Defender", 6, (rolls[1],)))
    outcome = "wins" if margin > 0 else "loses" if margin else "neither gives way"
    attacker = watched(umpire, unit)
    assert attacker, "units in one hex and on one level always see each other"
    for side, names in ((unit.side, (unit, contact)), (target.side, (attacker, target))):
        first, second = map(umpire.setting.name_of, names)
        umpire.tell(
            side,
            f"{first} fights {second} hand to hand, and {outcome}.",
            "1.5",
            "fire",
            working,
            (hexes.centre(unit.at),),
        )
    if margin:
        suffer(umpire, target if margin > 0 else unit, openly=True)
