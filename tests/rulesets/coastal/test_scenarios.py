"""The bundled scenarios play as they are meant to. `make balance` runs the long ones, and prints their figures."""

import pytest

from starshell import Game
from starshell.referee.catalogue import find_ruleset
from tests.rulesets.balance import games

FIRST_CONTACT = "turn of first contact"


def test_there_are_boats_escorts_and_merchants():
    classes = find_ruleset("coastal").tables().values.classes
    assert len(classes) >= 10
    assert {"vosper", "s-boat"} <= classes.keys()
    assert {each.role for each in classes.values()} == {"boat", "escort", "merchant", "submarine", "aircraft"}


@pytest.mark.parametrize("scenario", ["first-patrol", "convoy-attack", "the-narrows"])
def test_knowing_the_scenario_does_not_say_where_anyone_is(scenario):
    one, other = (Game.start(scenario, seed).referee.world.sides for seed in (1, 2))
    for side in one:
        assert all(vessel.at != other[side].vessels[name].at for name, vessel in one[side].vessels.items())


@pytest.mark.parametrize("seed", range(12))
def test_first_patrol_starts_at_once_and_makes_contact_by_turn_2_without_steering(seed):
    game = Game.start("first-patrol", seed)
    assert game.view("british").turn == 1
    while game.view("british").turn <= 2 and not game.result:
        side = game.waiting_for[0]
        game.submit(side, game.view(side).prompt.default if side == "british" else game.bot_order(side))
    assert any(line.tone == "contact" and line.turn <= 2 for line in game.view("british").log)


@pytest.mark.balance
def test_captain_beats_random():
    as_british = games("convoy-attack", ["captain", "random"], 100)
    as_german = games("convoy-attack", ["random", "captain"], 100, seed=101)
    assert as_british.wins["british"] + as_german.wins["german"] >= 180


@pytest.mark.balance
def test_convoy_attack_is_hide_and_seek():
    summary = games("convoy-attack", ["captain", "captain"], 200)
    assert all(70 <= wins <= 130 for wins in summary.wins.values())
    assert summary.measures[FIRST_CONTACT].median >= 3
    assert 0.4 <= summary.measures["share of vessels unseen in a turn"].mean <= 0.6
    assert summary.measures["a shot was fired"].mean >= 0.9


@pytest.mark.balance
@pytest.mark.parametrize("scenario", ["first-patrol", "the-narrows"])
def test_either_side_can_win(scenario):
    assert min(games(scenario, ["captain", "captain"], 200).wins.values()) >= 50


@pytest.mark.balance
def test_captain_beats_random_in_the_hunt():
    as_british = games("u-boat-hunt", ["captain", "random"], 50)
    as_german = games("u-boat-hunt", ["random", "captain"], 50, seed=51)
    assert min(as_british.wins["british"], as_german.wins["german"]) >= 33


@pytest.mark.balance
def test_neither_side_of_the_hunt_wins_too_often():
    assert max(games("u-boat-hunt", ["captain", "captain"], 100).wins.values()) <= 70
