"""Games end, accept what they offer, and come out the same every time."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from starshell.referee.game import Game
from starshell.referee.record import Record
from starshell.referee.referee import Referee
from starshell.referee.scenarios.loading import load
from starshell.referee.verify import verify

MOST_ORDERS = 20_000


def check_random_play(scenario: str, seeds: Iterable[int] = range(3)) -> None:
    """Every default and every sampled order is previewed and accepted, and the game ends."""
    loaded = load(scenario)
    for seed in seeds:
        referee, _ = Referee.begin(loaded, str(seed))
        chance = Random(seed)
        for _ in range(MOST_ORDERS):
            if referee.world.result:
                break
            side = chance.choice(referee.world.waiting_for)
            prompt = referee.prompt(side)
            assert prompt, f"seed {seed}: the game waits for {side}, and asks them nothing"
            assert prompt.accept(prompt.default.values) == prompt.default.values
            referee.fork().step(side, prompt.default)
            order, before = prompt.sample(chance), msgspec.json.encode(referee.world)
            loaded.ruleset.preview(referee.knowledge(side), referee.answers(side, order))
            loaded.ruleset.scene(referee.knowledge(side))
            for bot in loaded.ruleset.bots.values():
                referee.answers(side, referee.bot_order(side, bot))
            assert msgspec.json.encode(referee.world) == before, "a preview, scene or bot changed the world"
            referee.step(side, order)
        assert referee.world.result, f"seed {seed}: no end after {MOST_ORDERS} orders"


def _play(game: Game, bot: str, orders: int = MOST_ORDERS) -> Game:
    for _ in range(orders):
        if game.result:
            break
        side = game.waiting_for[0]
        game.submit(side, game.bot_order(side, bot))
    return game


def check_determinism(scenario: str, seed: int = 1, bot: str = "captain") -> None:
    """The same record in another process, and with a save and a load at every step."""
    straight = Game.start(scenario, seed)
    record = _play(straight, bot).record()
    verify(record)
    with TemporaryDirectory() as folder:
        file = Path(folder, "game.json")
        command = ["play", scenario, f"--seed={seed}", f"--bots={bot},{bot}", f"--record={file}"]
        subprocess.run([sys.executable, "-m", "starshell", *command], check=True, stdout=subprocess.DEVNULL)
        assert Record.load(file) == record, "another process plays another game"
    resumed = Game.resume(record)
    for side in straight.sides:
        assert resumed.view(side) == straight.view(side), "a loaded game shows another view"
    game = Game.start(scenario, seed)
    for step in record.steps[1:]:
        # Only the latest state is carried over, since reading every frame again at every step is slow.
        saved = msgspec.json.encode(game.referee.world)
        world = msgspec.json.decode(saved, type=game.referee.ruleset.world_type)
        assert msgspec.json.encode(world) == saved, "the world does not survive a save and a load"
        game.referee = game.referee.fork(world=world)
        assert _play(game, bot, orders=1).steps[-1] == step, "a save and a load change the game"


def playthrough(scenario: str, seed: int) -> str:
    """One game between captains, as each side read it. Keep it, and review its changes as diffs."""
    game = _play(Game.start(scenario, seed), "captain")
    pages = []
    for side in game.sides:
        view = game.view(side)
        lines = (f"{'' if line.tone == 'turn' else '  '}{line.text} [{line.clause}]" for line in view.log)
        pages.append("\n".join((f"== {view.title}, as read by {view.sides[side]} ==", *lines)))
    return "\n\n".join(pages) + "\n"
