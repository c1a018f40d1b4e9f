"""Section 7: objectives, and who has won."""

from starshell.core.scoring import Fleet, Fortune, Scoring
from starshell.rulesets.hexsea.world import Umpire

SCORING = Scoring(unit="unit", harm="size class", clause="7.2", end_clause="7.2", sunk="destroyed")


def _fortunes(umpire: Umpire, side: str) -> list[Fortune]:
    units = [(unit, umpire.setting.type_of(unit)) for unit in umpire.world.sides[side].units.values()]
    return [Fortune(kind.moves, unit.fate, unit.at, kind.size * (unit.fate == "sunk")) for unit, kind in units]


def end_if_over(umpire: Umpire, turn_done: bool) -> None:
    setting, sides = umpire.setting, umpire.world.sides
    fleets = {side: Fleet(setting.names[side], own.objectives, _fortunes(umpire, side)) for side, own in sides.items()}
    SCORING.end_if_over(umpire, fleets, setting.margin, time_is_up=turn_done and umpire.world.turn == setting.turns)
