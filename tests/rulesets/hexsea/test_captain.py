"""What a sensible person would do, one habit at a time."""

from starshell import Game
from starshell.referee.scenarios.loading import build

SEA = "~ ~ ~ ~ ~ ~ ~ ~ ~ ~\n"
EAST = {"kind": "reach", "zone": [[9, 0], [9, 6]]}
FAR_OFF = {"units": [{"name": "Far", "type": "guard-suit", "at": [0, 0]}]}


def blue_plays(blue, red=FAR_OFF, turns=4, chart=SEA * 6 + "o" + SEA[1:], **more):
    """Blue's captain against an enemy who stays put and holds fire."""
    sides = [{"id": name, "name": name, **side} for name, side in (("blue", blue), ("red", red))]
    more["house"] = {"types": {"guard-suit": {"defence": 99}}}
    game = Game.begin(
        build({"format": 1, "title": "T", "rules": "hexsea", "turns": turns, "map": chart, "sides": sides, **more}), 1
    )
    while game.result is None:
        side = game.waiting_for[0]
        game.submit(side, game.bot_order(side) if side == "blue" else game.view(side).prompt.default)
    return "\n".join(line.text for line in game.view("blue").log), game.referee.world.sides["blue"]


def unit(kind, x, y, name="Ours"):
    return {"name": name, "type": kind, "at": [x, y]}


def test_he_runs_his_errand_round_the_mines_that_he_knows_of():
    mines = [{"at": [5, y]} for y in range(1, 7)]
    story, own = blue_plays({"units": [unit("cargo-sub", 2, 4)], "mines": mines, "objectives": [EAST]})
    assert own.units["u1"].fate == "safe"
    assert "A mine" not in story


def test_a_submarine_goes_under():
    _, own = blue_plays({"units": [unit("cargo-sub", 6, 5)]}, turns=1)
    assert own.units["u1"].level == "undersea"


def test_he_keeps_out_of_a_storm():
    storms = [{"strength": "major", "at": [5, 3], "radius": 1}]
    story, own = blue_plays({"units": [unit("patrol-boat", 1, 3)], "objectives": [EAST]}, storms=storms)
    assert own.units["u1"].fate == "safe"
    assert "storm" not in story


def test_he_closes_and_fires():
    story, _ = blue_plays({"units": [unit("patrol-boat", 9, 6)]}, {"units": [unit("minelayer", 1, 1)]}, turns=2)
    assert "Ours fires its rockets at Minelayer A" in story


def test_he_mines_the_water_where_the_enemy_is_expected():
    _, own = blue_plays(
        {"units": [unit("minelayer", 9, 6)], "search": [[7, 3], [9, 6]]},
        chart="^" * 10 + "\n" + (SEA * 5) + "^" * 10 + "\n" + "o" * 10,
    )
    assert own.mines
    assert all(mine.at[0] >= 7 for mine in own.mines)
