"""Starts the server, and stops it cleanly."""

import logging
import socket
import sqlite3
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn

from starshell.core.errors import BadInput
from starshell.server.app import make_app
from starshell.server.rooms import Rooms
from starshell.server.shelf import Shelf
from starshell.server.store import Store

LOOPBACK = ("127.0.0.1", "localhost")


class _Server(uvicorn.Server):
    rooms: Rooms

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.rooms.dismiss()
        await super().shutdown(sockets)


def run(host: str, port: int, data: Path, open_browser: bool) -> None:
    logging.basicConfig(format="%(message)s")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise BadInput(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    try:
        (data / "scenarios").mkdir(parents=True, exist_ok=True)
        rooms = Rooms(Store(data / "starshell.sqlite"))
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"cannot keep games in {data}: {error}") from None
    port = listener.getsockname()[1]
    # Kept to this machine, it answers to no other name, so a site cannot point its own name at it.
    hosts = [name + suffix for name in LOOPBACK for suffix in ("", f":{port}")] if host in LOOPBACK else None
    app = make_app(rooms, Shelf(data / "scenarios"), hosts)
    server = _Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2))
    server.rooms = rooms
    shown = "127.0.0.1" if host in ("0.0.0.0", "") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{port}/"
    print(f"Starshell is at {address}\nGames are kept in {data}. Press Ctrl-C to stop.", flush=True)
    if open_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([listener])
