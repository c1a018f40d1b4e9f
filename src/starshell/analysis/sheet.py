"""A row for each game, written as it finishes."""

import csv
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from starshell.analysis.match import Outcome
from starshell.analysis.simulation import Simulation

ENCODING = "utf-8-sig"
"""Excel reads UTF-8 only when the file begins with its mark."""
FORMULA_SIGNS = tuple("=+-@＝＋－＠\t\r\n")  # noqa: RUF001 - some spreadsheets take the wide forms too
NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def _cell(value: object) -> object:
    """A spreadsheet would run a name that begins like a formula, unless an apostrophe comes first."""
    is_risky = isinstance(value, str) and value.startswith(FORMULA_SIGNS) and not NEGATIVE_NUMBER.fullmatch(value)
    return f"'{value}" if is_risky else value


class Sheet:
    def __init__(self, file: TextIO, simulation: Simulation) -> None:
        self._writer, self._simulation = csv.writer(file), simulation
        self._measures: list[str] | None = None
        """The ruleset's own that have columns, which the first game decides."""

    def add(self, games: Mapping[str, Outcome]) -> None:
        for value, game in games.items():
            row = self._row(value, game)
            if self._measures is None:
                self._measures = [name for name in game.measures if name not in row]
                self._writer.writerow(map(_cell, [*row, *self._measures]))
            measured = [round(game.measures[name], 6) if name in game.measures else None for name in self._measures]
            self._writer.writerow(map(_cell, [*row.values(), *measured]))

    def _row(self, value: str, game: Outcome) -> dict[str, object]:
        key, bots, contact = self._simulation.key, self._simulation.bots, game.first_contact
        return {
            **({f"vary: {key}": value} if key else {}),
            "seed": game.seed,
            "winner": game.winner,
            "reason": game.reason,
            "turns": game.turns,
            "activations": game.activations,
            "contact turn": contact and contact.turn,
            "contact range": contact and round(contact.range, 3),
            **{f"{side}: losses": game.lost_by(side) for side in bots},
            **{f"{side}: bot": bot for side, bot in bots.items()},
        }


@contextmanager
def sheet_at(path: Path, simulation: Simulation) -> Iterator[Sheet]:
    with path.open("w", encoding=ENCODING, newline="") as file:
        yield Sheet(file, simulation)
