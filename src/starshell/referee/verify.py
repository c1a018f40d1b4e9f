"""Check that a record is what its seed and its orders give."""

from collections import Counter

from starshell.core.dice import Pool, SeededDice, hash_of, salted
from starshell.core.errors import BadInput, Refused
from starshell.core.prompt import Order
from starshell.core.world import UMPIRE
from starshell.referee.catalogue import find_ruleset
from starshell.referee.frames import Spool
from starshell.referee.game import Game
from starshell.referee.record import Record, Step
from starshell.referee.scenarios.loading import build


class Mismatch(Exception):
    """The record can be read, but it is not what was played."""


def verify(record: Record) -> list[str]:
    """Say what was checked, or raise `Mismatch`."""
    opening = record.opening
    shown = {view.seed_hash for view in record.shown()}
    if shown | {opening.seed_hash} != {hash_of(opening.seed)}:
        raise Mismatch("the seed does not match the hash that the players were shown")
    checked = [f"The seed matches the hash shown at the start, {opening.seed_hash}."]
    checked.append(_check_rolls(record))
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


def _check_rolls(record: Record) -> str:
    counts: Counter[str] = Counter()
    take_backs = by_hand = 0
    for number, step in enumerate(record.steps):
        take_backs += step.kind == "agree"
        dice = SeededDice(salted(record.opening.seed, take_backs), {})
        for roll in step.rolls:
            counts[roll.key] += 1
            pool = Pool(len(roll.faces), max(1, roll.sides))
            thrown = roll.how == "by hand" and record.opening.arrangements.real_dice
            by_hand += thrown
            if roll.count != counts[roll.key] or not (thrown or roll.faces == dice.faces(pool, roll.key, roll.count)):
                raise Mismatch(f"step {number}: the roll for {roll.key!r} does not come from the seed")
    if by_hand:
        return f"Players gave {by_hand} of the {counts.total()} rolls, from real dice. The rest come from that seed."
    return f"All {counts.total()} rolls come from that seed."


def _play_again(record: Record) -> None:
    opening, number, spools = record.opening, 0, (Spool(), Spool())
    loaded = build(opening.scenario, opening.tables)
    try:
        game = Game.begin(loaded, opening.seed, arrangements=opening.arrangements)
        for number, step in enumerate(record.steps):
            if number:
                _repeat(game, step)
            _compare(game.steps[-1], step, *spools)
    except (BadInput, Refused) as error:
        raise Mismatch(f"step {number}: {error}") from None
    if game.record().state != record.state:
        raise Mismatch("the orders do not lead to the world that the record holds")


def _repeat(game: Game, step: Step) -> None:
    match step:
        case Step("order", str(side), Order() as order) if side in (*game.sides, UMPIRE):
            game.carry_out(side, order)
        case Step("ask", str(side)):
            game.ask_take_back(side)
        case Step("agree" | "decline", str(side)):
            game.answer_take_back(side, step.kind == "agree")
        case Step("resign", str(side)):
            game.resign(side)
        case Step("notice"):
            game.announce(step.text)
        case _:
            raise BadInput("it has no order, or nobody who could give it")


def _compare(played: Step, recorded: Step, ours: Spool, theirs: Spool) -> None:
    if played.rolls != recorded.rolls:
        raise BadInput("the rules make other rolls than those recorded")
    if _unpacked(played, ours) != _unpacked(recorded, theirs):
        raise BadInput("the players would have been shown something else")


def _unpacked(step: Step, spool: Spool) -> dict[str, bytes]:
    """Two builds of zlib may pack the same view differently."""
    return {side: spool.unpack(side, frame) for side, frame in step.frames.items()}
