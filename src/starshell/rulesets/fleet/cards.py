"""A side's knowledge, written out as ship cards (4.6)."""

from collections.abc import Iterator

from starshell.core.scene import Card, Fact, Gauge
from starshell.core.words import counted, listed
from starshell.rulesets.fleet.design import NEVER_LOST, Design
from starshell.rulesets.fleet.movement import top_speed
from starshell.rulesets.fleet.world import Contact, Fate, Knowledge, Setting, Ship

GONE: dict[Fate, str] = {"afloat": "", "sunk": "Sunk.", "left": "Left the action.", "safe": "Safe."}


def cards(known: Knowledge) -> list[Card]:
    own = known.own
    return [
        *(_own_card(known, ship) for ship in own.ships.values()),
        *(_contact_card(known, each) for each in own.contacts.values()),
    ]


def _armour(design: Design) -> Fact:
    kind = design.particulars
    return Fact(
        "Armour", f"belt {kind.belt:g} mm, deck {kind.deck:g} mm" if kind.belt or kind.deck else "none", "house"
    )


def _guns(setting: Setting, ship: Ship | Contact) -> Fact:
    design = setting.design(ship)
    batteries = []
    for name in design.particulars.batteries:
        guns = sum(mount.barrels for mount in design.of_kind(name))
        batteries.append(f"{guns} × {setting.gun(ship, name).name} to {setting.gun_range(ship, name):.0f}″")
    return Fact("Guns", listed(batteries) or "none", "house")


def _own_card(known: Knowledge, ship: Ship) -> Card:
    setting = known.setting
    design = setting.design(ship)
    systems = [system for system in design.systems.values() if system.kind not in NEVER_LOST]
    card = Card(
        piece=ship.id,
        kind=ship.kind,
        title=ship.name,
        subtitle=design.particulars.name,
        own=True,
        note=GONE[ship.fate],
        gauges=[Gauge("Flotation, tons", float(ship.flotation), float(design.flotation), "house")],
        systems=[(each.name + " (fired)" * (each.id in ship.empty), each.id not in ship.lost) for each in systems],
    )
    if ship.afloat:
        card.facts = list(_state(known, ship))
    return card


def _state(known: Knowledge, ship: Ship) -> Iterator[Fact]:
    setting, own = known.setting, known.own
    way = f"{round(ship.heading) % 360:03d}° at {ship.knots:.0f} knots; its best is now {top_speed(setting, ship):g}"
    yield Fact("Making", way)
    if ship.fires:
        yield Fact("Burning", counted(ship.fires, "fire"), alarm=True)
    if not own.is_ready(ship, known.turn):
        yield Fact(
            "Unready", "no tubes, and " + ("no guns" if ship.alarm is None else "half its guns"), "house", alarm=True
        )
    yield _guns(setting, ship)
    yield _armour(setting.design(ship))
    if not setting.open:
        radar = own.radar if setting.working(ship, "radar") else 0
        yield Fact("Sees", ", ".join(f"{size} {inches + radar:g}″" for size, inches in own.sight.items()), "house")


def _contact_card(known: Knowledge, contact: Contact) -> Card:
    setting = known.setting
    design = setting.design(contact)
    card = Card(
        piece=contact.id,
        title=setting.name_of(contact),
        subtitle=f"Enemy, {design.size}",
        own=False,
        note=GONE[contact.fate],
    )
    if contact.fate != "afloat":
        return card
    if contact.faded:
        card.note = f"Last seen in turn {contact.turn}. It is too far off, too dark or behind land (7.1)."
    shows = ["on fire"] * contact.burning + [f"{counted(contact.silent_turrets, 'turret')} silent"] * bool(
        contact.silent_turrets
    )
    card.facts = [
        Fact(
            "Making",
            f"{contact.heading:03.0f}° at {contact.knots:g} knots, of its class's {design.particulars.knots:g}",
        ),
        Fact(
            "Seen to be hit by",
            f"{counted(contact.shell_hits, 'shell')}, {counted(contact.torpedo_hits, 'torpedo', 'torpedoes')}",
        ),
        *([Fact("Shows", listed(shows), alarm=True)] if shows else []),
        _guns(setting, contact),
        _armour(design),
    ]
    return card
