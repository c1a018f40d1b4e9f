"""Section 8: torpedoes."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from starshell.core.contacts import contact_of, notice
from starshell.core.dice import D6, D10, Dice, Pool, Purpose
from starshell.core.geometry import Point, ahead, distance, inside, nearest_on, tidy
from starshell.core.odds import ASKED, exact
from starshell.core.rulings import Ruling, Throw, Working
from starshell.core.words import compass, counted
from starshell.rulesets.coastal.damage import take_hits
from starshell.rulesets.coastal.fog import keep_watch, reveal, unmask
from starshell.rulesets.coastal.tables import LEGS, Book, Size, Speed
from starshell.rulesets.coastal.vessels import JUST_UNDER, Vessel
from starshell.rulesets.coastal.visibility import look_for, sight
from starshell.rulesets.coastal.world import Own, Setting, Torpedo, TorpedoSecrets, TorpedoTrack, Umpire, all_afloat

Strike = Literal["hit", "dud", "missed"]


def is_rushed(speed: Speed) -> bool:
    return LEGS[speed] > LEGS["slow"]


def number_to_strike(size: Size, rushed: bool, book: Book) -> Ruling:
    return Ruling.of(
        "Torpedo to hit: d10 at or under",
        book.term(f"torpedo_attack.to_hit.{size}", f"{size} target"),
        book.term("torpedo_attack.rushed", "launched above slow speed", times=rushed),
    )


def strike(size: Size, rushed: bool, book: Book, dice: Dice, purpose: Purpose) -> tuple[Strike, Working]:
    """Rules 8.1 and 8.2: it has met a hull, and rolls to hit, and then for a dud."""
    need = number_to_strike(size, rushed, book)
    roll = dice.roll(D10, replace(purpose, words="its torpedo, to hit", need=need))
    working: Working = (need, Throw("Rolled", 10, (roll,)))
    if roll > need.total:
        return "missed", working
    dud_on = book.values.torpedo_attack.dud_on
    roll = dice.roll(D6, replace(purpose, what="dud", words=f"its torpedo strikes, and is a dud on {dud_on} or more"))
    working += (Throw(f"A dud on {dud_on} or more", 6, (roll,), book.mark("torpedo_attack.dud_on")),)
    return "dud" if roll >= dud_on else "hit", working


@lru_cache(maxsize=64)
def strike_odds(size: Size, rushed: bool, book: Book) -> dict[Strike, Fraction]:
    return exact(lambda dice: strike(size, rushed, book, dice, ASKED)[0])


def warhead(book: Book) -> Pool:
    return Pool(book.values.torpedo.dice, 6)


def greatest_run(setting: Setting) -> float:
    return setting.rules.torpedo.run * setting.rules.torpedo_attack.runs


def launch(umpire: Umpire, boat: Vessel, count: int, at_what: str) -> None:
    own = umpire.world.sides[boat.side]
    umpire.tell(
        boat.side, f"{boat.name} launches {counted(count, 'torpedo', 'torpedoes')} at {at_what}.", "8.2", "fire"
    )
    umpire.world.secret.tally.attacks += 1
    unmask(umpire, boat)
    boat.torpedoes -= count
    for _ in range(count):
        own.launched += 1
        torpedo = Torpedo(f"t{own.launched}", boat.id, boat.at, boat.heading, is_rushed(boat.speed))
        own.torpedoes.append(torpedo)
        umpire.world.secret.torpedoes[f"{boat.side}/{torpedo.id}"] = TorpedoSecrets(passed=[boat.key])
        _run(umpire, boat, torpedo)


def run_torpedoes(umpire: Umpire, boat: Vessel) -> None:
    """Move all that this boat has running."""
    for torpedo in [each for each in umpire.world.sides[boat.side].torpedoes if each.boat == boat.id]:
        _run(umpire, boat, torpedo)


def run_torpedoes_of_the_lost(umpire: Umpire, own: Own) -> None:
    """Rule 8.2. They go by where they are, so that the order of their tracks says nothing of their side's list."""
    for torpedo in sorted(own.torpedoes, key=lambda each: (each.at, each.heading)):
        boat = own.vessels[torpedo.boat]
        # One that acted before it was lost has moved its torpedoes this turn already.
        if not boat.afloat and not boat.acted:
            _run(umpire, boat, torpedo)


def _run(umpire: Umpire, boat: Vessel, torpedo: Torpedo) -> None:
    setting, key = umpire.setting, f"{boat.side}/{torpedo.id}"
    secrets = umpire.world.secret.torpedoes[key]
    start, run = torpedo.at, setting.rules.torpedo.run
    shore = setting.land.met_by(start, torpedo.heading, run)
    run = run if shore is None else shore
    known_spent = False
    if not secrets.spent:
        true_run, known_spent = _meet_hulls(umpire, boat, torpedo, secrets, run)
        _show_track(umpire, boat, torpedo, secrets, tidy(ahead(start, torpedo.heading, true_run)))
    torpedo.at = tidy(ahead(start, torpedo.heading, run))
    torpedo.runs += 1
    over = torpedo.runs == setting.rules.torpedo_attack.runs or not inside(torpedo.at, setting.table.corners)
    if known_spent or over or shore is not None:
        umpire.world.sides[boat.side].torpedoes.remove(torpedo)
        del umpire.world.secret.torpedoes[key]
        secrets.spent = True
        if not known_spent:
            end = "has run its course" if shore is None else "should have reached the shore"
            umpire.tell(boat.side, f"{boat.name}'s torpedo {end}.", "8.2", "routine")
    if secrets.felt or (secrets.spent and setting.fog != "full"):
        umpire.enemy(boat.side).tracks.pop(secrets.track, None)


def _meet_hulls(
    umpire: Umpire, boat: Vessel, torpedo: Torpedo, secrets: TorpedoSecrets, run: float
) -> tuple[float, bool]:
    """How far it really runs, and whether its own side knows that it is spent."""
    setting = umpire.setting
    in_the_way = [
        (met, vessel)
        for vessel in all_afloat(umpire)
        if not vessel.blind and vessel.dive != JUST_UNDER and vessel.key not in secrets.passed
        if (met := setting.hull_of(vessel).met_by(torpedo.at, torpedo.heading, run)) is not None
    ]
    for met, vessel in sorted(in_the_way, key=lambda meeting: meeting[0]):
        secrets.passed.append(vessel.key)
        if torpedo.runs * setting.rules.torpedo.run + met < setting.rules.torpedo_attack.arms_after:
            if name := _name_if_watched(umpire, boat, vessel):
                umpire.tell(boat.side, f"{boat.name}'s torpedo passes under {name}, not yet armed.", "8.2", "fire")
        elif (result := _attack(umpire, boat, torpedo, vessel)) != "missed":
            secrets.spent, secrets.felt = True, result == "hit" or vessel.side != boat.side
            return met, result == "hit" or bool(_name_if_watched(umpire, boat, vessel))
    return run, False


def _name_if_watched(umpire: Umpire, boat: Vessel, vessel: Vessel) -> str | None:
    if vessel.side == boat.side:
        return vessel.name
    contact = contact_of(umpire, vessel)
    return umpire.setting.name_of(contact) if contact and contact.live and contact.kind else None


def _attack(umpire: Umpire, boat: Vessel, torpedo: Torpedo, target: Vessel) -> Strike:
    setting = umpire.setting
    name = _name_if_watched(umpire, boat, target)
    purpose = (boat.rolls if name else boat.in_secret)("8.2", "to hit", target)
    result, working = strike(setting.class_of(target).size, torpedo.rushed, setting.book, umpire.dice, purpose)
    if result == "hit":
        _explode(umpire, boat, target, working)
        return result
    if name:
        outcome = f"misses {name}" if result == "missed" else f"strikes {name}, and is a dud"
        umpire.tell(boat.side, f"{boat.name}'s torpedo {outcome}.", "8.1", "fire", working)
    if result == "dud" and target.side != boat.side:
        notice(umpire, boat.key)
        umpire.tell(target.side, f"A torpedo strikes {target.name}, and fails to explode.", "8.1", "fire")
    return result


def _explode(umpire: Umpire, boat: Vessel, target: Vessel, working: Working) -> None:
    """Both sides see the burst, and the vessel by its light."""
    setting, enemy = umpire.setting, umpire.setting.enemy_of(boat.side)
    purpose = replace(boat.rolls("8.1", "damage", target), seen_by=(boat.side, enemy), words="its torpedo's damage")
    faces = umpire.dice.throw(warhead(setting.book), purpose)
    damage = Throw("Damage", 6, faces, setting.book.mark("torpedo.dice"))
    contact = reveal(umpire, target, "burst")
    contact.harm += sum(faces)
    notice(umpire, boat.key)
    names = {target.side: target.name, setting.enemy_of(target.side): setting.name_of(contact)}
    for side, whose, shown in ((boat.side, f"{boat.name}'s", (*working, damage)), (enemy, "A", (damage,))):
        umpire.tell(
            side, f"{whose} torpedo hits {names[side]}, for {sum(faces)} damage.", "8.1", "fire", shown, (target.at,)
        )
    if activation := umpire.world.sides[boat.side].activation_of(boat):
        activation.news = f"has torpedoed {names[boat.side]}"
    take_hits(umpire, target, [faces], openly=True)
    keep_watch(umpire)


def _show_track(umpire: Umpire, boat: Vessel, torpedo: Torpedo, secrets: TorpedoSecrets, end: Point) -> None:
    setting = umpire.setting
    known = umpire.knowledge(setting.enemy_of(boat.side))
    own, seen_at, who = known.own, end, "Torpedo track"
    if setting.fog == "full":
        for viewer in own.lookouts:
            seen_at = tidy(nearest_on(torpedo.at, end, viewer.at))
            reach = sight(look_for(known, viewer, "tiny", "slow", seen_at, lit=False), setting.book)
            if distance(viewer.at, seen_at) < reach and not setting.land.blocks(viewer.at, seen_at):
                who = f"{viewer.name} sees a torpedo track"
                break
        else:
            return
    notice(umpire, boat.key)
    if not secrets.track:
        own.tracks_seen += 1
        secrets.track = f"track{own.tracks_seen}"
        umpire.tell(known.side, f"{who}, running {compass(torpedo.heading)}.", "8.2", "contact")
        own.stop_holding()
    own.tracks[secrets.track] = TorpedoTrack(seen_at, torpedo.heading, umpire.world.turn)
