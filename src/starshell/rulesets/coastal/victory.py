"""Section 12: objectives, and who has won."""

from starshell.core.geometry import Point, clamp, inside
from starshell.core.rulings import Ruling, Term
from starshell.core.words import counted
from starshell.core.world import Result
from starshell.rulesets.coastal.scenario import Objective
from starshell.rulesets.coastal.world import Contact, Knowledge, Own, Setting, Umpire, Vessel, World


def counts_for(setting: Setting, objective: Objective, vessel: Vessel | Contact) -> bool:
    is_blind = isinstance(vessel, Vessel) and vessel.blind
    return not is_blind and objective.role in (None, setting.class_of(vessel).role)


def errand_of(known: Knowledge, vessel: Vessel) -> Objective | None:
    """The first zone that this vessel is sent to reach or hold."""
    wanted = (each for each in known.own.objectives if each.zone and each.points > 0)
    return next((each for each in wanted if counts_for(known.setting, each, vessel)), None)


def haven_at(known: Knowledge, vessel: Vessel, at: Point) -> Objective | None:
    return next((each for each in known.own.objectives if _is_haven(known.setting, each, vessel, at)), None)


def _is_haven(setting: Setting, objective: Objective, vessel: Vessel, at: Point) -> bool:
    zone = objective.zone if objective.kind == "reach" else None
    if zone is None or not counts_for(setting, objective, vessel):
        return False
    # One leg may cross a zone at the table's edge, and end beyond it.
    return inside((clamp(at[0], 0, setting.table.width), clamp(at[1], 0, setting.table.depth)), zone)


def describe(objective: Objective) -> str:
    points, what = counted(objective.points, "point"), objective.role or "vessel"
    return {
        "harm": f"{points} for each point of hull that an enemy {what} loses.",
        "sink": f"{points} for each enemy {what} sunk.",
        "reach": f"{points} for each {what} of yours that reaches {objective.place}.",
        "hold": f"{points} for each {what} of yours in {objective.place} at the end.",
    }[objective.kind]


def _has_gone(own: Own) -> bool:
    return not own.lookouts and not own.torpedoes


def why_over(umpire: Umpire) -> str | None:
    """Rule 12.3, apart from the time limit."""
    setting = umpire.setting
    for side, own in umpire.world.sides.items():
        if _has_gone(own):
            return f"{setting.names[side]}: no vessel is left in the action."
        for objective in own.objectives:
            if objective.decisive and not any(counts_for(setting, objective, each) for each in own.afloat):
                return f"{setting.names[side]}: no {objective.role or 'vessel'} is still at sea."
    return None


def _achieved(setting: Setting, objective: Objective, own: Own, enemy: Own) -> tuple[int, str]:
    ours, theirs = ([v for v in side.vessels.values() if counts_for(setting, objective, v)] for side in (own, enemy))
    what = objective.role or "vessel"
    # With the enemy gone there is nothing to stop them, so a side gains nothing by running away early.
    unopposed = not enemy.lookouts
    match objective.kind:
        case "harm":
            harm = sum(setting.class_of(vessel).hull - vessel.hull for vessel in theirs)
            return harm, f"{harm} hull lost by the enemy"
        case "sink":
            sunk = sum(vessel.fate == "sunk" for vessel in theirs)
            return sunk, f"{counted(sunk, f'enemy {what}')} sunk"
        case "reach":
            arrived = (v.fate == "safe" and _is_haven(setting, objective, v, v.at) for v in ours)
            safe = sum(arrived) + unopposed * sum(vessel.afloat for vessel in ours)
            return safe, f"{counted(safe, what)} brought to {objective.place}"
        case "hold":
            assert objective.zone
            there = sum(v.afloat and (unopposed or inside(v.at, objective.zone)) for v in ours)
            return there, f"{counted(there, what)} holding {objective.place}"


def score(umpire: Umpire, side: str) -> Ruling:
    setting, sides = umpire.setting, umpire.world.sides
    terms = []
    for objective in sides[side].objectives:
        times, words = _achieved(setting, objective, sides[side], sides[setting.enemy_of(side)])
        terms.append(Term(times * objective.points, words, "12.2", "house"))
    return Ruling(setting.names[side], tuple(terms))


def end_game(umpire: Umpire, reason: str) -> None:
    scores = {side: score(umpire, side) for side in umpire.world.sides}
    behind, leader = sorted(scores, key=lambda side: scores[side].total)
    high, low = scores[leader].total, scores[behind].total
    winner = leader if high - low >= umpire.setting.margin else None
    umpire.world.result, umpire.world.waiting_for = Result(winner, reason, scores), []
    verdict = f"Victory to {umpire.setting.names[leader]}" if winner else "A draw"
    umpire.announce(f"{reason} {verdict}, {high:g} to {low:g}.", "12.3", "turn", tuple(scores.values()))


def measures(world: World) -> dict[str, float]:
    tally = world.secret.tally
    return {
        "turns": world.turn,
        # A game without contact ranks after every game with it.
        "turn of first contact": tally.first_contact or world.turn + 1,
        "share of vessels unseen in a turn": tally.unseen_turns / max(1, tally.vessel_turns),
        "a shot was fired": bool(tally.attacks),
    }
