"""Ways to change what a side has not perceived, for the conformance kit to hunt leaks with."""

from random import Random

from msgspec.structs import replace

from starshell.core.contacts import enemy_twins, last_noticed, watched
from starshell.core.geometry import ahead, bearing, distance, inside, tidy
from starshell.core.ruleset import Twins
from starshell.rulesets.fleet.sighting import can_see, estimate
from starshell.rulesets.fleet.torpedoes import loaded_banks
from starshell.rulesets.fleet.world import Plot, Ship, Torpedo, Umpire, World


def change_an_unrevealed_plot(umpire: Umpire, side: str, chance: Random) -> bool:
    enemy = umpire.enemy(side)
    if umpire.world.common.phase != "plot" or umpire.setting.enemy_of(side) in umpire.world.waiting_for:
        return False
    for ship in enemy.afloat:
        banks = [bank.id for bank in loaded_banks(umpire.setting, ship, "port")]
        ship.plot = replace(ship.plot, turn=chance.uniform(-40, 40), tubes="port" if banks else None, banks=banks)
    return bool(enemy.afloat)


def add_an_unseen_torpedo(umpire: Umpire, side: str, chance: Random) -> bool:
    if not (ships := umpire.enemy(side).afloat):
        return False
    ship, kind = chance.choice(ships), next(iter(umpire.setting.rules.torpedoes))
    torpedo = Torpedo(
        side=ship.side,
        id="t0",
        ship=ship.id,
        kind=kind,
        at=ship.at,
        heading=chance.uniform(0, 359),
        knots=40.0,
        left=80.0,
    )
    umpire.world.secret.torpedoes.append(torpedo)
    return True


def change_a_true_range(umpire: Umpire, side: str, chance: Random) -> bool:
    """Move a ship along its bearing, and change the error so that the estimate stays where it was."""
    own, errors = umpire.world.sides[side], umpire.world.secret.errors
    seen = [ship for ship in umpire.enemy(side).afloat if watched(umpire, ship)]
    if not seen or not own.afloat:
        return False
    ship = chance.choice(seen)
    eye = min((each.at for each in own.afloat), key=lambda at: distance(at, ship.at))
    before, range_ = estimate(umpire, own, ship), distance(eye, ship.at)
    stretch = 1 + errors[ship.key]
    errors[ship.key] = umpire.setting.rules.ranging.range_error * chance.uniform(-0.5, 0.5)
    ship.at = ahead(eye, bearing(eye, ship.at), range_ * stretch / (1 + errors[ship.key]))
    return estimate(umpire, own, ship) == before and can_see(umpire, side, ship, umpire.world.turn - 1)


def move_an_unseen_ship(umpire: Umpire, side: str, chance: Random) -> bool:
    setting = umpire.setting
    if not (unseen := [ship for ship in umpire.enemy(side).afloat if not watched(umpire, ship)]):
        return False
    ship = chance.choice(unseen)
    ship.at = tidy(ahead(ship.at, chance.randrange(360), chance.uniform(2, 10)))
    at_sea = inside(ship.at, setting.table.corners) and not setting.land.covers(ship.at)
    return at_sea and not can_see(umpire, side, ship, umpire.world.turn - 1)


def hide_damage_and_names(umpire: Umpire, side: str, chance: Random) -> bool:
    """Losses that do not show (4.6)."""
    for ship in umpire.enemy(side).afloat:
        ship.name = f"Twin {chance.randrange(1000)}"
        ship.lost += [each.id for each in umpire.setting.working(ship, "radar")]
        ship.empty += [each.id for each in loaded_banks(umpire.setting, ship) if each.id not in ship.plot.banks]
    return True


def _outwardly(ship: Ship) -> Ship:
    return replace(ship, name="", plot=Plot(knots=0.0), lost=[each for each in ship.lost if each != "radar"], empty=[])


def told(one: World, other: World, side: str, since: int) -> bool:
    def noticed(what: str) -> bool:
        return last_noticed(what, one, other) > since

    pairs = enemy_twins(one, other, side)
    differing = [ship.key for ship, twin in pairs if _outwardly(ship) != _outwardly(twin)]
    # The fall of shot tells of every ship that the enemy's estimates were made from.
    return noticed("torpedo") or any(map(noticed, differing)) or (bool(differing) and noticed("salvo"))


FORKS = (
    change_an_unrevealed_plot,
    add_an_unseen_torpedo,
    change_a_true_range,
    move_an_unseen_ship,
    hide_damage_and_names,
)
TWINS = Twins.of(FORKS, told, tells=lambda world: (world.turn, world.common.phase))
