"""Section 1: the turn, which runs on by itself until a player has something to decide."""

from starshell.core.inputs import NONE, Answers
from starshell.core.words import counted
from starshell.rulesets.coastal.activation import activate, carry_on
from starshell.rulesets.coastal.aircraft import fly
from starshell.rulesets.coastal.bag import draw, fill, free_to_act, spend_die
from starshell.rulesets.coastal.deployment import deploy, has_choice
from starshell.rulesets.coastal.diving import end_of_turn, submerge
from starshell.rulesets.coastal.fog import keep_watch
from starshell.rulesets.coastal.hunt_orders import pass_from
from starshell.rulesets.coastal.hunting import claim, strew
from starshell.rulesets.coastal.planning import give_standing_order, plan_from, vessel_ordered
from starshell.rulesets.coastal.plans import Plan
from starshell.rulesets.coastal.standing import standing_plan
from starshell.rulesets.coastal.torpedoes import run_torpedoes, run_torpedoes_of_the_lost
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.victory import end_if_over
from starshell.rulesets.coastal.visibility import roll_shift
from starshell.rulesets.coastal.world import Knowledge, Umpire


def begin(umpire: Umpire) -> None:
    world = umpire.world
    light, sea = world.common.light.replace("-", " "), umpire.setting.sea
    umpire.announce(f"{light.capitalize()}, {sea} sea, {counted(umpire.setting.turns, 'turn')}.", "3.1")
    world.waiting_for = [side for side, own in world.sides.items() if has_choice(own)]
    if not world.waiting_for:
        _start_turn(umpire)
        play_on(umpire, None)


def step(umpire: Umpire, side: str, answers: Answers) -> None:
    world, known = umpire.world, umpire.knowledge(side)
    if world.turn == 0:
        deploy(known, answers)
        world.waiting_for = [each for each in world.waiting_for if each != side]
        if not world.waiting_for:
            _start_turn(umpire)
            play_on(umpire, None)
        return
    if known.own.to_strew:
        strew(umpire, side, answers["wreckage"] != NONE)
    elif known.own.to_claim:
        claim(umpire, side, answers["claim"] != NONE)
    elif (vessel := vessel_ordered(known, answers)).steers:
        _steer(umpire, known, vessel, answers)
    else:
        spend_die(known, vessel)
        _act_off_the_surface(umpire, vessel, answers)
    play_on(umpire, side)


def _steer(umpire: Umpire, known: Knowledge, vessel: Vessel, answers: Answers) -> None:
    plan = plan_from(known, vessel, answers)
    give_standing_order(known, vessel, answers)
    if activation := known.own.activation:
        activation.plan, activation.answers = plan, answers
    else:
        spend_die(known, vessel)
        activate(umpire, vessel, plan, answers)


def _act_off_the_surface(umpire: Umpire, vessel: Vessel, answers: Answers) -> None:
    umpire.world.activations += 1
    vessel.acted, vessel.given_away = True, False
    if vessel.fate == "airborne":
        line, weapon, target = pass_from(vessel, answers)
        vessel.at, vessel.heading = line.at, line.heading
        fly(umpire, vessel, weapon, target)
        return
    run_torpedoes(umpire, vessel)
    if vessel.afloat:
        submerge(umpire, vessel)


def play_on(umpire: Umpire, side: str | None) -> None:
    """Finish that side's activation, if there is one, and draw dice until somebody must be asked."""
    world = umpire.world
    while not world.result:
        if side and world.sides[side].activation and not carry_on(umpire, side):
            break
        if side := next((each for each, own in world.sides.items() if own.to_strew or own.to_claim), None):
            break
        if world.common.turn_ending:
            _finish_turn(umpire)
        elif end_if_over(umpire):
            _count_the_unseen(umpire)
        elif (side := _next_side(umpire)) is None:
            _end_turn(umpire)
        elif routine := _routine(known := umpire.knowledge(side)):
            spend_die(known, routine[0])
            activate(umpire, *routine, answers={})
        else:
            break
    world.waiting_for = [side] if side and not world.result else []
    world.pausing = any(own.activation for own in world.sides.values())


def _next_side(umpire: Umpire) -> str | None:
    for side, own in umpire.world.sides.items():
        if own.together and free_to_act(umpire.knowledge(side)):
            return side
        own.together = 0
    return draw(umpire)


def _routine(known: Knowledge) -> tuple[Vessel, Plan] | None:
    """A vessel to move unasked, if all that are left have standing orders and one can safely keep them."""
    waiting = free_to_act(known)
    if all(vessel.standing for vessel in waiting):
        for vessel in waiting:
            leader_has_gone = all(vessel.standing != each.id for each in waiting)
            if leader_has_gone and (plan := standing_plan(known, vessel)):
                return vessel, plan
    return None


def _start_turn(umpire: Umpire) -> None:
    world = umpire.world
    world.turn += 1
    world.common.star_shells = [shell for shell in world.common.star_shells if shell.until >= world.turn]
    for own in world.sides.values():
        own.tracks = {name: track for name, track in own.tracks.items() if track.turn >= world.turn - 1}
        for vessel in own.vessels.values():
            vessel.acted = False
    fill(umpire)
    if world.common.light == "daylight":
        umpire.announce(f"Turn {world.turn}.", "1.1", "turn")
    else:
        throw, shift = roll_shift(umpire), world.common.shift
        weather = f"{abs(shift)} cm {'better' if shift > 0 else 'worse'} than usual" if shift else "as usual"
        umpire.announce(f"Turn {world.turn}. Visibility is {weather}.", "3.2", "turn", (throw,))
    keep_watch(umpire)


def _end_turn(umpire: Umpire) -> None:
    world = umpire.world
    for own in world.sides.values():
        run_torpedoes_of_the_lost(umpire, own)
    for own in world.sides.values():
        for boat in sorted(own.in_play, key=lambda each: each.at):
            if boat.under:
                end_of_turn(umpire, boat)
    world.common.turn_ending = True


def _finish_turn(umpire: Umpire) -> None:
    world = umpire.world
    world.common.turn_ending = False
    _count_the_unseen(umpire)
    if not end_if_over(umpire, time_is_up=world.turn == umpire.setting.turns):
        _start_turn(umpire)


def _count_the_unseen(umpire: Umpire) -> None:
    world, tally = umpire.world, umpire.world.secret.tally
    for own in world.sides.values():
        for vessel in own.lookouts:
            tally.vessel_turns += 1
            tally.unseen_turns += tally.last_sighted.get(vessel.key) != world.turn
