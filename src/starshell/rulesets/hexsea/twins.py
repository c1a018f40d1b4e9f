"""Ways to change what a side has not perceived, for the conformance kit to hunt leaks with."""

from random import Random

from msgspec.structs import replace

from starshell.core.contacts import enemy_twins, last_noticed, watched
from starshell.core.ruleset import Twins
from starshell.rulesets.hexsea.fog import detects
from starshell.rulesets.hexsea.hexes import apart
from starshell.rulesets.hexsea.movement import has_room, steps_from
from starshell.rulesets.hexsea.tables import SUBMERGED
from starshell.rulesets.hexsea.world import Mine, Umpire, World, all_afloat


def move_a_submerged_unit(umpire: Umpire, side: str, chance: Random) -> bool:
    setting, sides = umpire.setting, umpire.world.sides
    enemy = umpire.enemy(side)
    hidden = [unit for unit in enemy.afloat if unit.level in SUBMERGED and not watched(umpire, unit)]
    if not hidden or enemy.activation:
        return False
    unit = chance.choice(hidden)
    steps = [place for place, _ in steps_from(setting, setting.type_of(unit).moves, (unit.at, unit.level))]
    unit.at, unit.level = chance.choice([place for place in steps if place[1] in SUBMERGED] or [(unit.at, unit.level)])
    unseen = not any(detects(setting, viewer, unit, set()) for viewer in sides[side].afloat)
    return unseen and has_room(setting, unit, unit.at, unit.level, all_afloat(umpire))


def lay_a_hidden_mine(umpire: Umpire, side: str, chance: Random) -> bool:
    setting, world = umpire.setting, umpire.world
    ours, enemy = world.sides[side].afloat, setting.enemy_of(side)
    water = [at for at in setting.hexes if at not in setting.land and any(apart(at, unit.at) <= 3 for unit in ours)]
    if water:
        mine = Mine(chance.choice(water), False, enemy)
        world.secret.mines.append(mine)
        world.sides[enemy].mines.append(mine)
    return bool(water)


def rename_the_enemy(umpire: Umpire, side: str, chance: Random) -> bool:
    for unit in umpire.enemy(side).afloat:
        unit.name = f"Twin {chance.randrange(1000)}"
    return True


def told(one: World, other: World, side: str, since: int) -> bool:
    def noticed(what: str) -> bool:
        return last_noticed(what, one, other) > since

    pairs = enemy_twins(one, other, side)
    differing = [unit for unit, twin in pairs if replace(unit, name="") != replace(twin, name="")]
    return noticed("mine") or any(noticed(unit.key) for unit in differing)


FORKS = (move_a_submerged_unit, lay_a_hidden_mine, rename_the_enemy)
TWINS = Twins.of(FORKS, told, tells=lambda world: world.turn)
