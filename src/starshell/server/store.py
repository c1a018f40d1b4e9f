"""Games and seats in SQLite. When a method that writes returns, its change is on the disk."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec

from starshell.core.errors import BadInput
from starshell.referee.game import Game
from starshell.referee.record import FORMAT, Opening, Record, Step
from starshell.referee.referee import State

VERSION = 1

# What is fixed, what grows and what is replaced are kept apart, so that an order writes only what it changed.
SCHEMA = f"""
BEGIN;
CREATE TABLE games (id TEXT PRIMARY KEY, opening BLOB NOT NULL);
CREATE TABLE states (game TEXT PRIMARY KEY REFERENCES games, state BLOB NOT NULL);
CREATE TABLE steps (game TEXT REFERENCES games, number INTEGER, step BLOB NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE seats (
    game TEXT REFERENCES games, side TEXT, bot TEXT, token_hash TEXT UNIQUE, invitation_hash TEXT UNIQUE,
    PRIMARY KEY (game, side)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
SEATS = "SELECT game, side, bot, token_hash IS NOT NULL FROM seats"


class Seat(NamedTuple):
    game: str
    side: str
    bot: str | None
    taken: bool


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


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

    def add(self, game: Game, side: str, bot: str | None) -> str:
        """Keep a new game, with this side's seat taken and the rest a bot's, or empty. Returns the seat's token."""
        name, token = secrets.token_urlsafe(9), secrets.token_urlsafe(24)
        with self._transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?)", (name, msgspec.json.encode(game.opening)))
            self._write_step(db, name, game)
            seats = [
                (name, each, None, _hashed(token)) if each == side else (name, each, bot, None) for each in game.sides
            ]
            db.executemany("INSERT INTO seats (game, side, bot, token_hash) VALUES (?, ?, ?, ?)", seats)
        return token

    def add_step(self, name: str, game: Game) -> None:
        with self._transaction() as db:
            self._write_step(db, name, game)

    @staticmethod
    def _write_step(db: sqlite3.Connection, name: str, game: Game) -> None:
        step = msgspec.msgpack.encode(game.steps[-1])
        db.execute("INSERT INTO steps VALUES (?, ?, ?)", (name, len(game.steps) - 1, step))
        db.execute("INSERT OR REPLACE INTO states VALUES (?, ?)", (name, msgspec.json.encode(game.referee.state)))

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

    def _seats(self, where: str, value: str) -> list[Seat]:
        with self._transaction() as db:
            return [Seat(*row) for row in db.execute(f"{SEATS} WHERE {where} = ?", (value,))]

    def seats_of(self, game: str) -> list[Seat]:
        return self._seats("game", game)

    def seat_for(self, token: str) -> Seat | None:
        return next(iter(self._seats("token_hash", _hashed(token))), None)

    def seat_offered_by(self, invitation: str) -> Seat | None:
        return next(iter(self._seats("invitation_hash", _hashed(invitation))), None)

    def invite(self, game: str, side: str) -> str | None:
        """A new invitation to a seat, in place of any earlier one. None if the seat is not empty."""
        invitation = secrets.token_urlsafe(24)
        query = (
            "UPDATE seats SET invitation_hash = ? WHERE game = ? AND side = ? AND token_hash IS NULL AND bot IS NULL"
        )
        with self._transaction() as db:
            return invitation if db.execute(query, (_hashed(invitation), game, side)).rowcount else None

    def claim(self, invitation: str) -> str | None:
        """The seat's token, which is made only now, so that whoever sent the invitation never has it."""
        token = secrets.token_urlsafe(24)
        query = "UPDATE seats SET token_hash = ? WHERE invitation_hash = ? AND token_hash IS NULL"
        with self._transaction() as db:
            return token if db.execute(query, (_hashed(token), _hashed(invitation))).rowcount else None
