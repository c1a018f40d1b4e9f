import pytest

from tests.rulesets.infantry.sandbox import Sandbox, force, hiding, officer, patch, sentry, stand

WOOD = patch("woods", 40, 16, 46, 24)


def test_7_1_each_stand_has_one_move_and_one_pivot_in_an_initiative():
    box = Sandbox([stand(10, 20), stand(10, 30)], night=True)
    for _ in range(2):
        box.move("Blue 1", 10 + box.turn, 20)
        assert box.refusal("Blue 1", "move") == box.refusal("Blue 1", "assault") == "7.1"
        box.act("Blue 1", "pivot", heading=0)
        assert box.refusal("Blue 1", "pivot") == "7.1"
        assert {"move", "pivot"} <= {*box.actions("Blue 2")}
        box.hand_over(2)


def test_7_1_a_group_move_is_everyone_s_move_and_going_nowhere_is_nobody_s():
    box = Sandbox([stand(10, y, platoon="a") for y in (20, 22, 18)], night=True)
    box.move("Blue 1", 10, 20, with_="group")
    box.move("Blue 3", 10.5, 18)
    box.move("Blue 1", 20, 20, with_="group")
    assert (box.stand("Blue 3").at, box.refusal("Blue 2", "move")) == ((10.5, 18), "7.1")


def test_7_2_cover_is_safe_until_the_stand_itself_has_fired_and_never_again():
    box = Sandbox([stand(10, 20)], [stand(43, 18), stand(43, 22), stand(30, 5)], [WOOD], night=True)
    assert [box.dice_at("Blue 1", f"Red {number}") for number in (1, 2, 3)] == ["7.2", "7.2", 2]
    box.hand_over()
    box.fire("Red 1", "Blue 1")
    box.hand_over(2)
    assert [box.dice_at("Blue 1", f"Red {number}") for number in (1, 2)] == [2, "7.2"]


def test_7_2_a_reaction_is_firing_too():
    box = Sandbox([stand(10, 20)], [sentry(43, 20)], [WOOD], night=True)
    box.move("Blue 1", 12, 20)
    assert box.dice_at("Blue 1", "Red 1") == 2


@pytest.mark.parametrize(("x", "dice"), [(40, 2), (39.9, "7.2")])
def test_7_2_it_can_be_fired_at_from_inside_the_same_feature(x, dice):
    assert Sandbox([stand(x, 20)], [stand(45, 20)], [WOOD], night=True).dice_at("Blue 1", "Red 1") == dice


@pytest.mark.parametrize(("gap", "pools"), [(0, []), (1, ["2d6"])])
def test_7_2_a_mover_is_safe_from_cover_to_cover_and_not_in_the_open_between(gap, pools):
    terrain = [patch("paddy", 5, 15, 15, 25), patch("paddy", 15 + gap, 15, 25, 25)]
    assert Sandbox([stand(10, 20)], [sentry(60, 20)], terrain, night=True).draws("Blue 1", "move", to=(20, 20)) == pools


@pytest.mark.parametrize(("x", "fired", "pools"), [(10, False, []), (41, False, ["4d6"]), (10, True, ["4d6"])])
def test_7_2_it_binds_shells_unless_the_observer_is_inside(x, fired, pools):
    box = Sandbox(force(officer(x, 20), battery="mortar-81"), [stand(45, 20)], [WOOD | {"kind": "crop"}], night=True)
    box.arrange("Red 1", has_fired=fired)
    box.call("Blue 1", "shell", 45, 20)
    assert box.dice.thrown["shell"] == pools


@pytest.mark.parametrize(("kind", "pool"), [("rifle", "2d6"), ("hmg", "3d6")])
@pytest.mark.parametrize("hugging", [False, True])
def test_7_3_fire_loses_one_die_and_never_two(kind, pool, hugging):
    box = Sandbox([stand(10, 20, kind)], night=True)
    box.arrange("Red 1", hugging=hugging)
    assert box.fire("Blue 1", "Red 1") == [pool]


def test_7_4_an_ambush_and_shells_are_rolled_as_by_day():
    blue = force(stand(10, 20), officer(10, 5), battery="mortar-81")
    box = Sandbox(blue, hiding(sentry(44, 20), stand(60, 5)), [WOOD], night=True)
    assert box.draws("Blue 1", "move", to=(42, 20)) == ["4d6"]
    box.call("Blue 2", "shell", 60, 5)
    assert box.dice.thrown["shell"] == ["4d6"]


@pytest.mark.parametrize(("night", "shown"), [(True, "faded"), (False, None)])
def test_7_5_a_flash_locates_a_firer_that_nobody_has_in_sight(night, shown):
    box = Sandbox([stand(10, 20)], terrain=[WOOD], night=night)
    box.act("Blue 1", "recon", at=(43, 20))
    assert box.shown("Blue 1") == shown
    assert not night or box.contact("Blue 1").at == (10, 20)


def test_7_6_night_sights_fire_as_by_day():
    box = Sandbox([sentry(10, 20, night_sights=True)], [stand(43, 20), stand(30, 5)], [WOOD], night=True)
    assert (box.dice_at("Blue 1", "Red 1"), box.dice_at("Blue 1", "Red 2")) == (2, 3)
    box.hand_over()
    assert box.draws("Red 1", "move", to=(44, 20)) == ["2d6"]


def test_7_6_night_sights_do_not_find_the_hidden_or_see_through_woods():
    box = Sandbox([stand(10, 20, night_sights=True)], hiding(stand(43, 20), stand(60, 20)), [WOOD], night=True)
    assert box.chart("blue") == {}
