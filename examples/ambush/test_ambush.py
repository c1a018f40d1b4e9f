"""The conformance kit, run on the installed package."""

from starshell.testing import check_determinism, check_random_play, check_twins


def test_games_end():
    check_random_play("fogbound")


def test_games_repeat():
    check_determinism("fogbound")


def test_nothing_leaks():
    check_twins("fogbound", seeds=range(5))
