"""What a sensible person would do, one habit at a time."""

from math import dist
from statistics import fmean

import pytest

from starshell import Game
from starshell.core.geometry import ahead
from starshell.referee.scenarios.loading import build
from starshell.rulesets.fleet.captain.tubes import lead

MARK = {"name": "Mark", "tons": 900_000, "length": 250, "beam": 30, "knots": 30, "chart": [[100, "ends", 0, 0]]}


def blue_plays(blue, red, turns, seed=1, house=None, **more):
    """Blue's captain against an unarmed, unsinkable mark that goes straight on. Yields after each turn's gunnery."""
    units = {"blue": blue, "red": [{"name": "Mark", "class": "mark", **red}]}
    scenario = {
        "format": 1,
        "title": "Trials",
        "rules": "fleet",
        "turns": turns,
        "fog": "open",
        "table": {"width": 600, "depth": 600},
        "sides": [{"id": side, "name": side, "units": each} for side, each in units.items()],
        "house": {"classes": {"mark": MARK}, **(house or {})},
    }
    game, moves = Game.begin(build(scenario | more), seed), 0
    while game.result is None:
        side = game.waiting_for[0]
        game.submit(side, game.bot_order(side) if side == "blue" else game.referee.prompt(side).default)
        if moves < (moves := game.referee.world.common.moves):
            yield game


def cruiser(name="Ajax", kind="leander", **more):
    return {"name": name, "class": kind, **(more or {"at": [200, 200], "heading": 90, "knots": 25})}


def test_a_column_keeps_its_stations_as_he_manoeuvres():
    column = [cruiser(), cruiser("Second", follows="Ajax"), cruiser("Third", follows="Second")]
    headings = set()
    for game in blue_plays(column, {"at": [150, 320], "heading": 270, "knots": 15}, turns=10):
        first, second, third = game.referee.world.sides["blue"].afloat
        headings.add(first.heading)
        assert 2 < dist(first.at, second.at) < 6
        assert 2 < dist(second.at, third.at) < 6
    assert len(headings) > 3


def test_he_is_misled_by_his_estimate_and_corrects_by_the_fall_of_shot():
    house = {"ranging": {"range_error": 0.3, "drift": 0}}
    out = []
    for seed in range(12):
        misses = []
        for game in blue_plays([cruiser()], {"at": [200, 260], "heading": 90, "knots": 20}, 2, seed, house):
            blue, red = game.referee.world.sides.values()
            fall = next(fall for fall in blue.falls if fall.battery == "main")
            misses.append(abs(fall.guess - dist(blue.ships["s1"].at, red.ships["s1"].at)))
        out.append(misses)
    first, second = map(fmean, zip(*out, strict=True))
    assert first > 5
    assert second < first / 2.5


def test_the_lead_meets_a_target_that_holds_on():
    course, turns = lead((0, 0), 16, (5, 30), 80, 10)
    assert ahead((0, 0), course, 16 * turns) == pytest.approx(ahead((5, 30), 80, 10 * turns))
    assert lead((0, 0), 16, (0, 30), 0, 17) is None


@pytest.mark.parametrize("options", [{}, {"torpedoes": "published"}, {"angles": "with-plot"}], ids=str)
def test_his_torpedoes_hit_a_ship_that_crosses(options):
    # With no range error and a long hull, only a wrong lead can miss.
    house = {"ranging": {"range_error": 0}, "classes": {"mark": MARK | {"length": 400}}}
    for seed in range(6):
        mark = {"at": [190, 232], "heading": 90, "knots": 20}
        *_, game = blue_plays([cruiser(kind="aoba")], mark, 5, seed, house, options=options)
        assert any("A torpedo hits Mark" in line.text for line in game.view("red").log)
