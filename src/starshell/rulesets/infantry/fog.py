"""Rules 2.2 and 7.5. Whatever a side knows of an enemy stand, it was told here."""

from collections.abc import Iterable

from starshell.core.contacts import assign_letter, contact_of, notice, watched
from starshell.core.geometry import Point
from starshell.rulesets.infantry.ground import Feature
from starshell.rulesets.infantry.sight import sees, sees_each
from starshell.rulesets.infantry.world import Contact, Fate, Setting, Stand, Umpire, is_night


def whereabouts(setting: Setting, at: Point) -> str:
    held = setting.ground.holding(at)
    feature = setting.ground.cover_at(at) or (held[0] if held else None)
    if feature is None:
        return "in the open"
    return f"{'on' if feature.kind in ('hill', 'road', 'dyke', 'water') else 'in'} {feature}"


def in_table_order(stands: Iterable[Stand]) -> list[Stand]:
    """So that the order in which a side hears of them says nothing of the enemy's list."""
    return sorted(stands, key=lambda stand: (stand.at, stand.kind, stand.heading))


def show(umpire: Umpire, stand: Stand, at: Point | None = None) -> Contact:
    """Tell the enemy how a stand is, and where: there, or at a point that it has passed."""
    setting, world, side = umpire.setting, umpire.world, umpire.setting.enemy_of(stand.side)
    contact, at = contact_of(umpire, stand), at or stand.at
    if contact is None:
        letter = assign_letter(umpire, stand)
        contact = world.sides[side].contacts[letter] = Contact(id=letter, kind=stand.kind, at=at, heading=stand.heading)
    is_news = contact.faded and (contact.at != at or contact.turn != world.turn)
    if is_news and world.turn:
        umpire.tell(side, f"{setting.name_of(contact)} is {whereabouts(setting, at)}.", "2.2", "contact")
    contact.at, contact.heading, contact.nerve, contact.hugging = at, stand.heading, stand.nerve, stand.hugging
    contact.faded, contact.turn = False, world.turn
    notice(umpire, stand.key)
    return contact


def look_round(umpire: Umpire) -> None:
    """Bring both charts up to date."""
    for side, own in umpire.world.sides.items():
        known, eyes = umpire.knowledge(side), [stand.at for stand in own.fighting]
        seen = {
            show(umpire, stand).id
            for stand in in_table_order(umpire.enemy(side).fighting)
            if not stand.hidden and (not umpire.setting.full_fog or any(sees(known, eye, stand.at) for eye in eyes))
        }
        # By their letters, since where they are now is a secret.
        for contact in own.in_sight:
            if contact.id not in seen:
                contact.faded = True
                umpire.tell(side, f"{umpire.setting.name_of(contact)} is out of sight.", "2.2", "routine")


def look_along(umpire: Umpire, mover: Stand, way: tuple[Point, ...], travelled: int) -> None:
    """The mover and the enemy see each other from wherever on its way they can."""
    setting, enemies = umpire.setting, umpire.enemy(mover.side).fighting
    seen = list(way[:travelled])
    if setting.full_fog:
        rows = sees_each(umpire.knowledge(mover.side), (each.at for each in enemies), way)
        seen = [point for step, point in enumerate(seen) if any(row[step] for row in rows)]
        glimpsed = (each for each, row in zip(enemies, rows, strict=True) if any(row[:travelled]) and not each.hidden)
        for stand in in_table_order(glimpsed):
            show(umpire, stand)
    if seen:
        before = watched(umpire, mover)
        contact = show(umpire, mover, seen[-1])
        contact.came_from = seen[0] if seen[1:] else contact.came_from
        if before and seen[1:] and mover.fate == "fighting":
            text = f"{setting.name_of(contact)} moves, and is {whereabouts(setting, contact.at)}."
            umpire.tell(setting.enemy_of(mover.side), text, "3.1", "routine")


def reveal(umpire: Umpire, side: str, features: Iterable[Feature | None]) -> None:
    """None of that side's stands in these features is hidden any longer."""
    features = list(features)
    for stand in umpire.world.sides[side].fighting:
        if stand.hidden and umpire.setting.ground.cover_at(stand.at) in features:
            stand.hidden = False


def break_cover(umpire: Umpire, stand: Stand) -> None:
    reveal(umpire, stand.side, [umpire.setting.ground.cover_at(stand.at)])


def give_away(umpire: Umpire, firer: Stand) -> None:
    """What firing costs: hiding (2.2), and by night the safety of cover (7.2) and any doubt of where it is (7.5)."""
    break_cover(umpire, firer)
    firer.has_fired, firer.shots = True, firer.shots + 1
    if is_night(umpire.knowledge(firer.side)):
        show(umpire, firer).has_fired = True


def take_off(umpire: Umpire, stand: Stand, fate: Fate) -> None:
    if contact := watched(umpire, stand):
        contact.fate = fate
    stand.fate = fate
