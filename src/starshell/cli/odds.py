"""`starshell odds RULESET QUESTION`. Its options are made from the fields of the ruleset's question."""

from typing import Any

import click
import msgspec
from msgspec import inspect

from starshell.cli import options
from starshell.cli.output import say, say_json, say_ruling
from starshell.core.errors import BadInput, unknown
from starshell.core.odds import Question
from starshell.core.reading import plain, read
from starshell.core.ruleset import AnyRuleset
from starshell.core.tables import Tree
from starshell.referee.catalogue import find_ruleset, ruleset_names


def _option(field: inspect.Field) -> click.Option:
    kind, about = field.type, ""
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        if isinstance(kind, inspect.Metadata):
            about, kind = about or (kind.extra_json_schema or {}).get("description", ""), kind.type
        else:
            kind = kind.types[0]
    flag = "--" + plain(field.encode_name)
    if isinstance(kind, inspect.BoolType):
        return click.Option([flag], is_flag=True, help=about)
    # Choices are left as text, for the reader that forgives spelling and suggests the nearest.
    if isinstance(kind, inspect.LiteralType):
        about = f"{about} {', '.join(map(str, kind.values))}".strip()
    parsed = {inspect.IntType: int, inspect.FloatType: float}.get(type(kind), str)
    given: dict[str, Any] = {"required": True} if field.default is msgspec.NODEFAULT else {"default": field.default}
    return click.Option([flag], type=parsed, help=about, **given)


def _command(ruleset: AnyRuleset, question: Question[Any]) -> click.Command:
    described = inspect.type_info(question.options)
    assert isinstance(described, inspect.StructType)

    @click.command(question.name, params=list(map(_option, described.fields)), help=question.options.__doc__)
    @options.house
    @options.as_json
    def answer(house: Tree, as_json: bool, **given: object) -> None:
        with options.blaming("--set "):
            tables = ruleset.tables(house)
        with options.blaming("--"):
            asked = read({plain(name): value for name, value in given.items()}, question.options)
            found = question.answer(asked, tables)
        if as_json:
            say_json(found)
            return
        for ruling in found.working:
            say_ruling(ruling)
        say()
        for name, chance in found.outcomes.items():
            say(f"{name:<14}{float(chance):7.1%}  {chance}")

    return answer


class _Questions(click.Group):
    def __init__(self, ruleset: AnyRuleset) -> None:
        super().__init__(ruleset.name, [_command(ruleset, each) for each in ruleset.questions], help=ruleset.title)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if plain(cmd_name) not in self.commands:
            raise BadInput(unknown("question", cmd_name, self.commands))
        return self.commands[plain(cmd_name)]


class _Rulesets(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return ruleset_names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        return _Questions(find_ruleset(cmd_name))


odds = _Rulesets("odds", help="Exact odds, with their working.", subcommand_metavar="RULESET QUESTION [OPTIONS]")
