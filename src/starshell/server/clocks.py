"""Each side's deadline.

A clock starts only on what everyone knows. If it started with each prompt, a go that outlasted the deadline would
tell the enemy that a move had paused, and so that he had been seen.
"""

from hashlib import sha256
from math import ceil

import msgspec

from starshell.referee.game import Game
from starshell.server.company import Company, Go


def wind(company: Company, game: Game, now: float) -> None:
    world = game.referee.world
    mark = sha256(msgspec.msgpack.encode([world.turn, world.common])).hexdigest()[:16]
    all_seated = {*game.sides} <= {*company.bots, *(seat.side for seat in company.seats if seat.was_taken)}
    goes = {}
    for side in game.waiting_for:
        go = company.goes.get(side)
        if go is None or (go.mark != mark and not game.is_mid_move(side)):
            go = Go(mark)
        if not (company.deadline and all_seated) or side in company.bots:
            go.due = None
        elif go.due is None:
            go.due = ceil(now + company.deadline)
        goes[side] = go
    company.goes = goes


def computer_moves(company: Company) -> dict[str, float]:
    """When the computer is to move for each side that it ever will."""
    times = {side: 0.0 if side in company.bots else go.due for side, go in company.goes.items()}
    return {side: time for side, time in times.items() if time is not None}
