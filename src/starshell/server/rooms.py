"""All of a server's games, and the timer that looks for those in which the computer must move."""

import logging
import secrets
import time
from collections.abc import Callable
from functools import lru_cache
from threading import Event, Lock, Thread
from weakref import WeakValueDictionary

from starshell.referee.game import Game
from starshell.server.clocks import computer_moves, wind
from starshell.server.company import Company
from starshell.server.room import House, Room
from starshell.server.store import Change, Pass, Store
from starshell.server.webhooks import Webhooks

log = logging.getLogger(__name__)

KEPT_IN_MEMORY = 256
"""Games besides those that someone is watching. The rest are read from the store again when wanted."""
TICK = 1.0


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_name() -> str:
    return secrets.token_urlsafe(9)


class Rooms:
    def __init__(self, store: Store, webhooks: Webhooks | None = None, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.house = House(store, webhooks or Webhooks(), clock)
        self._open: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._keep = lru_cache(KEPT_IN_MEMORY)(lambda room: room)
        self._damaged: set[str] = set()
        self._lock = Lock()
        self._closing = Event()
        self._timer = Thread(target=self._keep_time, name="timer", daemon=True)
        self._timer.start()

    def add(self, game: Game, company: Company) -> dict[str, str]:
        """Keep a new game. Returns a token for each seat that is taken."""
        name = new_name()
        tokens = {seat.id: new_secret() for seat in company.seats if seat.taken}
        passes = {token: Pass("token", name, seat, 0) for seat, token in tokens.items()}
        passes |= {invitation: Pass("invitation", name, seat, 0) for seat, invitation in company.listed.items()}
        wind(company, game, self.house.clock())
        due = min(computer_moves(company).values(), default=None)
        steps = dict(enumerate(game.steps))
        self.store.write(name, Change(company, due, game.opening, steps, game.referee.state, passes=passes))
        self[name].computer.wake()
        return tokens

    def __getitem__(self, name: str) -> Room:
        with self._lock:
            room = self._open.get(name)
            if room is None:
                if (company := self.store.company(name)) is None:
                    raise KeyError(name)
                room = self._open[name] = Room(name, company, self.house)
            self._keep(room)
            return room

    def tick(self) -> None:
        for name in self.store.due_by(self.house.clock()):
            try:
                self[name].computer.wake()
            except Exception:
                if name not in self._damaged:
                    log.exception("Game %s could not be opened", name)
                self._damaged.add(name)

    def _keep_time(self) -> None:
        while not self._closing.wait(TICK):
            try:
                self.tick()
            except Exception:
                log.exception("Deadlines could not be read")

    def dismiss(self) -> None:
        """End every live stream, or the server would wait for them for ever."""
        self._closing.set()
        self._timer.join()
        with self._lock:
            for room in self._open.values():
                room.close()

    def close(self) -> None:
        self.dismiss()
        self.house.webhooks.close()
        self.store.close()
