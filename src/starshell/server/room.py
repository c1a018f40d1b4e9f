"""A game in play. It takes one change at a time, stores it, and only then lets anyone see what came of it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from threading import RLock

import msgspec

from starshell.core.errors import BadInput
from starshell.referee.game import Game
from starshell.server.clocks import computer_moves, wind
from starshell.server.company import Company, Message, Seat
from starshell.server.computer import Computer
from starshell.server.lanes import Lane
from starshell.server.seating import awaited, must_consent, name_of
from starshell.server.store import Change, Store
from starshell.server.webhooks import Event, Webhooks

log = logging.getLogger(__name__)

CALLS: dict[Event, str] = {
    "move": "it is your move.",
    "take-back": "the other side asks to take back an order.",
    "over": "the game is over.",
    "reissued": "your seat has been reissued.",
    "test": "you will be called here when it is your move.",
}


@dataclass(frozen=True)
class House:
    """What every room of one server uses."""

    store: Store
    webhooks: Webhooks
    clock: Callable[[], float]


class Room:
    def __init__(self, name: str, company: Company, house: House) -> None:
        self.name, self.company, self.house = name, company, house
        self._lock = RLock()
        self._opened: Game | None = None
        self._watchers: list[Callable[[], object]] = []
        self.lane, self.computer = Lane(), Computer(self)
        self.closed = False

    @property
    def _game(self) -> Game:
        """Not a `cached_property`, which in Python 3.11 would open only one game at a time."""
        try:
            self._opened = self._opened or Game.resume(self.house.store.record(self.name))
        except BadInput as error:
            # Its words are for the host's log. They could name what a side has not seen.
            raise RuntimeError(f"game {self.name} cannot be opened") from error
        return self._opened

    @cached_property
    def messages(self) -> list[Message]:
        """Read it only while holding the game."""
        return self.house.store.messages(self.name)

    @contextmanager
    def game(self) -> Iterator[Game]:
        """The game, to read. It holds no order that is not yet on the disk."""
        with self._lock:
            yield self._game

    @contextmanager
    def changing(self, by: str = "") -> Iterator[tuple[Game, Change]]:
        """The game and a copy of its company, to change. All of it is kept or, after any error, none."""
        with self.game() as game:
            steps, messages, wanted = len(game.steps), self.messages, self._wanted()
            change = Change(msgspec.msgpack.decode(msgspec.msgpack.encode(self.company), type=Company))
            try:
                yield game, change
                if len(game.steps) > steps:
                    change.steps, change.state = dict(enumerate(game.steps[steps:], steps)), game.referee.state
                wind(change.company, game, self.house.clock())
                if change == Change(self.company):
                    return
                change.due = min(computer_moves(change.company).values(), default=None)
                self.house.store.write(self.name, change)
            except BaseException:
                if len(game.steps) > steps:
                    self._opened = None  # It is ahead of the disk.
                raise
            self.company = change.company
            messages += change.messages
            self._wake()
            for seat in self.company.seats:
                if (
                    seat.webhook
                    and seat.id != by
                    and (now := self._wanted_for(seat)) not in (None, wanted.get(seat.id))
                ):
                    self.call(seat, now[0])
        self.computer.wake()

    def _wanted(self) -> dict[str, tuple[Event, str] | None]:
        return {seat.id: self._wanted_for(seat) for seat in self.company.seats if seat.webhook}

    def _wanted_for(self, seat: Seat) -> tuple[Event, str] | None:
        """Why he is wanted, and in which go. He is called once a go, however many prompts it has."""
        view = self._game.audiences.view(seat.side)
        if view.result:
            return "over", ""
        if must_consent(seat, view):
            return "take-back", ""
        return ("move", self.company.goes[seat.side].mark) if seat.id in awaited(self.company, view) else None

    def words_for(self, seat: Seat, event: Event) -> str:
        with self.game() as game:
            return f"{game.referee.loaded.scenario.title}, {name_of(seat.side, game)}: {CALLS[event]}"

    def call(self, seat: Seat, event: Event) -> None:
        self.house.webhooks.call_soon(seat.webhook, event, self.name, seat.side, self.words_for(seat, event))

    @contextmanager
    def watched(self, wake: Callable[[], object]) -> Iterator[None]:
        """Calls `wake` after every change, before any other can be made."""
        self._watchers.append(wake)
        try:
            yield
        finally:
            self._watchers.remove(wake)

    def _wake(self) -> None:
        for wake in self._watchers.copy():
            try:
                wake()
            except Exception:
                # The change is stored, so its maker must not be told that it failed.
                log.exception("A screen of game %s could not be updated", self.name)

    def close(self) -> None:
        self.closed = True
        self._wake()
