"""The computer's player. He does what costs nothing first, and then whatever is likeliest to keep the initiative."""

from random import Random

from starshell.core.inputs import Answers
from starshell.core.prompt import Order, Prompt
from starshell.rulesets.infantry.captain import advance, fight, support
from starshell.rulesets.infantry.captain.plans import Plan, holds_fire
from starshell.rulesets.infantry.world import Knowledge


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    if known.turn == 0:
        quiet = (each for each in known.own.fighting if holds_fire(known, each))
        asked = {each.id for each in prompt.inputs}
        return Order(prompt.id, {name: "ambush" for each in quiet if (name := f"{each.id}.reacts") in asked})
    if known.own.asked_about:
        return prompt.default
    plan = _best(known, chance) or Plan(0, known.own.fighting[0], {"action": "pass"})
    stand, asked = plan.stand, {each.id for each in prompt.inputs_for(plan.stand.id)}
    values: Answers = {f"{stand.id}.{name}": value for name, value in plan.values.items()}
    if stand.reacts == "ambush" and (plan.values["action"] in ("fire", "assault") or not holds_fire(known, stand)):
        values[f"{stand.id}.reacts"] = "at-will"
    return Order(prompt.id, {"stand": stand.id, **{name: value for name, value in values.items() if name in asked}})


def _best(known: Knowledge, chance: Random) -> Plan | None:
    if free := max(support.plans(known), key=lambda plan: plan.worth, default=None):
        return free
    plans = []
    for plan in advance.plans(known, chance):
        if plan.worth >= 1:
            return plan
        plans.append(plan)
    return max((*plans, *fight.plans(known)), key=lambda plan: plan.worth, default=None)
