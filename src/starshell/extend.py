"""All that a ruleset in another package may import from Starshell. docs/extending.md says what each is for."""

from starshell.core import hints
from starshell.core.dice import Dice, Pool, Purpose
from starshell.core.errors import Fault
from starshell.core.inputs import Answers, Choice, Heading, Number, Option, PieceChoice, Spot
from starshell.core.odds import exact
from starshell.core.prompt import Ask, Order, Prompt
from starshell.core.reading import Name
from starshell.core.ruleset import Ruleset, Twins
from starshell.core.scenario import Scenario, Side, Table
from starshell.core.scene import Area, Card, Fact, Forecast, Piece, Preview, Scene
from starshell.core.tables import Tables
from starshell.core.world import Figure, Knowledge, Result, Umpire, World

__all__ = [
    "Answers",
    "Area",
    "Ask",
    "Card",
    "Choice",
    "Dice",
    "Fact",
    "Fault",
    "Figure",
    "Forecast",
    "Heading",
    "Knowledge",
    "Name",
    "Number",
    "Option",
    "Order",
    "Piece",
    "PieceChoice",
    "Pool",
    "Preview",
    "Prompt",
    "Purpose",
    "Result",
    "Ruleset",
    "Scenario",
    "Scene",
    "Side",
    "Spot",
    "Table",
    "Tables",
    "Twins",
    "Umpire",
    "World",
    "exact",
    "hints",
]
