"""`captain`: plays as a sensible person would, from its side's knowledge and nothing else."""

from random import Random

from starshell.core.prompt import NONE, Answers, Order, Prompt
from starshell.rulesets.coastal.bag import free_to_act
from starshell.rulesets.coastal.captain.intent import intent_of
from starshell.rulesets.coastal.captain.pilot import pilot
from starshell.rulesets.coastal.captain.weapons import fire_guns, torpedo_attack, use_light
from starshell.rulesets.coastal.movement import stops
from starshell.rulesets.coastal.planning import course_for
from starshell.rulesets.coastal.standing import has_a_shot
from starshell.rulesets.coastal.world import Knowledge, Vessel


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    if known.turn == 0:
        return prompt.default  # Already a secret, random deployment.
    vessel = _whose_go(known, prompt)
    intent = intent_of(known, vessel, chance)
    orders: Answers = {}
    if attack := torpedo_attack(known, vessel, intent):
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
    return Order(prompt.id, {"vessel": vessel.id, **{f"{vessel.id}.{name}": value for name, value in orders.items()}})


def _whose_go(known: Knowledge, prompt: Prompt) -> Vessel:
    """One with a shot goes first, while the target is still in sight."""
    usual = known.own.vessels[str(prompt.default.values["vessel"])]
    if known.own.activation:
        return usual
    return next((vessel for vessel in free_to_act(known) if not vessel.standing and has_a_shot(known, vessel)), usual)
