"""Ways to change what a side has not perceived, for the conformance kit to hunt leaks with."""

from random import Random

from msgspec.structs import replace

from starshell.core.contacts import enemy_twins, last_noticed, watched
from starshell.core.geometry import ahead, distance
from starshell.core.ruleset import Twins
from starshell.rulesets.infantry.bases import snap
from starshell.rulesets.infantry.fog import look_round
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.world import Stand, Umpire, World


def _unseen(umpire: Umpire, side: str) -> list[Stand]:
    at_rest = umpire.world.turn and not umpire.world.secret.awaiting
    return [stand for stand in umpire.enemy(side).fighting if at_rest and not watched(umpire, stand)]


def move_an_unseen_stand(umpire: Umpire, side: str, chance: Random) -> bool:
    """A hidden one, to other cover that may be in plain view."""
    setting, known = umpire.setting, umpire.knowledge(side)
    if not (unseen := _unseen(umpire, side)):
        return False
    stand = chance.choice(unseen)
    at = snap(setting.table.nearest(ahead(stand.at, chance.uniform(0, 360), chance.uniform(1, 8))))
    others = [each.at for own in umpire.world.sides.values() for each in own.fighting]
    fits = setting.ground.admits(setting.class_of(stand).role, at) and all(distance(at, each) > 2 for each in others)
    unnoticed = (
        setting.ground.cover_at(at) if stand.hidden else not any(sees(known, e.at, at) for e in known.own.fighting)
    )
    stand.at = at
    # It may now see what it did not, which is the enemy's business alone.
    look_round(umpire)
    return bool(fits and unnoticed)


def kill_an_unseen_stand(umpire: Umpire, side: str, chance: Random) -> bool:
    unseen = _unseen(umpire, side)
    if len(umpire.enemy(side).fighting) < 8 or not unseen:
        return False
    chance.choice(unseen).fate = "killed"
    look_round(umpire)
    return True


def change_the_standing_orders(umpire: Umpire, side: str, chance: Random) -> bool:
    """A reaction that is withheld must look just like one that could not be made."""
    for stand in umpire.enemy(side).fighting:
        stand.reacts = "ambush" if stand.reacts == "hold" else "hold"
    return True


def rename_and_rearm_the_enemy(umpire: Umpire, side: str, chance: Random) -> bool:
    enemy = umpire.enemy(side)
    for stand in enemy.fighting:
        stand.name = f"Twin {chance.randrange(1000)}"
        stand.very_flares += 5 * (stand.very_flares > 0)
    for battery in enemy.batteries:
        battery.missions += 5
    return True


def _outwardly(stand: Stand) -> Stand:
    return replace(stand, name="", reacts="hold", very_flares=0)


def told(one: World, other: World, side: str, since: int) -> bool:
    """A stand that differs has been shown, or an unseen one has sent other flares, smoke or shells."""
    pairs = enemy_twins(one, other, side)
    differing = [stand.key for stand, twin in pairs if _outwardly(stand) != _outwardly(twin)]
    shown = any(last_noticed(key, one, other) >= since for key in differing)
    return shown or _from_afar(one) != _from_afar(other)


def _from_afar(world: World) -> object:
    return world.common.flares_fired, world.common.flares, world.common.smoke, world.common.shelled


FORKS = (move_an_unseen_stand, kill_an_unseen_stand, change_the_standing_orders, rename_and_rearm_the_enemy)
TWINS = Twins.of(FORKS, told, tells=lambda world: world.turn)
