"""A ruleset's numbers: TOML in which every value has a clause and a mark, under any house rules."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Generic, TypeVar, get_args

import msgspec
from msgspec import Struct

from starshell.core.errors import BadInput, Fault, Faulty, unknown
from starshell.core.reading import plain, read
from starshell.core.rulings import Mark, Term

T = TypeVar("T")
Tree = dict[str, Any]


class Entry(Struct, frozen=True):
    key: str
    value: Any
    clause: str
    mark: Mark
    changed: bool = False
    was: Any = None
    new: str = ""
    """The key of the class, gun or other row that it belongs to, if the book has no such row."""


def changes_in_words(house_rules: Iterable[Entry]) -> list[str]:
    """A line for each changed value, and one for each new class, gun or other row."""

    def shown(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode().removesuffix(".0")

    lines = []
    for row, entries in groupby(house_rules, lambda entry: entry.new):
        if row:
            lines.append(f"new {row}: " + ", ".join(f"{e.key[len(row) + 1 :]} = {shown(e.value)}" for e in entries))
        else:
            for each in entries:
                was = "" if each.was is None else f", in place of {shown(each.was)}"
                lines.append(f"{each.key} = {shown(each.value)}{was}")
    return lines


def _leaves(tree: Tree, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _take_sources(tree: Tree, inherited: Tree, prefix: str = "") -> Iterator[tuple[str, tuple[str, Mark]]]:
    """Each table's `source` gives a clause and a mark, and may list keys that have another mark."""
    source = inherited | tree.pop("source", {})
    yield prefix.removesuffix("."), (source.get("clause", ""), source.get("mark", "house"))
    for name, value in tree.items():
        mark = next((mark for mark in get_args(Mark) if name in source.get(mark, ())), source.get("mark"))
        clause = source.get("clause", "")
        if isinstance(value, dict):
            yield from _take_sources(value, {"clause": clause, "mark": mark}, f"{prefix}{name}.")
        else:
            yield prefix + name, (clause, mark)


def data_files(package: str) -> list[str]:
    found = sorted(files(package).joinpath("data").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in found]


@cache
def _book(package: str) -> tuple[Tree, dict[str, tuple[str, Mark]]]:
    tree: Tree = {}
    for text in data_files(package):
        tree |= tomllib.loads(text)
    return tree, dict(_take_sources(tree, {}))


def overlay(base: Tree, changes: Mapping[str, Any]) -> Tree:
    """A copy of `base` with `changes` laid over it, table by table."""
    merged = dict(base)
    spelt = {plain(name): name for name in base}
    for key, value in changes.items():
        name = spelt.get(plain(key), key)
        both_tables = isinstance(value, dict) and isinstance(merged.get(name), dict)
        merged[name] = overlay(merged[name], value) if both_tables else value
    return merged


def parse_value(typed: str) -> Any:
    """A value as it is typed on a command line: TOML, or else a bare word, since the shell has eaten any quotes."""
    try:
        return tomllib.loads(f"value = {typed}")["value"]
    except (ValueError, RecursionError):
        return typed.strip()


def parse_setting(text: str) -> Tree:
    """`skill.average=4`, as typed on a command line."""
    key, equals, typed = text.partition("=")
    if not equals or not key.strip():
        raise BadInput(f"--set {text!r}: write it as KEY=VALUE, such as skill.average=4")
    value = parse_value(typed)
    # A name with a dot in it is written in quotes, as in a file.
    for name in reversed(re.findall(r'\s*"[^"]*"|[^.]+', key) or [key]):
        value = {name.strip().strip('"'): value}
    return dict(value)


class Tables(Generic[T]):
    """The numbers in force. `values` is for arithmetic, and `term` for arithmetic that is shown.

    Games under the same numbers share one of these, and whatever is worked out from it, so it is never changed.
    """

    def __init__(self, package: str, kind: type[T], as_json: bytes) -> None:
        self._package, self._as_json = package, as_json
        self._kind: type = kind
        self._printed, self._sources = _book(package)
        self.values = msgspec.json.decode(as_json, type=kind)

    @property
    def printed(self) -> Tree:
        """The book's values as they are written, with no house rule and no default filled in."""
        return msgspec.json.decode(msgspec.json.encode(self._printed), type=Tree)

    @property
    def tree(self) -> Tree:
        """A copy of every value, as plain data for a record."""
        return msgspec.json.decode(self._as_json, type=Tree)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        # Read through the types too, so that a value left to its default does not look changed.
        printed = dict(_leaves(_by_the_book(self._package, self._kind).tree)) | dict(_leaves(self._printed))
        entries, tree = {}, self.tree
        for key, value in _leaves(tree):
            clause, mark = self._sources.get(key) or self._sources[key.partition(".")[0]]
            if value is None or value == [] == printed.get(key):
                continue
            if printed.get(key) == value:
                entries[key] = Entry(key, printed[key], clause, mark)
            else:
                entries[key] = Entry(key, value, clause, "house", True, printed.get(key), self._new_row(key, tree))
        return entries

    def _new_row(self, key: str, tree: Tree) -> str:
        table, _, rest = key.partition(".")
        if not rest:
            return ""
        printed = self._printed.get(table, {})
        rows = (name for name, row in tree[table].items() if isinstance(row, dict) and name not in printed)
        return next((f"{table}.{name}" for name in rows if rest.startswith(f"{name}.")), "")

    @cached_property
    def house_rules(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.changed]

    def mark(self, key: str) -> Mark:
        return self.entries[key].mark

    def term(self, key: str, words: str, times: int = 1) -> Term:
        entry = self.entries[key]
        return Term(entry.value * times, words, entry.clause, entry.mark)


@lru_cache(maxsize=32)
def _shared(package: str, kind: type, as_json: bytes) -> Tables[Any]:
    return Tables(package, kind, as_json)


def tables_under(house: Tree | None, package: str, kind: type) -> Tables[Any]:
    """A package's numbers under these house rules, or `Faulty`."""
    if not house:
        return _by_the_book(package, kind)
    printed = _book(package)[0]
    try:
        values: object = read(overlay(printed, house), kind)
    except Faulty as faulty:
        raise Faulty(_with_hint(fault, printed) for fault in faulty.faults) from None
    return _shared(package, kind, msgspec.json.encode(values))


@cache
def _by_the_book(package: str, kind: type) -> Tables[Any]:
    return _shared(package, kind, msgspec.json.encode(read(_book(package)[0], kind)))


def _with_hint(fault: Fault, printed: Tree) -> Fault:
    """A misspelt class reads as a new one with most of its values missing. Say which was meant."""
    table: Any = printed
    for name in fault.path[:-1]:
        table = table.get(name, {}) if isinstance(table, dict) else {}
    if fault.cause.endswith("must be given") and isinstance(table, dict) and table and fault.path[-1] not in table:
        hint = unknown("there is no", str(fault.path[-1]), table)
        return Fault(fault.path, f"{hint} (for a new one, {fault.cause})")
    return fault
