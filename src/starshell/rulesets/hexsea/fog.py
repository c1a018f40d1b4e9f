"""Section 6. Whatever a side knows of an enemy unit, it was told here."""

from starshell.core.contacts import assign_letter, contact_of, notice, watched
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.sight import obstacle, surface_hexes
from starshell.rulesets.hexsea.tables import SUBMERGED, Level
from starshell.rulesets.hexsea.world import Contact, Fate, Piece, Setting, Umpire, Unit, all_afloat, in_map_order

WHERE: dict[Level, str] = {"air": "over", "surface": "at", "undersea": "under", "deep": "deep under"}


def whereabouts(piece: Piece) -> str:
    return f"{WHERE[piece.level]} {hexes.name(piece.at)}"


def sonar_range(setting: Setting, viewer: Piece, level: Level) -> int:
    """Rule 6.1."""
    sonar = setting.type_of(viewer).sonar
    return sonar // 2 if level == "deep" else sonar


def detects(setting: Setting, viewer: Piece, target: Piece, occupied: set[hexes.Hex]) -> bool:
    if (viewer.at, viewer.level) == (target.at, target.level):
        return True
    if target.level in SUBMERGED or viewer.level in SUBMERGED:
        in_water = target.level != "air" and target.at not in setting.land
        if not (
            in_water
            and setting.type_of(viewer).sonar
            and hexes.apart(viewer.at, target.at) <= sonar_range(setting, viewer, target.level)
        ):
            return False
    return not obstacle(setting, viewer, target, occupied)


def look_round(umpire: Umpire, changed: Unit | None = None) -> None:
    """Bring both charts up to date, and see who is jammed (1.5). It is quicker if only one unit has `changed`."""
    setting, world = umpire.setting, umpire.world
    occupied = surface_hexes(all_afloat(umpire))
    for side, own in world.sides.items():
        ours, enemies = own.afloat, umpire.enemy(side).afloat
        newly_placed = [each for each in ours if each is changed]
        lost = []
        for target in in_map_order(enemies):
            contact = watched(umpire, target)
            # A unit blocks only lines along the surface. Elsewhere, those who have not found it will not now.
            as_before = changed and not (contact or target is changed or target.level == "surface")
            viewers = newly_placed if as_before else ours
            gave_itself_away = target.level in SUBMERGED and target.fired >= max(1, world.turn - 1)
            if setting.open or gave_itself_away or any(detects(setting, each, target, occupied) for each in viewers):
                show(umpire, target)
            elif contact:
                lost.append(contact)
        # By letter, or the order would hint at where they have gone.
        for contact in sorted(lost, key=lambda each: each.id):
            contact.faded = True
            umpire.tell(side, f"{setting.name_of(contact)} is lost from sight {whereabouts(contact)}.", "6.1")
        jammers = [each for each in enemies if setting.type_of(each).jammer and not each.disarmed]
        for unit in ours:
            jamming = [each for each in jammers if hexes.apart(each.at, unit.at) <= setting.type_of(each).jammer]
            unit.jammed = bool(jamming)
            for each in jamming:
                notice(umpire, each.key)
        # Rule 5.1.
        own.warnings = (
            [list(track) for track in world.secret.storm_tracks] if any(not each.jammed for each in ours) else []
        )


def show(umpire: Umpire, unit: Unit) -> Contact:
    world, side = umpire.world, umpire.setting.enemy_of(unit.side)
    if (contact := contact_of(umpire, unit)) is None:
        letter = assign_letter(umpire, unit)
        contact = Contact(id=letter, kind=unit.kind, at=unit.at, level=unit.level, turn=0, faded=True)
        world.sides[side].contacts[letter] = contact
    was_faded, contact.faded, contact.turn = contact.faded, False, world.turn
    contact.at, contact.level, contact.heading = unit.at, unit.level, unit.heading
    contact.disarmed, contact.immobilised = unit.disarmed, unit.immobilised
    if was_faded and not umpire.setting.open:
        umpire.tell(side, f"{umpire.setting.name_of(contact)} is {whereabouts(contact)}.", "6.1", "contact")
    notice(umpire, unit.key)
    return contact


def take_off(umpire: Umpire, unit: Unit, fate: Fate) -> None:
    unit.fate = fate
    if contact := watched(umpire, unit):
        contact.fate = fate
