"""Check that a record is what its seed and its orders give."""

import zlib
from collections import Counter

from starshell.core.dice import Pool, RecordedDice, SeededDice, hash_of
from starshell.core.errors import BadInput, Refused
from starshell.referee.catalogue import find_ruleset
from starshell.referee.game import Game
from starshell.referee.loading import build
from starshell.referee.record import Record, Step


class Mismatch(Exception):
    """The record can be read, but it is not what was played."""


def verify(record: Record) -> list[str]:
    """Say what was checked, or raise `Mismatch`."""
    opening = record.opening
    shown = {view.seed_hash for view in record.shown()}
    if shown | {opening.seed_hash} != {hash_of(opening.seed)}:
        raise Mismatch("the seed does not match the hash that the players were shown")
    checked = [f"The seed matches the hash shown at the start, {opening.seed_hash}."]
    checked.append(f"All {_check_rolls(record)} rolls come from that seed.")
    version = find_ruleset(opening.rules).version
    if version == opening.rules_version:
        _play_again(record)
        checked.append(f"All {len(record.steps) - 1} orders, played again, give the same views and the same end.")
    else:
        checked.append(
            f"The orders were not played again: the game used version {opening.rules_version} "
            f"of the {opening.rules} rules, and this is version {version}."
        )
    return checked


def _check_rolls(record: Record) -> int:
    dice = SeededDice(record.opening.seed, {})
    counts: Counter[str] = Counter()
    for number, step in enumerate(record.steps):
        for roll in step.rolls:
            counts[roll.key] += 1
            pool = Pool(len(roll.faces), max(1, roll.sides))
            if roll.count != counts[roll.key] or roll.faces != dice.faces(pool, roll.key, roll.count):
                raise Mismatch(f"step {number}: the roll for {roll.key!r} does not come from the seed")
    return counts.total()


def _play_again(record: Record) -> None:
    loaded = build(record.opening.scenario, record.opening.tables)
    first, *rest = record.steps
    number = 0
    try:
        game = Game.begin(loaded, record.opening.seed, RecordedDice(first.rolls, {}))
        _compare(game.steps[0], first)
        for step in rest:
            number += 1
            if step.side is None or step.order is None:
                raise BadInput("it has no order")
            dice = RecordedDice(step.rolls, game.referee.state.counts)
            game.carry_out(loaded.side(step.side), step.order, dice)
            _compare(game.steps[-1], step)
    except (BadInput, Refused) as error:
        raise Mismatch(f"step {number}: {error}") from None
    if game.record().state != record.state:
        raise Mismatch("the orders do not lead to the world that the record holds")


def _compare(played: Step, recorded: Step) -> None:
    if played.rolls != recorded.rolls:
        raise BadInput("the rules make other rolls than those recorded")
    if _unpacked(played) != _unpacked(recorded):
        raise BadInput("the players would have been shown something else")


def _unpacked(step: Step) -> dict[str, bytes]:
    """Two builds of zlib may pack the same view differently."""
    return {side: zlib.decompress(frame) for side, frame in step.frames.items()}
