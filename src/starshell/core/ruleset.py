"""What a game must supply to be refereed, found through the `starshell.rulesets` entry point."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from starshell.core.dice import Dice
from starshell.core.errors import Fault, Faulty
from starshell.core.geometry import Point
from starshell.core.inputs import Answers, Choice, Number
from starshell.core.odds import Question
from starshell.core.prompt import Ask, Order, Prompt
from starshell.core.scenario import Scenario
from starshell.core.scene import Piece, Preview, Scene
from starshell.core.tables import Tables, Tree, tables_under
from starshell.core.world import Common, Figure, Knowledge, Own, Secret, Setting, Umpire, World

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

    @classmethod
    def of(
        cls,
        forks: Iterable[Callable[[Umpire[Setting, Common, Own, Secret], str, Random], bool]],
        told: Callable[[World[Common, Own, Secret], World[Common, Own, Secret], str, int], bool],
        tells: Callable[[World[Common, Own, Secret]], object],
    ) -> "Twins[Setting, Common, Own, Secret]":
        """Each fork is called by its function's name."""
        return cls({fork.__name__.replace("_", " "): fork for fork in forks}, told, tells)


@dataclass(frozen=True)
class Corrections(Generic[Setting, Common, Own, Secret]):
    """What the umpire's seat may do to a unit. The referee asks for it, and logs it.

    Each leaves both sides' knowledge up to date and the game able to go on, or raises `Refused`.
    """

    place: Callable[[Umpire[Setting, Common, Own, Secret], Figure, Point, float], None]
    """Puts it at a point of the chart, on a heading."""
    damage: Callable[[Knowledge[Setting, Common, Own], str], list[Number | Choice]]
    """What can be changed in the damage of a side's unit. Their defaults leave it as it is."""
    amend: Callable[[Umpire[Setting, Common, Own, Secret], Figure, Answers], None]
    """Takes an answer to each of those."""
    reveal: Callable[[Umpire[Setting, Common, Own, Secret], Figure], None]
    """Shows it to the enemy."""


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
    measures: Callable[[World[Common, Own, Secret]], dict[str, float]] = lambda world: {}
    """Figures about a finished game, besides its length, losses and first contact, which the lab has already."""
    twins: Twins[Setting, Common, Own, Secret]

    # These face a player, and are given knowledge alone.
    ask: Callable[[Knowledge[Setting, Common, Own]], Ask | None]
    scene: Callable[[Knowledge[Setting, Common, Own]], Scene]
    preview: Callable[[Knowledge[Setting, Common, Own], Answers], Preview]
    bots: Mapping[str, Bot]
    questions: tuple[Question[Any], ...]

    # These serve the table, the umpire's seat and the debrief. A ruleset can do without any of them.
    roster: Callable[[World[Common, Own, Secret]], list[Figure]] = lambda world: []
    """Every unit, as it really is. Corrections and near misses need it."""
    corrections: Corrections[Setting, Common, Own, Secret] | None = None
    onlooker: Callable[[], Own] | None = None
    """The part of a side with no units and no orders. Its scene is the table's, which is otherwise bare."""
    sighted: Callable[[Knowledge[Setting, Common, Own]], list[Piece]] | None = None
    """The enemy's models, where the pieces of a side's scene would say something of its own units too."""
    square: Callable[[Point], str] | None = None
    """The name of the hex or square at a point, in a game that has a grid of its own."""
    with_models: Callable[[Script], Script] = lambda scenario: scenario
    """Any change that playing with models makes to a scenario."""
    as_it_is: Callable[[World[Common, Own, Secret], str], Own] | None = None
    """A side's part with the truth in place of its reckonings, where it can be wrong about what is its own."""

    def tables(self, house: Tree | None = None) -> Tables[Any]:
        """Raises `Faulty` if the house rules cannot be used."""
        tables = tables_under(house, self.package, self.tables_type)
        if faults := list(self.table_faults(tables)):
            raise Faulty(faults)
        return tables


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]
