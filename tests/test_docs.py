"""The examples in the docs run, and print what the docs say."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from starshell import Game
from starshell.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    ]


@pytest.mark.parametrize("code", examples("python"))
def test_python(code):
    names = {}
    exec(code, names)
    assert isinstance(names["game"], Game)


@pytest.mark.parametrize("transcript", examples("console"))
def test_commands(transcript):
    line, _, printed = transcript.partition("\n")
    assert CliRunner().invoke(main, shlex.split(line.removeprefix("$ starshell"))).output == printed


@pytest.mark.parametrize("script", examples("sh"))
def test_shell_examples(script, tmp_path, monkeypatch):
    """Runs are cut to two games. What needs a server, a cluster or another package has only its options checked."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT)
    game = Game.start("first-patrol", seed=1)
    game.resign(game.sides[0])
    game.record().save("starshell-game.json")
    for program, *words in (shlex.split(line, comments=True) for line in script.splitlines()):
        if program == "make":
            assert f"\n{words[0]}:" in (ROOT / "Makefile").read_text(encoding="utf-8")
        elif program == "starshell":
            needs_more = {"serve", "--scheduler", "fogbound"} & {*words}
            more = ["--help"] if needs_more else ["-n2", "--jobs=1"] if words[0] == "simulate" else []
            ran = CliRunner().invoke(main, [*words, *more])
            assert ran.exit_code == 0, ran.output


@pytest.mark.parametrize("text", examples("toml"))
def test_scenarios(text, tmp_path, first_contact):
    if text.startswith("[house"):
        text = first_contact.read_text(encoding="utf-8").partition("[house]")[0] + text
    (file := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    assert Game.start(file, seed=1).waiting_for


def test_the_bot_in_the_manual_is_the_example():
    code = (ROOT / "examples/hunter.py").read_text(encoding="utf-8").partition("\n\n")[2]
    assert code in (ROOT / "docs/extending.md").read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
