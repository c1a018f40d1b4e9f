"""From a scenario's name or file to something that can be played."""

import os
import tomllib
from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from starshell.core.errors import BadInput, Fault, Faulty, unknown
from starshell.core.reading import plain, read
from starshell.core.ruleset import AnyRuleset
from starshell.core.scenario import FORMAT, Scenario, repeats
from starshell.core.tables import Tables, Tree, overlay
from starshell.referee.catalogue import bundled_scenarios, find_ruleset, ruleset_names
from starshell.referee.places import describe, quote_line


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
    """A bundled scenario or a file, with any further house rules laid over its own."""
    name = os.fspath(source)
    text = _read(name)
    try:
        loaded = build(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{name}: not valid TOML: {error}{quote_line(text, str(error))}") from None
    except RecursionError:
        raise BadInput(f"{name}: its lists or tables are nested too deeply") from None
    except Faulty as faulty:
        raise BadInput(describe(faulty.faults, name, text)) from None
    if not house:
        return loaded
    return _checked(loaded.ruleset, loaded.scenario, loaded.ruleset.tables(overlay(loaded.tables.tree, house)))


def _read(name: str) -> str:
    file: Traversable = bundled_scenarios().get(plain(name), Path(name))
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{name}: this is not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        if isinstance(error, FileNotFoundError) and Path(name).stem == name:
            raise BadInput(unknown("there is no file or scenario", name, bundled_scenarios())) from None
        raise BadInput(f"{name}: {error.strerror}") from None


def build(data: Tree, house: Tree | None = None) -> Loaded:
    """A scenario from plain data, under its own house rules unless others are given. Raises `Faulty`."""
    ruleset = _ruleset_for({plain(key): value for key, value in data.items()})
    scenario = read(data, ruleset.scenario_type)
    try:
        tables = ruleset.tables(scenario.house if house is None else house)
    except Faulty as faulty:
        raise Faulty(fault.under("house") for fault in faulty.faults) from None
    return _checked(ruleset, scenario, tables)


def _ruleset_for(data: Tree) -> AnyRuleset:
    version, name = data.get("format"), data.get("rules")
    if isinstance(version, int) and version > FORMAT:
        cause = f"format {version} needs a newer Starshell; this one reads up to {FORMAT}"
        raise Faulty([Fault(("format",), cause)])
    if not isinstance(name, str):
        raise Faulty([Fault(("rules",), f"must be given, as one of {', '.join(ruleset_names())}")])
    try:
        return find_ruleset(name)
    except BadInput as error:
        raise Faulty([Fault(("rules",), str(error))]) from None


def _checked(ruleset: AnyRuleset, scenario: Scenario, tables: Tables[Any]) -> Loaded:
    faults = [
        Fault(("sides", place, "id"), f"two sides are called {name!r}")
        for place, name in repeats(side.id for side in scenario.sides)
    ]
    if faults := [*faults, *ruleset.scenario_faults(scenario, tables)]:
        raise Faulty(faults)
    return Loaded(ruleset, scenario, tables)
