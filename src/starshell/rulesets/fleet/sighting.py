"""Section 7, with 3.6 and 4.6. Whatever a side knows of where an enemy is, it was told here."""

from starshell.core.contacts import assign_letter, contact_of, watched
from starshell.core.dice import D100, Dice, Purpose
from starshell.core.geometry import Point, bearing, clamp, distance, in_arc, turn_to
from starshell.core.words import compass
from starshell.rulesets.fleet.world import (
    AS_LEADER,
    Contact,
    Fate,
    Fire,
    Own,
    Setting,
    Ship,
    Umpire,
    all_afloat,
    notice,
)


def either_way(dice: Dice, purpose: Purpose) -> float:
    """A d100, read evenly from −1 to 1."""
    return (dice.roll(D100, purpose) - 50.5) / 49.5


def let_errors_drift(umpire: Umpire) -> None:
    """Rule 3.6. Every ship's does, seen or not, so that no roll waits on a sighting."""
    ranging, errors = umpire.setting.rules.ranging, umpire.world.secret.errors
    most = 0.0 if umpire.setting.options.models else ranging.range_error
    for ship in all_afloat(umpire):
        drift = ranging.drift * either_way(umpire.dice, ship.in_secret("3.6", "drift"))
        # Multiplied in, so that an estimate drifts in the same way whatever truth is behind it.
        errors[ship.key] = clamp((1 + errors[ship.key]) * (1 + drift) - 1, -most, most) + 0.0


def _is_lit_by(umpire: Umpire, own: Own, target: Ship) -> bool:
    night, land = umpire.setting.rules.night, umpire.setting.land
    return any(distance(at, target.at) <= night.star_shell_radius for at in own.star_shells) or any(
        ship.beam is not None
        and ship is not target
        and distance(ship.at, target.at) <= night.searchlight
        and in_arc(ship.at, ship.beam, night.beam, target.at)
        and not land.blocks(ship.at, target.at)
        for ship in own.afloat
    )


def can_see(umpire: Umpire, side: str, target: Ship, flashes_since: int) -> bool:
    """Rules 7.1 and 7.2."""
    setting, own = umpire.setting, umpire.world.sides[side]
    if setting.open:
        return bool(own.afloat)
    by_eye = own.sight[setting.design(target).size]
    shows = setting.night and (
        target.flashed >= flashes_since
        or target.fires
        or target.beam is not None
        or any(_is_lit_by(umpire, each, target) for each in umpire.world.sides.values())
    )
    for viewer in own.afloat:
        reach = by_eye + (own.radar if own.radar and setting.working(viewer, "radar") else 0)
        reach = max(reach, setting.rules.night.flash) if shows else reach
        if distance(viewer.at, target.at) <= reach and not setting.land.blocks(viewer.at, target.at):
            return True
    return False


def estimate(umpire: Umpire, own: Own, target: Ship) -> Point:
    """Rule 3.6: on the true bearing from the nearest ship, at the wrong range."""
    x, y = min((ship.at for ship in own.afloat), key=lambda at: distance(at, target.at))
    error = umpire.world.secret.errors[target.key]
    stretch = 1 + error * (umpire.setting.rules.ranging.lit if _is_lit_by(umpire, own, target) else 1)
    return round(x + (target.at[0] - x) * stretch, 2) + 0.0, round(y + (target.at[1] - y) * stretch, 2) + 0.0


def look_round(umpire: Umpire, flashes_since: int, moved: bool) -> None:
    """Bring each side's chart up to date. An estimate is made afresh only when ships have moved."""
    for side, own in umpire.world.sides.items():
        # By their estimates, so that the order of sighting says nothing of the enemy's list or true ranges.
        enemies = umpire.enemy(side).afloat
        seen = {ship.key: estimate(umpire, own, ship) for ship in enemies if can_see(umpire, side, ship, flashes_since)}
        for ship in sorted((ship for ship in enemies if ship.key in seen), key=lambda ship: seen[ship.key]):
            show(umpire, ship, seen[ship.key], moved)
        still_seen = {umpire.world.secret.known_as[key] for key in seen}
        for contact in own.in_sight:
            if contact.id not in still_seen:
                contact.faded, contact.was, contact.beam, contact.burning = True, None, None, False
                umpire.tell(side, f"{umpire.setting.name_of(contact)} is lost from sight.", "7.1")


def show(umpire: Umpire, ship: Ship, at: Point, moved: bool) -> None:
    """Put it on the enemy's chart, at his estimate."""
    world, setting, side = umpire.world, umpire.setting, umpire.setting.enemy_of(ship.side)
    own, contact = world.sides[side], contact_of(umpire, ship)
    if contact is None:
        letter = assign_letter(umpire, ship)
        contact = Contact(id=letter, kind=ship.kind, at=at, heading=0.0, knots=0.0, turn=0, faded=True)
        own.contacts[letter] = contact
    if contact.faded:
        nearest = min(own.afloat, key=lambda each: distance(each.at, at))
        text = f"{setting.name_of(contact)} is sighted, {compass(bearing(nearest.at, at))} of {nearest.name}."
        umpire.tell(side, text, "7.1", "contact")
        contact.at = at
    elif moved:
        contact.was, contact.at = (contact.at, contact.heading), at
    contact.heading, contact.knots = float(round(ship.heading) % 360), float(round(ship.knots))
    contact.turn, contact.faded, contact.burning = world.turn, False, bool(ship.fires)
    contact.beam = _beam_as_seen(setting, own, ship, contact.at)
    contact.silent_turrets = len(setting.design(ship).of_kind("main")) - len(setting.working(ship, "main"))
    # By the estimate, since a ship's readiness is shown, and must not be a rangefinder.
    for each in own.afloat:
        if each.alarm is None and distance(each.at, contact.at) <= own.sight[setting.design(ship).size]:
            raise_alarm(umpire, each)
    notice(umpire, ship.key)


def _beam_as_seen(setting: Setting, own: Own, ship: Ship, at: Point) -> float | None:
    """One that is on a ship of ours is drawn to it from the estimate. Its true bearing would fix the range (3.6)."""
    if (beam := ship.beam) is None:
        return None
    caught = [each.at for each in own.afloat if in_arc(ship.at, beam, setting.rules.night.beam, each.at)]
    target = min(caught, key=lambda each: abs(turn_to(beam, bearing(ship.at, each))), default=None)
    return beam if target is None else float(round(bearing(at, target)) % 360)


def raise_alarm(umpire: Umpire, ship: Ship) -> None:
    """Rule 9.1."""
    ship.alarm = umpire.world.turn if ship.alarm is None else ship.alarm


def take_off(umpire: Umpire, ship: Ship, fate: Fate, how: str, clause: str) -> None:
    """The ship is sunk or gone. The enemy is told only if it is in sight."""
    ship.fate, ship.beam = fate, None
    umpire.tell(ship.side, f"{ship.name} {how}.", clause, "harm")
    if contact := watched(umpire, ship):
        contact.fate, contact.beam = "sunk" if fate == "sunk" else "left", None
        how, clause = (how, clause) if fate == "sunk" else ("leaves the action", "2.4")
        umpire.tell(umpire.setting.enemy_of(ship.side), f"{umpire.setting.name_of(contact)} {how}.", clause, "harm")
    for other in umpire.world.sides[ship.side].afloat:
        if other.plot.leader == ship.id:
            other.plot.leader = ship.plot.leader
            other.station += ship.station if ship.plot.leader else 0.0
            other.plot.knots, other.plot.turn = other.knots, 0.0
            _hand_over_target(umpire.setting, ship, other)


def _hand_over_target(setting: Setting, leader: Ship, follower: Ship) -> None:
    """Rule 2.3: or a column that fires as the ship ahead would fall silent with it."""
    led, fire = leader.plot.fire.get("main"), follower.plot.fire.get("main")
    if led and fire and fire.target == AS_LEADER and led.target not in ("", AS_LEADER):
        guess = min(led.guess, setting.gun_range(follower, "main"))
        follower.plot.fire["main"] = Fire(target=led.target, guess=guess, spacing=led.spacing, shell=led.shell)
