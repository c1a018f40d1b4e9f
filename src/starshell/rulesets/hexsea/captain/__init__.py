"""`captain`: fights hand to hand if he has the edge, and otherwise moves each unit to its best place."""

from random import Random

from starshell.core.prompt import Order, Prompt
from starshell.rulesets.hexsea.captain.pilot import manoeuvre
from starshell.rulesets.hexsea.captain.weapons import fight, fire, has_rockets
from starshell.rulesets.hexsea.world import Knowledge


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    own = known.own
    if own.activation:
        unit = own.units[own.activation.unit]
        orders = fire(known, unit, own.activation.used, chance)
    else:
        # Rockets last, so that a friend can spot for them.
        unit = min((each for each in own.afloat if not each.acted), key=lambda each: has_rockets(known, each))
        orders = fight(known, unit) or manoeuvre(known, unit, chance)
    return Order(prompt.id, {"unit": unit.id, **{f"{unit.id}.{name}": value for name, value in orders.items()}})
