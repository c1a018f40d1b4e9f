import re
from pathlib import Path

HERE = Path(__file__).parent
RULEBOOK = HERE.parents[2] / "docs" / "coastal.md"


def test_every_clause_of_the_rulebook_has_a_test():
    clauses = set(re.findall(r"^\*\*(\d+)\.(\d+)\b", RULEBOOK.read_text(encoding="utf-8"), re.MULTILINE))
    tests = "\n".join(file.read_text(encoding="utf-8") for file in HERE.glob("test_*.py"))
    assert {("1", "1"), ("4", "3"), ("12", "3")} <= clauses
    assert clauses == set(re.findall(r"^def test_(\d+)_(\d+)_", tests, re.MULTILINE))
