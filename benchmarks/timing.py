"""Timing on a machine that may be doing other things."""

from collections.abc import Callable
from time import process_time


def seconds(*jobs: Callable[[], object], rounds: int = 3, clock: Callable[[], float] = process_time) -> list[float]:
    """The best time of each. They take turns, so that a busy spell slows them alike."""

    def once(job: Callable[[], object]) -> float:
        start = clock()
        job()
        return clock() - start

    return [min(times) for times in zip(*([once(job) for job in jobs] for _ in range(rounds)), strict=True)]
