from tests.rulesets.common import clauses_tested, clauses_written


def test_every_clause_of_the_rulebook_has_a_test():
    assert {("1", "1"), ("5", "3"), ("9", "2")} <= clauses_written("fleet")
    assert clauses_written("fleet") == clauses_tested("fleet")
