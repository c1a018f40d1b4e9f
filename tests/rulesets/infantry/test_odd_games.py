"""Scenarios that are legal and strange can still be played."""

from random import Random

import pytest

from starshell.referee.referee import Referee
from starshell.referee.scenarios.loading import build
from starshell.rulesets.infantry import RULESET
from starshell.testing.forking import some_order
from tests.rulesets.infantry.sandbox import hiding, patch, scenario

KIT = [
    {"class": "rifle", "platoon": "a", "night_sights": True},
    {"class": "bazooka", "platoon": "a"},
    {"class": "platoon-commander", "platoon": "a", "very_flares": 3},
    {"class": "observer"},
    {"class": "searchlight", "searchlight": True},
]
TANK, BOAT = ({"class": kind, "searchlight": True} for kind in ("light-tank", "monitor"))
COVER = [patch("woods", 0, 0, 5, 5), patch("bunker", 4, 4, 9, 9), patch("hedge", 10, 0, 10.001, 12)]


def limits(least):
    def either(low, high):
        return low if least else high

    return {
        "stands": {"base": either(0.25, 6)},
        "reaction": {"look_every": either(0.25, 6)},
        "smoke": {"radius": either(0, 200)},
        "very_flare": {"range": either(0, 200)},
        "low_flare": {"radius": either(0, 200)},
        "searchlight": {"arc": either(0, 180)},
        "night_moves": {"moves": either(0, 10), "pivots": either(0, 10)},
        "initiative": {"most_actions": either(1, 200)},
        "night": {"dice": either(-3, 3)},
        "cover": {"dice": either(-3, 3)},
        "hits": {"on": either(1, 6), "kill": 20},
    }


GAMES = {
    "no terrain": (TANK, [], {}),
    "all water": (BOAT, [patch("water", 0, 0, 16, 12)], {"fog": "placement", "options": {"reactions": "ask"}}),
    "house rules at their least": (TANK, COVER, {"house": limits(least=True)}),
    "house rules at their most": (TANK, COVER, {"house": limits(least=False)}),
    "no room to stand": (TANK, [], {"table": {"width": 2, "depth": 2}}),
}


def play(game, seed, orders):
    armour, terrain, more = GAMES[game]
    more = {"table": {"width": 16, "depth": 12}, **more}
    zone = [[0, 0], [*more["table"].values()]]
    both = [hiding(*KIT, armour, battery="mortar-120", zone=zone, doctrine="both-ends") for _ in range(2)]
    referee, _ = Referee.begin(build(scenario(*both, terrain, night=True, reserves=False, **more)), str(seed))
    chance = Random(seed)
    for _ in range(orders):
        if referee.world.result:
            break
        side = referee.world.waiting_for[0]
        prompt, known = referee.prompt(side), referee.knowledge(side)
        assert prompt.accept(prompt.default.values) == prompt.default.values
        order = prompt.sample(chance) if chance.random() < 0.7 else some_order(referee, side, chance)
        assert RULESET.scene(known).pieces
        RULESET.preview(known, referee.answers(side, order))
        referee.step(side, order)
    return referee


@pytest.mark.parametrize("game", GAMES)
def test_every_order_that_is_offered_is_previewed_and_carried_out(game):
    assert play(game, seed=1, orders=25).world.turn
