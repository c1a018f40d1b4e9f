"""The conformance kit: the tests that every ruleset and scenario must pass. Each raises `AssertionError`."""

from starshell.testing.play import check_determinism, check_random_play, playthrough
from starshell.testing.sampling import check_odds
from starshell.testing.twins import check_twins

__all__ = ["check_determinism", "check_odds", "check_random_play", "check_twins", "playthrough"]
