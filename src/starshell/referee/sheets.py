"""A side's cards and the reference sheet, for a ruleset, a scenario or a game in play."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from starshell.core.reference import Change, Chapter, Reference
from starshell.core.ruleset import AnyRuleset
from starshell.core.scene import Card, Scene
from starshell.core.sheets import Layout, PrintedCard
from starshell.core.tables import Tables
from starshell.core.world import TABLE, UMPIRE
from starshell.referee.game import Game
from starshell.referee.scenarios.loading import Loaded
from starshell.referee.view import View

SETTINGS_UP = 3


class Force(Struct):
    name: str
    turn: int | None
    """None before the game."""
    briefing: str
    objectives: list[str]
    cards: list[PrintedCard]


class Sheets(Struct):
    title: str
    rules: str
    measures: str
    house_rules: list[Change]
    chapters: list[Chapter]
    sides: dict[str, str] = {}
    force: Force | None = None


def _layout(ruleset: AnyRuleset) -> Layout:
    module = f"{ruleset.package}.sheets"
    return getattr(import_module(module), "LAYOUT", Layout()) if find_spec(module) else Layout()


def house_rules(ruleset: AnyRuleset, tables: Tables[Any]) -> list[Change]:
    return list(Reference(tables, _layout(ruleset)).changes())


def for_rules(ruleset: AnyRuleset, tables: Tables[Any]) -> Sheets:
    layout = _layout(ruleset)
    chapters = Reference(tables, layout).chapters()
    return Sheets(ruleset.title, ruleset.name, layout.measures, house_rules(ruleset, tables), chapters)


def for_scenario(loaded: Loaded, side: str | None = None) -> Sheets:
    """With no side, there are no cards: a player should not see the enemy's by opening the page."""
    sheets = for_rules(loaded.ruleset, loaded.tables)
    sheets.title, sheets.sides = loaded.scenario.title, loaded.scenario.names
    if side is not None:
        first, *others = (Game.begin(loaded, seed).view(side).scene for seed in range(SETTINGS_UP))
        own = [_unplayed(card, others) for card in first.cards if card.own]
        sheets.force = _force(loaded, sheets.sides[loaded.side(side)], None, first, own)
    return sheets


def for_view(loaded: Loaded, view: View) -> Sheets:
    """The cards come from the view alone, so they hold nothing that its seat has not been shown."""
    sheets = for_rules(loaded.ruleset, loaded.tables)
    sheets.title = view.title
    if view.side == UMPIRE:
        sheets.force = _force(loaded, "Umpire", view.turn, view.scene, view.scene.cards)
    elif view.side != TABLE:
        own = [card for card in view.scene.cards if card.own]
        sheets.force = _force(loaded, view.sides[view.side], view.turn, view.scene, own)
    return sheets


def _unplayed(card: Card, others: list[Scene]) -> Card:
    """Without whatever the dice of one setting up decided, such as where the unit starts."""
    twins = [each for scene in others for each in scene.cards if each.piece == card.piece]
    return replace(
        card,
        note="",
        gauges=[replace(gauge, value=gauge.full) for gauge in card.gauges],
        facts=[fact for fact in card.facts if all(fact in twin.facts for twin in twins)],
    )


def _force(loaded: Loaded, name: str, turn: int | None, scene: Scene, cards: list[Card]) -> Force:
    print_card = _layout(loaded.ruleset).card
    return Force(name, turn, scene.briefing, scene.objectives, [print_card(card, loaded.tables) for card in cards])
