"""Section 6, with 4.1, 4.6 and 4.7. Whatever a side knows of an enemy vessel, it was told here."""

from starshell.core.contacts import assign_letter, contact_of, notice
from starshell.core.geometry import ahead, bearing, distance, tidy
from starshell.core.words import compass
from starshell.rulesets.coastal.vessels import JUST_UNDER, Contact, Fate, Marker, Seen, Vessel
from starshell.rulesets.coastal.visibility import look_at, sees, visibility
from starshell.rulesets.coastal.world import Knowledge, Umpire, enemies_of

TRAIL = 8

WHY_FADED: dict[Seen, tuple[str, str]] = {
    "eye": ("it is no longer inside any of your vessels' visibility", "4.1"),
    "lookouts": ("a sighting lasts only for the activation of the vessel that made it", "4.6"),
    "flash": ("what gave it away has died down", "4.7"),
    "beam": ("your searchlight is no longer on it", "5.3"),
    "burst": ("it was glimpsed only for a moment", "4.6"),
}


def whereabouts(viewer: Vessel, contact: Contact) -> str:
    return f"{distance(viewer.at, contact.at):.0f} cm to the {compass(bearing(viewer.at, contact.at))}"


def _show(umpire: Umpire, vessel: Vessel) -> Contact:
    """Put the model, or its marker, on the enemy's chart."""
    world, setting = umpire.world, umpire.setting
    enemy = umpire.enemy(vessel.side)
    contact = contact_of(umpire, vessel)
    if contact is None:
        letter = assign_letter(umpire, vessel)
        contact = enemy.contacts[letter] = Contact(id=letter, at=vessel.at, heading=vessel.heading, turn=world.turn)
    if contact.at != vessel.at:
        contact.trail = [*contact.trail[1 - TRAIL :], contact.at]
    contact.at, contact.heading, contact.turn, contact.faded = vessel.at, vessel.heading, world.turn, False
    contact.beams_on = vessel.beams_on
    if not vessel.marker:
        contact.kind, contact.speed, contact.burning = vessel.kind, vessel.speed, vessel.burning
        contact.dive = vessel.dive
        contact.given_away = vessel.given_away or vessel.burning
        contact.lamp = vessel.lamp
        if vessel.lamp and all(each.at != vessel.lamp for each in enemy.afloat):
            # They see which way the beam points, and not what else it may have found.
            beam = bearing(vessel.at, vessel.lamp)
            contact.lamp = tidy(ahead(vessel.at, beam, setting.rules.searchlight.range))
    return contact


def unmask(umpire: Umpire, vessel: Vessel) -> None:
    """Rules 6.3 and 6.4: the model replaces the marker, or the blind goes."""
    if not vessel.marker or not vessel.afloat:
        return
    enemy = umpire.setting.enemy_of(vessel.side)
    contact = _show(umpire, vessel)
    notice(umpire, vessel.key)
    if vessel.blind:
        vessel.fate = contact.fate = "exposed"
        umpire.world.sides[vessel.side].close_up(vessel)
        umpire.tell(enemy, f"Marker {contact.id} was a blind.", "6.3", "contact")
        umpire.tell(vessel.side, f"{vessel.name} is found out, and goes.", "6.3")
    else:
        vessel.marker = False
        name = umpire.setting.name_of(_show(umpire, vessel))
        umpire.tell(enemy, f"Marker {contact.id} is real: {name}.", "6.4", "contact")
        umpire.tell(vessel.side, f"{vessel.name}'s model replaces its marker.", "6.4")


def reveal(umpire: Umpire, vessel: Vessel, how: Seen) -> Contact:
    """The enemy has this vessel in sight."""
    world = umpire.world
    enemy, before = umpire.enemy(vessel.side), contact_of(umpire, vessel)
    is_news = before is None or before.faded or not before.kind
    unmask(umpire, vessel)
    contact = _show(umpire, vessel)
    if enemy.activation and is_news:
        enemy.activation.news = f"has word of {umpire.setting.name_of(contact)}"
    if not contact.in_sight:
        enemy.stop_holding()
    contact.in_sight, contact.seen = vessel.afloat, how  # A blind has just gone.
    notice(umpire, vessel.key)
    world.secret.tally.last_sighted[vessel.key] = world.turn
    return contact


def give_away(umpire: Umpire, vessel: Vessel) -> Contact:
    """Rule 4.7."""
    vessel.given_away = True
    return reveal(umpire, vessel, "flash")


def spot(umpire: Umpire, viewer: Vessel, target: Vessel, how: Seen = "lookouts") -> Contact:
    """Rule 4.6: the sighting serves this vessel, for this activation."""
    contact = reveal(umpire, target, how)
    activation = umpire.world.sides[viewer.side].activation_of(viewer)
    if activation and contact.id not in activation.spotted:
        activation.spotted.append(contact.id)
        if how != "eye" or not contact.given_away:  # Otherwise it was a target already.
            activation.gained.append(contact.id)
    return contact


def may_attack(known: Knowledge, vessel: Vessel, contact: Contact) -> bool:
    """Rule 7.1."""
    activation = known.own.activation_of(vessel)
    spotted = activation is not None and contact.id in activation.spotted
    return (
        contact.live and contact.dive != JUST_UNDER and (spotted or contact.given_away or vessel.id in contact.seen_by)
    )


def keep_watch(umpire: Umpire, around: Vessel | None = None) -> None:
    """Rule 4.1, both ways, for every pair of vessels or only those with this one in them."""
    for side in umpire.world.sides:
        known = umpire.knowledge(side)
        if around is None:
            lookouts = known.own.lookouts
            for target in enemies_of(umpire, side):
                _watch(umpire, known, lookouts, target, afresh=True)
        elif around.side != side and around.afloat:
            _watch(umpire, known, known.own.lookouts, around, afresh=True)
        elif around.side == side and around.afloat and not around.blind:
            for target in enemies_of(umpire, side):
                _watch(umpire, known, [around], target, afresh=False)
        if boats := [each for each in umpire.enemy(side).vessels.values() if each.fate == "submerged"]:
            _listen(umpire, known, boats)


def _listen(umpire: Umpire, known: Knowledge, boats: list[Vessel]) -> None:
    """Rule 9.3: sonar finds a marker that its side did not see placed."""
    reach = known.setting.rules.marker.sonar
    for boat in sorted(boats, key=lambda each: each.at):
        heard = any("sonar" in each.equipment and distance(each.at, boat.at) <= reach for each in known.own.lookouts)
        if heard and not ((contact := contact_of(umpire, boat)) and contact.marker):
            show_marker(umpire, boat, "is found by sonar")


def show_marker(umpire: Umpire, boat: Vessel, how: str) -> None:
    assert boat.under
    side, contact = umpire.setting.enemy_of(boat.side), _show(umpire, boat)
    contact.fate, contact.marker = "submerged", Marker(boat.under.since)
    contact.in_sight, contact.seen_by, contact.given_away = False, [], False
    enemy, name = umpire.world.sides[side], umpire.setting.name_of(contact)
    enemy.stop_holding()
    if enemy.activation:
        enemy.activation.news = f"has found {name} under water"
    notice(umpire, boat.key)
    umpire.tell(side, f"{name} {how}. Its marker can be attacked.", "9.3", "contact")


def _watch(umpire: Umpire, known: Knowledge, viewers: list[Vessel], target: Vessel, afresh: bool) -> None:
    contact = contact_of(umpire, target)
    seeing = [viewer for viewer in viewers if sees(known, viewer, target)]
    seen_by = [viewer.id for viewer in seeing] if seeing else []
    if contact and contact.seen_by and not afresh:
        seen_by += [each for each in contact.seen_by if each != viewers[0].id]
    was_in_sight = contact is not None and contact.in_sight
    was_burning = contact is not None and contact.burning
    if seeing:
        # Rule 4.6: only the active vessel keeps a sighting.
        contact = spot(umpire, next(filter(known.own.activation_of, seeing), seeing[0]), target, "eye")
    if seeing and contact and not was_in_sight and target.afloat:
        first = min(seeing, key=lambda viewer: distance(viewer.at, target.at))
        text = f"{first.name} sights {known.setting.name_of(contact)}, {whereabouts(first, contact)}."
        working = (visibility(look_at(known, first, contact), known.setting.book),)
        umpire.tell(known.side, text, "4.1", "contact", working)
    if not target.afloat:
        return
    if how := _how_seen(known, target, contact, seen_by):
        contact = contact if contact and seeing else reveal(umpire, target, how)
        contact.seen_by = sorted(seen_by)
        if target.burning and not was_burning:
            umpire.tell(known.side, f"{known.setting.name_of(contact)} is on fire.", "7.5", "contact")
    else:
        _lose_sight(umpire, known, target, contact)


def _how_seen(known: Knowledge, target: Vessel, contact: Contact | None, seen_by: list[str]) -> Seen | None:
    if seen_by:
        return "eye"
    if target.given_away or target.burning:
        return "flash"
    if target.beams_on and any(vessel.lamp == target.at for vessel in known.own.afloat):
        return "beam"
    if contact and known.own.activation and contact.id in known.own.activation.spotted:
        return "eye" if contact.seen == "eye" else "lookouts"
    return None


def _lose_sight(umpire: Umpire, known: Knowledge, target: Vessel, contact: Contact | None) -> None:
    if known.setting.fog != "full":
        contact = _show(umpire, target)
    elif contact and not contact.faded:
        contact.faded, contact.lamp, contact.beams_on = True, None, 0
        contact.given_away = contact.burning = False
        why, clause = WHY_FADED[contact.seen]
        umpire.tell(known.side, f"{known.setting.name_of(contact)} fades: {why}.", clause)
    if contact:
        contact.in_sight, contact.seen_by = False, []


def take_off(umpire: Umpire, vessel: Vessel, fate: Fate) -> None:
    """The vessel is sunk or gone. The enemy is told only if it is on their chart."""
    vessel.fate = fate
    contact = contact_of(umpire, vessel)
    if contact and contact.live:
        contact.fate = "sunk" if fate == "sunk" else "left"
        contact.in_sight, contact.seen_by, contact.lamp = False, [], None
        name, enemy = umpire.setting.name_of(contact), umpire.setting.enemy_of(vessel.side)
        what, clause = ("sinks", "7.5") if fate == "sunk" else ("leaves the action", "2.5")
        umpire.tell(enemy, f"{name} {what}.", clause, "harm")
    umpire.world.sides[vessel.side].close_up(vessel)
