"""Games in play. A room takes one order at a time, stores it, and only then lets anyone see what came of it."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property, lru_cache
from threading import Lock, RLock
from weakref import WeakValueDictionary

from starshell.core.prompt import Order
from starshell.referee.game import Game
from starshell.server.store import Store

log = logging.getLogger(__name__)

KEPT_IN_MEMORY = 256
"""Games besides those that someone is watching. The rest are read from the store again when wanted."""


class Room:
    def __init__(self, name: str, store: Store, thinkers: Executor) -> None:
        self.name = name
        self._store, self._thinkers = store, thinkers
        self._bots = {seat.side: seat.bot for seat in store.seats_of(name) if seat.bot}
        self._lock = RLock()
        self._watchers: dict[Callable[[], object], str] = {}
        self.closed = False

    @cached_property
    def _game(self) -> Game:
        return Game.resume(self._store.record(self.name))

    @contextmanager
    def game(self) -> Iterator[Game]:
        """The game, to read. It holds no order that is not yet on the disk."""
        with self._lock:
            yield self._game

    def submit(self, side: str, order: Order) -> None:
        with self.game() as game:
            steps = len(game.steps)
            game.submit(side, order)
            if len(game.steps) == steps:
                return
            try:
                self._store.add_step(self.name, game)
            except BaseException:
                del self._game  # It is ahead of the disk.
                raise
            self._wake(*game.steps[-1].frames)
        self.wake_bots()

    def wake_bots(self) -> None:
        if self._bots and not self.closed:
            self._thinkers.submit(self._think)

    def _think(self) -> None:
        try:
            with self.game() as game:
                if side := next((side for side in game.waiting_for if side in self._bots), None):
                    self.submit(side, game.bot_order(side, self._bots[side]))
        except Exception:
            # Nobody is waiting on this thread. The bot tries again when its opponent next connects.
            log.exception("The computer could not move in game %s", self.name)

    @contextmanager
    def watched(self, side: str, wake: Callable[[], object]) -> Iterator[None]:
        """Calls `wake` only when this side's view changes, since even an empty update would be a tell."""
        self._watchers[wake] = side
        try:
            yield
        finally:
            del self._watchers[wake]

    def _wake(self, *sides: str) -> None:
        for wake, side in self._watchers.copy().items():
            if side in sides or self.closed:
                wake()

    def close(self) -> None:
        self.closed = True
        self._wake()


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._thinkers = ThreadPoolExecutor(4, thread_name_prefix="bot")
        self._open: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._keep = lru_cache(KEPT_IN_MEMORY)(lambda room: room)
        self._lock = Lock()

    def __getitem__(self, name: str) -> Room:
        with self._lock:
            room = self._open.get(name)
            if room is None:
                room = self._open[name] = Room(name, self.store, self._thinkers)
                room.wake_bots()
            self._keep(room)
            return room

    def dismiss(self) -> None:
        """End every live stream, or the server would wait for them for ever."""
        with self._lock:
            for room in self._open.values():
                room.close()

    def close(self) -> None:
        self.dismiss()
        self._thinkers.shutdown(cancel_futures=True)
        self.store.close()
