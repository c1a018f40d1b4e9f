"""A side's knowledge, written out as ship cards."""

from collections.abc import Iterator

from starshell.core.scene import Card, Fact, Gauge
from starshell.core.words import counted, listed
from starshell.rulesets.coastal.damage import EFFECTS, name_critical
from starshell.rulesets.coastal.diving import STAGES
from starshell.rulesets.coastal.fog import WHY_FADED
from starshell.rulesets.coastal.gunnery import gun_of, name_gun
from starshell.rulesets.coastal.tables import SIZES
from starshell.rulesets.coastal.vessels import HOLD, Contact, Fate, Vessel
from starshell.rulesets.coastal.visibility import look_for, visibility
from starshell.rulesets.coastal.world import Knowledge, Setting

GONE: dict[Fate, str] = {"sunk": "Sunk.", "left": "Left the action.", "safe": "Safe.", "exposed": "A blind, found out."}


def status(known: Knowledge) -> list[Fact]:
    setting, common = known.setting, known.common
    facts = [
        Fact("Turn", f"{known.turn} of {setting.turns}"),
        Fact("Light", common.light.replace("-", " ")),
        Fact("Sea", setting.sea),
    ]
    if known.turn and common.light != "daylight":
        shift = f"{abs(common.shift)} cm {'better' if common.shift > 0 else 'worse'}"
        facts.append(Fact("Visibility", shift if common.shift else "as usual"))
    if known.turn:
        is_side = known.side in setting.names
        owners = {known.side: "yours", setting.enemy_of(known.side): "theirs"} if is_side else setting.names
        facts.append(
            Fact("Dice in the bag", ", ".join(f"{common.bag[side]} {whose}" for side, whose in owners.items()))
        )
    return facts


def cards(known: Knowledge) -> list[Card]:
    own = known.own
    return [
        *(_own_card(known, each) for each in own.vessels.values()),
        *(_contact_card(known, each) for each in own.contacts.values()),
    ]


def _own_card(known: Knowledge, vessel: Vessel) -> Card:
    setting = known.setting
    kind = setting.class_of(vessel)
    subtitle = f"{kind.name}, {kind.size}, {vessel.crew} crew"
    card = Card(piece=vessel.id, kind=vessel.kind, title=vessel.name, subtitle=subtitle, own=True)
    if vessel.blind:
        card.subtitle = f"Passes for: {kind.name}"
    else:
        card.gauges = [
            Gauge("Hull", float(vessel.hull), float(kind.hull), setting.book.mark(f"classes.{vessel.kind}.hull"))
        ]
    if not vessel.afloat:
        card.note = GONE.get(vessel.fate) or _off_the_surface(known, vessel)
        if vessel.fate not in GONE:
            card.facts = [*_hurts(setting, vessel), *_armament(setting, vessel)]
        return card
    card.note = " ".join(_notes(known, vessel))
    card.facts = list(_way(setting, vessel))
    if not vessel.blind:
        card.facts += [*_hurts(setting, vessel), *_armament(setting, vessel), *_eyes(known, vessel)]
    return card


def _off_the_surface(known: Knowledge, vessel: Vessel) -> str:
    if vessel.under is None:
        return f"In the air, with {counted(vessel.charges, 'attack')} left."
    if not vessel.hull:
        return "Sunk. Its marker and its die stay, so that the enemy cannot tell (10.5)."
    return f"Submerged. It escapes after turn {vessel.under.since + known.setting.rules.marker.turns} (9.3)."


def _notes(known: Knowledge, vessel: Vessel) -> Iterator[str]:
    if vessel.given_away or vessel.burning:
        yield "Everyone can see it (4.7)."
    if vessel.beams_on:
        yield "Held in a searchlight (5.3)."
    if vessel.dive:
        yield f"Diving: {STAGES[vessel.dive]} (9.1)."
    if vessel.marker:
        yield "The enemy sees only a marker."
    if vessel.standing:
        yield (
            "Holding course." if vessel.standing == HOLD else f"Following {known.own.vessels[vessel.standing].name}."
        )


def _way(setting: Setting, vessel: Vessel | Contact) -> Iterator[Fact]:
    run = setting.class_of(vessel).run(vessel.speed)
    yield Fact("Speed", f"{vessel.speed}, {run:.3g} cm a turn", "house")
    yield Fact("Heading", f"{round(vessel.heading) % 360:03d}°")


def _hurts(setting: Setting, vessel: Vessel) -> Iterator[Fact]:
    for critical in vessel.criticals:
        yield Fact(name_critical(setting, vessel, critical), EFFECTS[critical.part][1], "house", alarm=True)


def _armament(setting: Setting, vessel: Vessel) -> Iterator[Fact]:
    kind = setting.class_of(vessel)
    for number in range(len(kind.guns)):
        gun = gun_of(setting, vessel, number)
        yield Fact(name_gun(setting, vessel, number), f"{gun.range:g} cm, {gun.dice}d6", "house")
    if kind.torpedoes:
        yield Fact("Torpedoes", f"{vessel.torpedoes} of {kind.torpedoes}", "house")
    if kind.charges:
        yield Fact("Attacks on submarines", f"{vessel.charges} of {kind.charges}", "house")
    if vessel.equipment:
        yield Fact("Carries", listed([each.replace("-", " ") for each in vessel.equipment]), "house")


def _eyes(known: Knowledge, vessel: Vessel) -> Iterator[Fact]:
    if known.common.light == "daylight":
        return
    sights = {
        size: visibility(look_for(known, vessel, size, "slow", None, lit=False), known.setting.book) for size in SIZES
    }
    text = ", ".join(f"{size} {ruling.total:g}" for size, ruling in sights.items())
    yield Fact("Sees a slow vessel at", f"{text} cm", working=(sights["small"],))


def _contact_card(known: Knowledge, contact: Contact) -> Card:
    setting = known.setting
    card = Card(piece=contact.id, title=setting.name_of(contact), subtitle="A vessel, or a blind", own=False)
    card.note = _whether_seen(known, contact)
    if contact.kind:
        kind = setting.class_of(contact)
        card.subtitle = f"Enemy {kind.role}, {kind.size}"
        if contact.fate == "afloat":
            guns = listed([setting.rules.guns[gun].name for gun, _ in kind.guns])
            tubes = f"; {counted(kind.torpedoes, 'torpedo', 'torpedoes')}" if kind.torpedoes else ""
            card.facts = [
                *_way(setting, contact),
                Fact("Damage you have done", f"{contact.harm} of {kind.hull} hull", "house"),
                Fact("Its class carries", (guns or "no guns") + tubes, "house"),
            ]
    return card


def _whether_seen(known: Knowledge, contact: Contact) -> str:
    if marker := contact.marker:
        until = f"Submerged; it can be attacked until turn {marker.since + known.setting.rules.marker.turns} (9.3)."
        signs = " A charge burst against it." * marker.struck + " Wreckage has come up." * marker.wreckage
        return (until if contact.fate == "submerged" else "Escaped, or sunk.") + signs
    if contact.live and contact.dive:
        return f"Diving: {STAGES[contact.dive]} (9.1)."
    if contact.fate != "afloat":
        return GONE[contact.fate]
    if contact.faded:
        why, clause = WHY_FADED[contact.seen]
        return f"Last seen in turn {contact.turn}. It faded because {why} ({clause})."
    if contact.given_away:
        return f"{'On fire' if contact.burning else 'Given away'}: any of your vessels may attack it (4.7)."
    watching = list(contact.seen_by)
    if (activation := known.own.activation) and contact.id in activation.spotted and activation.vessel not in watching:
        watching.append(activation.vessel)
    if watching:
        return f"In sight of {listed([known.own.vessels[each].name for each in watching])}."
    return "A vessel must spot it for itself before it can fire (7.1)."
