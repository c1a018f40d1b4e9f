"""Routes for whoever holds a seat's token. It travels in a header, because addresses end up in logs."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, Any

import msgspec
from litestar import Request, Response, Router, get, post
from litestar.di import NamedDependency, Provide
from litestar.exceptions import HTTPException, NotAuthorizedException, PermissionDeniedException
from litestar.params import JSONBody, QueryParameter
from litestar.response import ServerSentEvent, ServerSentEventMessage
from msgspec import Struct

from starshell.core.prompt import Order
from starshell.core.reading import plain
from starshell.core.scene import Preview
from starshell.referee.view import View
from starshell.server.lobby import Invitation
from starshell.server.rooms import Room, Rooms
from starshell.server.store import Seat

KEEP_ALIVE = 20
"""Seconds between comments on a quiet stream, so that proxies leave it open."""

Since = Annotated[int, QueryParameter(ge=0, description="How many lines of the log the caller has already.")]


class Seating(Struct):
    game: str
    side: str
    bots: dict[str, str]
    empty: list[str]
    """Sides that are waiting for someone to claim them."""


class Invite(Struct, forbid_unknown_fields=True):
    side: str


def _seat(request: Request[Any, Any, Any], rooms: NamedDependency[Rooms]) -> Seat:
    seat = rooms.store.seat_for(request.headers.get("authorization", "").removeprefix("Bearer "))
    if seat is None:
        raise NotAuthorizedException("This server knows no such seat.")
    return seat


def _room(seat: NamedDependency[Seat], rooms: NamedDependency[Rooms]) -> Room:
    return rooms[seat.game]


def _view(room: Room, seat: Seat, since: int) -> View:
    with room.game() as game:
        return game.view(seat.side, since)


@get("/", sync_to_thread=True)
def seating(seat: NamedDependency[Seat], rooms: NamedDependency[Rooms]) -> Seating:
    seats = rooms.store.seats_of(seat.game)
    bots = {each.side: each.bot for each in seats if each.bot}
    return Seating(seat.game, seat.side, bots, [each.side for each in seats if not (each.bot or each.taken)])


@post("/invitations", sync_to_thread=True)
def invite(data: JSONBody[Invite], seat: NamedDependency[Seat], rooms: NamedDependency[Rooms]) -> Invitation:
    if (invitation := rooms.store.invite(seat.game, plain(data.side))) is None:
        raise HTTPException("That side has no empty seat.", status_code=409)
    return Invitation(invitation)


@get("/view", sync_to_thread=True)
def view(seat: NamedDependency[Seat], room: NamedDependency[Room], since: Since = 0) -> View:
    return _view(room, seat, since)


@post("/previews", status_code=200, sync_to_thread=True)
def preview(data: JSONBody[Order], seat: NamedDependency[Seat], room: NamedDependency[Room]) -> Preview:
    with room.game() as game:
        return game.preview(seat.side, data)


@post("/orders", status_code=200, sync_to_thread=True)
def give_order(
    data: JSONBody[Order], seat: NamedDependency[Seat], room: NamedDependency[Room], since: Since = 0
) -> View:
    """The order is on the disk before this answers. Sending it again does no harm."""
    room.submit(seat.side, data)
    return _view(room, seat, since)


@get("/stream")
async def stream(seat: NamedDependency[Seat], room: NamedDependency[Room], since: Since = 0) -> ServerSentEvent:
    """The side's view, now and whenever it changes."""
    room.wake_bots()
    return ServerSentEvent(_views(room, seat, since))


async def _views(room: Room, seat: Seat, since: int) -> AsyncIterator[ServerSentEventMessage]:
    changed = asyncio.Event()
    changed.set()
    with room.watched(seat.side, partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)):
        while not room.closed:
            try:
                await asyncio.wait_for(changed.wait(), KEEP_ALIVE)
            except TimeoutError:
                yield ServerSentEventMessage(data=None, comment="")
                continue
            changed.clear()
            latest = await asyncio.to_thread(_view, room, seat, since)
            since = latest.log_start + len(latest.log)
            yield ServerSentEventMessage(msgspec.json.encode(latest).decode())
            if latest.result:
                return


@get("/record", sync_to_thread=True)
def record(room: NamedDependency[Room]) -> Response[bytes]:
    with room.game() as game:
        if game.result is None:
            raise PermissionDeniedException("The record holds both sides' secrets, so it waits until the game is over.")
        return Response(msgspec.json.encode(game.record()), media_type="application/json")


router = Router(
    "/api/seat",
    route_handlers=[seating, invite, view, preview, give_order, stream, record],
    dependencies={"seat": Provide(_seat, sync_to_thread=True), "room": Provide(_room, sync_to_thread=True)},
)
