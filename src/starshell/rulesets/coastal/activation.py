"""Rule 2.3: one vessel's activation, stop by stop, pausing when its side learns something."""

from starshell.core.contacts import behind
from starshell.core.geometry import distance
from starshell.core.inputs import Answers
from starshell.core.words import listed
from starshell.rulesets.coastal.beams import put_out
from starshell.rulesets.coastal.damage import burn, repair
from starshell.rulesets.coastal.diving import carry_on_diving
from starshell.rulesets.coastal.equipment import is_ready, lights_due, try_radar, use_lights
from starshell.rulesets.coastal.fog import keep_watch, may_attack
from starshell.rulesets.coastal.gunnery import guns_ready, name_gun, open_fire, why_not_bearing
from starshell.rulesets.coastal.hunting import attack_if_bearing
from starshell.rulesets.coastal.movement import run_leg
from starshell.rulesets.coastal.plans import Activation, Plan
from starshell.rulesets.coastal.spotting import search
from starshell.rulesets.coastal.standing import has_a_shot, weapon_reach
from starshell.rulesets.coastal.torpedoes import launch, run_torpedoes
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.world import Knowledge, Umpire


def activate(umpire: Umpire, vessel: Vessel, plan: Plan, answers: Answers) -> None:
    own = umpire.world.sides[vessel.side]
    umpire.world.activations += 1
    activation = own.activation = Activation(vessel=vessel.id, plan=plan, answers=answers)
    activation.spotted = [contact.id for contact in own.contacts.values() if vessel.id in contact.seen_by]
    vessel.acted, vessel.given_away, vessel.wake = True, False, [vessel.at]
    if plan.dive or vessel.dive:
        carry_on_diving(umpire, vessel)
    had_a_beam = vessel.lamp is not None
    put_out(umpire, vessel)
    run_torpedoes(umpire, vessel)
    if plan.radar and not vessel.dive:
        try_radar(umpire, vessel, activation)
    if had_a_beam or activation.radar:
        keep_watch(umpire)


def carry_on(umpire: Umpire, side: str) -> bool:
    """Go on with the side's active vessel. False if it has paused for new orders."""
    known = umpire.knowledge(side)
    activation = known.own.activation
    assert activation
    vessel = known.own.vessels[activation.vessel]
    if not activation.under_way:
        if _pauses(known, vessel, activation):
            return False
        activation.under_way, vessel.speed = True, activation.plan.speed
    while vessel.afloat:
        if not _work_the_stop(umpire, known, vessel, activation):
            return False
        if activation.stop == activation.plan.last_stop or not vessel.afloat:
            break
        activation.stop, activation.turned = activation.stop + 1, False
        if not run_leg(umpire, vessel):
            del activation.plan.turns[activation.stop + 1 :]
            activation.news = "has run into something"
    if vessel.afloat:
        repair(umpire, vessel, activation.plan.repair)
        burn(umpire, vessel)
    known.own.activation, vessel.dazzled = None, False
    keep_watch(umpire, vessel if vessel.afloat else None)
    return True


def _work_the_stop(umpire: Umpire, known: Knowledge, vessel: Vessel, activation: Activation) -> bool:
    """Look, light, search, turn, fire. Each is done once, so a stop can be entered again after a pause."""
    keep_watch(umpire, vessel)
    if not vessel.afloat:
        return True  # A blind that has been seen.
    if lights_due(known, vessel, activation):
        if _pauses(known, vessel, activation):
            return False
        use_lights(umpire, vessel, activation)
    search(umpire, vessel, activation)
    if _pauses(known, vessel, activation):
        return False
    if not activation.turned:
        activation.turned = True
        # A crash may have jammed the rudder since the turn was ordered.
        if (turn := activation.plan.turns[activation.stop]) and not vessel.lost("rudder"):
            vessel.heading = round(vessel.heading + turn, 3) % 360
            keep_watch(umpire, vessel)
    attack_if_bearing(umpire, vessel, activation.plan.attacks)
    _fire_guns(umpire, known, vessel, activation)
    _launch_torpedoes(umpire, known, vessel, activation)
    return not _pauses(known, vessel, activation)


def _pauses(known: Knowledge, vessel: Vessel, activation: Activation) -> bool:
    """Only if there is news, and something left to decide. It depends on nothing that the side does not know."""
    news, gained = activation.news, activation.gained
    activation.news, activation.gained = "", []
    if not (news or gained) or not vessel.afloat:
        return False
    reach = weapon_reach(known, vessel)
    contacts = [known.own.contacts[each] for each in gained]
    in_reach = [known.setting.name_of(each) for each in contacts if each.live and distance(vessel.at, each.at) <= reach]
    activation.paused_for = f"can attack {listed(in_reach)}" if in_reach else news
    if in_reach or vessel.standing:
        return bool(in_reach)
    can_steer = not activation.turned or activation.stop < activation.plan.last_stop
    return bool(news) and (
        can_steer or has_a_shot(known, vessel) or bool(known.own.markers) or is_ready(known, vessel, "star-shell")
    )


def _fire_guns(umpire: Umpire, known: Knowledge, vessel: Vessel, activation: Activation) -> None:
    setting, aims = umpire.setting, activation.plan.guns
    volleys: dict[str, list[int]] = {}
    for gun in guns_ready(known, vessel) if any(aims) else ():
        if (aim := aims[gun]) and activation.due(aim.stop):
            volleys.setdefault(aim.target, []).append(gun)
            aims[gun] = None
    for target, guns in volleys.items():
        contact = known.own.contacts[target]
        if not may_attack(known, vessel, contact):
            continue
        hindered = {gun: why for gun in guns if (why := why_not_bearing(setting, vessel, gun, contact))}
        for gun, why in hindered.items():
            text = f"{vessel.name}'s {name_gun(setting, vessel, gun)} holds fire: {setting.name_of(contact)} is {why}."
            umpire.tell(vessel.side, text, "7.2")
        if bearing := [gun for gun in guns if gun not in hindered]:
            open_fire(umpire, vessel, bearing, behind(umpire, vessel.side, target))
            if not contact.live:
                activation.news = f"has sunk {setting.name_of(contact)}"


def _launch_torpedoes(umpire: Umpire, known: Knowledge, vessel: Vessel, activation: Activation) -> None:
    plan = activation.plan
    if plan.torpedoes and activation.due(plan.torpedoes.stop):
        contact, plan.torpedoes = known.own.contacts[plan.torpedoes.target], None
        if may_attack(known, vessel, contact) and (count := min(plan.salvo, vessel.tubes_ready)):
            launch(umpire, vessel, count, umpire.setting.name_of(contact))
