"""Section 2: arcs, columns, collisions and running aground."""

from itertools import combinations, pairwise
from math import dist, radians, sin
from typing import NamedTuple

from msgspec.structs import replace

from starshell.core.contacts import watched
from starshell.core.geometry import ahead, bearing, clamp, distance, inside, tidy, turn_to
from starshell.rulesets.fleet.damage import Hit, suffer
from starshell.rulesets.fleet.sighting import take_off
from starshell.rulesets.fleet.tracks import Move, Mover, ships_meet
from starshell.rulesets.fleet.victory import haven_at
from starshell.rulesets.fleet.world import Knowledge, Plot, Setting, Ship, Umpire, all_afloat, notice

CHORDS = 8
"""An arc is checked against land as this many straight lines."""
OFF_THE_SHORE = 0.05
ON_STATION = 0.05


class Limits(NamedTuple):
    """Rule 2.3: the speeds and the turn that a ship may plot."""

    least: float
    most: float
    turn: float

    def allow(self, knots: float, turn: float) -> tuple[float, float]:
        return clamp(knots, self.least, self.most) + 0.0, clamp(turn, -self.turn, self.turn) + 0.0


def top_speed(setting: Setting, ship: Ship) -> float:
    design = setting.design(ship)
    power = min(setting.share_working(ship, "boiler"), setting.share_working(ship, "engine"))
    flooded = 1 - ship.flotation / design.flotation
    whole, share = design.particulars.knots, power**0.5 * (1 - setting.rules.handling.flooding * flooded)
    # Only a slowed ship's is rounded, since a class may be given 32.7 knots.
    return whole if share == 1 else min(whole, float(round(whole * share)))


def limits(setting: Setting, ship: Ship) -> Limits:
    handling, size = setting.rules.handling, setting.design(ship).size
    most = min(top_speed(setting, ship), ship.knots + handling.faster[size])
    turn = handling.turn[size] * (1 if setting.working(ship, "bridge") else handling.no_bridge)
    turn = turn if setting.working(ship, "steering") else min(turn, handling.no_steering)
    return Limits(clamp(ship.knots - handling.slower[size], 0.0, most), most, turn)


def move_for(setting: Setting, ship: Ship, knots: float, turn: float) -> Move:
    """Rules 2.1 and 2.2."""
    return Move(ship.at, ship.heading, setting.run(knots), turn)


def follow(setting: Setting, ship: Ship, lead: Move) -> tuple[float, float]:
    """The speed and turn that bring a ship nearest to its station in its leader's wake."""
    short = lead.length - ship.station
    if short > 0:
        place, heading = lead.at(short / lead.length), lead.heading_at(short / lead.length)
    else:
        # The wake there is from an earlier move. Dead astern of a slow leader that has just turned is far from it.
        towards = bearing(ship.at, lead.start)
        place = ahead(lead.start, towards, short)
        heading = towards + turn_to(towards, lead.heading) * lead.length / ship.station
    off_the_bow, chord = turn_to(ship.heading, bearing(ship.at, place)), dist(ship.at, place)
    if chord < ON_STATION or (abs(off_the_bow) > 90 and chord < ship.station):
        off_the_bow, chord = 0.0, 0.0  # It is in its place or has overrun it, and need only wait.
    # One arc cannot give both the place and the heading, and aiming only at the place makes a column snake.
    wanted = 0.8 * off_the_bow + 0.6 * turn_to(ship.heading, heading)
    within = limits(setting, ship)
    half = radians(clamp(wanted, -within.turn, within.turn)) / 2
    knots = chord * (half / sin(half) if half else 1) / setting.run(1)
    return within.allow(round(knots, 1), round(wanted, 1))


def plotted_moves(known: Knowledge, plots: dict[str, Plot]) -> dict[str, Move]:
    """Where a side's plots take its ships, if nothing is in the way. Leaders are listed before their followers."""
    setting = known.setting
    moves: dict[str, Move] = {}
    for ship in known.own.afloat:
        plot = plots[ship.id]
        if plot.leader in moves:
            way = follow(setting, ship, moves[plot.leader])
        else:
            way = limits(setting, ship).allow(plot.knots, plot.turn)
        moves[ship.id] = move_for(setting, ship, *way)
    return moves


def mover_for(setting: Setting, ship: Ship, move: Move) -> Mover:
    design = setting.design(ship)
    return Mover(move, design.length, design.beam)


def grounds_at(setting: Setting, move: Move) -> float | None:
    """The moment at which a move reaches land."""
    if not move.length or not setting.land.is_near(move.start, move.length):
        return None
    points = [move.at(chord / CHORDS) for chord in range(CHORDS + 1)]
    for chord, (start, end) in enumerate(pairwise(points)):
        if (run := setting.land.met_by(start, bearing(start, end), dist(start, end))) is not None:
            return max(0.0, chord / CHORDS + (run - OFF_THE_SHORE) / move.length)
    return None


class Mishap(NamedTuple):
    ship: Ship
    other: Ship | None
    knots: float


def sail(umpire: Umpire) -> list[Mishap]:
    """Move every ship at once. A ship that meets land or another ship stops there."""
    setting, ships = umpire.setting, all_afloat(umpire)
    movers, shores = {}, {}
    for side, own in umpire.world.sides.items():
        moves = plotted_moves(umpire.knowledge(side), {ship.id: ship.plot for ship in own.afloat})
        for ship in own.afloat:
            move = moves[ship.id]
            aground = shores[ship.key] = grounds_at(setting, move)
            movers[ship.key] = mover_for(setting, ship, move if aground is None else replace(move, until=aground))
            ship.knots = round(move.length / setting.run(1), 3)
    mishaps = _collide(setting, ships, movers)
    for ship in ships:
        move = movers[ship.key].move
        ship.moved, ship.moved_in = move, umpire.world.turn
        if move.until == shores[ship.key]:  # Otherwise a collision stopped it short of the shore.
            mishaps.append(Mishap(ship, None, ship.knots))
        ship.at, ship.heading = tidy(move.at()), round(move.heading_at(), 3) % 360
        if move.until < 1:
            ship.knots = ship.plot.knots = ship.plot.turn = 0.0
    return mishaps


def _collide(setting: Setting, ships: list[Ship], movers: dict[str, Mover]) -> list[Mishap]:
    """Earliest first, because a ship that has been stopped is not where it would have been later."""
    mishaps: list[Mishap] = []
    pairs = list(combinations(ships, 2))
    while True:
        times = ((ships_meet(movers[a.key], movers[b.key]), place) for place, (a, b) in enumerate(pairs))
        first = min(((time, place) for time, place in times if time is not None), default=None)
        if first is None:
            return mishaps
        time, (one, other) = first[0], pairs.pop(first[1])
        moves = [movers[ship.key].move for ship in (one, other)]
        velocities = [ahead((0, 0), move.heading_at(time), move.length * (time < move.until)) for move in moves]
        knots = distance(*velocities) / setting.run(1)
        mishaps += [Mishap(one, other, knots), Mishap(other, one, knots)]
        for ship, move in zip((one, other), moves, strict=True):
            movers[ship.key] = mover_for(setting, ship, replace(move, until=min(time, move.until)))


def report_mishap(umpire: Umpire, mishap: Mishap) -> None:
    setting, (ship, other, knots) = umpire.setting, mishap
    rates = setting.rules.collision
    if other is None:
        what, tons = "runs aground", rates.land * setting.design(ship).particulars.tons
    else:
        seen = other if other.side == ship.side else watched(umpire, other)
        what = f"collides with {setting.name_of(seen) if seen else 'a ship in the dark'}"
        tons = rates.ship * setting.design(other).particulars.tons
        notice(umpire, other.key)
    suffer(umpire, ship, [Hit([], round(tons * knots), ())], f"{ship.name} {what} at {knots:.0f} knots", "2.3")


def leave_the_table(umpire: Umpire) -> None:
    setting = umpire.setting
    with umpire.all_together():
        for ship in all_afloat(umpire):
            if haven := haven_at(umpire.knowledge(ship.side), ship, ship.at):
                take_off(umpire, ship, "safe", f"reaches {haven.place}", "9.2")
            elif not inside(ship.at, setting.table.corners):
                take_off(umpire, ship, "left", "runs off the table, and leaves the action", "2.4")
