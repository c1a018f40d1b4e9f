"""The debrief: of a seat's own game, or of a file from any server."""

import asyncio
import gzip
from typing import Any

import msgspec
from litestar import Request, Response, Router, get, post
from litestar.di import NamedDependency

from starshell.referee.debrief import debrief_of
from starshell.referee.record import Export, Record, read_stored
from starshell.server.company import Seat
from starshell.server.room import Room
from starshell.server.routes.callers import dependencies
from starshell.server.routes.guards import host_only

LARGEST_UPLOAD = 32 * 2**20


def reply(stored: Record | Export) -> Response[bytes]:
    packed = gzip.compress(msgspec.json.encode(debrief_of(stored)), compresslevel=3, mtime=0)
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


def _for_its_eyes(seat: Seat, room: Room) -> Record | Export:
    """A record holds both sides' secrets, so until the end a seat gets only what it has been shown."""
    with room.game() as game:
        return game.record() if game.result else game.export(seat.side)


@get("/", sync_to_thread=True)
def debrief(seat: NamedDependency[Seat], room: NamedDependency[Room]) -> Response[bytes]:
    return reply(_for_its_eyes(seat, room))


@get("/file", sync_to_thread=True)
def download(seat: NamedDependency[Seat], room: NamedDependency[Room]) -> Response[bytes]:
    return Response(msgspec.json.encode(_for_its_eyes(seat, room)), media_type="application/json")


@post("/", status_code=200, guards=[host_only], request_max_body_size=LARGEST_UPLOAD)
async def open_file(request: Request[Any, Any, Any]) -> Response[bytes]:
    """Nothing of it is kept."""
    data = await request.body()
    return await asyncio.to_thread(lambda: reply(read_stored(data)))


router = Router("/api/debrief", route_handlers=[debrief, download, open_file], dependencies=dependencies)
