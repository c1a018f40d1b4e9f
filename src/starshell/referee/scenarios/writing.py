"""Writes edited data back over the TOML that it came from, so that its author's comments and layout stay."""

import json
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, Table

from starshell.core.reading import plain
from starshell.core.ruleset import AnyRuleset
from starshell.core.tables import Tree, data_files
from starshell.referee.scenarios.spelling import respell
from starshell.referee.scenarios.strings import comments_in


def spelt_out(data: Tree, ruleset: AnyRuleset) -> Tree:
    """A scenario or a club's file, with every key and name as the schema spells it."""
    spelt: Tree = respell(data, ruleset.scenario_type)
    if "house" in spelt:
        spelt["house"] = respell(spelt["house"], ruleset.tables_type)
    return spelt


@cache
def notes_on(package: str) -> dict[str, str]:
    """The comments beside the tables and values in a ruleset's `data/`, by key."""

    def noted(table: Any, prefix: str) -> Iterator[tuple[str, str]]:
        for key, item in table.items():
            if isinstance(item, Item) and item.trivia.comment:
                yield prefix + key, item.trivia.comment.lstrip("# ")
            if isinstance(item, dict):
                yield from noted(item, f"{prefix}{key}.")

    return dict(note for text in data_files(package) for note in noted(tomlkit.parse(text), ""))


def rewritten(text: str, data: Tree, ruleset: AnyRuleset) -> str:
    """`text`, changed only where it does not already say what `data` says.

    The result is read back. If the layout could not be kept, it is written afresh with the comments at its head.
    """
    old, meant = spelt_out(tomllib.loads(text), ruleset), _form(spelt_out(data, ruleset))
    if _form(old) == meant:
        return text
    # tomlkit can put a new [table] among dotted keys, where it takes in those that follow. An inline one cannot.
    for inline in (False, True):
        with suppress(TOMLKitError, LookupError, ValueError):
            document = tomlkit.parse(text)
            _mend_table(document, old, data, inline)
            if _form(spelt_out(tomllib.loads(document.as_string()), ruleset)) == meant:
                return document.as_string()
    document = tomlkit.parse("".join(f"{comment}\n" for comment in comments_in(text)))
    _mend_table(document, {}, data, inline=False)
    return document.as_string()


def _mend_table(table: Any, old: Tree, new: Tree, inline: bool) -> None:
    typed = {plain(key): key for key in table}
    for key in old.keys() - new.keys():
        del table[typed[plain(key)]]
    for key, value in new.items():
        if key not in old:
            table[key] = _item(value, inline)
        elif not _mended(table[typed[plain(key)]], old[key], value, inline):
            table[typed[plain(key)]] = _item(value, inline or not isinstance(table[typed[plain(key)]], Table | AoT))


def _mended(item: Any, old: Any, new: Any, inline: bool) -> bool:
    """False if it has to be written afresh."""
    if _form(old) == _form(new):
        return True
    if isinstance(old, dict) and isinstance(new, dict) and new:
        _mend_table(item, old, new, inline or isinstance(item, InlineTable))
    elif isinstance(old, list) and isinstance(new, list) and _are_tables(old) and _are_tables(new):
        _mend_list(item, old, new, inline or isinstance(item, Array))
    else:
        return False
    return True


def _mend_list(items: Any, old: list[Tree], new: list[Tree], inline: bool) -> None:
    """Matches like with like, so that a comment stays with its unit when another is added or taken out."""
    matcher = SequenceMatcher(None, list(map(_identity, old)), list(map(_identity, new)), autojunk=False)
    for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        kept = min(end - start, new_end - new_start)
        for place in reversed(range(start + kept, end)):
            del items[place]
        for place in range(kept, new_end - new_start):
            items.insert(start + place, _table(new[new_start + place], isinstance(items, Array)))
        for place in range(kept):
            _mend_table(items[start + place], old[start + place], new[new_start + place], inline)


def _identity(table: Tree) -> str:
    return _form(table.get("name", table))


def _form(value: object) -> str:
    """Equal for equal values, in which `3` is `3.0`, as it is to a browser, but `1` is not `true`."""
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


def _are_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _table(data: Tree, inline: bool) -> Table | InlineTable:
    table = tomlkit.inline_table() if inline else tomlkit.table()
    for key, value in data.items():
        table[key] = _item(value, inline)
    return table


def _item(value: Any, inline: bool) -> Item:
    if isinstance(value, dict):
        return _table(value, inline)
    if _are_tables(value) and not inline:
        tables = tomlkit.aot()
        tables.extend(_table(each, inline) for each in value)
        return tables
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(each, inline=True) for each in value)
        return array
    if isinstance(value, str) and "\n" in value:
        escaped = "\n".join(tomlkit.string(line).as_string()[1:-1] for line in value.split("\n"))
        return tomlkit.value(f'"""\n{escaped}"""')
    item: Item = tomlkit.item(value)
    return item
