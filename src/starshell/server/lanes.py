"""Each game's requests run on threads of its own, so that no crowd or hold-up elsewhere keeps them waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

SHARED_THREADS = 6
"""For all the requests that are for no game."""

lane: ContextVar[Executor | None] = ContextVar("lane", default=None)
"""That of the game whose seat has made this request."""


def new_lane() -> Executor:
    """A game takes one change at a time. The second thread is for while the first tests a webhook."""
    return ThreadPoolExecutor(2, thread_name_prefix="game")


class _Lanes(ThreadPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        own = lane.get()
        return own.submit(fn, *args, **kwargs) if own else super().submit(fn, *args, **kwargs)


async def open_lanes() -> None:
    asyncio.get_running_loop().set_default_executor(_Lanes(SHARED_THREADS))
