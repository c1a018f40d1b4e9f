"""Which thread a game's work runs on, and when.

Each game has threads of its own, so that a hold-up in one keeps no other waiting. But Python runs one thread at a time,
and several that take turns by the millisecond all finish late. So they also queue for the floor.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Lock
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

SHARED_THREADS = 6
"""For all the requests that are for no game."""
LONGEST_SPEECH = 0.05
"""Seconds. Whoever has had the floor this long carries on, but the next no longer waits for him."""


class Floor:
    def __init__(self) -> None:
        self._lock = Lock()
        self._last: tuple[Event, Event] | None = None

    @contextmanager
    def taken(self) -> Iterator[None]:
        """First come, first served."""
        begun, done = Event(), Event()
        with self._lock:
            ahead, self._last = self._last, (begun, done)
        if ahead:
            has_begun, is_done = ahead
            has_begun.wait()
            is_done.wait(LONGEST_SPEECH)
        begun.set()
        try:
            yield
        finally:
            done.set()


floor = Floor()
"""One for the process, as Python's own lock is."""


class Lane(ThreadPoolExecutor):
    def __init__(self) -> None:
        """A game takes one change at a time. The second thread is for while the first tests a webhook."""
        super().__init__(2, thread_name_prefix="game")

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(floor.taken()(fn), *args, **kwargs)


lane: ContextVar[Lane | None] = ContextVar("lane", default=None)
"""That of the game whose seat has made this request."""


class _Lanes(ThreadPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        own = lane.get()
        return own.submit(fn, *args, **kwargs) if own else super().submit(fn, *args, **kwargs)


async def open_lanes() -> None:
    asyncio.get_running_loop().set_default_executor(_Lanes(SHARED_THREADS))
