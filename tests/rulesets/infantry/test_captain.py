"""What a sensible person would do, one habit at a time."""

from starshell import Game
from starshell.referee.scenarios.loading import build

FAR_OFF = {"units": [{"name": "Far", "class": "rifle", "at": [47, 1], "reacts": "hold"}]}
EAST = {"kind": "hold", "zone": [[36, 8], [44, 16]]}


def field(kind, west, south, east, north):
    return {"kind": kind, "outline": [[west, south], [east, south], [east, north], [west, north]]}


def stand(kind, x, y, name="Ours", **more):
    return {"name": name, "class": kind, "at": [x, y], **more}


def blue_plays(blue, red=FAR_OFF, terrain=(), initiatives=1, setup=None):
    """Blue's captain, who attacks, against an enemy who only passes."""
    sides = [{"id": name, "name": name, "hidden": False, **side} for name, side in (("blue", blue), ("red", red))]
    table, clock = {"width": 48, "depth": 24}, {"starts": "01:00", "ends": "09:00"}
    scenario = {"format": 1, "title": "T", "rules": "infantry", "table": table, "clock": clock, "sides": sides}
    game = Game.begin(build({**scenario, "terrain": list(terrain)}), 1)
    if setup:
        setup(game.referee.world.sides["blue"].stands)
    while game.result is None and game.referee.world.turn < 2 * initiatives:
        side = game.waiting_for[0]
        view = game.view(side)
        passes = {"prompt": view.prompt.id, "values": {"s1.action": "pass"} if view.turn else {}}
        game.submit(side, game.bot_order(side) if side == "blue" else passes)
    return "\n".join(line.text for line in game.view("blue").log)


def test_he_goes_from_cover_to_cover():
    way = [field("rough", 2, 9, 8, 15), field("crop", 8, 14, 22, 22), field("woods", 22, 14, 38, 22)]
    story = blue_plays({"units": [stand("rifle", 5, 12)], "objectives": [EAST]}, terrain=way, initiatives=2)
    assert "Ours moves, and is in the crop" in story
    assert "Ours moves, and is in the woods" in story


def test_he_holds_fire_to_stay_safe_in_cover():
    def story(terrain):
        red = {"units": [stand("rifle", 30, 20, reacts="hold")]}
        return blue_plays({"units": [stand("rifle", 5, 12)], "objectives": [EAST]}, red, terrain)

    assert "fires at" in story([])
    assert "fires at" not in story([field("paddy", 2, 9, 8, 15), field("paddy", 8, 9, 20, 15)])


def test_he_fires_a_very_flare_behind_a_target_in_the_open():
    units = [stand("hmg", 38, 12, heading=0), stand("company-commander", 40, 12, "Chief", very_flares=2)]
    red = {"units": [stand("rifle", 38, 19, reacts="hold")]}
    story = blue_plays({"units": units, "objectives": [EAST]}, red, [field("trench", 36, 11, 44, 13)])
    assert story.index("Chief fires a Very flare") < story.index("Ours fires at Rifle squad A")


def test_he_lights_his_target_before_he_fires():
    units = [stand("hmg", 38, 12, heading=270), stand("searchlight", 38, 14, "Lamp", searchlight=True, heading=270)]
    red = {"units": [stand("rifle", 10, 12, reacts="hold")]}
    story = blue_plays({"units": units, "objectives": [EAST]}, red, [field("trench", 36, 11, 44, 15)])
    assert story.index("Lamp turns its beam on Rifle squad A") < story.index("Ours fires at Rifle squad A")


def test_he_rallies():
    def shaken(stands):
        stands["s1"].nerve = "suppressed"

    assert "rall" in blue_plays({"units": [stand("rifle", 5, 12)]}, setup=shaken)


def test_he_assaults_with_the_odds():
    squads = [stand("rifle", 30, y, f"Squad {y}", platoon="1") for y in (10, 12, 14)]
    red = {"units": [stand("hmg", 38, 12, heading=90)]}
    story = blue_plays({"units": squads, "objectives": [EAST]}, red, [field("rough", 28, 8, 44, 16)])
    assert "Close combat" in story
