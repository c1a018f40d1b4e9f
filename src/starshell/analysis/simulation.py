"""Many games, shared among workers. They are counted in the order of their seeds, whoever plays them."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from threading import Event
from time import perf_counter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from starshell.analysis.comparison import Comparison, Pairs
from starshell.analysis.match import Batch, Match, Outcome, play_batch
from starshell.analysis.sweep import Sweep, sweep
from starshell.analysis.tally import Score, Tally
from starshell.analysis.workers import Workers, processes
from starshell.core.errors import BadInput
from starshell.core.scene import Scene
from starshell.core.tables import Entry
from starshell.referee.referee import Referee
from starshell.referee.scenarios.loading import Loaded

BATCH_SECONDS = 0.2
"""Long enough that handing it out costs little, and short enough that stopping loses little."""
LARGEST_BATCH = 100
IN_FLIGHT = 3
"""Batches for each worker, so that a slow one does not leave the others idle."""


class Varied(Struct):
    key: str
    values: dict[str, Score]
    comparisons: list[Comparison]


class Summary(Score, kw_only=True):
    """In a sweep its own score is that of all the values together."""

    title: str
    rules: str
    sides: dict[str, str]
    bots: dict[str, str]
    house_rules: list[Entry]
    measure: str
    """What ranges are measured in."""
    seed: int
    asked: int
    """How many games were asked for. Fewer were played if it was stopped."""
    seconds: float
    vary: Varied | None

    @property
    def scores(self) -> dict[str, Score]:
        return self.vary.values if self.vary else {"": self}


def _opening_scenes(loaded: Loaded, seed: int) -> list[Scene]:
    referee, _ = Referee.begin(loaded, str(seed))
    return [loaded.ruleset.scene(referee.knowledge(side)) for side in loaded.sides]


class Simulation:
    """Plain data throughout, so that another process can draw it."""

    def __init__(self, loaded: Loaded, bots: Sequence[str] | None, seeds: range, varied: Sweep | None = None) -> None:
        self.key, variants = varied or sweep(loaded, None)
        self.seeds, self.seconds = seeds, 0.0
        self.matches = {value: Match.of(each, bots) for value, each in variants.items()}
        self.bots = dict(zip(loaded.sides, next(iter(self.matches.values())).bots, strict=True))
        self.scenes = {value: _opening_scenes(each, seeds.start) for value, each in variants.items()}
        edge = max(max(scene.width, scene.depth) for scene, *_ in self.scenes.values())
        self.tallies = {value: Tally(loaded.sides, edge) for value in variants}
        self.together = Tally(loaded.sides, edge) if self.key else self.tallies[""]
        self.pairs = Pairs(list(variants), loaded.sides)
        self._about: dict[str, Any] = {
            "title": loaded.scenario.title,
            "rules": loaded.ruleset.name,
            "sides": loaded.scenario.names,
            "bots": self.bots,
            "house_rules": loaded.tables.house_rules,
            "measure": next(iter(self.scenes.values()))[0].measure,
        }

    @property
    def played(self) -> int:
        return self.together.games

    @property
    def asked(self) -> int:
        return len(self.seeds) * len(self.matches)

    def play(self, workers: Workers, stop: Event | None = None) -> Iterator[dict[str, Outcome]]:
        """Counts and yields each seed's games, by value. Stopped, it is the same as a shorter run."""
        began = perf_counter()
        for games in _rounds(list(self.matches.values()), self.seeds, workers, stop or Event()):
            for tally, game in zip(self.tallies.values(), games, strict=True):
                tally.add(game)
                if self.key:
                    self.together.add(game)
            self.pairs.add([game.winner for game in games])
            self.seconds = perf_counter() - began
            yield dict(zip(self.matches, games, strict=True))

    def summary(self) -> Summary:
        """There must have been a game."""
        scores = {value: tally.score() for value, tally in self.tallies.items()}
        return Summary(
            **asdict(self.together.score()),
            **self._about,
            seed=self.seeds.start,
            asked=self.asked,
            seconds=self.seconds,
            vary=Varied(self.key, scores, self.pairs.comparisons()) if self.key else None,
        )


def _rounds(matches: Sequence[Match], seeds: range, workers: Workers, stop: Event) -> Iterator[list[Outcome]]:
    in_hand: deque[Future[Batch]] = deque()
    size, most = 1, IN_FLIGHT * workers.hands
    while seeds or in_hand:
        try:
            while seeds and len(in_hand) < most and not stop.is_set():
                # Batches shrink toward the end, so that the workers finish together.
                share = max(1, min(size, len(seeds) // most))
                in_hand.append(workers.executor.submit(play_batch, matches, seeds[:share]))
                seeds = seeds[share:]
            if not (in_hand and _has_come(in_hand[0], stop)):
                return
            batch = in_hand.popleft().result()
        except (BrokenExecutor, CancelledError):
            raise BadInput("the workers were lost, so no more games could be played") from None
        yield from batch.rounds
        if batch.failure:
            raise BadInput(batch.failure)
        size = min(LARGEST_BATCH, round(BATCH_SECONDS * len(batch.rounds) / max(batch.seconds, 1e-6)))


def _has_come(batch: Future[Batch], stop: Event) -> bool:
    while not (batch.done() or stop.is_set()):
        wait([batch], timeout=0.1)
    return batch.done()


def simulate(loaded: Loaded, bots: Sequence[str], games: int, seed: int, jobs: int = 1) -> Summary:
    """Its games have the seeds `seed`, `seed + 1` and so on."""
    simulation = Simulation(loaded, bots, range(seed, seed + games))
    with processes(jobs) as workers:
        deque(simulation.play(workers), maxlen=0)
    return simulation.summary()
