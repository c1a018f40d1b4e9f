from tests.rulesets.common import clauses_tested, clauses_written


def test_every_clause_of_the_rulebook_has_a_test():
    assert {("1", "1"), ("3", "8"), ("7", "2")} <= clauses_written("hexsea")
    assert clauses_written("hexsea") == clauses_tested("hexsea")
