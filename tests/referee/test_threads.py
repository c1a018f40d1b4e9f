"""A bot thinks while its enemy previews, and a server starts games from one scenario at once."""

import subprocess
import sys

import pytest

# In a process of its own, since the fault that it looks for is a crash.
PLAY = """
import sys
from concurrent.futures import ThreadPoolExecutor
from starshell import Game
from starshell.referee.scenarios.loading import load

def play(loaded):
    game = Game.begin(loaded, 1)
    for _ in range(4):
        game.submit(side := game.waiting_for[0], game.bot_order(side))
    return game.record()

sys.setswitchinterval(0.0005)
with ThreadPoolExecutor(4) as pool:
    for _ in range(12):
        first, *others = pool.map(play, [load(sys.argv[1])] * 4)
        assert others == [first] * 3
"""


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["night-outpost", "river-ambush", "the-narrows"])
def test_threads_can_share_a_scenarios_terrain(scenario):
    ran = subprocess.run([sys.executable, "-c", PLAY, scenario], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
