"""Where a captain takes his ship."""

from random import Random

from starshell.core.geometry import Point, ahead, bearing, distance, inset, inside, middle_of, nearest_in, turn_to
from starshell.rulesets.fleet.laying import expected_at, guns_manned
from starshell.rulesets.fleet.movement import follow, grounds_at, limits, move_for, mover_for, top_speed
from starshell.rulesets.fleet.scenario import Objective
from starshell.rulesets.fleet.tracks import Move, ships_meet
from starshell.rulesets.fleet.victory import haven_at
from starshell.rulesets.fleet.world import Contact, Knowledge, Ship

TURNS = (0, 15, -15, 30, -30, 60, -60, 90, -90, 120, -120)
LIGHTER_GUNS_RANGE, HEAVIER_GUNS_RANGE = 48, 62
"""Inches. The lighter guns must close to pierce, and the heavier need not."""
NIGHT_RANGE = 20
CRIPPLED = 0.35
STRAGGLING = 0.6
"""He leaves a leader that can make less than this share of his own speed."""
STALE = 4
ON_GUARD = 35
IN_HAND = 0.6
"""He makes for his goal once it is this share of the distance that he can still run."""


def keeps_station(known: Knowledge, ship: Ship, moves: dict[str, Move]) -> bool:
    setting, leader = known.setting, known.own.ships.get(ship.plot.leader)
    if leader is None or is_crippled(known, leader) or is_crippled(known, ship):
        return False
    if top_speed(setting, leader) < STRAGGLING * top_speed(setting, ship) or not setting.working(leader, "steering"):
        return False
    return not _is_foul(known, ship, move_for(setting, ship, *follow(setting, ship, moves[leader.id])), moves)


def is_crippled(known: Knowledge, ship: Ship) -> bool:
    setting = known.setting
    return ship.flotation < CRIPPLED * setting.design(ship).flotation or not setting.working(ship, "main")


def _is_foul(known: Knowledge, ship: Ship, move: Move, moves: dict[str, Move]) -> bool:
    """Whether it runs aground, or into a friend. One that is not yet plotted is taken to go straight on."""
    setting = known.setting
    if grounds_at(setting, move) is not None:
        return True
    for friend in known.own.afloat:
        near = friend is not ship and distance(friend.at, ship.at) < 2 * move.length + 10
        if near and (friend.id in moves or not friend.plot.leader):
            theirs = moves.get(friend.id) or move_for(setting, friend, friend.knots, 0)
            if ships_meet(mover_for(setting, ship, move), mover_for(setting, friend, theirs)) is not None:
                return True
    return False


def _errand(known: Knowledge, ship: Ship) -> Objective | None:
    """A zone that it guards, being at it already, or one that it must now make for."""
    size, turns_left = known.setting.design(ship).size, known.setting.turns - known.turn + 1
    for objective in known.own.objectives:
        if objective.zone and objective.points > 0 and objective.counts(size):
            far = distance(ship.at, _nearest_in(objective, ship.at))
            run = known.setting.run(top_speed(known.setting, ship)) * turns_left
            if far < ON_GUARD if objective.kind == "hold" else (is_crippled(known, ship) or far > IN_HAND * run):
                return objective
    return None


def _nearest_in(objective: Objective, at: Point) -> Point:
    assert objective.zone
    return nearest_in(inset(objective.zone, 0.2), at)


def _wanted_range(known: Knowledge, ship: Ship, enemy: Contact) -> float:
    setting = known.setting
    if is_crippled(known, ship):
        return 1000
    theirs = setting.gun(enemy, "main").calibre if setting.design(enemy).particulars.main else 0
    by_day = HEAVIER_GUNS_RANGE if setting.gun(ship, "main").calibre >= theirs else LIGHTER_GUNS_RANGE
    by_night = max(NIGHT_RANGE, known.own.sight["medium"] / 2)
    return min(by_night if setting.night else by_day, 0.7 * setting.gun_range(ship, "main"))


def steer(known: Knowledge, ship: Ship, moves: dict[str, Move], chance: Random) -> tuple[float, float]:
    setting, own, within_limits = known.setting, known.own, limits(known.setting, ship)
    leads = [each for each in own.contacts.values() if each.fate == "afloat" and known.turn - each.turn <= STALE]
    enemy = min(leads, key=lambda each: distance(ship.at, each.at) + 30 * each.faded, default=None)
    errand = _errand(known, ship)
    # With no word of the enemy and nowhere to look, he keeps his patrol speed.
    knots = within_limits.most if enemy or own.search or (errand and errand.kind == "reach") else ship.plot.knots
    followers = [top_speed(setting, each) for each in own.afloat if each.plot.leader and not is_crippled(known, each)]
    if any(each.plot.leader == ship.id for each in own.afloat):
        knots = min(knots, max(STRAGGLING * knots, min(followers, default=knots) - 2))

    at, wanted = (expected_at(setting, enemy), _wanted_range(known, ship, enemy)) if enemy else (None, 0.0)
    guns, firing = max(1, guns_manned(known, ship, "main")), bool(own.in_sight)

    def cost(move: Move) -> float:
        end, heading = move.at(), move.heading_at()
        total = abs(move.turn) / 30 + 4 * max(0, abs(move.turn) - setting.rules.throw.hard_turn) / 30 * firing
        goal = _nearest_in(errand, end) if errand else None if enemy or not own.search else middle_of(own.search)
        if goal and distance(end, goal):
            total += 3 * distance(end, goal) + abs(turn_to(heading, bearing(end, goal))) / 6
        if at:
            # A turn and a half on, since an arc's end says little of where its heading leads.
            total += abs(distance(ahead(end, heading, move.length), at) - wanted)
            total += 14 * (1 - guns_manned(known, ship, "main", (end, heading, at)) / guns)
            total += chance.uniform(0, 4)  # A steady course is an easy mark.
        return total

    ways = {within_limits.allow(speed, turn) for speed in (knots, within_limits.least) for turn in TURNS}
    costs = {
        way: cost(move_for(setting, ship, *way)) + 20 * (way[0] < min(knots, within_limits.most))
        for way in sorted(ways)
    }
    best = sorted(costs, key=lambda way: costs[way])
    for needs_room in (True, False):
        for way in best:
            move = move_for(setting, ship, *way)
            if (not needs_room or _has_sea_room(known, ship, move)) and not _is_foul(known, ship, move, moves):
                return way
    return best[0]


def _has_sea_room(known: Knowledge, ship: Ship, move: Move) -> bool:
    setting = known.setting
    onward = Move(move.at(), move.heading_at(), 0.8 * move.length)
    safe = haven_at(known, ship, onward.at()) is not None
    return (safe or inside(onward.at(), setting.table.corners)) and grounds_at(setting, onward) is None
