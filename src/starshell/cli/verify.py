import click

from starshell.cli.output import printable, say
from starshell.referee import verify as checks
from starshell.referee.record import Record


@click.command()
@click.argument("record")
def verify(record: str) -> None:
    """Check a saved game's seed, rolls and orders. Exits with 1 if they do not agree."""
    try:
        for line in checks.verify(Record.load(record)):
            say(line)
    except checks.Mismatch as mismatch:
        raise click.ClickException(printable(f"{record}: {mismatch}")) from None
