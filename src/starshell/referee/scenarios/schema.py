"""The JSON Schema of a scenario file, from the types that read one."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from starshell.core.scenario import FORMAT
from starshell.core.tables import Tree
from starshell.referee.catalogue import find_ruleset, ruleset_names

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schema_for(rules: str | None = None) -> Tree:
    """For one ruleset's scenarios, or for all that are installed."""
    if rules is not None:
        return {"$schema": DIALECT, **_scenario_schema(find_ruleset(rules).name)}
    cases = [
        {"if": {"properties": {"rules": {"const": name}}, "required": ["rules"]}, "then": _scenario_schema(name)}
        for name in ruleset_names()
    ]
    keys = {"properties": {"rules": {"enum": ruleset_names()}}, "required": ["rules"]}
    return {"$schema": DIALECT, "title": "A Starshell scenario", "type": "object", **keys, "allOf": cases}


@cache
def _scenario_schema(rules: str) -> Tree:
    ruleset = find_ruleset(rules)
    schema = _schema_of(ruleset.scenario_type, required="required")
    # A house rule gives only what it changes. What a new row would need is kept for the editor.
    house = _schema_of(ruleset.tables_type, required="x-needs")
    schema["properties"] |= {"format": {"const": FORMAT}, "rules": {"const": rules}, "house": house}
    return {**schema, "title": f"A Starshell scenario: {rules}"}


def _schema_of(kind: type[Any], required: str) -> Tree:
    """msgspec's, as TOML needs it: with no null and no unknown key. It is written out in full, with no `$ref`."""
    (root,), parts = msgspec.json.schema_components([kind], ref_template="{name}")
    in_order = {frozenset(values): list(values) for values in _choices(kind)}

    def written(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(written, node))
        if not isinstance(node, dict):
            return node
        node = dict(node)
        for given in node.pop("anyOf", ()):
            node = node if given == {"type": "null"} else given | node
        if name := node.pop("$ref", None):
            # A class's name and docstring are written for programmers.
            part = {key: value for key, value in parts[name].items() if key not in ("title", "description")}
            part[required] = part.pop("required")
            node = part | {"additionalProperties": False} | node
        if "enum" in node:
            node["enum"] = in_order.get(frozenset(node["enum"]), node["enum"])
        if "properties" in node:
            node["properties"] = {key: written(inner) for key, inner in node["properties"].items()}
        inner = {key: written(node[key]) for key in _INNER if key in node}
        return {key: value for key, value in (node | inner).items() if value is not None}

    schema: Tree = written(root)
    return schema


_INNER = ("items", "prefixItems", "additionalProperties", "propertyNames")


def _choices(kind: Any) -> Iterator[tuple[Any, ...]]:
    """Each `Literal` within a type, in its author's order, which msgspec does not keep."""
    if get_origin(kind) is Literal:
        yield get_args(kind)
    is_struct = isinstance(kind, type) and issubclass(kind, msgspec.Struct)
    for inner in get_type_hints(kind).values() if is_struct else get_args(kind):
        yield from _choices(inner)
