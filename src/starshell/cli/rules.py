import click

from starshell.cli import options
from starshell.cli.output import say, say_table
from starshell.core.tables import Entry, Tree
from starshell.referee.catalogue import find_ruleset

MARKS = """\
published  stated in the source
reported   part of the base game, as its FAQ, reviews or players describe it
reading    our reading of a source that is silent or ambiguous
house      ours, or yours: not the published game's"""


@click.command()
@click.argument("ruleset")
@options.house
def rules(ruleset: str, house: Tree) -> None:
    """List every number that a ruleset uses, with its clause and where it comes from."""
    found = find_ruleset(ruleset)
    with options.blaming("--set "):
        tables = found.tables(house)
    say(f"{found.name}: {found.title}")
    say_table(
        ("Key", "Value", "Clause", "Mark"), ((e.key, _value(e), e.clause, e.mark) for e in tables.entries.values())
    )
    say(MARKS)


def _value(entry: Entry) -> str:
    return _words(entry.value) + ("" if entry.was is None else f" (was {_words(entry.was)})")


def _words(value: object, between: str = ", ") -> str:
    if isinstance(value, list):
        return between.join(_words(item, " ") for item in value) or "none"
    if isinstance(value, bool):
        return str(value).lower()  # As a house rule would have it.
    return f"{value:g}" if isinstance(value, float) else str(value)
