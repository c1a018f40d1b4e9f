"""Every route, against every kind of caller, on a server that is open to a network."""

import re

import pytest
from litestar.testing import TestClient

from starshell.server.app import make_app
from starshell.server.rooms import Rooms
from starshell.server.shelf import Shelf
from starshell.server.store import Store
from tests.server.seat import Seat

HOST = {"Starshell-Key": "the-key"}
CALLERS = "stranger", "other game", "table screen", "enemy", "umpire", "team-mate", "Anna"
ANNAS_ORDER = {"prompt": "1", "values": {"v1.at": [10, 100]}}
BRITISH_SECRET = "MTB 223"

# Anna is the senior British player. Whatever can be aimed is aimed at her, her boat or her side.
SEATED = {
    ("GET", ""): (None, 401, 200, 200, 200, 200, 200, 200),
    ("GET", "/view"): (None, 401, 200, 200, 200, 200, 200, 200),
    ("POST", "/previews"): (ANNAS_ORDER, 401, 422, 403, 422, 422, 422, 200),
    ("POST", "/orders"): (ANNAS_ORDER, 401, 422, 403, 422, 422, 422, 200),
    ("POST", "/take-back"): ({}, 401, 422, 403, 422, 403, 422, 422),
    ("POST", "/take-back/answer"): ({"agree": True}, 401, 422, 403, 422, 403, 422, 422),
    ("POST", "/handover"): ({"computer": False}, 401, 204, 403, 204, 403, 403, 204),
    ("POST", "/invitations"): ({"seat": "british+2"}, 401, 404, 403, 403, 201, 201, 201),
    ("POST", "/screens"): ({}, 401, 201, 403, 201, 201, 201, 201),
    ("POST", "/commands"): ({"unit": "v6", "seat": "british"}, 401, 404, 403, 403, 403, 204, 204),
    ("POST", "/team-mates"): ({}, 401, 201, 403, 201, 403, 201, 201),
    ("POST", "/team-mates/remove"): ({"seat": "british"}, 401, 404, 403, 403, 403, 403, 204),
    ("POST", "/name"): ({"player": "Nelson"}, 401, 204, 403, 204, 204, 204, 204),
    ("POST", "/messages"): ({"text": "Go north", "to": "british"}, 401, 403, 403, 403, 204, 204, 204),
    ("POST", "/webhook"): ({"address": ""}, 401, 204, 403, 204, 403, 204, 204),
    ("POST", "/reissues"): ({"seat": "british"}, 401, 404, 403, 403, 201, 201, 410),
    ("POST", "/resignation"): ({}, 401, 204, 403, 204, 403, 403, 422),
    ("GET", "/record"): (None, 401, 403, 403, 403, 403, 403, 403),
}
# These are tested with their own features. Here it is enough that they need a token.
ALSO_SEATED = r"/api/(seat/(stream|sheets)|debrief)"
# An invitation is its own password, and so is the name of one of the lab's runs.
OPEN_TO_ALL = r"/api/(server|scenarios|codes|vacancies|invitations/|rulings|sheets/rules|schema|lab/runs/x/files)"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with TestClient(make_app(Rooms(Store(data / "games.sqlite")), Shelf(data), key="the-key")) as running:
        yield running


def start(client, **game):
    return Seat(client, client.post("/api/games", json={"opponent": "friend", **game}, headers=HOST).json()["token"])


def everyone(client):
    anna = start(client, scenario="convoy-attack", side="british", arrangements={"umpire": True})
    enemy, umpire, mate = anna.friend(), anna.friend("@umpire"), anna.team_mate()
    anna.post("/team-mates")
    other = start(client, scenario="strait-run", side="runners")
    seats = Seat(client, "guess"), other, enemy.table_screen(), enemy, umpire, mate, anna
    return dict(zip(CALLERS, seats, strict=True))


def routes(client):
    return [
        (method, re.sub(r"\{.*?\}", "x", route.path))
        for route in client.app.routes
        for method in route.methods - {"OPTIONS", "HEAD"}
        if route.path.startswith("/api/")
    ]


@pytest.mark.parametrize(("method", "path"), SEATED)
def test_a_seats_routes(client, method, path):
    body, *expected = SEATED[method, path]
    callers = everyone(client)
    witness = callers["team-mate"]
    for (who, seat), status in zip(callers.items(), expected, strict=True):
        before = witness.get().content, witness.get("/view").content
        reply = client.request(method, f"/api/seat{path}", json=body, headers=seat.headers)
        assert reply.status_code == status, (who, reply.text)
        if who in CALLERS[:4]:
            assert BRITISH_SECRET not in reply.text, who
        if status >= 400 or who == "other game":
            assert (witness.get().content, witness.get("/view").content) == before, who


def test_every_other_route_needs_a_token_or_the_hosts_key(client):
    callers = everyone(client)
    assert BRITISH_SECRET in callers["Anna"].get("/view").text
    for method, path in routes(client):
        if (method, path.removeprefix("/api/seat")) in SEATED or re.match(OPEN_TO_ALL, path):
            continue
        for who in ["stranger"] if re.match(ALSO_SEATED, path) else CALLERS:
            headers = {**callers[who].headers, "Starshell-Key": "a-guess"}
            reply = client.request(method, path, json={} if method == "POST" else None, headers=headers)
            assert reply.status_code in (401, 403), (who, method, path)


def test_the_hosts_key_is_no_seat(client):
    everyone(client)
    assert client.get("/api/seat/view", headers=HOST).status_code == 401
    assert BRITISH_SECRET not in client.get("/api/hosted", headers=HOST).text
    assert [client.get("/api/server", headers=each).json()["is_host"] for each in (HOST, {})] == [True, False]


def test_no_route_answers_another_site(client):
    anna = everyone(client)["Anna"]
    for method, path in routes(client):
        headers = {**HOST, **anna.headers, "Sec-Fetch-Site": "cross-site"}
        assert client.request(method, path, json={}, headers=headers).status_code == 403, path
        if method == "POST":
            assert client.post(path, content="{}", headers={**HOST, **anna.headers}).status_code == 415, path
    asking = {"Origin": "http://elsewhere.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in client.options("/api/games", headers=asking).headers
