"""Section 9: objectives, and who has won."""

from starshell.core.objectives import Scoring, Standing
from starshell.rulesets.fleet.world import Umpire, World

SCORING = Scoring(unit="ship", harm="hundred tons of flotation", clause="9.2", end_clause="9.2")
COUNTED = ("shots fired", "shell hits taken", "torpedoes launched", "torpedo hits taken")


def _standings(umpire: Umpire, side: str) -> list[Standing]:
    setting = umpire.setting
    ships = [(ship, setting.design(ship)) for ship in umpire.world.sides[side].ships.values()]
    return [
        Standing(
            design.size, ship.fate, setting.table.nearest(ship.at), round((design.flotation - ship.flotation) / 100)
        )
        for ship, design in ships
    ]


def end_if_over(umpire: Umpire) -> None:
    setting, world = umpire.setting, umpire.world
    standings = {side: _standings(umpire, side) for side in world.sides}
    reason = "Time is up." if world.turn == setting.turns else None
    for side, own in world.sides.items():
        # A torpedo that wanders can outlast its reckoning.
        running = bool(own.torpedoes) or any(fish.side == side for fish in world.secret.torpedoes)
        if why := SCORING.why_over(own.objectives, standings[side], running):
            reason = f"{setting.names[side]}: {why}"
    if reason:
        scores = {
            side: SCORING.score(name, world.sides[side].objectives, standings[side], standings[setting.enemy_of(side)])
            for side, name in setting.names.items()
        }
        SCORING.declare(umpire, reason, scores, setting.margin)


def measures(world: World) -> dict[str, float]:
    found: dict[str, float] = {"turns": world.turn}
    for side, own in world.sides.items():
        found |= {f"{side}: {what}": world.secret.tally.get(f"{side}: {what}", 0) for what in COUNTED}
        found[f"{side}: ships sunk"] = sum(ship.fate == "sunk" for ship in own.ships.values())
    return found
