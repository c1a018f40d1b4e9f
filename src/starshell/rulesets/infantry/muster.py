"""Rule 9.1: from a scenario to a world, and each side's secret deployment in it."""

from msgspec.structs import replace

from starshell.core.dice import Dice, Pool, Purpose
from starshell.core.geometry import Corners, Point, distance, outward, within
from starshell.core.prompt import Answers
from starshell.rulesets.infantry.bases import snap
from starshell.rulesets.infantry.scenario import Objective, Scenario, Side, Unit, berths
from starshell.rulesets.infantry.world import Battery, Common, Knowledge, Luciole, Own, Secret, Setting, Stand, World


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
    _settle(setting, stands, zones, side.hidden)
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
    return Luciole(arrives, leaves, snap(within(side.search or scenario.table.corners, 0.5, 0.5)))


def _somewhere_in(zone: Corners, stand: Stand, setting: Setting, dice: Dice) -> Point:
    places = berths(zone, setting.class_of(stand).role, setting.ground)
    places = [at for at in places if setting.ground.cover_at(at)] or places
    return places[dice.roll(Pool(1, len(places)), Purpose("9.1", "start", (stand.key,))) - 1]


def _settle(setting: Setting, stands: dict[str, Stand], zones: dict[str, Corners], hides: bool) -> None:
    """Shift any that is on a friend or where it cannot be, keeping it in its cover if there is room, and hide them."""
    ground, width = setting.ground, setting.rules.stands.base
    taken = [stand.at for name, stand in stands.items() if name not in zones]
    for name, zone in zones.items():
        stand = stands[name]
        role, cover = setting.class_of(stand).role, ground.cover_at(stand.at)
        clear = (
            spot
            for room, step, in_cover in (
                (zone, width / 2, True),
                (zone, width, False),
                (setting.table.corners, width, False),
            )
            for spot in map(snap, outward(stand.at, room, step))
            if all(distance(spot, other) >= width for other in taken)
            and ground.admits(role, spot)
            and (not in_cover or ground.cover_at(spot) is cover)
        )
        stand.at = next(clear, stand.at)
        taken.append(stand.at)
    for stand in stands.values():
        stand.hidden = hides and ground.cover_at(stand.at) is not None


def deployed(known: Knowledge, answers: Answers) -> dict[str, Stand]:
    """The side's stands as these answers would place them."""
    stands = {name: replace(stand) for name, stand in known.own.stands.items()}
    for name, stand in stands.items():
        if isinstance(at := answers.get(f"{name}.at"), tuple):
            stand.at = snap(at)
        if isinstance(heading := answers.get(f"{name}.heading"), float):
            stand.heading = round(heading, 2) % 360
    _settle(known.setting, stands, known.own.zones, known.own.hides)
    return stands
