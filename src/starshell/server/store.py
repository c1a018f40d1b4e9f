"""Games and their players in SQLite. When a method that writes returns, its change is on the disk."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, Literal, NamedTuple

import msgspec

from starshell.core.errors import BadInput
from starshell.referee.record import Opening, Record, Step
from starshell.referee.referee import State
from starshell.referee.upgrades import latest_format, upgrade
from starshell.server.company import Company, Message
from starshell.server.database import connect, migrate

log = logging.getLogger(__name__)

Kind = Literal["token", "invitation"]


class Pass(NamedTuple):
    """What a token or an invitation is good for."""

    kind: Kind
    game: str
    seat: str
    issue: int


@dataclass
class Change:
    """All that one request did to a game, to be written whole or not at all."""

    company: Company
    due: float | None = None
    """When the computer must next move."""
    opening: Opening | None = None
    steps: dict[int, Step] = field(default_factory=dict)
    state: State | None = None
    messages: list[Message] = field(default_factory=list)
    passes: dict[str, Pass] = field(default_factory=dict)


def _hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


class Store:
    def __init__(self, file: Path) -> None:
        migrate(file)
        # What is read through the second never waits for a write to reach the disk.
        self._lock, self._db = Lock(), connect(file)
        self._glance_lock, self._glance_db = Lock(), connect(file)
        for (game,) in self._glance("SELECT id FROM games WHERE format < ?", latest_format()):
            try:
                self._upgrade(game)
            except (BadInput, msgspec.DecodeError):
                log.exception("Game %s could not be brought up to date, and is left as it was", game)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def _glance(self, query: str, *values: object) -> list[Any]:
        with self._glance_lock:
            return self._glance_db.execute(query, values).fetchall()

    def close(self) -> None:
        with self._lock, self._glance_lock:
            self._glance_db.close()
            self._db.close()

    def write(self, game: str, change: Change) -> None:
        encode = msgspec.json.encode
        steps = [(game, number, msgspec.msgpack.encode(step)) for number, step in change.steps.items()]
        company = game, encode(change.company), change.due, bool(change.company.listed)
        passes = [(_hashed(secret), *each) for secret, each in change.passes.items()]
        with self._transaction() as db:
            if change.opening:
                db.execute("INSERT INTO games VALUES (?, ?, ?)", (game, latest_format(), encode(change.opening)))
            if change.state:
                db.execute("INSERT OR REPLACE INTO states VALUES (?, ?)", (game, encode(change.state)))
            db.executemany("INSERT INTO steps VALUES (?, ?, ?)", steps)
            db.execute("INSERT OR REPLACE INTO companies VALUES (?, ?, ?, ?)", company)
            db.executemany("INSERT INTO messages VALUES (?, ?)", [(game, encode(each)) for each in change.messages])
            db.executemany("INSERT OR IGNORE INTO passes VALUES (?, ?, ?, ?, ?)", passes)

    def _rows(self, game: str) -> tuple[int, bytes, list[bytes], bytes]:
        with self._transaction() as db:
            query = "SELECT format, opening, state FROM games JOIN states ON game = id WHERE id = ?"
            version, opening, state = db.execute(query, (game,)).fetchone()
            steps = db.execute("SELECT step FROM steps WHERE game = ? ORDER BY number", (game,)).fetchall()
        return version, opening, [step for (step,) in steps], state

    def _upgrade(self, game: str) -> None:
        version, opening, steps, state = self._rows(game)
        plain = {
            "format": version,
            "opening": msgspec.json.decode(opening),
            "steps": msgspec.to_builtins([msgspec.msgpack.decode(step) for step in steps]),
            "state": msgspec.json.decode(state),
        }
        upgrade(plain)
        record = msgspec.json.decode(msgspec.json.encode(plain), type=Record)
        rows = [(game, number, msgspec.msgpack.encode(step)) for number, step in enumerate(record.steps)]
        with self._transaction() as db:
            query = "UPDATE games SET format = ?, opening = ? WHERE id = ?"
            db.execute(query, (record.format, msgspec.json.encode(record.opening), game))
            db.execute("UPDATE states SET state = ? WHERE game = ?", (msgspec.json.encode(record.state), game))
            db.execute("DELETE FROM steps WHERE game = ?", (game,))
            db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)

    def record(self, game: str) -> Record:
        version, opening, steps, state = self._rows(game)
        if version != latest_format():
            raise BadInput(f"it could not be brought up from format {version}")
        return Record(
            version,
            msgspec.json.decode(opening, type=Opening),
            [msgspec.msgpack.decode(step, type=Step) for step in steps],
            msgspec.json.decode(state, type=State),
        )

    def company(self, game: str) -> Company | None:
        rows = self._glance("SELECT company FROM companies WHERE game = ?", game)
        return msgspec.json.decode(rows[0][0], type=Company) if rows else None

    def messages(self, game: str) -> list[Message]:
        with self._transaction() as db:
            rows = db.execute("SELECT message FROM messages WHERE game = ? ORDER BY rowid", (game,)).fetchall()
        return [msgspec.json.decode(message, type=Message) for (message,) in rows]

    def pass_for(self, kind: Kind, secret: str) -> Pass | None:
        rows = self._glance(
            "SELECT kind, game, seat, issue FROM passes WHERE hash = ? AND kind = ?", _hashed(secret), kind
        )
        return Pass(*rows[0]) if rows else None

    def due_by(self, now: float) -> list[str]:
        return [game for (game,) in self._glance("SELECT game FROM companies WHERE due <= ?", now)]

    def latest(self, most: int, *, listed: bool = False) -> list[tuple[str, str, dict[str, str], Company]]:
        """The games last started: each one's name, title, sides' names and company. A damaged one is left out."""
        query = "SELECT id, opening, company FROM games JOIN companies ON game = id WHERE listed >= ?"
        with self._transaction() as db:
            rows = db.execute(f"{query} ORDER BY games.rowid DESC LIMIT ?", (listed, most)).fetchall()
        found = []
        for game, opening, company in rows:
            with suppress(msgspec.DecodeError, KeyError):
                scenario = msgspec.json.decode(opening, type=Opening).scenario
                names = {side["id"]: side["name"] for side in scenario["sides"]}
                found.append((game, scenario["title"], names, msgspec.json.decode(company, type=Company)))
        return found
