"""From a scenario to a world: units and mines, each at a secret hex of its zone."""

from starshell.core.dice import Dice, Purpose, pick
from starshell.rulesets.hexsea.hexes import Hex
from starshell.rulesets.hexsea.movement import has_room
from starshell.rulesets.hexsea.scenario import Objective, Scenario, berths, level_of, mineable
from starshell.rulesets.hexsea.world import Common, Mine, Own, Secret, Setting, Unit, World


def _pick(places: list[Hex], dice: Dice, what: str, key: str) -> Hex:
    return pick(places, dice, Purpose("7.1", what, (key,))) if places[1:] else places[0]


def muster(scenario: Scenario, setting: Setting, dice: Dice) -> World:
    sides, secret = {}, Secret(storm_tracks=[[] for _ in scenario.storms])
    placed: list[Unit] = []
    for side in scenario.sides:
        own = sides[side.id] = Own(
            briefing=side.briefing, objectives=side.objectives or [Objective("harm")], search=side.search
        )
        for number, listed in enumerate(side.units, 1):
            kind, places = setting.rules.types[listed.kind], berths(listed, side, setting.hexes, setting.rules)
            own.units[f"u{number}"] = Unit(
                side=side.id,
                id=f"u{number}",
                name=listed.name,
                kind=listed.kind,
                at=places[0],
                level=level_of(listed, kind),
                mines=kind.mines,
            )
        placed += [unit for unit, listed in zip(own.afloat, side.units, strict=True) if listed.at]
    # Every fixed start is taken first, since both sides' units count toward a hex's limit (2.6).
    for side in scenario.sides:
        own = sides[side.id]
        for unit, listed in zip(own.afloat, side.units, strict=True):
            if not listed.at:
                places = berths(listed, side, setting.hexes, setting.rules)
                free = [at for at in places if has_room(setting, unit, at, unit.level, placed)]
                unit.at = _pick(free or places, dice, "start", unit.key)
                placed.append(unit)
        for minefield in side.mines:
            for _ in range(minefield.count):
                places = mineable(minefield, setting.hexes)
                free = [at for at in places if Mine(at, minefield.deep, side.id) not in own.mines]
                own.mines.append(Mine(_pick(free or places, dice, "mine", side.id), minefield.deep, side.id))
        secret.mines += own.mines
    return World(Common([storm.at for storm in scenario.storms]), sides, secret)
