"""Each fork catches a leak of the secret that it changes."""

from dataclasses import replace

import pytest
import tomlkit

from starshell.rulesets.infantry import RULESET
from starshell.testing import check_twins
from tests.rulesets.infantry.sandbox import hiding, officer, patch, scenario, sentry


@pytest.fixture(scope="module")
def skirmish(tmp_path_factory):
    blue = hiding(sentry(10, 20), officer(8, 22, very_flares=2), battery="mortar-60")
    red = hiding(*(sentry(44 + 4 * (number % 2), 8 + 4 * number) for number in range(8)), battery="mortar-60")
    red["units"].append(officer(52, 20))
    terrain = [patch("woods", 2, 10, 14, 30), patch("woods", 40, 2, 56, 42)]
    file = tmp_path_factory.mktemp("twins") / "skirmish.toml"
    file.write_text(tomlkit.dumps(scenario(blue, red, terrain, night=True)), encoding="utf-8")
    return str(file)


LEAKS = [
    ("move an unseen stand", lambda enemy: sum(each.at[0] for each in enemy.stands.values())),
    ("kill an unseen stand", lambda enemy: len(enemy.fighting)),
    ("change the standing orders", lambda enemy: [each.reacts for each in enemy.stands.values()]),
    ("rename and rearm the enemy", lambda enemy: [each.name for each in enemy.stands.values()]),
    ("rename and rearm the enemy", lambda enemy: enemy.batteries[0].missions),
]


@pytest.mark.parametrize(("fork", "secret"), LEAKS)
def test_a_planted_leak_is_caught(skirmish, fork, secret):
    def step(umpire, side, answers):
        RULESET.step(umpire, side, answers)
        if umpire.world.turn:
            umpire.tell(side, f"A deserter says {secret(umpire.enemy(side))}.")

    twins = replace(RULESET.twins, forks={fork: RULESET.twins.forks[fork]})
    with pytest.raises(AssertionError, match=f"{fork}.*can tell by"):
        check_twins(skirmish, range(1), replace(RULESET, step=step, twins=twins))


def test_every_fork_has_a_planted_leak():
    assert {fork for fork, _ in LEAKS} == {*RULESET.twins.forks}
