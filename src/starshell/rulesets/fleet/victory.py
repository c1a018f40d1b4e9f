"""Section 9: objectives, and who has won."""

from starshell.core.geometry import Point
from starshell.core.scoring import Fleet, Fortune, Scoring
from starshell.rulesets.fleet.scenario import Objective
from starshell.rulesets.fleet.world import Knowledge, Ship, Umpire, World

SCORING = Scoring(unit="ship", harm="hundred tons of flotation", clause="9.2", end_clause="9.2")
COUNTED = ("shots fired", "shell hits taken", "torpedoes launched", "torpedo hits taken")


def haven_at(known: Knowledge, ship: Ship, at: Point) -> Objective | None:
    """A move may cross a zone at the table's edge, and end beyond it."""
    size, at = known.setting.design(ship).size, known.setting.table.nearest(at)
    return next((each for each in known.own.objectives if each.is_haven(size, at)), None)


def _fortunes(umpire: Umpire, side: str) -> list[Fortune]:
    setting = umpire.setting
    ships = [(ship, setting.design(ship)) for ship in umpire.world.sides[side].ships.values()]
    return [
        Fortune(
            design.size, ship.fate, setting.table.nearest(ship.at), round((design.flotation - ship.flotation) / 100)
        )
        for ship, design in ships
    ]


def end_if_over(umpire: Umpire) -> None:
    setting, world = umpire.setting, umpire.world
    # A torpedo that wanders can outlast its reckoning.
    running = {torpedo.side for torpedo in world.secret.torpedoes}
    fleets = {
        side: Fleet(
            setting.names[side], own.objectives, _fortunes(umpire, side), bool(own.torpedoes) or side in running
        )
        for side, own in world.sides.items()
    }
    SCORING.end_if_over(umpire, fleets, setting.margin, time_is_up=world.turn == setting.turns)


def measures(world: World) -> dict[str, float]:
    names = (f"{side}: {what}" for side in world.sides for what in COUNTED)
    return {name: world.secret.tally.get(name, 0) for name in names}
