"""Play bots against each other. Game `n` of a run has its own seed, so the number of jobs changes nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from time import perf_counter
from typing import NamedTuple

import msgspec
from msgspec import Struct

from starshell.core.errors import BadInput
from starshell.core.ruleset import Bot
from starshell.core.tables import Tree
from starshell.referee.catalogue import find_bot
from starshell.referee.loading import Loaded, build
from starshell.referee.referee import Referee

BATCH = 10


class Outcome(NamedTuple):
    winner: str | None
    activations: int
    measures: dict[str, float]


class Measure(Struct):
    mean: float
    median: float


class Summary(Struct):
    title: str
    seed: int
    bots: dict[str, str]
    games: int
    wins: dict[str, int]
    draws: int
    activations: int
    seconds: float
    measures: dict[str, Measure]


def seat_bots(loaded: Loaded, names: Sequence[str]) -> dict[str, Bot]:
    if len(names) != len(loaded.sides):
        raise BadInput(f"name one bot for each side ({', '.join(loaded.sides)}), not {len(names)}")
    return {side: find_bot(loaded.ruleset, name) for side, name in zip(loaded.sides, names, strict=True)}


def play_out(loaded: Loaded, bots: dict[str, Bot], seed: int) -> Outcome:
    referee, _ = Referee.begin(loaded, str(seed))
    while (result := referee.world.result) is None:
        side = referee.world.waiting_for[0]
        referee.step(side, referee.bot_order(side, bots[side]))
    return Outcome(result.winner, referee.world.activations, loaded.ruleset.measures(referee.world))


def _play_batch(scenario: Tree, tables: Tree, names: Sequence[str], seeds: range) -> list[Outcome]:
    loaded = build(scenario, tables)
    bots = seat_bots(loaded, names)
    return [play_out(loaded, bots, seed) for seed in seeds]


def _outcomes(loaded: Loaded, names: Sequence[str], seeds: range, jobs: int) -> Iterator[Outcome]:
    bots = seat_bots(loaded, names)
    if jobs == 1:
        yield from (play_out(loaded, bots, seed) for seed in seeds)
        return
    play = partial(_play_batch, msgspec.to_builtins(loaded.scenario), loaded.tables.tree, names)
    with ProcessPoolExecutor(jobs) as pool:
        for batch in pool.map(play, (seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH))):
            yield from batch


def simulate(loaded: Loaded, bots: Sequence[str], games: int, seed: int, jobs: int = 1) -> Summary:
    """Its games have the seeds `seed`, `seed + 1` and so on, so `starshell play` can show any one of them."""
    began = perf_counter()
    outcomes = list(_outcomes(loaded, bots, range(seed, seed + games), jobs))
    winners = Counter(outcome.winner for outcome in outcomes)
    series = {name: [float(outcome.measures[name]) for outcome in outcomes] for name in outcomes[0].measures}
    return Summary(
        title=loaded.scenario.title,
        seed=seed,
        bots=dict(zip(loaded.sides, bots, strict=True)),
        games=games,
        wins={side: winners[side] for side in loaded.sides},
        draws=winners[None],
        activations=sum(outcome.activations for outcome in outcomes),
        seconds=perf_counter() - began,
        measures={name: Measure(fmean(values), median(values)) for name, values in series.items()},
    )
