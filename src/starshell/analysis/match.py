"""One game between bots, and what is kept of it. All of this runs in a worker, perhaps on another machine."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import dist
from time import perf_counter
from typing import NamedTuple

import msgspec

from starshell.core.errors import BadInput
from starshell.core.geometry import Point
from starshell.core.ruleset import Bot
from starshell.core.world import Figure
from starshell.referee.game import Game
from starshell.referee.outside import seat_bots
from starshell.referee.record import Record
from starshell.referee.referee import Referee
from starshell.referee.scenarios.loading import Loaded, build


class Match(NamedTuple):
    """A scenario, its numbers and its bots, as plain data, so that a worker needs none of our files."""

    script: bytes
    bots: tuple[str, ...]

    @classmethod
    def of(cls, loaded: Loaded, bots: Sequence[str] | None) -> "Match":
        bots = bots or ["captain"] * len(loaded.sides)
        seat_bots(loaded, bots)  # A wrong name is found here, before there are workers.
        return cls(msgspec.json.encode((loaded.scenario, loaded.tables.tree)), tuple(bots))

    def loaded(self) -> Loaded:
        return _loaded(self.script)


@lru_cache(maxsize=64)
def _loaded(script: bytes) -> Loaded:
    return build(*msgspec.json.decode(script))


class Contact(NamedTuple):
    turn: int
    range: float


class Outcome(NamedTuple):
    seed: int
    winner: str | None
    reason: str
    turns: int
    activations: int
    first_contact: Contact | None
    sightings: list[tuple[str, Point]]
    """Where each unit was when the enemy first saw it, and whose it is."""
    losses: list[tuple[str, Point]]
    measures: dict[str, float]

    def lost_by(self, side: str) -> int:
        return sum(loser == side for loser, _ in self.losses)


class _Watch:
    """Notes contacts as a game goes on, from the umpire's roster."""

    def __init__(self) -> None:
        self.first_contact: Contact | None = None
        self.sightings: dict[tuple[str, str], Point] = {}

    def look(self, roster: Sequence[Figure], turn: int) -> None:
        found = [unit for unit in roster if unit.seen and not unit.decoy and (unit.side, unit.id) not in self.sightings]
        if found and not self.first_contact:
            lookouts = [unit for unit in roster if unit.in_play and not unit.decoy]
            if ranges := [dist(unit.at, other.at) for unit in found for other in lookouts if other.side != unit.side]:
                self.first_contact = Contact(turn, min(ranges))
        for unit in found:
            self.sightings[unit.side, unit.id] = unit.at


def play_out(loaded: Loaded, bots: Mapping[str, Bot], seed: int) -> Outcome:
    """It builds no scene and no record."""
    ruleset, watch = loaded.ruleset, _Watch()
    referee, _ = Referee.begin(loaded, str(seed))
    while True:
        world = referee.world
        roster = ruleset.roster(world)
        watch.look(roster, world.turn)
        if world.result:
            break
        side = world.waiting_for[0]
        referee.step(side, referee.bot_order(side, bots[side]), in_place=True)
    return Outcome(
        seed=seed,
        winner=world.result.winner,
        reason=world.result.reason,
        turns=world.turn,
        activations=world.activations,
        first_contact=watch.first_contact,
        sightings=[(side, at) for (side, _), at in watch.sightings.items()],
        losses=[(unit.side, unit.at) for unit in roster if unit.lost and not unit.decoy],
        measures=ruleset.measures(world),
    )


def record_of(match: Match, seed: int | None) -> Record:
    """The same game as `play_out` plays, with all that each side was shown."""
    loaded = match.loaded()
    bots, game = seat_bots(loaded, match.bots), Game.begin(loaded, seed)
    while game.result is None:
        side = game.waiting_for[0]
        game.submit(side, game.referee.bot_order(side, bots[side]))
    return game.record()


class Batch(NamedTuple):
    rounds: list[list[Outcome]]
    """For each seed, its game of each match."""
    seconds: float
    failure: str
    """Why the batch stops short, if it does."""


def play_batch(matches: Sequence[Match], seeds: range) -> Batch:
    began, rounds = perf_counter(), []
    for seed in seeds:
        try:
            rounds.append([play_out(each.loaded(), seat_bots(each.loaded(), each.bots), seed) for each in matches])
        except BadInput as error:
            return Batch(rounds, 0.0, f"seed {seed}: {error}")
        except Exception as error:
            error.add_note(f"In the game with seed {seed}.")
            raise
    return Batch(rounds, perf_counter() - began, "")
