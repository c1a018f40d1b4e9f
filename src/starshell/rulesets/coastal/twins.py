"""Ways to change what a side has not perceived, for the conformance kit to hunt leaks with."""

from random import Random

from msgspec.structs import replace

from starshell.core.contacts import contact_of, enemy_twins, last_noticed
from starshell.core.dice import D6
from starshell.core.geometry import ahead, inside, tidy
from starshell.core.ruleset import Twins
from starshell.rulesets.coastal.tables import LEGS
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.visibility import sees
from starshell.rulesets.coastal.world import Umpire, World, enemies_of


def _hidden(umpire: Umpire, side: str, chance: Random) -> Vessel | None:
    """An enemy that is not on the side's chart, and is not tied to anything that is."""
    busy = umpire.enemy(side).activation
    hidden = [
        vessel
        for vessel in enemies_of(umpire, side)
        if not ((contact := contact_of(umpire, vessel)) and contact.live)
        if not vessel.beams_on and not (busy and busy.vessel == vessel.id)
    ]
    return chance.choice(hidden) if hidden and umpire.setting.fog == "full" else None


def move_an_unseen_vessel(umpire: Umpire, side: str, chance: Random) -> bool:
    if not (vessel := _hidden(umpire, side, chance)):
        return False
    setting, known = umpire.setting, umpire.knowledge(side)
    moved = replace(vessel, at=tidy(ahead(vessel.at, chance.randrange(360), chance.uniform(3, 25))))
    in_sight = any(sees(known, viewer, moved) for viewer in known.own.lookouts)
    if in_sight or setting.land.covers(moved.at) or not inside(moved.at, setting.table.corners):
        return False
    vessel.at = moved.at
    return True


def damage_an_unseen_vessel(umpire: Umpire, side: str, chance: Random) -> bool:
    if vessel := _hidden(umpire, side, chance):
        vessel.hull, vessel.crew = max(1, vessel.hull // 2), "inexperienced"
    return vessel is not None


def rename_the_enemy(umpire: Umpire, side: str, chance: Random) -> bool:
    enemy = umpire.enemy(side)
    enemy.briefing = "Other orders."
    for vessel in enemy.vessels.values():
        vessel.name = f"Twin {chance.randrange(1000)}"
    return True


def swap_a_blind(umpire: Umpire, side: str, chance: Random) -> bool:
    """A marker that was real is now the blind, and the blind is real."""
    if umpire.enemy(side).activation:
        return False
    markers = [vessel for vessel in enemies_of(umpire, side) if vessel.marker and LEGS[vessel.speed] <= 1]
    pairs = [(a, b) for a in markers if a.blind for b in markers if not b.blind and a.kind == b.kind]
    if pairs:
        blind, real = chance.choice(pairs)
        blind.blind, real.blind = False, True
        blind.torpedoes, real.torpedoes, blind.equipment, real.equipment = (real.torpedoes, 0, real.equipment, [])
    return bool(pairs)


def sink_or_spare_a_submerged_boat(umpire: Umpire, side: str, chance: Random) -> bool:
    """Rule 10.5: a kill, or a miss with false wreckage."""
    enemy = umpire.enemy(side)
    boats = [boat for boat in enemy.in_play if boat.under and not boat.under.forced_up and not enemy.to_strew]
    for boat in boats:
        boat.hull = 0 if boat.hull else umpire.setting.class_of(boat).hull
    return bool(boats)


def change_the_lookouts_luck(umpire: Umpire, side: str, chance: Random) -> bool:
    """Use up a secret roll for each enemy lookout, so that their next ones fall otherwise."""
    for viewer in enemies_of(umpire, side):
        for target in umpire.world.sides[side].afloat:
            umpire.dice.roll(D6, viewer.in_secret("4.3", "spot", target))
    return umpire.setting.fog == "full"


def told(one: World, other: World, side: str, since: int) -> bool:
    """Whether a rule has told the side of any enemy vessel that is not the same in both worlds."""
    for ours, twin in enemy_twins(one, other, side):
        noticed = [last_noticed(ours.key, world) for world in (one, other)]
        if ours.under and twin.under:
            continue  # No rule tells of what is under a marker, until it comes up.
        differs = replace(ours, name="", standing="") != replace(twin, name="", standing="")
        if max(noticed) >= since and (differs or noticed[0] != noticed[1]):
            return True
    return False


def tells(world: World) -> object:
    markers = [vessel.key for own in world.sides.values() for vessel in own.afloat if vessel.marker]
    return world.turn, world.common.bag, markers


FORKS = (
    move_an_unseen_vessel,
    damage_an_unseen_vessel,
    rename_the_enemy,
    swap_a_blind,
    sink_or_spare_a_submerged_boat,
    change_the_lookouts_luck,
)
TWINS = Twins.of(FORKS, told, tells)
