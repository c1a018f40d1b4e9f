from pathlib import Path

import click

from starshell.cli import options
from starshell.cli.output import say
from starshell.core.tables import Tree, changes_in_words, overlay
from starshell.referee.scenarios.clubs import SUFFIX, read_club
from starshell.referee.scenarios.documents import Document
from starshell.referee.scenarios.loading import load


@click.command()
@click.argument("file")
@options.house
def check(file: str, house: Tree) -> None:
    """Check a scenario or a club's file, and list everything that is wrong with it."""
    with options.blaming("--set "):
        if file.lower().endswith(SUFFIX):
            ruleset, tables = read_club(Document.at(Path(file), file))
            tables, what = ruleset.tables(overlay(tables.tree, house)), f"House rules for {ruleset.name}"
        else:
            loaded = load(file, house)
            sides = " against ".join(loaded.scenario.names.values())
            tables, what = loaded.tables, f"{loaded.scenario.title} ({loaded.ruleset.name}): {sides}"
    say(f"{file}: fit to play. {what}.")
    for change in changes_in_words(tables.house_rules):
        say(f"House rule: {change}")
