import json
import multiprocessing
import os

import pytest
from click.testing import CliRunner
from litestar.testing import TestClient

from starshell.analysis.workers import NICENESS
from starshell.cli import main
from starshell.server.app import make_app
from starshell.server.shelf import Shelf


def start(client, **request):
    return client.post("/api/lab/runs", json={"scenario": "first-patrol", **request})


def test_a_run_gives_the_games_that_the_command_does(client, tmp_path):
    run = start(client, games=2, seed=7, house=["skill.veteran = 3"], vary="turns=2,3").json()["id"]
    client.app.state.lab[run].thread.join()
    progress = client.get(f"/api/lab/runs/{run}").json()
    assert (progress["state"], progress["played"], progress["trouble"]) == ("done", 4, "")
    line = f"simulate first-patrol -n 2 --seed 7 --set skill.veteran=3 --vary turns=2,3 --json --csv {tmp_path}/x.csv"
    assert json.loads(CliRunner().invoke(main, line.split()).stdout)["games"] == 4
    assert client.get(f"/api/lab/runs/{run}/files/games.csv").content == (tmp_path / "x.csv").read_bytes()
    assert "Map of losses" in client.get(f"/api/lab/runs/{run}/files/report.html").text
    assert client.post(f"/api/lab/runs/{run}/replays", json={"seed": 7, "value": "9"}).status_code == 400


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"bots": ["examples.hunter:Hunter", "random"]}, "bot 'examples.hunter:Hunter'"),
        ({"scheduler": "127.0.0.1:0"}, "unknown field"),
        ({"scenario": "tests/files/first-contact.toml"}, "scenario 'tests/"),
        ({"bots": ["random"]}, "one bot for each side"),
        ({"games": 0}, "from 1 to 20,000"),
        ({"games": 15_000, "vary": "turns=2,3"}, "from 1 to 20,000"),
        ({"house": ["skill.average=high"]}, "expected a number"),
    ],
)
def test_what_a_browser_may_not_ask(client, asked, words):
    refusal = start(client, **asked)
    assert refusal.status_code == 400
    assert words in refusal.json()["error"]
    assert client.get("/api/lab/runs").json() == []


def test_one_run_at_a_time_for_the_host_alone_and_it_ends_with_the_server(rooms, tmp_path):
    before = set(multiprocessing.active_children())
    with TestClient(make_app(rooms, Shelf(tmp_path), key="k")) as client:
        assert start(client).status_code == client.get("/api/lab/runs").status_code == 403
        client.headers["Starshell-Key"] = "k"
        run = client.app.state.lab[start(client, games=20_000).json()["id"]]
        assert start(client).status_code == 409
        while not run.progress.played:
            run.thread.join(0.05)
        workers = set(multiprocessing.active_children()) - before
        assert max(os.getpriority(os.PRIO_PROCESS, each.pid) for each in workers) >= NICENESS
    assert not any(each.is_alive() for each in workers)
