"""The example ruleset is really installed, and Starshell finds it with no change of its own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from starshell import extend

ROOT = Path(__file__).parents[1]
AMBUSH = ROOT / "examples" / "ambush"


def test_a_ruleset_from_another_package(tmp_path):
    def python(*words):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        done = subprocess.run([sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--target=site", str(AMBUSH))
    (tmp_path / "test_ambush.py").write_bytes((AMBUSH / "test_ambush.py").read_bytes())
    python("-c", "import test_ambush; [test() for name, test in vars(test_ambush).items() if name.startswith('test')]")
    summary = json.loads(python("-m", "starshell", "simulate", "fogbound", "--vary=boats.to-hit=2,7", "-n20", "--json"))
    easy, hopeless = summary["vary"]["values"].values()
    assert sum(each["mean"] for each in easy["losses"].values()) == sum(easy["wins"].values()) / 20 > 0
    assert hopeless["draws"] == 20
    assert easy["contact_range"]["most"] <= 4


def test_the_examples_use_only_public_names_and_the_docs_list_them():
    code = "\n".join(file.read_text() for file in (ROOT / "examples").rglob("*.py"))
    assert set(re.findall(r"^(?:from|import) (starshell\S*)", code, re.M)) == {
        "starshell",
        "starshell.extend",
        "starshell.testing",
    }
    manual = (ROOT / "docs" / "extending.md").read_text()
    assert [name for name in (*extend.__all__, *extend.hints.__all__) if not re.search(f"`{name}[`(]", manual)] == []
