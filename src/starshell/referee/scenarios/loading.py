"""From a scenario's name or file to something that can be played."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from starshell.core.errors import BadInput, Fault, Faulty, KeyPath, under, unknown
from starshell.core.reading import plain, read, salvage
from starshell.core.ruleset import AnyRuleset
from starshell.core.scenario import Scenario, repeats
from starshell.core.tables import Tables, Tree, overlay
from starshell.referee.catalogue import bundled_scenarios
from starshell.referee.scenarios.clubs import club_tables
from starshell.referee.scenarios.documents import Document, ruleset_of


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
        ruleset, scenario, tables = _as_written(document.data, folder, house)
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
    return _checked(ruleset, read(data, ruleset.scenario_type), _tables(ruleset, house))


def _as_written(data: Tree, folder: Path | None, more: Tree | None = None) -> tuple[AnyRuleset, Scenario, Tables[Any]]:
    """If it cannot be read, its other faults are told too, as they would be under those `more` house rules."""
    ruleset = ruleset_of(data)
    try:
        scenario = read(data, ruleset.scenario_type)
        return ruleset, scenario, _tables(ruleset, _house_rules(ruleset, scenario, folder))
    except Faulty as faulty:
        slips = faulty.faults
    further: list[Fault] = []
    try:
        further += _beyond_slips(data, ruleset, folder, more or {})
    except Faulty as faulty:
        further += faulty.faults
    raise Faulty([*slips, *_apart_from(slips, further)])


def _house_rules(ruleset: AnyRuleset, scenario: Scenario, folder: Path | None) -> Tree:
    return overlay(club_tables(scenario.club, ruleset, folder).tree if scenario.club else {}, scenario.house)


def _tables(ruleset: AnyRuleset, house: Tree) -> Tables[Any]:
    with under("house"):
        return ruleset.tables(house)


def _beyond_slips(data: Tree, ruleset: AnyRuleset, folder: Path | None, more: Tree) -> Iterator[Fault]:
    """The faults in as much as can be read."""
    if (rest := salvage(data, ruleset.scenario_type)) is None:
        return
    scenario = read(rest, ruleset.scenario_type)
    house = overlay(_house_rules(ruleset, scenario, folder), more)
    try:
        tables = _tables(ruleset, house)
    except Faulty as faulty:
        yield from faulty.faults
        if (rest := salvage(overlay(ruleset.tables().printed, house), ruleset.tables_type)) is None:
            return
        tables = _tables(ruleset, rest)
    _checked(ruleset, scenario, tables)


def _apart_from(slips: list[Fault], faults: list[Fault]) -> Iterator[Fault]:
    """Less those that may be only the want of what could not be read, as a unit wants its side's zone."""

    def starts(fault: Fault) -> list[KeyPath]:
        path = tuple(plain(key) if isinstance(key, str) else key for key in fault.path)
        return [path[:depth] for depth in range(len(path) + 1)]

    spoilt = {start for slip in slips for start in starts(slip)}
    # The unit, side or other table in which each slip lies, unless that is the whole file.
    tables = {next((at[:-1] for at in starts(slip)[:0:-1] if isinstance(at[-1], str)), ()) for slip in slips} - {()}
    for fault in faults:
        *outer, path = starts(fault)
        if path not in spoilt and not (path and isinstance(path[-1], int) and tables.intersection(outer)):
            yield fault


def _checked(ruleset: AnyRuleset, scenario: Scenario, tables: Tables[Any]) -> Loaded:
    faults = [
        Fault(("sides", place, "id"), f"two sides are called {name!r}")
        for place, name in repeats(side.id for side in scenario.sides)
    ]
    if faults := [*faults, *ruleset.scenario_faults(scenario, tables)]:
        raise Faulty(faults)
    return Loaded(ruleset, scenario, tables)
