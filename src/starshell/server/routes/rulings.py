"""Routes for quick rulings and printed sheets. Only our own pages use them."""

from functools import cache
from typing import Annotated, Any

import msgspec
from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody, QueryParameter
from msgspec import Struct

from starshell.core.asking import Option, heading, options_of
from starshell.core.errors import BadInput, Fault, Faulty, unknown
from starshell.core.odds import Call
from starshell.core.reading import plain, read
from starshell.core.reference import Change
from starshell.core.ruleset import AnyRuleset
from starshell.core.rulings import Ruling
from starshell.core.tables import Tables
from starshell.referee import sheets
from starshell.referee.catalogue import find_ruleset, ruleset_names
from starshell.server.company import Seat
from starshell.server.room import Room
from starshell.server.routes.callers import dependencies
from starshell.server.routes.guards import host_only
from starshell.server.shelf import Shelf

UNBOUNDED = 100
"""The most that a whole number may be if its question sets no limit, since it may count dice."""

Named = Annotated[str | None, QueryParameter(max_length=200)]


class Book(Struct):
    rules: str
    title: str
    scenarios: dict[str, str]


class Form(Struct):
    name: str
    label: str
    about: str
    options: list[Option]


class Forms(Struct):
    questions: list[Form]
    house_rules: list[Change]
    conditions: dict[str, Any]
    """The scenario's, for any option of the same name. `light = "night"` sets a flag called `night` too."""


class Asking(Struct, forbid_unknown_fields=True):
    rules: str
    question: str
    options: dict[str, Any]
    scenario: str | None = None


class Chance(Struct):
    name: str
    share: float
    exactly: str


class Answer(Struct):
    call: Call | None = None
    outcomes: list[Chance] = []
    working: list[Ruling] = []
    faults: list[Fault] = []
    """Half-typed options are no error, so these come in an ordinary answer."""


@cache
def _as_printed(rules: str) -> Tables[Any]:
    return find_ruleset(rules).tables()


def _in_force(rules: str, scenario: str | None, shelf: Shelf) -> tuple[AnyRuleset, Tables[Any]]:
    ruleset = find_ruleset(rules)
    if scenario is None:
        return ruleset, _as_printed(ruleset.name)
    loaded = shelf.take(scenario)
    if loaded.ruleset.name != ruleset.name:
        raise BadInput(f"{scenario} is played by the {loaded.ruleset.name} rules, not {ruleset.name}")
    return ruleset, loaded.tables


@get("/rulings/books", sync_to_thread=True)
def books(shelf: NamedDependency[Shelf]) -> list[Book]:
    found = {name: Book(name, find_ruleset(name).title, {}) for name in ruleset_names()}
    for name, loaded in shelf.playable().items():
        found[loaded.ruleset.name].scenarios[name] = loaded.scenario.title
    return list(found.values())


@get("/rulings/forms", sync_to_thread=True)
def forms(shelf: NamedDependency[Shelf], rules: Annotated[str, QueryParameter()], scenario: Named = None) -> Forms:
    ruleset, tables = _in_force(rules, scenario, shelf)
    questions = [
        Form(
            each.name, heading(each.name), (each.options.__doc__ or "").replace("`", ""), options_of(each, tables.tree)
        )
        for each in ruleset.questions
    ]
    conditions = msgspec.to_builtins(getattr(shelf.take(scenario).scenario, "conditions", {})) if scenario else {}
    flags = {value: True for value in conditions.values() if isinstance(value, str)}
    return Forms(questions, sheets.house_rules(ruleset, tables), flags | conditions)


@post("/rulings", status_code=200, sync_to_thread=True)
def rule(data: JSONBody[Asking], shelf: NamedDependency[Shelf]) -> Answer:
    ruleset, tables = _in_force(data.rules, data.scenario, shelf)
    questions = {each.name: each for each in ruleset.questions}
    if (question := questions.get(plain(data.question))) is None:
        raise BadInput(unknown("question", data.question, questions))
    try:
        asked = read(data.options, question.options)
        _hold_within_bounds(options_of(question), {plain(name): value for name, value in data.options.items()})
        odds = question.answer(asked, tables)
    except Faulty as faulty:
        return Answer(faults=faulty.faults)
    return Answer(
        odds.call, [Chance(name, float(each), str(each)) for name, each in odds.outcomes.items()], odds.working
    )


def _hold_within_bounds(options: list[Option], given: dict[str, Any]) -> None:
    for option in options:
        if option.kind == "whole" and option.most is None and abs(given.get(option.name) or 0) > UNBOUNDED:
            raise Faulty([Fault((option.name,), f"expected at most {UNBOUNDED}")])


@get("/sheets/rules", sync_to_thread=True)
def rules_sheets(name: Annotated[str, QueryParameter()]) -> sheets.Sheets:
    ruleset = find_ruleset(name)
    return sheets.for_rules(ruleset, _as_printed(ruleset.name))


@get("/sheets/scenario", guards=[host_only], sync_to_thread=True)
def scenario_sheets(
    shelf: NamedDependency[Shelf], name: Annotated[str, QueryParameter()], side: Named = None
) -> sheets.Sheets:
    """They show either side's forces, which in the host's own scenario may be a surprise."""
    return sheets.for_scenario(shelf.take(name), side)


@get("/seat/sheets", dependencies=dependencies, sync_to_thread=True)
def game_sheets(seat: NamedDependency[Seat], room: NamedDependency[Room]) -> sheets.Sheets:
    with room.game() as game:
        loaded, view = game.referee.loaded, game.view(seat.side)
    return sheets.for_view(loaded, view)


router = Router("/api", route_handlers=[books, forms, rule, rules_sheets, scenario_sheets, game_sheets])
