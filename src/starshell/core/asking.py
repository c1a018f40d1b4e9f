"""A question's options, described once for the flags of `starshell odds` and the fields of the ruling page."""

from collections import Counter
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import FieldInfo, fields

from starshell.core.odds import Question
from starshell.core.reading import plain
from starshell.core.tables import Tree

FEW = 6
"""A whole number with no more values than this is picked, not typed."""


class Option(Struct, kw_only=True):
    name: str
    label: str
    kind: Literal["flag", "whole", "number", "name"]
    about: str
    required: bool
    default: Any
    example: Any
    unit: str
    unit_flag: str
    step: float
    measured: bool = False
    least: float | None = None
    most: float | None = None
    choices: list[tuple[str | int, str]] = []
    """Each value, and the words for it."""


def options_of(question: Question[Any], tables: Tree | None = None) -> list[Option]:
    """Given the tables in force, an option that names one of their rows offers them all."""
    return [
        _option(field, [getattr(each, field.name) for each in question.examples], tables)
        for field in fields(question.options)
    ]


def _unwrapped(kind: inspect.Type) -> tuple[inspect.Type, Tree]:
    """The type inside any `Annotated` and `| None`, and what was said of it. The outermost has the last word."""
    said: Tree = {}
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        if isinstance(kind, inspect.Metadata):
            said, kind = (kind.extra_json_schema or {}) | (kind.extra or {}) | said, kind.type
        else:
            kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return kind, said


def _as_written(hint: Any) -> list[Any]:
    """A literal's values, which msgspec would sort: tiny must come before small."""
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [value for part in get_args(hint) for value in _as_written(part)]


def _option(field: FieldInfo, examples: list[Any], tables: Tree | None) -> Option:
    kind, said = _unwrapped(inspect.type_info(field.type))
    name, default = plain(field.encode_name), None if field.default is msgspec.NODEFAULT else field.default
    option = Option(
        name=name,
        label=said.get("title") or heading(name),
        kind="name",
        about=said.get("description", ""),
        required=field.required,
        default=default,
        example=next(iter(examples), None),
        unit=said.get("unit", ""),
        unit_flag=said.get("unit_flag", ""),
        step=said.get("step", 1),
    )
    values: list[Any] = []
    match kind:
        case inspect.BoolType():
            option.kind = "flag"
        case inspect.LiteralType():
            values = _as_written(field.type)
        case inspect.IntType() | inspect.FloatType():
            option.kind = "whole" if isinstance(kind, inspect.IntType) else "number"
            option.least, option.most = kind.gt if kind.ge is None else kind.ge, kind.le
            if isinstance(kind, inspect.IntType) and kind.ge is not None and kind.le and kind.le - kind.ge < FEW:
                values = list(range(kind.ge, kind.le + 1))
            option.measured = not values and (field.required or name == "range" or said.get("measured", False))
        case _ if tables:
            table = tables.get(said.get("table", "")) or _table_of({default, *examples} - {None}, tables)
            option.choices = list(row_names(table).items())
    words = said.get("words", {})
    option.choices = option.choices or [(each, words.get(each, str(each).replace("-", " "))) for each in values]
    return option


def _table_of(names: set[Any], tables: Tree) -> Tree:
    """For an option that does not say which table it draws on: the first with a row for each of its examples."""
    return next((each for each in tables.values() if names and isinstance(each, dict) and names <= each.keys()), {})


def heading(key: str) -> str:
    return plain(key).replace("-", " ").capitalize()


def row_names(table: Tree) -> dict[str, str]:
    """What to call each row: its `name`, with its key too where two share one."""
    names = {key: (isinstance(row, dict) and row.get("name")) or key.replace("-", " ") for key, row in table.items()}
    uses = Counter(names.values())
    return {key: f"{name} ({key})" if uses[name] > 1 else name for key, name in names.items()}
