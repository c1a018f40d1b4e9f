"""What one seat is shown: its side's view, cut to its own command, and what it may know of the company."""

from msgspec import Struct
from msgspec.structs import replace

from starshell.core.world import TABLE
from starshell.referee.game import Game
from starshell.referee.view import View
from starshell.server.company import Company, Message, Seat
from starshell.server.sharing import Shares, units_of


class Neighbour(Struct, kw_only=True):
    """A seat, as another sees it."""

    id: str
    side: str
    player: str
    taken: bool
    issue: int
    """How many times it has been reissued."""
    may_invite: bool
    may_reissue: bool
    units: list[str]
    """Like `awaited`, it is empty for any seat of another side."""
    awaited: bool


class Seating(Struct, kw_only=True):
    game: str
    seat: str
    side: str
    title: str
    sides: dict[str, str]
    turn: int
    waiting_for: list[str]
    over: bool
    lines: int
    """The length of this side's log."""
    your_move: bool
    """An order of his is awaited, or his answer to a take-back."""
    due: float | None
    senior: bool
    seats: list[Neighbour]
    bots: dict[str, str]
    one_device: bool
    deadline: int | None
    webhook: str


class Update(Struct):
    view: View
    seating: Seating
    messages: list[Message]


def shares_of(company: Company, view: View) -> Shares | None:
    """None unless the side is being asked something, and has several players to ask."""
    if view.prompt and len(company.players(view.side)) > 1:
        return Shares(company, view.side, view.prompt, units_of(view.scene))
    return None


def awaited(company: Company, view: View) -> list[str]:
    """The seats of this side whose orders the game is waiting for."""
    if view.side not in view.waiting_for or view.side in company.bots:
        return []
    shares = shares_of(company, view)
    return shares.awaited if shares else [seat.id for seat in company.players(view.side)]


def must_consent(seat: Seat, view: View) -> bool:
    return seat.plays and view.take_back_asked_by not in (None, seat.side) and not view.result


def view_for(seat: Seat, company: Company, view: View) -> View:
    if seat.side in company.bots:
        return replace(view, prompt=None)
    shares = shares_of(company, view)
    return replace(view, prompt=shares.prompt_for(seat.id)) if shares else view


def seating_for(seat: Seat, name: str, company: Company, view: View) -> Seating:
    waited, go = awaited(company, view), company.goes.get(seat.side)
    units = units_of(view.scene) if seat.plays else {}
    neighbours = [
        Neighbour(
            id=each.id,
            side=each.side,
            player=each.player,
            taken=each.taken,
            issue=each.issue,
            may_invite=company.may_invite(seat, each),
            may_reissue=company.may_reissue(seat, each),
            units=[unit for unit in units if company.commander(seat.side, unit) == each.id],
            awaited=each.id in waited,
        )
        for each in company.seats
        if each.side != TABLE
    ]
    return Seating(
        game=name,
        seat=seat.id,
        side=seat.side,
        title=view.title,
        sides=view.sides,
        turn=view.turn,
        waiting_for=view.waiting_for,
        over=view.result is not None,
        lines=view.log_start + len(view.log),
        your_move=seat.id in waited or must_consent(seat, view),
        due=go.due if go else None,
        senior=company.is_senior(seat),
        seats=neighbours,
        bots=company.bots,
        one_device=company.one_device,
        deadline=company.deadline,
        webhook=seat.webhook,
    )


def name_of(side: str, game: Game) -> str:
    return game.referee.loaded.scenario.names.get(side, "Table screen" if side == TABLE else "Umpire")
