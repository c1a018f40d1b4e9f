"""A row for each game, written as it finishes."""

import csv
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from starshell.analysis.match import Outcome
from starshell.analysis.simulation import Simulation

ENCODING = "utf-8-sig"
"""Excel reads UTF-8 only when the file begins with its mark."""
FORMULA_SIGNS = tuple("=+-@＝＋－＠\t\r\n")  # noqa: RUF001 - some spreadsheets take the wide forms too


def _cell(value: object) -> object:
    """A spreadsheet would run a name that begins like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_SIGNS) else value


def _number_or_text(value: str) -> object:
    return float(value) if value.startswith("-") and value[1:].replace(".", "", 1).isdecimal() else value


class Sheet:
    def __init__(self, file: TextIO, simulation: Simulation) -> None:
        self._writer, self._simulation = csv.writer(file), simulation
        self._measures: list[str] | None = None

    def add(self, games: Mapping[str, Outcome]) -> None:
        for value, game in games.items():
            is_first = self._measures is None
            row = self._row(value, game)
            if is_first:
                self._writer.writerow(_cell(name) for name, _ in row)
            self._writer.writerow(_cell(each) for _, each in row)

    def _row(self, value: str, game: Outcome) -> list[tuple[str, object]]:
        key, bots, contact = self._simulation.key, self._simulation.bots, game.first_contact
        common: dict[str, object] = {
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
        if self._measures is None:
            self._measures = [name for name in game.measures if name not in common]
        varied = [(f"vary: {key}", _number_or_text(value))] if key else []
        measured = [(name, round(game.measures[name], 6) if name in game.measures else None) for name in self._measures]
        return [*varied, *common.items(), *measured]


@contextmanager
def sheet_at(path: Path, simulation: Simulation) -> Iterator[Sheet]:
    with path.open("w", encoding=ENCODING, newline="") as file:
        yield Sheet(file, simulation)
