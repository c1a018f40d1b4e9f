"""A move is taken back only by consent, because "I saw nothing" is information.

No line here names a unit, an order or a turn: the other side may not have been shown that move at all.
"""

from starshell.core.errors import Refused
from starshell.referee.referee import Referee


def why_not(referee: Referee, side: str) -> str:
    """Why this side cannot ask now, if it cannot. It hangs on nothing that the side does not know."""
    if referee.world.result:
        return "The game is over"
    if referee.state.asking:
        return "A take-back has been asked for already"
    if side not in referee.state.before:
        return "You have no move to take back"
    # Asking now would tell the enemy that a move had begun and stopped, and so that he had been seen.
    return "Finish this move first, and then ask to take it all back" if referee.is_mid_move(side) else ""


def ask(referee: Referee, side: str) -> tuple[Referee, str]:
    """Returns the referee that goes on, and what everyone is told."""
    if reason := why_not(referee, side):
        raise Refused(reason)
    return referee.fork(asking=side), f"{referee.loaded.scenario.names[side]}: may we take back our last move?"


def answer(referee: Referee, side: str, agree: bool) -> tuple[Referee, str]:
    referee.refuse_if_over()
    asking, name = referee.state.asking, referee.loaded.scenario.names[side]
    if asking is None:
        raise Refused("Nobody has asked to take a move back")
    if not agree:
        return referee.fork(asking=None), f"{name}: {'never mind' if side == asking else 'no'}, the move stands."
    if side == asking:
        raise Refused("It is for the other side to agree")
    return referee.taken_back(asking), f"{name}: agreed. The move is taken back, and the dice will fall afresh."
