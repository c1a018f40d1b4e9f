"""From a scenario's name or file to something that can be played."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from starshell.core.errors import BadInput, Fault, Faulty, under, unknown
from starshell.core.reading import plain, read
from starshell.core.ruleset import AnyRuleset
from starshell.core.scenario import Scenario, repeats
from starshell.core.tables import Tables, Tree, overlay
from starshell.referee.catalogue import bundled_scenarios
from starshell.referee.clubs import club_tables
from starshell.referee.documents import Document, ruleset_of


@dataclass(frozen=True)
class Loaded:
    """A scenario that has passed every check, with the rules and numbers that it is played by."""

    ruleset: AnyRuleset
    scenario: Scenario
    tables: Tables[Any]

    @cached_property
    def setting(self) -> Any:
        return self.ruleset.setting(self.scenario, self.tables)

    @property
    def sides(self) -> list[str]:
        return [side.id for side in self.scenario.sides]

    def side(self, name: str) -> str:
        if plain(name) not in self.sides:
            raise BadInput(unknown("side", name, self.sides))
        return plain(name)


def load(source: str | os.PathLike[str], house: Tree | None = None) -> Loaded:
    """A bundled scenario or a file, with any further house rules laid over its own. Their faults raise `Faulty`."""
    name = os.fspath(source)
    bundled = bundled_scenarios().get(plain(name))
    if not bundled and Path(name).stem == name and not os.path.lexists(name):
        raise BadInput(unknown("there is no file or scenario", name, bundled_scenarios()))
    document = Document.at(bundled or Path(name), name)
    return load_document(document, None if bundled else Path(name).parent, house)


def load_document(document: Document, folder: Path | None, house: Tree | None = None) -> Loaded:
    """`folder` is where its club's file may be."""
    with document.blamed():
        ruleset, scenario, tables = _as_written(document.data, folder)
    if house:
        tables = ruleset.tables(overlay(tables.tree, house))
    with document.blamed():
        return _checked(ruleset, scenario, tables)


def faults_in(data: Tree, folder: Path | None) -> list[Fault]:
    """What is wrong with a scenario that is still being written."""
    try:
        _checked(*_as_written(data, folder))
    except Faulty as faulty:
        return faulty.faults
    return []


def build(data: Tree, house: Tree | None = None) -> Loaded:
    """A scenario from plain data, under its own house rules unless others are given. It reads no file.

    Raises `Faulty`.
    """
    if house is None:
        return _checked(*_as_written(data, None))
    ruleset = ruleset_of(data)
    with under("house"):
        tables = ruleset.tables(house)
    return _checked(ruleset, read(data, ruleset.scenario_type), tables)


def _as_written(data: Tree, folder: Path | None) -> tuple[AnyRuleset, Scenario, Tables[Any]]:
    ruleset = ruleset_of(data)
    scenario = read(data, ruleset.scenario_type)
    club = club_tables(scenario.club, ruleset, folder).tree if scenario.club else {}
    with under("house"):
        return ruleset, scenario, ruleset.tables(overlay(club, scenario.house))


def _checked(ruleset: AnyRuleset, scenario: Scenario, tables: Tables[Any]) -> Loaded:
    faults = [
        Fault(("sides", place, "id"), f"two sides are called {name!r}")
        for place, name in repeats(side.id for side in scenario.sides)
    ]
    if faults := [*faults, *ruleset.scenario_faults(scenario, tables)]:
        raise Faulty(faults)
    return Loaded(ruleset, scenario, tables)
