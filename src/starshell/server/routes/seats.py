"""Routes for playing from a seat: views, orders, take-backs, and giving up."""

from typing import Annotated

import msgspec
from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import PermissionDeniedException, TooManyRequestsException
from litestar.params import JSONBody, QueryParameter
from litestar.response import Stream
from msgspec import Struct

from starshell.core.errors import Refused
from starshell.core.prompt import Order
from starshell.core.scene import Preview
from starshell.referee.game import Game
from starshell.referee.view import View
from starshell.server.company import Company, Seat
from starshell.server.room import Room
from starshell.server.routes.callers import dependencies, still
from starshell.server.routes.limits import Streams
from starshell.server.routes.stream import Feed
from starshell.server.seating import Seating, name_of, seating_for, shares_of, view_for

EVENTS = "text/event-stream"

Since = Annotated[int, QueryParameter(ge=0, description="How many lines of the log the caller has already.")]
Heard = Annotated[int, QueryParameter(ge=0, description="How many messages the caller has already.")]


class Consent(Struct, forbid_unknown_fields=True):
    agree: bool


class Handover(Struct, forbid_unknown_fields=True):
    computer: bool


def _view(room: Room, seat: Seat, since: int) -> View:
    with room.game() as game:
        return view_for(seat, room.company, game.audiences.view(seat.side, since))


@get("/", sync_to_thread=True)
def seating(seat: NamedDependency[Seat], room: NamedDependency[Room]) -> Seating:
    with room.game() as game:
        return seating_for(seat, room.name, room.company, game.audiences.view(seat.side))


@get("/view", sync_to_thread=True)
def view(seat: NamedDependency[Seat], room: NamedDependency[Room], since: Since = 0) -> View:
    return _view(room, seat, since)


@get("/stream", media_type=EVENTS)
async def stream(
    seat: NamedDependency[Seat],
    room: NamedDependency[Room],
    streams: NamedDependency[Streams],
    since: Since = 0,
    heard: Heard = 0,
) -> Stream:
    """An `Update` now, and whenever the seat has something new to be shown."""
    if not streams.have_room_for(room.name, seat.id):
        raise TooManyRequestsException("Too many screens are open. Close some.")
    # The header tells nginx not to hold the events back.
    return Stream(
        Feed(room, seat, since, heard).events(streams), media_type=EVENTS, headers={"X-Accel-Buffering": "no"}
    )


@post("/previews", status_code=200, sync_to_thread=True)
def preview(data: JSONBody[Order], person: NamedDependency[Seat], room: NamedDependency[Room]) -> Preview:
    with room.game() as game:
        if shares := shares_of(room.company, game.audiences.view(person.side)):
            whole = Order(data.prompt, shares.merged(shares.accept(person.id, data)))
            return shares.preview_for(person.id, game.preview(person.side, whole))
        return game.preview(person.side, data)


@post("/orders", status_code=200, sync_to_thread=True)
def give_order(
    data: JSONBody[Order], person: NamedDependency[Seat], room: NamedDependency[Room], since: Since = 0
) -> View:
    """The order is on the disk before this answers. Sending it again does no harm."""
    with room.changing(person.id) as (game, change):
        _give(data, still(person, change.company), game, change.company)
    return _view(room, person, since)


def _give(order: Order, seat: Seat, game: Game, company: Company) -> None:
    shown = game.audiences.view(seat.side)
    if order == seat.last_order and not (shown.prompt and shown.prompt.id == order.prompt):
        return
    if seat.side in company.bots:
        raise Refused("The computer has this side. Take command again first")
    if shares := shares_of(company, shown):
        answers, seat.last_order = shares.accept(seat.id, order), order
        # A plot that is in already can be revised by one player alone.
        if seat.side in shown.waiting_for and not shares.add(seat.id, answers):
            return
        order = Order(order.prompt, shares.merged(answers))
    game.submit(seat.side, order)
    company.parts.pop(seat.side, None)


@post("/take-back", status_code=204, sync_to_thread=True)
def ask_take_back(player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    """The computer agrees, unless it is only standing in for someone."""
    with room.changing(player.id) as (game, change):
        game.ask_take_back(player.side)
        for side in change.company.bots:
            if side != player.side and not any(seat.side == side for seat in change.company.seats):
                game.answer_take_back(side, True)
                change.company.goes, change.company.parts = {}, {}


@post("/take-back/answer", status_code=204, sync_to_thread=True)
def answer_take_back(data: JSONBody[Consent], player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    """The side that asked may withdraw, by not agreeing."""
    with room.changing(player.id) as (game, change):
        game.answer_take_back(player.side, data.agree)
        if data.agree:
            change.company.goes, change.company.parts = {}, {}


def _as_senior(player: Seat, company: Company) -> None:
    if not company.is_senior(player):
        raise PermissionDeniedException(f"That is for {company.players(player.side)[0].player}, the senior player.")


@post("/resignation", status_code=204, sync_to_thread=True)
def resign(player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    with room.changing(player.id) as (game, change):
        _as_senior(player, change.company)
        game.resign(player.side)


@post("/handover", status_code=204, sync_to_thread=True)
def hand_over(data: JSONBody[Handover], player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    """Hands the side to the computer, or takes it back. Its players go on seeing what it sees."""
    with room.changing(player.id) as (game, change):
        side, bots = player.side, change.company.bots
        _as_senior(player, change.company)
        if data.computer and side not in bots:
            bots[side] = "captain"
            game.announce(f"{player.player} hands {name_of(side, game)} to the computer.")
        elif side in bots and not data.computer:
            del bots[side]
            game.announce(f"{player.player} takes command of {name_of(side, game)} again.")


@get("/record", sync_to_thread=True)
def record(room: NamedDependency[Room]) -> Response[bytes]:
    with room.game() as game:
        if game.result is None:
            raise PermissionDeniedException("The record holds both sides' secrets, so it waits until the game is over.")
        return Response(msgspec.json.encode(game.record()), media_type="application/json")


router = Router(
    "/api/seat",
    route_handlers=[
        seating,
        view,
        stream,
        preview,
        give_order,
        ask_take_back,
        answer_take_back,
        resign,
        hand_over,
        record,
    ],
    dependencies=dependencies,
)
