"""A TOML file that someone wrote: from its bytes to plain data, within the limits."""

import io
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path

from starshell.core.errors import BadInput, Fault, Faulty
from starshell.core.limits import DEEPEST, LARGEST_FILE, check_limits
from starshell.core.reading import plain
from starshell.core.ruleset import AnyRuleset
from starshell.core.scenario import FORMAT
from starshell.core.tables import Tree
from starshell.referee.catalogue import find_ruleset, ruleset_names
from starshell.referee.scenarios.places import describe, quote_line
from starshell.referee.scenarios.strings import skeleton, times_quoted

# tomllib takes memory by the square of a key's length, so this one is refused unread.
_LONG_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{DEEPEST + 1}}}")


@dataclass(frozen=True)
class Document:
    name: str
    """What to call it in a complaint."""
    text: str
    data: Tree

    @classmethod
    def at(cls, file: Traversable, name: str) -> "Document":
        try:
            with file.open("rb") as opened:
                return cls.of(opened.read(LARGEST_FILE + 1), name)
        except OSError as error:
            raise BadInput(f"{name}: {error.strerror}") from None

    @classmethod
    def of(cls, content: bytes, name: str) -> "Document":
        if len(content) > LARGEST_FILE:
            raise BadInput(f"{name}: a file may be at most {LARGEST_FILE // 1024} KB")
        try:
            text = times_quoted(io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read())
        except UnicodeDecodeError:
            raise BadInput(f"{name}: this is not UTF-8 text; save it again as UTF-8") from None
        document = cls(name, text, _parse(text, name))
        with document.blamed():
            check_limits(document.data)
        return document

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Faults found in here are this file's, and are told by its name and line."""
        try:
            yield
        except Faulty as faulty:
            raise BadInput(describe(faulty.faults, self.name, self.text)) from None


def toml_files(folder: Path) -> dict[str, Path]:
    """By the one spelling of their names."""
    return {plain(file.stem): file for file in sorted(folder.glob("*.[Tt][Oo][Mm][Ll]")) if file.is_file()}


def _parse(text: str, name: str) -> Tree:
    too_deep = BadInput(f"{name}: its lists or tables are nested more than {DEEPEST} deep")
    if _LONG_KEY.search(skeleton(text)):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise BadInput(f"{name}: not valid TOML: {error}{quote_line(text, str(error))}") from None


def ruleset_of(data: Tree) -> AnyRuleset:
    """The rules that a file says it is for. Raises `Faulty`."""
    keys = {plain(key): value for key, value in data.items()}
    version, name = keys.get("format"), keys.get("rules")
    if isinstance(version, int) and version > FORMAT:
        cause = f"format {version} needs a newer Starshell; this one reads up to {FORMAT}"
        raise Faulty([Fault(("format",), cause)])
    if not isinstance(name, str):
        raise Faulty([Fault(("rules",), f"must be given, as one of {', '.join(ruleset_names())}")])
    try:
        return find_ruleset(name)
    except BadInput as error:
        raise Faulty([Fault(("rules",), str(error))]) from None
