"""The two ways in which Starshell says no: to an order, and to a file or an option."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from msgspec import Struct

KeyPath = tuple[str | int, ...]


class Refused(Exception):
    """An order that the rules do not allow. Nothing has changed."""

    def __init__(self, reason: str, clause: str = "") -> None:
        super().__init__(f"{reason} (rule {clause})" if clause else reason)
        self.reason = reason
        self.clause = clause


class BadInput(Exception):
    """A file, name or option that cannot be used. The message is written for its author."""


class Fault(Struct, frozen=True):
    """One thing wrong in a document, and the keys that lead to it."""

    path: KeyPath
    cause: str

    def under(self, *keys: str | int) -> "Fault":
        return Fault((*keys, *self.path), self.cause)


class Faulty(BadInput):
    """Everything wrong in a document, for a caller that can say which file it was."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(f"{'.'.join(map(str, f.path))}: {f.cause}".lstrip(": ") for f in self.faults))


@contextmanager
def under(*keys: str | int) -> Iterator[None]:
    """Faults found in here lie under these keys of the document."""
    try:
        yield
    except Faulty as faulty:
        raise Faulty(fault.under(*keys) for fault in faulty.faults) from None


def unknown(what: str, name: str, valid: Iterable[str]) -> str:
    """Words for a name that is not among the valid ones, with the nearest that is."""
    names = {each.casefold(): each for each in valid}
    if near := get_close_matches(name[:80].casefold(), names, n=1):
        return f"{what} {name[:80]!r}: did you mean {names[near[0]]!r}?"
    return f"{what} {name[:80]!r}: choose from {', '.join(names.values()) or 'nothing here'}"
