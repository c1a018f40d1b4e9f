"""The scenarios that a server offers: those that come with Starshell, and the host's own."""

import logging
import os
import re
from functools import cache
from hashlib import sha256
from importlib.resources.abc import Traversable
from pathlib import Path
from threading import Lock

from starshell.core.errors import BadInput, unknown
from starshell.core.reading import plain
from starshell.referee.catalogue import bundled_scenarios
from starshell.referee.scenarios.clubs import read_club
from starshell.referee.scenarios.documents import Document, toml_files
from starshell.referee.scenarios.loading import Loaded, load, load_document

log = logging.getLogger(__name__)

MOST_FILES = 1000
MOST_DRAFTS = 200

_bundled = cache(load)
# Windows keeps some names for its devices, whatever follows the dot.
_FILE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w-]{0,59}(\.club)?")


class Taken(BadInput):
    """The shelf has another file of that name, or a newer version of this one."""


def version_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


class Shelf:
    """Files are found by name alone: what a caller sends is looked up among those that are there."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._drafts = folder / "drafts"
        self._writing = Lock()

    def _all(self) -> dict[str, Path]:
        """A club's file is among them, named with its `.club`."""
        return toml_files(self.folder)

    def _files(self) -> dict[str, Path]:
        return {name: file for name, file in self._all().items() if not name.endswith(".club")}

    def names(self) -> list[str]:
        return list({**bundled_scenarios(), **self._files()})

    def version(self, name: str) -> str | None:
        file = self._all().get(plain(name))
        return version_of(file.read_text(encoding="utf-8-sig", errors="replace")) if file else None

    def document(self, name: str) -> Document:
        files: dict[str, Traversable] = {**toml_files(self._drafts), **bundled_scenarios(), **self._files()}
        if plain(name) not in files:
            raise BadInput(unknown("scenario", name, self.names()))
        return Document.at(files[plain(name)], files[plain(name)].name)

    def take(self, name: str) -> Loaded:
        if name in bundled_scenarios() and name not in self._files():
            return _bundled(name)
        return load_document(self.document(name), self.folder)

    def playable(self) -> dict[str, Loaded]:
        found = {}
        for name in self.names():
            try:
                found[name] = self.take(name)
            except BadInput as error:
                log.warning("A scenario is left out:\n%s", error)
        return found

    def lend(self, document: Document) -> str:
        """A name under which an unsaved scenario can be played or simulated. It is not among the `names`."""
        load_document(document, self.folder)
        name = f"draft-{version_of(document.text)}"
        with self._writing:
            _write(self._drafts / f"{name}.toml", document.text)
            for old in sorted(self._drafts.glob("*.toml"), key=lambda file: file.stat().st_mtime)[:-MOST_DRAFTS]:
                old.unlink()
        return name

    def put(self, name: str, document: Document, replacing: str | None) -> None:
        """Saves a file that is fit to play. One that is there already must be the version given."""
        if name.endswith(".club"):
            read_club(document)
        else:
            load_document(document, self.folder)
        with self._writing:
            files = self._all()
            if name in files:
                if self.version(name) not in (replacing, version_of(document.text)):
                    cause = "has been changed since you opened it" if replacing else "is on the shelf already"
                    raise Taken(f"{files[name].name} {cause}.")
            elif name in bundled_scenarios():
                raise BadInput(f"{name!r} comes with Starshell, so give yours another name.")
            elif not _FILE_NAME.fullmatch(name):
                raise BadInput(f"{name[:80]!r} cannot name a file: use up to 60 letters, digits and hyphens.")
            elif len(files) >= MOST_FILES:
                raise BadInput(f"The shelf holds {MOST_FILES} files, and has no room for more.")
            _write(files.get(name, self.folder / f"{name}.toml"), document.text)


def _write(file: Path, text: str) -> None:
    """All of it or none: a full disk or a crash leaves the old file whole."""
    spare = file.with_suffix(".new")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with spare.open("w", encoding="utf-8") as opened:
            opened.write(text)
            opened.flush()
            os.fsync(opened.fileno())
        spare.replace(file)
    except OSError as error:
        raise BadInput(f"{file.name} could not be saved: {error.strerror}") from None
