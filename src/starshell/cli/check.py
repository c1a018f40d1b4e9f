import click

from starshell.cli.output import say
from starshell.referee.loading import load


@click.command()
@click.argument("file")
def check(file: str) -> None:
    """Check a scenario file, and list everything that is wrong with it."""
    loaded = load(file)
    sides = " against ".join(side.name for side in loaded.scenario.sides)
    say(f"{file}: fit to play. {loaded.scenario.title} ({loaded.ruleset.name}): {sides}.")
    for entry in loaded.tables.house_rules:
        say(f"House rule: {entry.key} = {entry.value}" + ("" if entry.was is None else f", in place of {entry.was}"))
