"""When a captain launches torpedoes, and where he aims them."""

from math import asin, cos, degrees, radians, sin
from random import Random
from typing import NamedTuple

from starshell.core.geometry import Point, ahead, bearing, clamp, distance, nearest_on, turn_to
from starshell.core.inputs import Answers
from starshell.rulesets.fleet.laying import expected_at
from starshell.rulesets.fleet.tables import Beam
from starshell.rulesets.fleet.torpedoes import banks_to_fire, can_launch, loaded_banks
from starshell.rulesets.fleet.tracks import Move
from starshell.rulesets.fleet.world import Knowledge, Plot, Ship

LONGEST_WAIT = 2.6
"""Turns. Beyond that he does not trust a target to hold its course."""
CLEAR_OF_FRIENDS = 6


class Solution(NamedTuple):
    merit: float
    beam: Beam
    angle: float
    setting: int


def lead(start: Point, pace: float, target: Point, heading: float, target_pace: float) -> tuple[float, float] | None:
    """The course on which a torpedo meets a target that holds on, and the turns that it takes."""
    towards = bearing(start, target)
    crossing, opening = (target_pace * part(radians(heading - towards)) for part in (sin, cos))
    if abs(crossing) >= pace:
        return None
    deflection = asin(crossing / pace)
    closing = pace * cos(deflection) - opening
    return (towards + degrees(deflection), distance(start, target) / closing) if closing > 0 else None


def _aims(known: Knowledge, ship: Ship, move: Move, longest: float) -> list[Solution]:
    setting, start, aims = known.setting, move.at(), []
    plotting = known.common.phase == "plot"
    for contact in known.own.in_sight:
        at, pace = expected_at(setting, contact) if plotting else contact.at, setting.run(contact.knots)
        if setting.options.torpedoes == "published":
            at = ahead(at, contact.heading, -pace)  # The first run is made while he stands still.
        for number, (knots, yards) in enumerate(setting.torpedo(ship).settings):
            run = setting.run(knots)
            course, turns = lead(start, run, at, contact.heading, pace) or (0.0, longest + 1)
            if setting.options.torpedoes == "published" and distance(start, ahead(at, contact.heading, pace)) <= run:
                course, turns = bearing(start, ahead(at, contact.heading, pace)), 0.5
            end = ahead(start, course, turns * run + CLEAR_OF_FRIENDS)
            if (
                turns > longest
                or turns * run > 0.9 * yards / setting.rules.scale.yards
                or setting.land.blocks(start, end)
            ):
                continue
            others = (each.at for each in known.own.afloat if each is not ship)
            if all(
                distance(at, nearest_on(ahead(start, course, 2 * CLEAR_OF_FRIENDS), end, at)) > CLEAR_OF_FRIENDS
                for at in others
            ):
                angle = turn_to(move.heading_at(), course)
                merit = setting.design(contact).particulars.tons ** 0.5 / (0.5 + turns)
                aims.append(Solution(merit, "starboard" if angle > 0 else "port", abs(angle), number))
            break
    return aims


def plot_tubes(known: Knowledge, ship: Ship, move: Move, chance: Random) -> Answers:
    setting = known.setting
    aims = _aims(known, ship, move, LONGEST_WAIT) if can_launch(known, ship) else []
    best = max((aim for aim in aims if loaded_banks(setting, ship, aim.beam)), default=None)
    if best is None:
        return {}
    orders: Answers = {"tubes": best.beam}
    if setting.options.angles == "with-plot":
        plot = Plot(knots=0.0, tubes=best.beam, banks=[bank.id for bank in loaded_banks(setting, ship, best.beam)])
        orders |= {f"{best.beam}.{name}": value for name, value in aim_spreads(known, ship, plot, move, chance).items()}
    return orders


def aim_spreads(known: Knowledge, ship: Ship, plot: Plot, move: Move, chance: Random) -> Answers:
    """Several banks lie side by side, to make one wide fan."""
    banks = banks_to_fire(known.setting, ship, plot)
    aims = [aim for aim in _aims(known, ship, move, 2 * LONGEST_WAIT) if aim.beam == plot.tubes] if banks else []
    if not aims:
        return {}
    best, apart = max(aims), known.setting.rules.banks.apart
    # Each ship is a little out, in its own way, so that a column's spreads do not all make the same mistake.
    edge = best.angle + chance.uniform(-2, 2) - apart * sum(bank.barrels for bank in banks) / 2
    orders: Answers = {}
    for bank in banks:
        orders[f"{bank.id}.angle"] = clamp(round(edge + apart * bank.barrels / 2, 1), 0.0, 180.0)
        orders[f"{bank.id}.speed"] = str(best.setting)
        edge += apart * bank.barrels
    return orders
