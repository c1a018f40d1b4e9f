import click

from starshell.cli import options
from starshell.cli.output import say_json, say_table
from starshell.referee.catalogue import bundled_scenarios
from starshell.referee.scenarios.loading import load


@click.command()
@options.as_json
def scenarios(as_json: bool) -> None:
    """List the bundled scenarios."""
    found = {name: load(name) for name in bundled_scenarios()}
    if as_json:
        say_json(
            [
                {"name": name, "rules": it.ruleset.name, "title": it.scenario.title, "sides": it.sides}
                for name, it in found.items()
            ]
        )
    else:
        rows = ((name, it.ruleset.name, ", ".join(it.sides), it.scenario.summary) for name, it in found.items())
        say_table(("Name", "Rules", "Sides", "About"), rows)
