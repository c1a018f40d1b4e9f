"""From a scenario to a world: each side's vessels and blinds, scattered over their zones."""

from msgspec.structs import replace

from starshell.core.dice import D100, Dice, Purpose
from starshell.core.geometry import Corners, Point, bearing, box_round, middle_of, tidy, within
from starshell.core.reading import plain
from starshell.rulesets.coastal.deployment import take_berths
from starshell.rulesets.coastal.scenario import Objective, Scenario, Side, Unit
from starshell.rulesets.coastal.tables import LEGS, Light
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.visibility import roll_light
from starshell.rulesets.coastal.world import Berth, Common, Own, Secret, Setting, Tally, World

BLIND_ZONE = 25
"""A blind earned by a vessel with a fixed start may start this far from it, each way."""


def muster(scenario: Scenario, setting: Setting, dice: Dice) -> World:
    light = _light(scenario, dice)
    markers = setting.fog == "markers" and light != "daylight"
    sides = {}
    for side in scenario.sides:
        objectives = side.objectives or [Objective("harm")]
        own = sides[side.id] = Own(briefing=side.briefing, objectives=objectives, search=side.search)
        for unit in side.units:
            _enlist(setting, side, unit, own, markers)
        _add_blinds(setting, side, own)
        _scatter(own, dice)
        take_berths(setting, own.vessels, own.berths, legs=2)
    return World(Common(light), sides, Secret(Tally()))


def _light(scenario: Scenario, dice: Dice) -> Light:
    match scenario.conditions.light:
        case "roll":
            return roll_light(dice, tuple(side.id for side in scenario.sides))
        case "dawn":
            return "dusk"
        case named:
            return named


def _enlist(setting: Setting, side: Side, unit: Unit, own: Own, markers: bool) -> None:
    kind = setting.rules.classes[unit.kind]
    leader = next((each for each in own.afloat if unit.follows and plain(each.name) == plain(unit.follows)), None)
    zone = None if unit.at else unit.zone or (None if leader else side.zone)
    middle = middle_of(side.search or setting.table.corners)
    # Only roughly where it starts, unless that is fixed: enough to face it, and to find a blind its zone.
    start = unit.at or (middle_of(zone) if zone else leader.at if leader else middle)
    flies = kind.role == "aircraft"
    vessel = Vessel(
        side=side.id,
        id=f"v{len(own.vessels) + 1}",
        name=unit.name,
        kind=unit.kind,
        crew=unit.crew,
        at=start,
        heading=(round(bearing(start, middle), 0) if unit.heading is None else unit.heading) % 360,
        speed="full" if flies else unit.speed,
        hull=kind.hull,
        torpedoes=kind.torpedoes,
        equipment=list(kind.equipment if unit.equipment is None else unit.equipment),
        charges=kind.charges,
        fate="airborne" if flies else "afloat",
        marker=markers and unit.marker and not flies and kind.size in setting.rules.blinds,
        standing=leader.id if leader and not flies else "",
    )
    own.vessels[vessel.id] = vessel
    if unit.at is None and not flies:
        own.berths[vessel.id] = Berth(zone, chosen=zone is not None and side.deploy == "secret")


def _add_blinds(setting: Setting, side: Side, own: Own) -> None:
    """Rules 6.2 and 6.3. The vessel that completes each count earns the blind."""
    markers = [vessel for vessel in own.afloat if vessel.marker]
    earners = [
        vessel
        for size, count in setting.rules.blinds.items()
        for vessel in [each for each in markers if setting.class_of(each).size == size][count - 1 :: count]
    ]
    for number, earner in enumerate(earners, 1):
        speed = "slow" if LEGS[earner.speed] else earner.speed
        blind = replace(earner, id=f"b{number}", name=f"Blind {number}", blind=True, speed=speed, standing="")
        blind.torpedoes, blind.equipment, blind.criticals, blind.wake = 0, [], [], []
        own.vessels[blind.id] = blind
        berth = own.berths.get(earner.id)
        zone = (berth and berth.zone) or side.zone or _around(setting, earner.at)
        own.berths[blind.id] = Berth(zone, chosen=side.deploy == "secret")


def _around(setting: Setting, at: Point) -> Corners:
    low, high = (setting.table.nearest(corner) for corner in box_round([at], BLIND_ZONE))
    return low, high


def _scatter(own: Own, dice: Dice) -> None:
    """Even a side that deploys by hand starts from a secret roll, so its default gives nothing away."""
    for name, berth in own.berths.items():
        if berth.zone:
            vessel = own.vessels[name]
            across, up = (dice.roll(D100, Purpose("12.1", way, (vessel.key,))) for way in ("east", "north"))
            vessel.at = tidy(within(berth.zone, (across - 0.5) / 100, (up - 0.5) / 100))
