from tests.rulesets.common import clauses_tested, clauses_written


def test_every_clause_of_the_rulebook_has_a_test():
    assert {("1", "1"), ("4", "3"), ("12", "3")} <= clauses_written("coastal")
    assert clauses_written("coastal") == clauses_tested("coastal")
