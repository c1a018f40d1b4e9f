"""`captain`: plays as a sensible person would, from its side's knowledge and nothing else."""

from random import Random

from starshell.core.inputs import NONE, Answers
from starshell.core.prompt import Order, Prompt
from starshell.rulesets.coastal.aiming import attack_run
from starshell.rulesets.coastal.bag import free_to_act
from starshell.rulesets.coastal.captain.hunt import between_activations, fly, should_dive
from starshell.rulesets.coastal.captain.intent import break_off, intent_of
from starshell.rulesets.coastal.captain.pilot import pilot
from starshell.rulesets.coastal.captain.weapons import fire_guns, torpedo_attack, use_light
from starshell.rulesets.coastal.hunt_orders import YES
from starshell.rulesets.coastal.movement import stops
from starshell.rulesets.coastal.planning import course_for
from starshell.rulesets.coastal.standing import has_a_shot
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.world import Knowledge


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    if known.turn == 0:
        return prompt.default  # Already a secret, random deployment.
    if known.own.to_strew or known.own.to_claim:
        return Order(prompt.id, between_activations(known, chance))
    vessel = _whose_go(known, prompt)
    orders: Answers = {}
    if vessel.steers:
        orders = _con(known, vessel, chance)
    elif vessel.fate == "airborne":
        orders = fly(known, vessel, chance)
    return Order(prompt.id, {"vessel": vessel.id, **{f"{vessel.id}.{name}": value for name, value in orders.items()}})


def _con(known: Knowledge, vessel: Vessel, chance: Random) -> Answers:
    intent = intent_of(known, vessel, chance)
    orders: Answers = {}
    attack = torpedo_attack(known, vessel, intent)
    if not attack and should_dive(known, vessel):
        return {"dive": YES, "then": NONE, "course": course_for(*pilot(known, vessel, break_off(known, vessel)))}
    if intent.quarry and intent.quarry.marker and (run := attack_run(known, vessel, intent.quarry)):
        weapon, helm, turns = run
        orders[weapon] = intent.quarry.id
    elif attack:
        target, solution = attack
        helm, turns = solution.helm, solution.turns
        orders["torpedoes"] = target.id
    else:
        helm, turns = pilot(known, vessel, intent)
    course = list(stops(known.setting, vessel, helm.speed, turns))
    orders |= fire_guns(known, vessel, intent, course)
    orders |= use_light(known, vessel, intent, course, firing=any(name.startswith("gun") for name in orders))
    orders["course"] = course_for(helm, turns)
    if intent.duty != "errand":
        orders["then"] = NONE
    return orders


def _whose_go(known: Knowledge, prompt: Prompt) -> Vessel:
    """One with a shot goes first, while the target is still in sight."""
    usual = known.own.vessels[str(prompt.default.values["vessel"])]
    if known.own.activation:
        return usual
    asked = (vessel for vessel in free_to_act(known) if vessel.steers and not vessel.standing)
    return next((vessel for vessel in asked if has_a_shot(known, vessel)), usual)
