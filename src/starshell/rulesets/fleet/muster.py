"""From a scenario to a world."""

from starshell.core.dice import D100, Dice, Pool, Purpose
from starshell.core.geometry import Point, ahead, distance, inside, tidy
from starshell.core.reading import plain
from starshell.rulesets.fleet.design import design_of
from starshell.rulesets.fleet.scenario import DAY_SIGHT, NIGHT_SIGHT, Objective, Scenario, Side, Unit
from starshell.rulesets.fleet.sighting import either_way
from starshell.rulesets.fleet.world import (
    AS_LEADER,
    LEFT_TO_SHIP,
    Common,
    Fire,
    Own,
    Plot,
    Secret,
    Setting,
    Ship,
    World,
)

TRIES = 10


def muster(scenario: Scenario, setting: Setting, dice: Dice) -> World:
    sides, secret = {}, Secret()
    for side in scenario.sides:
        usual = NIGHT_SIGHT if setting.night else DAY_SIGHT
        own = sides[side.id] = Own(
            briefing=side.briefing,
            objectives=side.objectives or [Objective("harm")],
            sight={size: float(side.sight.get(size, inches)) for size, inches in usual.items()},
            radar=side.radar,
            surprised=side.surprised,
            search=side.search,
        )
        for unit in side.units:
            ship = _commission(setting, side, unit, own)
            own.ships[ship.id] = ship
            error = 0.0 if setting.options.models else setting.rules.ranging.range_error
            secret.errors[ship.key] = round(error * either_way(dice, ship.in_secret("3.6", "error")), 5) + 0.0
        _scatter(setting, side, own, dice)
    return World(Common(), sides, secret)


def _commission(setting: Setting, side: Side, unit: Unit, own: Own) -> Ship:
    design = design_of(unit.kind, setting.book)
    leader = next((each for each in own.afloat if unit.follows and plain(each.name) == plain(unit.follows)), None)
    at, heading, knots = unit.at, unit.heading, unit.knots
    station = unit.station or setting.rules.handling.station
    if leader:
        station = unit.station or (max(1.0, distance(at, leader.at)) if at else station)
        at = at or tidy(ahead(leader.at, leader.heading, -station))
        heading = leader.heading if heading is None else heading
        knots = min(leader.knots, design.particulars.knots) if knots is None else knots
    assert at
    assert heading is not None
    assert knots is not None
    main = AS_LEADER if leader else ""
    fire = {name: Fire(target=main if name == "main" else LEFT_TO_SHIP) for name in design.particulars.batteries}
    return Ship(
        side=side.id,
        id=f"s{len(own.ships) + 1}",
        name=unit.name,
        kind=unit.kind,
        at=at,
        heading=heading % 360,
        knots=knots,
        flotation=design.flotation,
        station=station,
        plot=Plot(knots=knots, leader=leader.id if leader else "", fire=fire),
    )


def _scatter(setting: Setting, side: Side, own: Own, dice: Dice) -> None:
    """Rule 9.1: the whole force is shifted in secret, to somewhere that leaves every ship at sea."""
    for _ in range(TRIES if side.scatter else 0):
        heading = dice.roll(Pool(1, 360), Purpose("9.1", "which way", (side.id,)))
        length = side.scatter * (dice.roll(D100, Purpose("9.1", "how far", (side.id,))) / 100) ** 0.5
        places: list[Point] = [tidy(ahead(ship.at, heading, length)) for ship in own.afloat]
        if all(inside(at, setting.table.corners) and not setting.land.covers(at) for at in places):
            for ship, at in zip(own.afloat, places, strict=True):
                ship.at = at
            return
