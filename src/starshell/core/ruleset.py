"""What a game must supply to be refereed, found through the `starshell.rulesets` entry point."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from starshell.core.dice import Dice
from starshell.core.errors import Fault, Faulty
from starshell.core.odds import Question
from starshell.core.prompt import Answers, Ask, Order, Prompt
from starshell.core.scenario import Scenario
from starshell.core.scene import Preview, Scene
from starshell.core.tables import Tables, Tree
from starshell.core.world import Common, Knowledge, Own, Secret, Setting, Umpire, World

Script = TypeVar("Script", bound=Scenario)

Bot = Callable[[Knowledge[Any, Any, Any], Prompt, Random], Order]
"""A bot keeps nothing between orders, so it survives a restart and can take over a seat."""


@dataclass(frozen=True)
class Twins(Generic[Setting, Common, Own, Secret]):
    """How the conformance kit hunts for leaks in a ruleset."""

    forks: Mapping[str, Callable[[Umpire[Setting, Common, Own, Secret], str, Random], bool]]
    """Each changes something that a side has not perceived, or returns False if there is nothing to change."""
    told: Callable[[World[Common, Own, Secret], World[Common, Own, Secret], str, int], bool]
    """Whether a rule has told that side of a difference between two worlds, since that many activations."""
    tells: Callable[[World[Common, Own, Secret]], object]
    """The accepted tells that the rulebook lists, other than whose move it is."""


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[Script, Setting, Common, Own, Secret]):
    name: str
    title: str
    version: int
    """Raised whenever the same orders and dice could give another world or view."""
    package: str
    """Where its `data/` and `scenarios/` are."""
    tables_type: type[Any]
    scenario_type: type[Script]
    world_type: type[World[Common, Own, Secret]]

    table_faults: Callable[[Tables[Any]], Iterable[Fault]]
    scenario_faults: Callable[[Script, Tables[Any]], Iterable[Fault]]
    setting: Callable[[Script, Tables[Any]], Setting]
    """What is public and never changes. It is part of knowledge, so it holds no side's forces."""

    # These are given the truth.
    muster: Callable[[Script, Setting, Dice], World[Common, Own, Secret]]
    begin: Callable[[Umpire[Setting, Common, Own, Secret]], None]
    step: Callable[[Umpire[Setting, Common, Own, Secret], str, Answers], None]
    """Carries out one side's answers, and runs on to the next decision."""
    measures: Callable[[World[Common, Own, Secret]], dict[str, float]]
    """Figures about a finished game, for simulations."""
    twins: Twins[Setting, Common, Own, Secret]

    # These face a player, and are given knowledge alone.
    ask: Callable[[Knowledge[Setting, Common, Own]], Ask | None]
    scene: Callable[[Knowledge[Setting, Common, Own]], Scene]
    preview: Callable[[Knowledge[Setting, Common, Own], Answers], Preview]
    bots: Mapping[str, Bot]
    questions: tuple[Question[Any], ...]

    def tables(self, house: Tree | None = None) -> Tables[Any]:
        """Raises `Faulty` if the house rules cannot be used."""
        tables = Tables(self.package, self.tables_type, house)
        if faults := list(self.table_faults(tables)):
            raise Faulty(faults)
        return tables


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]
