"""Finds the seat that a request speaks for. Its token travels in a header, because addresses end up in logs."""

import hmac
from base64 import urlsafe_b64encode
from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency, Provide
from litestar.exceptions import HTTPException, NotAuthorizedException, PermissionDeniedException

from starshell.core.world import TABLE
from starshell.server.company import Company, Seat
from starshell.server.lanes import lane
from starshell.server.room import Room
from starshell.server.rooms import Rooms
from starshell.server.store import Pass

GONE = "This seat has been reissued or given up, so this browser no longer holds it."


def token_of(request: ASGIConnection[Any, Any, Any, Any]) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def derived(token: str, purpose: str) -> str:
    """A secret that is the same each time that a seat asks for it, and that does not lead back to the seat's own."""
    return urlsafe_b64encode(hmac.digest(token.encode(), purpose.encode(), "sha256")[:24]).decode()


def still(seat: Seat | Pass, company: Company) -> Seat:
    """That seat in this copy of the company, if the caller still holds it."""
    found = company.seat_at(seat.id if isinstance(seat, Seat) else seat.seat, seat.issue)
    if found is None:
        raise HTTPException(GONE, status_code=410)
    return found


def _pass(request: Request[Any, Any, Any], rooms: NamedDependency[Rooms]) -> Pass:
    held = rooms.store.pass_for("token", token_of(request))
    if held is None:
        raise NotAuthorizedException("This server knows no such seat.")
    return held


def _room(held: NamedDependency[Pass], rooms: NamedDependency[Rooms]) -> Room:
    room = rooms[held.game]
    still(held, room.company)
    lane.set(room.lane)
    return room


def _seat(held: NamedDependency[Pass], room: NamedDependency[Room]) -> Seat:
    return still(held, room.company)


def _player(seat: NamedDependency[Seat]) -> Seat:
    if not seat.plays:
        raise PermissionDeniedException("Only a side's player may do that.")
    return seat


def _person(seat: NamedDependency[Seat]) -> Seat:
    if seat.side == TABLE:
        raise PermissionDeniedException("The table screen only shows the game.")
    return seat


# None of them waits for a game or for a write, so none needs a thread.
dependencies = {
    "held": Provide(_pass, sync_to_thread=False),
    "room": Provide(_room, sync_to_thread=False),
    "seat": Provide(_seat, sync_to_thread=False),
    "player": Provide(_player, sync_to_thread=False),
    "person": Provide(_person, sync_to_thread=False),
}
