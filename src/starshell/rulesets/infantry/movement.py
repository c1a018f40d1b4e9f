"""Section 3 and rule 7.1: who may move, and where a move ends as far as its own side can tell."""

from collections.abc import Iterable, Sequence
from math import ceil, dist
from typing import NamedTuple

from starshell.core.geometry import Hull, Point, ahead, bearing, distance
from starshell.core.inputs import Barred
from starshell.rulesets.infantry.bases import GRAZE, part_way, snap
from starshell.rulesets.infantry.command import must_see
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.world import Knowledge, Piece, Setting, Stand, Way, is_night

TOUCH = GRAZE / 5
"""Inches. Bases this far apart are in contact, since positions are rounded."""


class Move(NamedTuple):
    stand: Stand
    end: Point
    cut_short: Barred | None


def why_still(stand: Stand) -> Barred | None:
    """Why it can neither move nor pivot."""
    if stand.nerve != "steady":
        return Barred(f"it is {stand.nerve}", "4.3")
    return Barred("it must stand up first", "3.3") if stand.hugging else None


def why_not_pivot(known: Knowledge, stand: Stand) -> Barred | None:
    if is_night(known) and stand.pivots >= known.setting.rules.night_moves.pivots:
        return Barred("it has had its pivot for this initiative", "7.1")
    return why_still(stand)


def why_not_move(known: Knowledge, stand: Stand) -> Barred | None:
    kind = known.setting.class_of(stand)
    if kind.role == "installation":
        return Barred("an installation does not move", "6.3")
    if kind.armoured and stand.moves:
        return Barred("it has had its move for this initiative", "6.3")
    if is_night(known) and stand.moves >= known.setting.rules.night_moves.moves:
        return Barred("it has had its move for this initiative", "7.1")
    if barred := why_still(stand):
        return barred
    if (leader := must_see(known, stand)) and not sees(known, stand.at, leader.at):
        return Barred(f"it cannot see {leader.name}", "3.2")
    return None


def over_ground(setting: Setting, stand: Piece, aim: Point) -> tuple[Point, Barred | None]:
    """Rules 3.1 and 6.3."""
    ground, role, start = setting.ground, setting.class_of(stand).role, stand.at
    if aim == start:
        return aim, None
    why = None
    if (run := ground.free_run(role, start, aim)) is not None:
        aim = part_way(start, aim, max(0.0, run - GRAZE))
        why = Barred("the bank" if role == "craft" else "ground that is closed to vehicles", "6.3")
    if role == "craft" or aim == start:
        return aim, why
    length = dist(start, aim)
    met = [(a, b, each) for a, b, each in ground.crossings(start, aim) if each.going.stops and b - a >= GRAZE]
    if met:
        enters, leaves, first = met[0]
        leaves = min([leaves, *(a for a, _, _ in met if a > enters + GRAZE)])
        if leaves < length - GRAZE / 10:
            return part_way(start, aim, (enters + leaves) / 2), Barred(str(first), "3.1")
    return aim, why


def plan(known: Knowledge, stands: Sequence[Stand], aim: Point) -> list[Move]:
    """The first makes for the point, and the others keep their places beside it."""
    setting, lead = known.setting, stands[0]
    moves: dict[str, Move] = {}
    # Commanders first, since a squad may have to end in sight of one.
    going = sorted(stands, key=lambda each: not setting.class_of(each).commands)
    while going:
        ids = {each.id for each in going}
        ends = {each.id: each.at for each in known.own.fighting if each.id not in ids}
        for stand in going:
            abreast = aim[0] + stand.at[0] - lead.at[0], aim[1] + stand.at[1] - lead.at[1]
            moves[stand.id] = _as_far_as_it_can(known, stand, snap(setting.table.nearest(abreast)), ends)
            ends[stand.id] = moves[stand.id].end
        # Others may have counted on the place of one that turns out to stay in it. If so, they think again.
        leaving = [each for each in going if ends[each.id] != each.at]
        going = leaving if leaving != going else []
    return [moves[stand.id] for stand in stands]


def _as_far_as_it_can(known: Knowledge, stand: Stand, aim: Point, friends: dict[str, Point]) -> Move:
    end, why = over_ground(known.setting, stand, aim)
    while end != stand.at and (unfit := _why_not_end(known, stand, end, friends)):
        end, why = part_way(stand.at, end, max(0.0, dist(stand.at, end) - known.setting.rules.stands.base / 5)), unfit
    return Move(stand, end, why)


def _why_not_end(known: Knowledge, stand: Stand, end: Point, friends: dict[str, Point]) -> Barred | None:
    for name, at in friends.items():
        if distance(at, end) < known.setting.rules.stands.base:
            return Barred(f"the base of {known.own.stands[name].name}", "3.1")
    leader = must_see(known, stand) if known.own.doctrine == "both-ends" else None
    if leader and not sees(known, end, friends[leader.id]):
        return Barred(f"the last place from which it can see {leader.name}", "3.2")
    return None


def way_of(setting: Setting, move: Move, enemies: Iterable[Piece]) -> Way:
    """The points at which it may be seen and fired on. It ends where it first touches one of these enemies."""
    start, end = move.stand.at, move.end
    heading, length = bearing(start, end), _until_contact(setting, start, end, enemies)
    # They are counted from the table's corner. From either end, a glimpse would say something of where that end is.
    gap, (east, north) = setting.rules.reaction.look_every, ahead((0, 0), heading, 1)
    first = -(start[0] * east + start[1] * north) % gap
    checks = (first + step * gap for step in range(ceil((length - first) / gap)))
    points = dict.fromkeys(part_way(start, end, run) for run in (0.0, *checks, length))
    return Way(move.stand.id, tuple(points), round(heading, 2) % 360)


def blundering_into(setting: Setting, way: Way, enemies: Iterable[Piece]) -> Way:
    """The way as it was declared, cut short where it first touches one of these enemies."""
    points = way.declared or way.points
    start, end = points[0], points[-1]
    run = _until_contact(setting, start, end, enemies)
    if run >= dist(start, end) - TOUCH:
        return Way(way.stand, points, way.heading)
    passed = (point for point in points if dist(start, point) < run)
    return Way(way.stand, tuple(dict.fromkeys((*passed, part_way(start, end, run)))), way.heading, points)


def _until_contact(setting: Setting, start: Point, end: Point, enemies: Iterable[Piece]) -> float:
    width, heading, length = setting.rules.stands.base, bearing(start, end), dist(start, end)
    runs = (Hull(each.at, 0, width, width).met_by(start, heading, length, width) for each in enemies)
    return min((run for run in runs if run is not None), default=length)


def touches(setting: Setting, one: Point, other: Point) -> bool:
    return dist(one, other) <= setting.rules.stands.base + TOUCH
