from tests.rulesets.common import clauses_tested, clauses_written


def test_every_clause_of_the_rulebook_has_a_test():
    assert {("1", "1"), ("4", "7"), ("8", "9"), ("9", "2")} <= clauses_written("infantry")
    assert clauses_written("infantry") == clauses_tested("infantry")
