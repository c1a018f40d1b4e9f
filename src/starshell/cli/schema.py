import click

from starshell.cli.output import say_json
from starshell.referee.scenarios.schema import schema_for


@click.command()
@click.argument("ruleset", required=False)
def schema(ruleset: str | None) -> None:
    """Print the JSON Schema of a scenario file, for one ruleset or for all."""
    say_json(schema_for(ruleset))
