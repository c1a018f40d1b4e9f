"""Section 12: objectives, and who has won."""

from msgspec.structs import replace

from starshell.core.geometry import Point
from starshell.core.scoring import Fleet, Fortune, Scoring
from starshell.rulesets.coastal.hunting import claims_scored
from starshell.rulesets.coastal.scenario import Objective
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge, Own, Setting, Umpire, World

SCORING = Scoring(unit="vessel", harm="point of hull", clause="12.2", end_clause="12.3")


def counts_for(setting: Setting, objective: Objective, vessel: Vessel | Contact) -> bool:
    is_blind = isinstance(vessel, Vessel) and vessel.blind
    return not is_blind and objective.counts(setting.class_of(vessel).role)


def errand_of(known: Knowledge, vessel: Vessel) -> Objective | None:
    """The first zone that this vessel is sent to reach or hold."""
    wanted = (each for each in known.own.objectives if each.zone and each.points > 0)
    return next((each for each in wanted if counts_for(known.setting, each, vessel)), None)


def haven_at(known: Knowledge, vessel: Vessel, at: Point) -> Objective | None:
    setting = known.setting
    for each in () if vessel.blind else known.own.objectives:
        # One leg may cross a zone at the table's edge, and end beyond it.
        if each.zone and each.is_haven(setting.class_of(vessel).role, setting.table.nearest(at)):
            return each
    return None


def _fortunes(umpire: Umpire, side: str) -> list[Fortune]:
    setting = umpire.setting
    vessels = [(each, setting.class_of(each)) for each in umpire.world.sides[side].vessels.values() if not each.blind]
    return [
        Fortune(kind.role, v.fate if v.hull else "sunk", setting.table.nearest(v.at), kind.hull - v.hull)
        for v, kind in vessels
    ]


def _while_markers_last(setting: Setting, own: Own, objective: Objective) -> Objective:
    """Rule 9.3: a boat under its marker, alive or not, is still at sea."""
    waits = objective.decisive and any(each.under and counts_for(setting, objective, each) for each in own.in_play)
    return replace(objective, decisive=False) if waits else objective


def end_if_over(umpire: Umpire, time_is_up: bool = False) -> bool:
    """Rule 12.3."""
    setting = umpire.setting
    fleets = {
        side: Fleet(
            setting.names[side],
            [_while_markers_last(setting, own, each) for each in own.objectives],
            _fortunes(umpire, side),
            bool(own.torpedoes) or any(each.under for each in own.in_play),
            claims_scored(umpire, side),
        )
        for side, own in umpire.world.sides.items()
    }
    SCORING.end_if_over(umpire, fleets, setting.margin, time_is_up)
    return umpire.world.result is not None


def measures(world: World) -> dict[str, float]:
    tally = world.secret.tally
    return {
        "share of vessels unseen in a turn": tally.unseen_turns / max(1, tally.vessel_turns),
        "a shot was fired": bool(tally.attacks),
    }
