"""An action that the enemy may react to, from its first step to the close combat that may end it."""

from collections.abc import Sequence

from msgspec.structs import replace

from starshell.rulesets.infantry import fog
from starshell.rulesets.infantry.combat import fight_if_in_contact
from starshell.rulesets.infantry.fire import KEEPS_INITIATIVE, Effect, shot_at
from starshell.rulesets.infantry.light import fire_very_flare, put_out_lamp
from starshell.rulesets.infantry.reaction import Reaction, by_standing_order, flare_before
from starshell.rulesets.infantry.shooting import RESULTS, report, roll_at, suffer
from starshell.rulesets.infantry.victory import leave_if_safe
from starshell.rulesets.infantry.world import Stand, Stir, Umpire, Way

Lost = tuple[str, str] | None
"""Why the initiative is lost, and the clause, if it is."""


def set_off(umpire: Umpire, side: str, stir: Stir) -> Lost:
    """Carries it through, unless the enemy must first be asked."""
    movers = [umpire.world.sides[side].stands[way.stand] for way in stir.ways]
    enemy = umpire.knowledge(umpire.setting.enemy_of(side))
    for mover in movers:
        fog.break_cover(umpire, mover)
    if not enemy.own.is_asked:
        return carry_through(umpire, side, stir, by_standing_order(enemy, stir, movers))
    fog.look_round(umpire)
    ways = [replace(way, stand=fog.show(umpire, mover).id) for way, mover in zip(stir.ways, movers, strict=True)]
    umpire.world.secret.awaiting, enemy.own.asked_about = stir, Stir(stir.what, ways)
    return None


def carry_through(umpire: Umpire, side: str, stir: Stir, reactions: Sequence[Reaction]) -> Lost:
    movers = [umpire.world.sides[side].stands[way.stand] for way in stir.ways]
    stops, at_lamp = [len(way.points) - 1 for way in stir.ways], stir.what == "lamp"
    _begin(umpire, stir, movers)
    for reaction in sorted(reactions, key=lambda each: (each.step, each.way, each.firer.at)):
        mover = movers[reaction.way]
        if reaction.step <= stops[reaction.way] and mover.fate == "fighting" and not (at_lamp and mover.lamp_out):
            mover.at = stir.ways[reaction.way].points[reaction.step]
            if _react(umpire, reaction, mover, at_lamp) != "none":
                stops[reaction.way] = reaction.step
    if at_lamp:
        return None
    for mover, way, stop in zip(movers, stir.ways, stops, strict=True):
        _arrive(umpire, mover, way, stop)
    fallen = [mover for mover in movers if mover.nerve == "suppressed" or mover.fate == "killed"]
    beaten = stir.what == "move" and not fight_if_in_contact(umpire, [e for e in movers if e.fate == "fighting"])
    for mover in movers:
        leave_if_safe(umpire, mover)
    if beaten:
        return "the close combat is lost", "1.2"
    return (f"{fallen[0].name} was stopped by fire as it moved", "1.2") if fallen else None


def _begin(umpire: Umpire, stir: Stir, movers: Sequence[Stand]) -> None:
    for mover, way in zip(movers, stir.ways, strict=True):
        mover.heading = way.heading
        if stir.what == "stand-up":
            mover.hugging = False
        if stir.what in ("move", "pivot"):
            put_out_lamp(umpire, mover)


def _react(umpire: Umpire, reaction: Reaction, mover: Stand, at_lamp: bool) -> Effect:
    setting, firer = umpire.setting, reaction.firer
    known = umpire.knowledge(firer.side)
    shot = shot_at(known, firer, mover, reaction.ambush)
    if reaction.flare_first and (flare := flare_before(known, firer, mover, shot)):
        fire_very_flare(umpire, flare)
    effect, working = roll_at(umpire, firer, mover, reaction.ambush)
    only_the_lamp = setting.class_of(mover).armoured and not shot.armoured
    result = RESULTS["none" if only_the_lamp else suffer(umpire, mover, effect)]
    if at_lamp and effect in KEEPS_INITIATIVE:
        mover.lamp_out, result = True, "the light is out" if only_the_lamp else f"{result}, and the light is out"
        put_out_lamp(umpire, mover)
    firer.spent = fog.show(umpire, firer).spent = effect == "none"
    verb, clause = ("ambushes", "4.6") if reaction.ambush else ("reacts to", "8.2" if at_lamp else "4.5")
    report(umpire, firer, verb, mover, result, clause, working)
    return effect


def _arrive(umpire: Umpire, mover: Stand, way: Way, stop: int) -> None:
    setting, enemy = umpire.setting, umpire.setting.enemy_of(mover.side)
    mover.at = way.points[stop]
    if stop:
        mover.came_from = way.points[0]
        fog.reveal(umpire, enemy, setting.ground.holding(mover.at))
        fog.break_cover(umpire, mover)
    if stop and mover.fate == "fighting":
        umpire.tell(mover.side, f"{mover.name} moves, and is {fog.whereabouts(setting, mover.at)}.", "3.1", "routine")
    fog.look_along(umpire, mover, way.points, stop + 1)
