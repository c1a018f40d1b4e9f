import tomllib
from base64 import b64encode

import pytest
from litestar.testing import TestClient

from starshell.server.app import make_app
from starshell.server.shelf import Shelf


def upload(client, content):
    return client.post("/api/editor/uploads", json={"name": "mine.toml", "content": b64encode(content).decode()})


@pytest.fixture
def work(client, first_contact):
    return upload(client, first_contact.read_bytes()).json()


def retitled(work, title, version=None):
    return work | {"data": work["data"] | {"title": title}, "version": version}


def test_an_upload_as_people_type_it_opens_as_a_clean_one(client, work):
    typed = work["text"].replace("half-moon", "Half Moon").replace("turns", "TURNS").replace("skill.", "Skill.")
    assert upload(client, typed.replace("\n", "\r\n").encode("utf-8-sig")).json()["data"] == work["data"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('title = "Île"'.encode("cp1252"), "save it again as UTF-8"),
        (b'rules = "coastal"\nturns = nan', "mine.toml:2: turns: expected an ordinary number"),
        (b"turns = 1", "rules: must be given"),
        (b"#" * 300_000, "at most 256 KB"),
    ],
    ids=["encoding", "nan", "rules", "size"],
)
def test_an_upload_that_cannot_be_opened(client, content, words):
    reply = upload(client, content)
    assert (reply.status_code, words in reply.json()["error"]) == (400, True)


def test_an_empty_side_hides_no_other_fault(client, work):
    british, german = work["data"]["sides"]
    british["units"][1]["at"], german["units"] = [90, 100], []
    assert client.post("/api/editor/checks", json=work).json() == [
        {"path": ["sides", 0, "units", 1, "at"], "cause": "[90, 100] is on land"},
        {"path": ["sides", 1, "units"], "cause": "a side needs at least one unit"},
    ]
    for route in ("drafts", "files/night"):
        assert "is on land" in client.post(f"/api/editor/{route}", json=work).json()["error"]
    assert tomllib.loads(client.post("/api/editor/texts", json=work).json()["text"]) == work["data"]


def test_saving_replaces_only_the_version_that_was_opened(client, work, tmp_path):
    first = client.post("/api/editor/files/Club Night", json=work).json()
    assert client.post("/api/editor/files/club_night", json=retitled(work, "Another's")).status_code == 409
    assert client.post("/api/editor/files/club-night", json=retitled(work, "Mine", first["version"])).is_success
    late = client.post("/api/editor/files/club-night", json=retitled(work, "Late", first["version"]))
    assert "changed since you opened it" in late.json()["error"]
    assert (tmp_path / "club-night.toml").read_text(encoding="utf-8") == work["text"].replace("First contact", "Mine")


@pytest.mark.parametrize("name", ["first-patrol", "a.b", "..%5Cabove", "NUL", "x" * 61])
def test_a_name_that_cannot_be_saved_under(client, work, tmp_path, name):
    assert client.post(f"/api/editor/files/{name}", json=work).status_code == 400
    assert not list(tmp_path.glob("**/*.toml"))


def test_a_draft_is_played_by_its_clubs_rules_and_is_not_offered(client, work, tmp_path):
    club = {"data": {"format": 1, "rules": "coastal", "house": {"radar": {"range": 77}}}}
    assert client.post("/api/editor/files/wessex.club", json=club).is_success
    assert list(client.get("/api/editor/rulebooks/coastal").json()["clubs"]) == ["wessex"]
    work["data"]["club"] = "wessex"
    name = client.post("/api/editor/drafts", json=work).json()["name"]
    restarted = Shelf(tmp_path)
    assert restarted.take(name).tables.values.radar.range == 77
    assert not {name, "wessex.club"} & set(restarted.names())


def test_only_the_schema_is_open_to_those_without_the_key(rooms, tmp_path, work):
    with TestClient(make_app(rooms, Shelf(tmp_path), ["testserver.local"], key="k")) as guest:
        assert guest.get("/api/schema/fleet").json()["properties"]["rules"] == {"const": "fleet"}
        for route in ("contents", "rulebooks/fleet", "files/first-patrol", "files/night/version"):
            assert guest.get(f"/api/editor/{route}").status_code == 403
        for route in ("uploads", "checks", "texts", "drafts", "files/night"):
            assert guest.post(f"/api/editor/{route}", json=work).status_code == 403
