"""`captain`: keeps formation, judges the range, corrects by the fall of shot and leads his torpedoes."""

from random import Random

from starshell.core.inputs import NONE, Answers
from starshell.core.prompt import Order, Prompt
from starshell.rulesets.fleet.captain.guns import lay_guns, pick_target, show_light
from starshell.rulesets.fleet.captain.helm import keeps_station, steer
from starshell.rulesets.fleet.captain.tubes import aim_spreads, plot_tubes
from starshell.rulesets.fleet.movement import follow, move_for
from starshell.rulesets.fleet.tracks import Move
from starshell.rulesets.fleet.world import Contact, Knowledge, Ship


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    values: Answers = {}
    moves: dict[str, Move] = {}
    targets: list[Contact] = []
    for ship in known.own.afloat:
        if known.common.phase == "plot":
            orders = _plot(known, ship, moves, targets, chance)
        else:
            orders = aim_spreads(known, ship, ship.plot, ship.moved, chance) if ship.moved else {}
        values |= {f"{ship.id}.{name}": value for name, value in orders.items()}
    return Order(prompt.id, values)


def _plot(known: Knowledge, ship: Ship, moves: dict[str, Move], targets: list[Contact], chance: Random) -> Answers:
    """Adds its move and its target to those of the ships plotted so far."""
    setting = known.setting
    orders: Answers = {}
    if keeps_station(known, ship, moves):
        way = follow(setting, ship, moves[ship.plot.leader])
    else:
        way = steer(known, ship, moves, chance)
        orders |= {"follow": NONE, "move": way}
    move = moves[ship.id] = move_for(setting, ship, *way)
    target = pick_target(known, ship, move, targets)
    targets += [target] if target else []
    return (
        orders
        | lay_guns(known, ship, move, target, chance)
        | show_light(known, ship, move, target)
        | plot_tubes(known, ship, move, chance)
    )
