"""Rule 1.1: the initiative phase, and then each side's units in turn."""

from starshell.core.dice import Purpose
from starshell.core.inputs import NONE, Answers
from starshell.core.rulings import Throw
from starshell.rulesets.hexsea.combat import fight, shoot
from starshell.rulesets.hexsea.fog import look_round
from starshell.rulesets.hexsea.mines import lay, sweep
from starshell.rulesets.hexsea.movement import travel, unseen_by
from starshell.rulesets.hexsea.orders import ALL_WAIT, FIGHT, MINE, SPOT, has_firing_choice, route_from, weapons_from
from starshell.rulesets.hexsea.storms import batter, drift
from starshell.rulesets.hexsea.victory import end_if_over
from starshell.rulesets.hexsea.world import Activation, Umpire, Unit


def step(umpire: Umpire, side: str, answers: Answers) -> None:
    own = umpire.world.sides[side]
    unit = own.units[str(answers["unit"])]
    if own.activation:
        own.activation = None
        _use_weapons(umpire, unit, answers)
    else:
        _activate(umpire, unit, answers)
    if answers.get("rest", NONE) == ALL_WAIT:
        for other in own.afloat:
            if not other.acted:
                _activate(umpire, other, {})
    play_on(umpire)


def _activate(umpire: Umpire, unit: Unit, answers: Answers) -> None:
    known, duty = umpire.knowledge(unit.side), answers.get(f"{unit.id}.duty")
    umpire.world.activations += 1
    unit.acted, unit.spotting, unit.path = True, duty == SPOT, [unit.at]
    if duty == FIGHT:
        fight(umpire, unit, known.own.contacts[str(answers[f"{unit.id}.opponent"])])
    elif duty == SPOT:
        umpire.tell(unit.side, f"{unit.name} spots for its side's rockets.", "1.5", "routine")
    route, unseen = route_from(known, unit, answers), unseen_by(umpire, unit.side)
    used = _use_weapons(umpire, unit, answers)
    if route and route.steps:
        travel(umpire, unit, route, unseen)
        look_round(umpire, unit)
    if unit.fate == "afloat":
        sweep(umpire, unit)
        if route and route.steps and has_firing_choice(known, unit, used):
            known.own.activation = Activation(unit.id, used)


def _use_weapons(umpire: Umpire, unit: Unit, answers: Answers) -> list[int]:
    chosen = weapons_from(umpire.knowledge(unit.side), unit, answers)
    for weapon, target in chosen.items():
        if target != MINE:
            shoot(umpire, unit, weapon, umpire.world.sides[unit.side].contacts[target])
        elif unit.mines:
            lay(umpire, unit)
    return list(chosen)


def play_on(umpire: Umpire) -> None:
    world = umpire.world
    to_act = world.common.to_act
    while not world.result:
        while to_act and not _has_more(umpire, to_act[0]):
            to_act.pop(0)
        end_if_over(umpire, turn_done=not to_act)
        if to_act or world.result:
            break
        _initiative_phase(umpire)
    world.waiting_for = [] if world.result else to_act[:1]
    world.pausing = not world.result and any(own.activation for own in world.sides.values())


def _has_more(umpire: Umpire, side: str) -> bool:
    own = umpire.world.sides[side]
    return bool(own.activation) or any(not unit.acted for unit in own.afloat)


def _initiative_phase(umpire: Umpire) -> None:
    world, sides = umpire.world, list(umpire.world.sides)
    world.turn += 1
    faces = umpire.dice.roll_off(Purpose("1.1", "initiative", seen_by=tuple(sides)))
    world.common.to_act += sides if faces[0] > faces[1] else sides[::-1]
    rolls = tuple(
        Throw(umpire.setting.names[side], 6, (face,), "house") for side, face in zip(sides, faces, strict=True)
    )
    umpire.announce(
        f"Turn {world.turn}. First to act: {umpire.setting.names[world.common.to_act[0]]}.", "1.1", "turn", rolls
    )
    for own in world.sides.values():
        for unit in own.afloat:
            unit.acted = unit.spotting = False
    drift(umpire)
    look_round(umpire)
    batter(umpire)
