import pytest
from litestar.testing import TestClient

from starshell.server.app import make_app
from starshell.server.rooms import Rooms
from starshell.server.shelf import Shelf
from starshell.server.store import Store


@pytest.fixture
def rooms(tmp_path):
    return Rooms(Store(tmp_path / "games.sqlite"))


@pytest.fixture
def client(rooms, tmp_path):
    with TestClient(make_app(rooms, Shelf(tmp_path), hosts=["testserver.local"])) as running:
        yield running
