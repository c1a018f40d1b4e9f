"""Rule 9.1: from a scenario to a world, and each side's secret deployment in it."""

from collections.abc import Iterator

from msgspec.structs import replace

from starshell.core.dice import Dice, Purpose, pick
from starshell.core.geometry import Corners, Point, box_round, distance, inside, middle_of, outward
from starshell.core.inputs import Answers
from starshell.rulesets.infantry.bases import GRAZE, snap
from starshell.rulesets.infantry.scenario import Objective, Scenario, Side, Unit, berths
from starshell.rulesets.infantry.world import Battery, Common, Knowledge, Luciole, Own, Secret, Setting, Stand, World

ELBOW_ROOM = 1.45
"""Base widths between centres, at which two bases are clear of each other however they face."""


def muster(scenario: Scenario, setting: Setting, dice: Dice) -> World:
    sides = {side.id: _force(side, scenario, setting, dice) for side in scenario.sides}
    return World(Common(setting.attacker), sides, Secret())


def _force(side: Side, scenario: Scenario, setting: Setting, dice: Dice) -> Own:
    listed = {f"s{number}": unit for number, unit in enumerate(side.units, 1)}
    stands = {name: _stand(name, unit, side) for name, unit in listed.items()}
    zones = {name: zone for name, unit in listed.items() if not unit.at and (zone := unit.zone or side.zone)}
    # A platoon that shares a zone starts together.
    gathering: dict[tuple[str, Corners], Point] = {}
    for name, zone in zones.items():
        stand = stands[name]
        band = stand.platoon or name, zone
        stand.at = gathering[band] = gathering.get(band) or _somewhere_in(zone, stand, setting, dice)
    _settle(setting, stands, zones, side.hidden, ELBOW_ROOM)
    return Own(
        briefing=side.briefing,
        objectives=side.objectives or [Objective("kill")],
        search=side.search,
        doctrine=side.doctrine,
        hides=side.hidden,
        stands=stands,
        zones=zones,
        batteries=[Battery(each.kind, each.missions, each.missions) for each in side.batteries],
        luciole=_luciole(side, scenario),
        is_asked=scenario.options.reactions == "ask",
    )


def _stand(name: str, unit: Unit, side: Side) -> Stand:
    return Stand(
        id=name,
        side=side.id,
        name=unit.name,
        kind=unit.kind,
        platoon=unit.platoon or "",
        at=snap(unit.at or (0, 0)),
        heading=float(side.heading if unit.heading is None else unit.heading) % 360,
        quality=unit.quality or side.quality,
        rating=unit.rating,
        reacts=unit.reacts,
        very_flares=unit.very_flares,
        very_flares_issued=unit.very_flares,
        night_sights=unit.night_sights,
        searchlight=unit.searchlight,
    )


def _luciole(side: Side, scenario: Scenario) -> Luciole | None:
    if side.luciole is None:
        return None
    clock = scenario.clock
    arrives, leaves = (clock.after_start(time) for time in (side.luciole.arrives, side.luciole.leaves or clock.ends))
    return Luciole(arrives, leaves, snap(middle_of(side.search or scenario.table.corners)))


def _somewhere_in(zone: Corners, stand: Stand, setting: Setting, dice: Dice) -> Point:
    places = berths(zone, setting.class_of(stand).role, setting.ground)
    places = [at for at in places if setting.ground.cover_at(at)] or places
    return pick(places, dice, Purpose("9.1", "start", (stand.key,)))


def _settle(setting: Setting, stands: dict[str, Stand], zones: dict[str, Corners], hides: bool, apart: float) -> None:
    """Shift any that is on a friend or where it cannot be, to that many base widths from the rest, and hide them."""
    width = setting.rules.stands.base
    taken = [stand.at for name, stand in stands.items() if name not in zones]

    def fits(stand: Stand, at: Point, room: float) -> bool:
        is_clear = all(distance(at, other) >= room * width for other in taken)
        return is_clear and setting.ground.admits(setting.class_of(stand).role, at)

    misplaced = []
    for name in zones:
        if fits(stand := stands[name], stand.at, apart):
            taken.append(stand.at)
        else:
            misplaced.append(stand)
    for stand in misplaced:
        spots = _nearby(setting, stand.at, zones[stand.id], apart)
        stand.at = next((at for at, room in spots if fits(stand, at, room)), stand.at)
        taken.append(stand.at)
    for stand in stands.values():
        stand.hidden = hides and setting.ground.cover_at(stand.at) is not None


def _nearby(setting: Setting, start: Point, zone: Corners, apart: float) -> Iterator[tuple[Point, float]]:
    """Places to try, and the room to ask for: in the same cover, then in the zone, and then anywhere."""
    width, cover_at = setting.rules.stands.base, setting.ground.cover_at
    cover = cover_at(start)
    box = box_round(cover.outline, GRAZE) if cover else zone
    for room in dict.fromkeys((apart, 1.0)):
        spots = (snap(at) for at in outward(start, box, width / 2) if inside(at, zone))
        yield from ((at, room) for at in spots if cover_at(at) is cover)
    for bounds in (zone, setting.table.corners):
        yield from ((snap(at), 1.0) for at in outward(start, bounds, width))


def deployed(known: Knowledge, answers: Answers) -> dict[str, Stand]:
    """The side's stands as these answers would place them."""
    stands = {name: replace(stand) for name, stand in known.own.stands.items()}
    for name, stand in stands.items():
        if isinstance(at := answers.get(f"{name}.at"), tuple):
            stand.at = snap(at)
        if isinstance(heading := answers.get(f"{name}.heading"), float):
            stand.heading = round(heading, 2) % 360
    _settle(known.setting, stands, known.own.zones, known.own.hides, apart=1.0)
    return stands
