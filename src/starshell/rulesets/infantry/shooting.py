"""Fire as it is carried out: at a stand (4.1 to 4.4), at a feature (2.3) and at a flare (8.9)."""

from collections.abc import Sequence

from starshell.core.contacts import watched
from starshell.core.dice import D6, Purpose
from starshell.core.rulings import Ruling, Throw, Working
from starshell.core.words import listed
from starshell.rulesets.infantry.fire import KEEPS_INITIATIVE, Effect, Shot, shot_at, upon, volley
from starshell.rulesets.infantry.fog import give_away, in_table_order, look_round, reveal, show, take_off
from starshell.rulesets.infantry.ground import Feature
from starshell.rulesets.infantry.light import put_out_lamp
from starshell.rulesets.infantry.world import Flare, Stand, Umpire, is_night

RESULTS: dict[Effect, str] = {"none": "no effect", "pinned": "pinned", "suppressed": "suppressed", "killed": "killed"}


def openly(umpire: Umpire, stand: Stand, clause: str, what: str, at: str = "") -> Purpose:
    """A roll that both sides are told of."""
    return stand.rolls(clause, what, before=(umpire.setting.enemy_of(stand.side),), words=at and f"{what} at {at}")


def suffer(umpire: Umpire, stand: Stand, effect: Effect) -> Effect:
    """Returns what it comes to."""
    effect = upon(stand.nerve, effect)
    if effect == "suppressed" or (effect == "pinned" and stand.nerve == "steady"):
        stand.nerve = effect
    if contact := watched(umpire, stand):
        contact.nerve = stand.nerve
    if effect in KEEPS_INITIATIVE:
        put_out_lamp(umpire, stand)
    if effect == "killed":
        take_off(umpire, stand, "killed")
    return effect


def roll_at(umpire: Umpire, firer: Stand, target: Stand, ambush: bool = False) -> tuple[Effect, Working]:
    """Each has sight of the other, so each side knows of both from here on."""
    known = umpire.knowledge(firer.side)
    shot = shot_at(known, firer, target, ambush)
    show(umpire, target)
    give_away(umpire, firer)
    show(umpire, firer).night_sights |= firer.night_sights and shot.night and not ambush
    purpose = openly(umpire, firer, "4.1", "fire", name_for(umpire, firer.side, target))
    return volley(shot, umpire.setting.book, umpire.dice, purpose)


def report(umpire: Umpire, firer: Stand, verb: str, target: Stand, result: str, clause: str, working: Working) -> None:
    for side in umpire.world.sides:
        one, other = (name_for(umpire, side, each) for each in (firer, target))
        harmed = side == target.side and result != RESULTS["none"]
        text = f"{one} {verb} {other}: {result}."
        umpire.tell(side, text, clause, "harm" if harmed else "fire", working, (firer.at, target.at))


def name_for(umpire: Umpire, side: str, stand: Stand) -> str:
    """What that side calls a stand that is its own, or that it has been shown."""
    if stand.side == side:
        return stand.name
    return umpire.setting.name_of(umpire.world.sides[side].contacts[umpire.world.secret.known_as[stand.key]])


def fire_at_stand(umpire: Umpire, firers: Sequence[Stand], target: Stand) -> bool:
    """Returns whether the best result keeps the initiative. Nobody fires at the dead."""
    effects = []
    for firer in in_table_order(firers):
        if target.fate == "fighting":
            effect, working = roll_at(umpire, firer, target)
            effects.append(suffer(umpire, target, effect))
            report(umpire, firer, "fires at", target, RESULTS[effects[-1]], "4.1", working)
    return any(effect in KEEPS_INITIATIVE for effect in effects)


def shot_at_flare(firer: Stand) -> Shot:
    return Shot(firer=firer.kind)


def fire_at_flare(umpire: Umpire, firers: Sequence[Stand], flare: Flare) -> bool:
    effects = []
    for firer in in_table_order(firers):
        if flare in umpire.world.common.flares and flare.height != "fallen":
            give_away(umpire, firer)
            purpose = openly(umpire, firer, "8.9", "fire", f"flare {flare.id}")
            effect, working = volley(shot_at_flare(firer), umpire.setting.book, umpire.dice, purpose)
            result = _strike_flare(umpire, flare, effect)
            for side in umpire.world.sides:
                text = f"{name_for(umpire, side, firer)} fires at flare {flare.id}: {result}."
                umpire.tell(side, text, "8.9", "fire", working, (firer.at, flare.at))
            effects.append(effect)
    return any(effect in KEEPS_INITIATIVE for effect in effects)


def _strike_flare(umpire: Umpire, flare: Flare, effect: Effect) -> str:
    if effect == "killed":
        umpire.world.common.flares.remove(flare)
        return "it goes out"
    if effect != "suppressed":
        return "it burns on"
    if flare.height == "high":
        flare.height = "low"
        return "it sinks, and is now a low flare"
    flare.height, flare.last_turn = "fallen", umpire.world.turn
    return "it falls to earth"


def recon_by_fire(umpire: Umpire, firers: Sequence[Stand], feature: Feature) -> bool:
    setting, side = umpire.setting, firers[0].side
    enemy, aim = setting.enemy_of(side), setting.ground.middles[feature.number]
    need = Ruling("Any die of at least", (setting.book.term("recon.finds_on", "recon by fire"),))
    faces = tuple(umpire.dice.roll(D6, firer.rolls("2.3", "recon by fire", need=need)) for firer in firers)
    for firer in in_table_order(firers):
        give_away(umpire, firer)
    look_round(umpire)
    for firer in in_table_order(firers):
        if is_night(umpire.knowledge(side)) or watched(umpire, firer):
            text = f"{name_for(umpire, enemy, firer)} fires blind into {feature}."
            umpire.tell(enemy, text, "2.3", "fire", flash=(firer.at, aim))
    found = max(faces) >= need.total
    there = [each for each in umpire.enemy(side).fighting if setting.ground.cover_at(each.at) is feature]
    result = "nothing stirs" if not found else "the enemy is there" if there else "it is empty"
    text = f"Recon by fire at {feature}, by {listed([firer.name for firer in firers])}: {result}."
    umpire.tell(side, text, "2.3", "fire", (need, Throw("one a firer", 6, faces)), (firers[0].at, aim))
    if found:
        reveal(umpire, enemy, [feature])
        for stand in in_table_order(there):
            show(umpire, stand)
    return found
