"""What the captain's plans have in common: where each stand is wanted, and how dangerous a way is."""

from math import dist
from typing import NamedTuple

from starshell.core.geometry import Corners, Point, bearing, inside, middle_of
from starshell.core.inputs import Answers
from starshell.rulesets.infantry.bases import part_way
from starshell.rulesets.infantry.fire import chance_to_suppress
from starshell.rulesets.infantry.reaction import best_of, openings
from starshell.rulesets.infantry.world import Knowledge, Stand, Stir, Way, is_night


class Plan(NamedTuple):
    worth: float
    """About the chance that it keeps the initiative, leaned on by what it gains. At 1, it risks nothing."""
    stand: Stand
    values: Answers


def zone_for(known: Knowledge, stand: Stand) -> Corners | None:
    """The best that this stand could be sent to. A commander goes where his squads do."""
    kind = known.setting.class_of(stand)
    sent = [
        each
        for each in known.own.objectives
        if each.zone
        and each.points > 0
        and (each.counts(kind) or (kind.role == "commander" and each.role in (None, "squad")))
    ]
    best = max(sent, key=lambda each: (each.role is not None, each.points), default=None)
    return best.zone if best else None


def goal_for(known: Knowledge, stand: Stand) -> Point | None:
    """None if it is to stay and wait for the enemy."""
    own, attacking = known.own, known.side == known.setting.attacker
    zone, marks = zone_for(known, stand), [each.at for each in own.marked]
    if zone and not inside(stand.at, zone):
        return middle_of(zone)
    if zone:
        marks = [at for at in marks if inside(at, zone)]
    elif not attacking:
        return None
    elif not marks:
        marks = [middle_of(own.search or known.setting.table.corners)]
    return min(marks, key=lambda at: dist(at, stand.at), default=None) if attacking else None


def haste(known: Knowledge) -> float:
    """How much of the time is gone."""
    return (known.common.minutes + known.setting.rules.clock.minutes) / known.setting.ends


def holds_fire(known: Knowledge, stand: Stand) -> bool:
    """A squad on its way to an assault keeps the safety of its cover (7.2) for as long as it can."""
    is_squad = known.setting.class_of(stand).role == "squad"
    goal = goal_for(known, stand) if is_squad and is_night(known) and not stand.has_fired else None
    return goal is not None and dist(goal, stand.at) > 12


def danger(known: Knowledge, stand: Stand, end: Point, enough: float = 1.0) -> float:
    """The chance that a known enemy suppresses it, judged from a few points of its way."""
    length = dist(stand.at, end)
    points = tuple(part_way(stand.at, end, length * share / 4) for share in range(5))
    return danger_of(known, Stir("move", [Way(stand.id, points, bearing(stand.at, end))]), stand, enough)


def danger_of(known: Knowledge, stir: Stir, stand: Stand, enough: float = 1.0) -> float:
    if not known.own.marked:
        return 0.0
    found = openings(known, known.own.marked, stir, [stand])
    best = (best_of(known, firer, each, flare_first=False) for firer, each in found)
    return chance_to_suppress((each.shot for each in best if each), known.setting.book, enough)
