from tests.server.seat import Seat


def test_looking_at_an_invitation_claims_nothing_and_shows_nothing(client):
    host = Seat.start(client)
    invitation = host.invite()
    for _ in range(2):
        offer = client.post("/api/invitations/look", json=invitation).json()
        assert offer.keys() == {"game", "title", "seat", "side", "side_name", "team_mates", "held_by"}
    assert [seat["id"] for seat in host.seating["seats"] if not seat["taken"]] == ["german"]
    assert Seat(client, invitation["invitation"]).get("/view").status_code == 401


def test_an_invitation_is_claimed_once(client):
    host = Seat.start(client)
    invitation = host.invite()
    guest = Seat(client, client.post("/api/invitations/claim", json=invitation).json()["token"])
    assert guest.view["side"] == "german"
    assert client.post("/api/invitations/claim", json=invitation).status_code == 410
    assert client.post("/api/invitations/look", json=invitation).status_code == 410
    assert host.post("/invitations", {"seat": "german"}).status_code == 409
    assert guest.post("/invitations", {"seat": "british"}).status_code == 409


def test_a_new_invitation_replaces_the_last(client):
    host = Seat.start(client)
    lost = host.invite()
    assert host.invite() == lost
    assert host.post("/reissues", {"seat": "german"}).json() != lost
    assert client.post("/api/invitations/claim", json=lost).status_code == 404


def test_nobody_can_be_invited_to_the_computers_seat(client):
    assert Seat.start(client, opponent="captain").post("/invitations", {"seat": "german"}).status_code == 404


def test_the_seed_and_the_record_wait_for_the_end(client):
    british = Seat.start(client, "first-patrol")
    seats = {"british": british, "german": british.friend()}
    while (view := british.view)["result"] is None:
        assert view["seed"] is None
        assert british.get("/record").status_code == 403
        assert seats[view["waiting_for"][0]].move().status_code == 200
    assert british.get("/record").json()["opening"]["seed"] == view["seed"]


def test_an_order_sent_twice_is_stored_once(client, rooms):
    seat = Seat.start(client)
    order = seat.view["prompt"]["default"]
    assert seat.post("/orders", order).json() == seat.post("/orders", order).json()
    assert len(rooms.store.record(seat.get().json()["game"]).steps) == 2


def test_an_illegal_order_is_refused_with_its_clause(client):
    seat = Seat.start(client)
    before = seat.view
    for path in ("/previews", "/orders"):
        reply = seat.post(path, {"prompt": before["prompt"]["id"], "values": {"v1.at": [200, 90]}})
        assert (reply.status_code, reply.json()["clause"]) == (422, "12.1")
    assert seat.post("/orders", {"prompt": 1}).status_code == 400
    assert seat.view == before
