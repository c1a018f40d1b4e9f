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


@pytest.mark.parametrize("text", examples("toml"))
def test_scenarios(text, tmp_path, first_contact):
    if text.startswith("[house"):
        text = first_contact.read_text(encoding="utf-8").partition("[house]")[0] + text
    (file := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    assert Game.start(file, seed=1).waiting_for


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
