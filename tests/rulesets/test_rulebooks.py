import re
from pathlib import Path

import pytest

from tests.rulesets.common import DOCS

HERE = Path(__file__).parent


def clauses_written(ruleset):
    rulebook = (DOCS / f"{ruleset}.md").read_text(encoding="utf-8")
    return set(re.findall(r"^\*\*(\d+)\.(\d+)\b", rulebook, re.MULTILINE))


def clauses_tested(ruleset):
    tests = "\n".join(file.read_text(encoding="utf-8") for file in (HERE / ruleset).glob("test_*.py"))
    return set(re.findall(r"^def test_(\d+)_(\d+)_", tests, re.MULTILINE))


@pytest.mark.parametrize(
    ("ruleset", "some"),
    [("coastal", "1.1 4.3 12.3"), ("fleet", "1.1 5.3 9.2"), ("hexsea", "1.1 3.8 7.2"), ("infantry", "1.1 4.7 8.9 9.2")],
)
def test_every_clause_of_the_rulebook_has_a_test(ruleset, some):
    assert {tuple(clause.split(".")) for clause in some.split()} <= clauses_written(ruleset)
    assert clauses_written(ruleset) == clauses_tested(ruleset)
