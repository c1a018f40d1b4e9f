"""Rule 12.1: both sides take up their positions at once, and in secret."""

from msgspec.structs import replace

from starshell.core.geometry import ahead, distance, outward, tidy
from starshell.core.inputs import Answers, AnyInput, Heading, Spot, about_unit
from starshell.core.prompt import Ask, ask_to_deploy
from starshell.rulesets.coastal.movement import in_reach, run_ahead
from starshell.rulesets.coastal.standing import station
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.world import Berth, Knowledge, Own, Setting


def has_choice(own: Own) -> bool:
    return any(berth.chosen for berth in own.berths.values())


def ask_deployment(known: Knowledge) -> Ask | None:
    inputs: list[AnyInput] = []
    for name, berth in known.own.berths.items():
        if berth.chosen and berth.zone:
            vessel = known.own.vessels[name]
            inputs += [
                Spot(**about_unit(name, "at", "Position", "12.1"), corners=berth.zone, default=vessel.at),
                Heading(**about_unit(name, "heading", "Heading", "12.1"), default=vessel.heading),
            ]
    if not inputs:
        return None
    hint = "Drag each vessel to where it starts. The enemy is not shown where you put them."
    if any(berth.zone is None for berth in known.own.berths.values()):
        hint += " A column forms up astern of its leader."
    return ask_to_deploy(inputs, known.waited_for, hint)


def deployed(known: Knowledge, answers: Answers) -> dict[str, Vessel]:
    """The side's vessels as these answers would place them."""
    vessels = {name: replace(vessel) for name, vessel in known.own.vessels.items()}
    for name, vessel in vessels.items():
        at, heading = answers.get(f"{name}.at"), answers.get(f"{name}.heading")
        if isinstance(at, tuple) and isinstance(heading, float):
            vessel.at, vessel.heading = tidy(at), round(heading, 3) % 360
    take_berths(known.setting, vessels, known.own.berths)
    return vessels


def deploy(known: Knowledge, answers: Answers) -> None:
    known.own.vessels = deployed(known, answers)


def take_berths(setting: Setting, vessels: dict[str, Vessel], berths: dict[str, Berth], legs: int = 0) -> None:
    """Put followers astern of their leaders, and shift any vessel that is on land or on a friend.

    Where the zone allows, each is given so many legs of clear water ahead, and so are its friends.
    """
    placed = [vessel for vessel in vessels.values() if vessel.id not in berths and vessel.afloat]
    table = setting.table.corners
    step = max(2.0, distance(*table) / 150)
    for name, berth in berths.items():
        vessel = vessels[name]
        if berth.zone is None:
            leader = vessels[vessel.standing]
            vessel.heading = leader.heading
            vessel.at = tidy(ahead(leader.at, leader.heading, -station(setting, vessel, leader)))
        # A zone too small for them all overflows.
        tries = [(berth.zone, legs), (berth.zone, 0)] if berth.zone else []
        clear = (
            spot
            for zone, room in (*tries, (table, 0))
            for spot in outward(vessel.at, zone, step)
            if _is_clear(setting, replace(vessel, at=spot), placed, room)
        )
        vessel.at = next(clear, vessel.at)
        placed.append(vessel)


def _is_clear(setting: Setting, vessel: Vessel, placed: list[Vessel], legs: int) -> bool:
    hull = setting.hull_of(vessel)
    apart = all(distance(vessel.at, other.at) >= (hull.length + setting.class_of(other).length) / 2 for other in placed)
    if not apart or setting.land.covers(vessel.at) or setting.land.blocks(*hull.keel):
        return False
    runs = [(vessel, placed), *((other, [vessel]) for other in placed)] if legs else []
    return all(_has_clear_water(setting, each, legs, others) for each, others in runs)


def _has_clear_water(setting: Setting, vessel: Vessel, legs: int, others: list[Vessel]) -> bool:
    run = legs * setting.class_of(vessel).leg
    return run_ahead(setting, vessel, run, in_reach(setting, vessel, run, others))[1] is None
