from pathlib import Path

import click

from starshell.analysis.simulation import seat_bots
from starshell.cli import options
from starshell.cli.replay import say_story
from starshell.referee.game import Game
from starshell.referee.loading import load


@click.command()
@click.argument("scenario")
@click.option("--seed", type=int, help="The same seed gives the same game. With none, one is drawn.")
@options.bots
@options.side
@options.working
@click.option("--record", type=options.OUTPUT_FILE, help="Save the game here.")
def play(
    scenario: str, seed: int | None, bots: list[str] | None, side: str | None, working: bool, record: Path | None
) -> None:
    """Play one game between bots, and print its log. SCENARIO is a bundled name or a file."""
    loaded = load(scenario)
    seated = seat_bots(loaded, bots or ["captain"] * len(loaded.sides))
    side = side and loaded.side(side)
    game = Game.begin(loaded, seed)
    while game.result is None:
        mover = game.waiting_for[0]
        game.submit(mover, game.referee.bot_order(mover, seated[mover]))
    if record:
        with options.writing(record):
            game.record().save(record)
    say_story(game.record(), side, working)
