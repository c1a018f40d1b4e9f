from itertools import groupby
from pathlib import Path

import click

from starshell.cli import options
from starshell.cli.output import say
from starshell.core.tables import Tree, overlay
from starshell.referee.clubs import SUFFIX, read_club
from starshell.referee.documents import Document
from starshell.referee.loading import load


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
            sides = " against ".join(side.name for side in loaded.scenario.sides)
            tables, what = loaded.tables, f"{loaded.scenario.title} ({loaded.ruleset.name}): {sides}"
    say(f"{file}: fit to play. {what}.")
    for row, entries in groupby(tables.house_rules, lambda entry: entry.new):
        if row:
            say(f"House rule: new {row}: " + ", ".join(f"{e.key.removeprefix(row)[1:]} = {e.value}" for e in entries))
            continue
        for entry in entries:
            say(
                f"House rule: {entry.key} = {entry.value}" + ("" if entry.was is None else f", in place of {entry.was}")
            )
