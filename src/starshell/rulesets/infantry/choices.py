"""What a stand may do just now, and why it may not do the rest. All of it is known to its own side."""

from collections.abc import Sequence
from typing import Literal

from starshell.core.geometry import Point, in_arc
from starshell.core.inputs import Barred
from starshell.rulesets.infantry.command import in_crossfire, neighbours
from starshell.rulesets.infantry.fire import why_not, why_silent
from starshell.rulesets.infantry.ground import Feature
from starshell.rulesets.infantry.movement import why_not_move
from starshell.rulesets.infantry.sight import obstacle, sees_feature
from starshell.rulesets.infantry.world import Contact, Flare, Knowledge, Stand, is_night

Together = Literal["alone", "group", "crossfire"]
Target = Contact | Flare

UNSEEN = Barred("it is out of sight", "2.2")


def targets(known: Knowledge) -> list[Target]:
    return [*known.own.marked, *(each for each in known.common.flares if each.aloft)]


def why_not_target(known: Knowledge, firer: Stand, target: Target, friends: Sequence[Stand]) -> Barred | None:
    if isinstance(target, Flare):
        kind = known.setting.class_of(firer)
        return None if kind.role == "squad" and kind.dice else Barred("only a squad may fire at a flare", "8.9")
    return why_not(known, firer, friends, target) if target.live else UNSEEN


def joining(known: Knowledge, lead: Stand, together: Together, target: Target) -> list[Stand]:
    """Rule 4.4: those that would be asked to join in its fire."""
    if together == "alone":
        return []
    return neighbours(known, lead) if together == "group" else in_crossfire(known, lead, target.at)


def firers_with(known: Knowledge, lead: Stand, together: Together, target: Target) -> list[Stand]:
    """Those that cannot fire at the target are left out."""
    others = joining(known, lead, together, target)
    friends = known.own.fighting
    return [lead, *(e for e in others if not (why_silent(known, e) or why_not_target(known, e, target, friends)))]


def movers_with(known: Knowledge, lead: Stand, together: Together) -> list[Stand]:
    """Rule 3.1."""
    return [lead, *(each for each in neighbours(known, lead) if together == "group" and not why_not_move(known, each))]


def why_not_recon(known: Knowledge, firer: Stand, feature: Feature) -> Barred | None:
    setting = known.setting
    arc, edge = setting.class_of(firer).arc, setting.ground.edge_of(feature, setting.rules.stands.base)
    if not any(in_arc(firer.at, firer.heading, arc, point) for point in edge):
        return Barred(f"{feature} is more than {arc:g}° from the facing", "4.1")
    return None if sees_feature(known, firer.at, feature) else Barred(f"no part of {feature} is in sight", "2.3")


def searchers_with(known: Knowledge, lead: Stand, together: Together, feature: Feature) -> list[Stand]:
    """Rule 2.3."""
    others = neighbours(known, lead) if together == "group" else []
    return [lead, *(each for each in others if not (why_silent(known, each) or why_not_recon(known, each, feature)))]


def why_dark(known: Knowledge, carrier: Stand) -> Barred | None:
    """Rule 8.2."""
    if not is_night(known):
        return Barred("it is day", "8.2")
    return Barred("it has been put out", "8.2") if carrier.lamp_out or carrier.nerve == "suppressed" else None


def why_not_light(known: Knowledge, carrier: Stand, target: Contact) -> Barred | None:
    arc = known.setting.rules.searchlight.arc
    if not in_arc(carrier.at, carrier.heading, arc, target.at):
        return Barred(f"it is more than {arc:g}° from the facing", "8.2")
    return why_unseen(known, carrier.at, target.at, "8.2") if target.live else UNSEEN


def why_unseen(known: Knowledge, eye: Point, point: Point, clause: str) -> Barred | None:
    blocked = obstacle(known, eye, point)
    return Barred(f"it is behind {blocked}", clause) if blocked else None
