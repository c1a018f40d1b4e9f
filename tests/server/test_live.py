"""Against a real server: live updates, the computer's moves, and being killed."""

import json
import signal
from contextlib import contextmanager

import httpx
import pytest

from tests.server.seat import Seat


@pytest.fixture
def client(host):
    with httpx.Client(base_url=host.url, timeout=20, trust_env=False, headers={"Connection": "close"}) as running:
        yield running


@contextmanager
def watching(seat):
    with seat.client.stream("GET", "/api/seat/stream", headers=seat.headers) as stream:
        yield (
            json.loads(line.removeprefix("data: "))["view"]
            for line in stream.iter_lines()
            if line.startswith("data: {")
        )


def test_a_side_is_not_woken_by_what_it_cannot_see(client):
    british = Seat.start(client)
    german = british.friend()
    british.move()
    with watching(german) as views:
        assert next(views)["turn"] == 0
        for _ in range(3):
            assert british.move().status_code == 200
        german.move()
        second = next(views)
        assert second["turn"] == 1
        assert second["log_start"] == 1


def test_an_acknowledged_order_survives_a_kill_and_the_computer_goes_on(host, client):
    seat = Seat.start(client, opponent="captain")
    order = {"prompt": seat.view["prompt"]["id"], "values": {"v1.at": [10, 100]}}
    assert seat.post("/orders", order).status_code == 200
    host.kill()
    host.start()
    assert seat.post("/orders", order).status_code == 200
    with watching(seat) as views:
        view = next(view for view in views if view["turn"] and view["waiting_for"] == ["british"])
    assert [10, 100] in [piece["at"] for piece in view["scene"]["pieces"]]


def test_ctrl_c_stops_it_with_a_stream_open(host, client):
    with watching(Seat.start(client)) as views:
        next(views)
        host.process.send_signal(signal.SIGINT)
        assert host.process.wait(timeout=20) == 0
