"""Games and their players in SQLite. When a method that writes returns, its change is on the disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

import msgspec

from starshell.core.errors import BadInput
from starshell.referee.record import FORMAT, Opening, Record, Step
from starshell.referee.referee import State
from starshell.server.company import Company, Message

VERSION = 1

# What is fixed, what grows and what is replaced are kept apart, so that an order writes only what it changed.
SCHEMA = f"""
BEGIN;
CREATE TABLE games (id TEXT PRIMARY KEY, opening BLOB NOT NULL);
CREATE TABLE states (game TEXT PRIMARY KEY REFERENCES games, state BLOB NOT NULL);
CREATE TABLE steps (game TEXT REFERENCES games, number INTEGER, step BLOB NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE companies (game TEXT PRIMARY KEY REFERENCES games, company BLOB NOT NULL, due REAL, listed INTEGER);
CREATE INDEX companies_due ON companies (due) WHERE due IS NOT NULL;
CREATE TABLE messages (game TEXT REFERENCES games, message BLOB NOT NULL);
CREATE INDEX messages_game ON messages (game);
CREATE TABLE passes (hash TEXT PRIMARY KEY, kind TEXT, game TEXT REFERENCES games, seat TEXT, issue INTEGER);
PRAGMA user_version = {VERSION};
COMMIT;
"""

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
        self._lock = Lock()
        self._db = sqlite3.connect(file, check_same_thread=False)
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise BadInput(f"{file}: format {version} needs a newer Starshell; this one reads up to {VERSION}")
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        if not version:
            self._db.executescript(SCHEMA)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def write(self, game: str, change: Change) -> None:
        encode = msgspec.json.encode
        steps = [(game, number, msgspec.msgpack.encode(step)) for number, step in change.steps.items()]
        company = game, encode(change.company), change.due, bool(change.company.listed)
        passes = [(_hashed(secret), *each) for secret, each in change.passes.items()]
        with self._transaction() as db:
            if change.opening:
                db.execute("INSERT INTO games VALUES (?, ?)", (game, encode(change.opening)))
            if change.state:
                db.execute("INSERT OR REPLACE INTO states VALUES (?, ?)", (game, encode(change.state)))
            db.executemany("INSERT INTO steps VALUES (?, ?, ?)", steps)
            db.execute("INSERT OR REPLACE INTO companies VALUES (?, ?, ?, ?)", company)
            db.executemany("INSERT INTO messages VALUES (?, ?)", [(game, encode(each)) for each in change.messages])
            db.executemany("INSERT OR IGNORE INTO passes VALUES (?, ?, ?, ?, ?)", passes)

    def record(self, name: str) -> Record:
        with self._transaction() as db:
            query = "SELECT opening, state FROM games JOIN states ON game = id WHERE id = ?"
            opening, state = db.execute(query, (name,)).fetchone()
            steps = db.execute("SELECT step FROM steps WHERE game = ? ORDER BY number", (name,)).fetchall()
        return Record(
            FORMAT,
            msgspec.json.decode(opening, type=Opening),
            [msgspec.msgpack.decode(step, type=Step) for (step,) in steps],
            msgspec.json.decode(state, type=State),
        )

    def company(self, game: str) -> Company | None:
        with self._transaction() as db:
            row = db.execute("SELECT company FROM companies WHERE game = ?", (game,)).fetchone()
        return msgspec.json.decode(row[0], type=Company) if row else None

    def messages(self, game: str) -> list[Message]:
        with self._transaction() as db:
            rows = db.execute("SELECT message FROM messages WHERE game = ? ORDER BY rowid", (game,)).fetchall()
        return [msgspec.json.decode(message, type=Message) for (message,) in rows]

    def pass_for(self, kind: Kind, secret: str) -> Pass | None:
        query = "SELECT kind, game, seat, issue FROM passes WHERE hash = ? AND kind = ?"
        with self._transaction() as db:
            row = db.execute(query, (_hashed(secret), kind)).fetchone()
        return Pass(*row) if row else None

    def due_by(self, now: float) -> list[str]:
        with self._transaction() as db:
            return [game for (game,) in db.execute("SELECT game FROM companies WHERE due <= ?", (now,))]

    def latest(self, most: int, *, listed: bool = False) -> list[tuple[str, str, dict[str, str], Company]]:
        """The games last started: each one's name, title, sides' names and company."""
        query = "SELECT id, opening, company FROM games JOIN companies ON game = id WHERE listed >= ?"
        with self._transaction() as db:
            rows = db.execute(f"{query} ORDER BY games.rowid DESC LIMIT ?", (listed, most)).fetchall()
        found = []
        for game, opening, company in rows:
            scenario = msgspec.json.decode(opening, type=Opening).scenario
            names = {side["id"]: side["name"] for side in scenario["sides"]}
            found.append((game, scenario["title"], names, msgspec.json.decode(company, type=Company)))
        return found
