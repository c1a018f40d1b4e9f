"""The captain's moves: from cover to cover, a platoon at a time, with its commander in sight."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import dist, inf, sqrt
from random import Random

from starshell.core.geometry import Point, ahead, bearing, in_arc, inside, nearest_on
from starshell.rulesets.infantry.bases import part_way, snap
from starshell.rulesets.infantry.captain.plans import Plan, danger, goal_for, haste
from starshell.rulesets.infantry.choices import movers_with
from starshell.rulesets.infantry.command import must_see, platoon_of
from starshell.rulesets.infantry.fire import why_not
from starshell.rulesets.infantry.movement import over_ground, plan, touches, why_not_move, why_not_pivot
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.tables import Role
from starshell.rulesets.infantry.world import Knowledge, Piece, Setting, Stand

OPEN_GROUND = 9
"""Inches of progress that he would give up to end a move in cover. He gives up some to stay in it on the way, too."""


def plans(known: Knowledge, chance: Random) -> Iterator[Plan]:
    """Squads first, so that their commanders move with them. Each is worked out only when it is asked for."""
    setting, to_beat = known.setting, 0.0
    for stand in sorted(known.own.fighting, key=lambda each: (setting.class_of(each).role != "squad", chance.random())):
        goal = goal_for(known, stand)
        if stand.hugging and stand.nerve == "steady" and goal:
            yield Plan(0.5, stand, {"action": "stand-up"})
        yield from _pivot(known, stand)
        if not why_not_move(known, stand) and (found := _move(known, stand, goal, to_beat)):
            to_beat = max(to_beat, found.worth)
            yield found


def _pivot(known: Knowledge, stand: Stand) -> Iterator[Plan]:
    """Toward an enemy in sight, if none is in its arc."""
    arc = known.setting.arc_of(stand)
    if arc < 180 and not stand.pivots and not why_not_pivot(known, stand):
        seen = [each.at for each in known.own.in_sight if sees(known, stand.at, each.at)]
        if seen and not any(in_arc(stand.at, stand.heading, arc, at) for at in seen):
            nearest = min(seen, key=lambda at: dist(at, stand.at))
            worth = 0.3 if stand.hidden else 1 - danger(known, stand, stand.at)
            yield Plan(worth, stand, {"action": "pivot", "heading": bearing(stand.at, nearest)})


def _move(known: Knowledge, stand: Stand, goal: Point | None, to_beat: float) -> Plan | None:
    setting, kind = known.setting, known.setting.class_of(stand)
    if kind.armoured:
        return _steer(known, stand, goal) if goal else None
    exposed = setting.ground.cover_at(stand.at) is None
    if kind.commands == "platoon" and (squads := platoon_of(known, stand)):
        goal = _rejoin(known, stand, squads)
    elif kind.role != "squad" and not exposed and _has_work(known, stand, goal):
        return None
    if goal is None and not (exposed and known.own.in_sight):
        return None
    movers = movers_with(known, stand, "group") if kind.role == "squad" and goal else [stand]
    best = None
    for gain, aim in islice(_hops(known, stand, goal), 2):
        end = plan(known, movers, aim)[0].end
        if dist(end, stand.at) > 1:
            # With time in hand he would rather shoot first, and with none he goes whatever the cost.
            appeal = min(0.95, 0.3 + 0.6 * haste(known) + gain / 60)
            # With more risk than this it could not be his best move, so he need not know how much more.
            most = min(_dares(known, stand, exposed), _break_even(appeal, to_beat))
            risk = danger(known, stand, end, enough=most)
            worth = 1.0 if not risk else (1 - risk) ** 2 * appeal
            if risk <= most and (best is None or worth > best.worth):
                best = Plan(worth, stand, {"action": "move", "to": aim, "with": "group" if movers[1:] else "alone"})
            if not risk:
                break
    return best


def _break_even(appeal: float, to_beat: float) -> float:
    """The risk at which a move would be worth no more than the best so far."""
    return 1 - sqrt(to_beat / appeal) if appeal > to_beat else 0.0 if to_beat else 1.0


def _dares(known: Knowledge, stand: Stand, exposed: bool) -> float:
    """The most danger that he will put it in. Only squads are sent through heavy fire, and only when they must be."""
    if exposed:
        return 1.0
    return 0.15 + haste(known) * (0.7 if known.setting.class_of(stand).role == "squad" else 0.15)


def _has_work(known: Knowledge, stand: Stand, goal: Point | None) -> bool:
    """A gun or an observer stays where it can see the enemy, or where he will be. A defender's stays hidden."""
    lies_in_wait = stand.hidden and known.side != known.setting.attacker
    if goal is None or lies_in_wait or dist(goal, stand.at) < 12:
        return True
    if known.setting.class_of(stand).observer:
        return any(sees(known, stand.at, each.at) for each in known.own.in_sight)
    return any(not why_not(known, stand, (), each) for each in known.own.in_sight)


def _rejoin(known: Knowledge, commander: Stand, squads: list[Stand]) -> Point | None:
    """The squad that most needs him: one that cannot move for want of him, or is shaken. Or else the nearest."""

    def need(squad: Stand) -> float:
        apart = dist(squad.at, commander.at)
        lost = must_see(known, squad) is commander and not sees(known, squad.at, commander.at)
        return 200 - apart if lost else 100 - apart if squad.nerve != "steady" and apart > 4 else 0

    neediest = max(squads, key=need)
    if need(neediest) > 0:
        return neediest.at
    nearest = min(squads, key=lambda each: dist(each.at, commander.at))
    return nearest.at if dist(nearest.at, commander.at) > 6 else None


def _hops(known: Knowledge, stand: Stand, goal: Point | None) -> Iterator[tuple[float, Point]]:
    """Points worth making for, the best first, with the progress that each move would make."""
    setting, start, marked = known.setting, stand.at, known.own.marked
    for gain, aim, end in _hops_from(setting, stand.kind, start, goal):
        if not any(touches(setting, end, each.at) or _passes(start, end, each.at) for each in marked):
            yield gain, aim


@lru_cache(maxsize=256)
def _hops_from(setting: Setting, kind: str, start: Point, goal: Point | None) -> list[tuple[float, Point, Point]]:
    """What the ground alone offers, and where each move would end. It is the same until the stand has moved."""
    ground, stand, hops = setting.ground, Piece(id="", kind=kind, at=start, heading=0.0), []
    here = ground.cover_at(start)
    covers = [ground.middles[each.number] for each in ground.features if each.going.direct and each is not here]
    aims = sorted(covers, key=lambda at: dist(start, at) + (dist(at, goal) if goal else 0))[:4]
    if goal:
        course, run = bearing(start, goal), dist(start, goal)
        aims += (snap(setting.table.nearest(ahead(start, course + turn, run))) for turn in (0, -20, 20))
    for aim in aims:
        end = over_ground(setting, stand, aim)[0]
        sheltered = ground.cover_at(end) is not None
        progress = dist(start, goal) - dist(end, goal) if goal else OPEN_GROUND * sheltered - dist(start, end) / 4
        if progress > 1 or (goal and end == goal):
            bare = sum(not ground.cover_at(part_way(start, end, dist(start, end) * share / 6)) for share in range(1, 6))
            hops.append((progress - OPEN_GROUND * (not sheltered) - bare * (1 + dist(start, end) / 6), aim, end))
    return sorted(hops, reverse=True)


def _passes(start: Point, end: Point, enemy: Point) -> bool:
    """Close enough to blunder into him. Assaults are chosen on their odds."""
    return dist(nearest_on(start, end, enemy), enemy) < 2


def _steer(known: Knowledge, stand: Stand, goal: Point) -> Plan | None:
    role, ground = known.setting.class_of(stand).role, known.setting.ground
    left = _distances_to(known.setting, role, goal)
    ahead_of_it = (at for at in left if dist(at, stand.at) > 0.5 and ground.free_run(role, stand.at, at) is None)
    aim = min(ahead_of_it, key=lambda at: (round(dist(stand.at, at) + left[at]), left[at]), default=goal)
    end = plan(known, [stand], aim)[0].end
    if dist(end, stand.at) < 0.5:
        return None
    risk = danger(known, stand, end)
    return Plan((1 - risk) * (0.45 + 0.5 * min(1, haste(known))) if risk else 0.6, stand, {"action": "move", "to": aim})


@lru_cache(maxsize=16)
def _distances_to(setting: Setting, role: Role, goal: Point) -> dict[Point, float]:
    """From each bend that a vehicle or craft might steer for, by the shortest way."""
    ground, width = setting.ground, setting.rules.stands.base
    left = dict.fromkeys((at for at in ground.bends(role, width) if inside(at, setting.table.corners)), inf) | {
        goal: 0.0
    }
    done: dict[Point, float] = {}
    while left and (run := min(left.values())) < inf:
        nearest = min(left, key=left.__getitem__)
        done[nearest] = left.pop(nearest)
        for at in left:
            if run + dist(at, nearest) < left[at] and ground.free_run(role, at, nearest) is None:
                left[at] = run + dist(at, nearest)
    return done
