from pathlib import Path

import click

from starshell.analysis import report as reports
from starshell.analysis import simulation
from starshell.cli import options
from starshell.cli.output import say, say_json, say_table
from starshell.core.tables import Tree
from starshell.referee.loading import load


@click.command()
@click.argument("scenario")
@click.option("-n", "games", type=click.IntRange(1), default=100, help="How many games.")
@click.option("--seed", type=int, default=1, help="The first game's seed.")
@options.bots
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="How many processes. The results are the same.")
@options.house
@options.as_json
@click.option("--report", type=options.OUTPUT_FILE, help="Write the results here too, as HTML.")
def simulate(
    scenario: str,
    games: int,
    seed: int,
    bots: list[str] | None,
    jobs: int,
    house: Tree,
    as_json: bool,
    report: Path | None,
) -> None:
    """Play many games between bots, and count who wins. SCENARIO is a bundled name or a file."""
    with options.blaming("--set "):
        loaded = load(scenario, house)
    summary = simulation.simulate(loaded, bots or ["captain"] * len(loaded.sides), games, seed, jobs)
    if as_json:
        say_json(summary)
    else:
        say(reports.heading(summary))
        for table in reports.tables(summary):
            say_table(*table)
        say(f"{summary.activations} activations in {summary.seconds:.1f} s.")
    if report:
        with options.writing(report):
            report.write_text(reports.page(summary), encoding="utf-8")
