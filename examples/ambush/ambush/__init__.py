"""Ambush: two boats in a foggy channel. It is about as small as a double-blind game can be."""

from random import Random

from ambush import player, rules
from starshell.extend import Ruleset, Twins


def move_the_unseen_boat(umpire: rules.Umpire, side: str, chance: Random) -> bool:
    """The conformance kit does this to a copy of a game, and checks that `side` cannot tell."""
    own, sight = umpire.world.sides[side], umpire.setting.rules.boats.sight
    (enemy,) = (boat for boat in umpire.world.sides.values() if boat is not own)
    places = [at for at in range(umpire.setting.length) if abs(at - own.at) > sight and at != enemy.at]
    if own.contact is not None or not places:
        return False
    enemy.at = chance.choice(places)
    return True


def has_sighted(one: rules.World, other: rules.World, side: str, since: int) -> bool:
    return any(world.sides[side].contact is not None for world in (one, other))


RULESET = Ruleset(
    name="ambush",
    title="Two boats in a fog",
    version=1,
    package=__name__,
    tables_type=rules.Values,
    scenario_type=rules.Scenario,
    world_type=rules.World,
    table_faults=lambda tables: [],
    scenario_faults=lambda scenario, tables: [],
    setting=rules.setting,
    muster=rules.muster,
    begin=rules.begin,
    step=rules.step,
    roster=rules.roster,
    twins=Twins({"move the unseen boat": move_the_unseen_boat}, has_sighted, tells=lambda world: None),
    ask=player.ask,
    scene=player.scene,
    preview=player.preview,
    bots={"captain": player.captain},
    questions=(),
)
