import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread

import pytest
from litestar.testing import TestClient

from starshell.server.app import make_app
from starshell.server.rooms import Rooms
from starshell.server.shelf import Shelf
from starshell.server.store import Store


class Clock:
    """It stands still until a test moves it."""

    now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def seeded(monkeypatch):
    """A server in this process draws 1 as every game's seed."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)


@pytest.fixture
def rooms(tmp_path, clock, seeded):
    return Rooms(Store(tmp_path / "games.sqlite"), clock=clock)


@pytest.fixture
def client(rooms, tmp_path):
    with TestClient(make_app(rooms, Shelf(tmp_path), hosts=["testserver.local"])) as running:
        yield running


@pytest.fixture
def chat():
    """A chat service's webhooks, on loopback. `/hooks/moved` redirects."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.calls.put((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            self.send_response(307 if self.path == "/hooks/moved" else 204)
            self.send_header("Location", "/hooks/elsewhere")
            self.end_headers()

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.url = Queue(), f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
