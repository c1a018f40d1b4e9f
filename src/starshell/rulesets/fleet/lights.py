"""Rule 7.2: searchlights and star shells. They are lit after the move, and burn until after the next."""

from starshell.core.contacts import behind
from starshell.core.geometry import Point, ahead, bearing, distance, tidy
from starshell.rulesets.fleet.sighting import can_see, estimate
from starshell.rulesets.fleet.world import Setting, Ship, Umpire, all_afloat, notice

SWEEP = "sweep"


def has_searchlight(setting: Setting, ship: Ship) -> bool:
    return setting.night and bool(setting.working(ship, "searchlight"))


def has_star_shell(setting: Setting, ship: Ship) -> bool:
    least, batteries = setting.rules.night.star_shell_calibre, setting.design(ship).particulars.batteries
    return setting.night and any(
        setting.gun(ship, each).calibre >= least and setting.working(ship, each) for each in batteries
    )


def burst_point(setting: Setting, start: Point, wanted: Point) -> Point:
    """It falls short of a point that is out of reach."""
    return tidy(ahead(start, bearing(start, wanted), min(distance(start, wanted), setting.rules.night.star_shell)))


def show_lights(umpire: Umpire) -> None:
    world, setting = umpire.world, umpire.setting
    for own in world.sides.values():
        own.star_shells = []
        for ship in own.afloat:
            plot = ship.plot
            ship.beam = _beam(umpire, ship) if has_searchlight(setting, ship) else None
            if plot.star_shell and has_star_shell(setting, ship):
                own.star_shells.append(burst_point(setting, ship.at, plot.star_shell))
                ship.flashed = world.turn
                umpire.tell(ship.side, f"{ship.name} fires a star shell.", "7.2", "fire")
                notice(umpire, ship.key)
            plot.star_shell = None
    world.common.star_shells = sorted(at for own in world.sides.values() for at in own.star_shells)
    for ship, beam in [(ship, _retrained(umpire, ship)) for ship in all_afloat(umpire)]:
        ship.beam = beam


def _beam(umpire: Umpire, ship: Ship) -> float | None:
    """A lamp follows a contact that was in sight, on its true bearing, and points at the mark of one that was not."""
    plot = ship.plot
    if plot.searchlight in ("", SWEEP):
        return plot.sweep if plot.searchlight else None
    contact = umpire.world.sides[ship.side].contacts[plot.searchlight]
    if contact.fate != "afloat":
        return None
    at = behind(umpire, ship.side, contact.id).at if contact.live else contact.at
    return float(round(bearing(ship.at, at)) % 360)


def _retrained(umpire: Umpire, ship: Ship) -> float | None:
    """A lamp that has found its contact settles on the estimate, and one that has not on the mark.

    Left on the true bearing it would give away the range (3.6), or where a ship went when it was lost from sight.
    """
    own = umpire.world.sides[ship.side]
    contact = own.contacts.get(ship.plot.searchlight)
    if ship.beam is None or contact is None or not contact.live:
        return ship.beam
    target = behind(umpire, ship.side, contact.id)
    at = estimate(umpire, own, target) if can_see(umpire, ship.side, target, umpire.world.turn - 1) else contact.at
    return float(round(bearing(ship.at, at)) % 360)
