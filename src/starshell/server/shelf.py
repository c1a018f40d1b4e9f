"""The scenarios that a server offers: those that come with Starshell, and the host's own."""

import logging
from functools import cache
from pathlib import Path

from starshell.core.errors import BadInput, unknown
from starshell.core.reading import plain
from starshell.referee.catalogue import bundled_scenarios
from starshell.referee.loading import Loaded, load

log = logging.getLogger(__name__)

_bundled = cache(load)


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _files(self) -> dict[str, Path]:
        return {plain(file.stem): file for file in sorted(self.folder.glob("*.toml"))}

    def names(self) -> list[str]:
        return list({**bundled_scenarios(), **self._files()})

    def take(self, name: str) -> Loaded:
        """By name alone: what a caller sends is never used as a path."""
        if file := self._files().get(name):
            return load(file)
        if name not in bundled_scenarios():
            raise BadInput(unknown("scenario", name, self.names()))
        return _bundled(name)

    def playable(self) -> dict[str, Loaded]:
        found = {}
        for name in self.names():
            try:
                found[name] = self.take(name)
            except BadInput as error:
                log.warning("A scenario is left out:\n%s", error)
        return found
