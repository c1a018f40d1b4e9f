"""Section 7: objectives, and who has won."""

from starshell.core.objectives import Force, Scoring, Standing
from starshell.rulesets.hexsea.world import Umpire, World

SCORING = Scoring(unit="unit", harm="size class", clause="7.2", end_clause="7.2", sunk="destroyed")


def _standings(umpire: Umpire, side: str) -> list[Standing]:
    units = [(unit, umpire.setting.type_of(unit)) for unit in umpire.world.sides[side].units.values()]
    return [Standing(kind.moves, unit.fate, unit.at, kind.size * (unit.fate == "sunk")) for unit, kind in units]


def end_if_over(umpire: Umpire, turn_done: bool) -> None:
    setting, sides = umpire.setting, umpire.world.sides
    forces = {side: Force(setting.names[side], own.objectives, _standings(umpire, side)) for side, own in sides.items()}
    SCORING.end_if_over(umpire, forces, setting.margin, time_is_up=turn_done and umpire.world.turn == setting.turns)


def measures(world: World) -> dict[str, float]:
    lost = {
        f"{side}: units lost": sum(unit.fate == "sunk" for unit in own.units.values())
        for side, own in world.sides.items()
    }
    return {"turns": world.turn, **lost}
