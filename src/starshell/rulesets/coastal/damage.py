"""Rule 7.5: hulls, criticals and repairs."""

from msgspec.structs import replace

from starshell.core.dice import D6, Faces, Pool, pick
from starshell.core.rulings import Throw
from starshell.rulesets.coastal.beams import put_out, slip_out
from starshell.rulesets.coastal.fog import keep_watch, take_off
from starshell.rulesets.coastal.skill import number_to_pass, take_test
from starshell.rulesets.coastal.vessels import PARTS, Critical, Fate, Part, Vessel
from starshell.rulesets.coastal.world import Setting, Umpire

EFFECTS: dict[Part, tuple[str, str]] = {
    "fire": ("Fire", "it burns each activation, and everyone can see it"),
    "engine": ("Engine hit", "no faster than slow"),
    "rudder": ("Rudder jammed", "it cannot turn"),
    "bridge": ("Bridge hit", "no searching, radar or lights"),
    "gun": ("Gun out", "it cannot fire"),
    "tube": ("Tube jammed", "one torpedo cannot be launched"),
}
"""Worst first, which is the order in which a crew left to itself repairs them."""


def name_critical(setting: Setting, vessel: Vessel, critical: Critical) -> str:
    if critical.gun is None:
        return EFFECTS[critical.part][0]
    gun, arc = setting.class_of(vessel).guns[critical.gun]
    return f"{arc.capitalize()} {setting.rules.guns[gun].name} out"


def take_hits(umpire: Umpire, vessel: Vessel, hits: list[Faces], criticals: bool = True, openly: bool = False) -> None:
    """Each hit's dice come off the hull. Only its own side is told what is left.

    If both sides have seen those dice, and would see it sink, they both know how many criticals follow.
    """
    if not any(hits):
        return
    vessel.hull = max(0, vessel.hull - sum(map(sum, hits)))
    umpire.world.sides[vessel.side].stop_holding()
    if not vessel.hull:
        umpire.tell(vessel.side, f"{vessel.name} sinks.", "7.5", "harm")
        remove(umpire, vessel, "sunk")
        return
    full = umpire.setting.class_of(vessel).hull
    umpire.tell(vessel.side, f"{vessel.name} has {vessel.hull} of {full} hull left.", "7.5", "harm")
    for faces in hits:
        if criticals and max(faces, default=0) >= umpire.setting.rules.criticals.on:
            _roll_critical(umpire, vessel, tuple(umpire.world.sides) if openly else (vessel.side,))
    if vessel.burning:
        keep_watch(umpire, vessel)


def remove(umpire: Umpire, vessel: Vessel, fate: Fate) -> None:
    put_out(umpire, vessel)
    slip_out(umpire, vessel)
    take_off(umpire, vessel, fate)
    keep_watch(umpire)


def add_critical(vessel: Vessel, critical: Critical) -> None:
    vessel.criticals.append(critical)
    vessel.criticals.sort(key=lambda each: list(EFFECTS).index(each.part))


def _roll_critical(umpire: Umpire, vessel: Vessel, seen_by: tuple[str, ...]) -> None:
    roll = umpire.dice.roll(D6, replace(vessel.rolls("7.5", "critical"), seen_by=seen_by, words="a critical hit on it"))
    working = (Throw("Critical: engine, rudder, bridge, gun, tube or fire", 6, (roll,), "house"),)
    critical = _critical_at(umpire, vessel, PARTS[roll - 1])
    if critical is None:
        umpire.tell(vessel.side, f"A critical hit on {vessel.name} finds nothing to wreck.", "7.5", "routine", working)
        return
    add_critical(vessel, critical)
    what = name_critical(umpire.setting, vessel, critical)
    umpire.tell(vessel.side, f"{vessel.name}: {what}; {EFFECTS[critical.part][1]}.", "7.5", "harm", working)


def _critical_at(umpire: Umpire, vessel: Vessel, part: Part) -> Critical | None:
    if part == "gun":
        if not (guns := working_guns(umpire.setting, vessel)):
            return None
        return Critical(part, pick(guns, umpire.dice, vessel.in_secret("7.5", "which gun")))
    can_be_hit = vessel.tubes_ready if part == "tube" else not vessel.lost(part)
    return Critical(part) if can_be_hit else None


def working_guns(setting: Setting, vessel: Vessel) -> list[int]:
    if vessel.blind or vessel.dive:
        return []
    out = [critical.gun for critical in vessel.criticals]
    return [gun for gun in range(len(setting.class_of(vessel).guns)) if gun not in out]


def repair(umpire: Umpire, vessel: Vessel, chosen: Critical | None) -> None:
    if not vessel.criticals:
        return
    critical = chosen if chosen and chosen in vessel.criticals else vessel.criticals[0]
    need = number_to_pass("Repair", vessel.crew, umpire.setting.book)
    passed, working = take_test(need, umpire.dice, vessel.rolls("7.5", "repair"))
    if passed:
        vessel.criticals.remove(critical)
    what = name_critical(umpire.setting, vessel, critical)
    text = f"{vessel.name}'s crew {'deals' if passed else 'fails to deal'} with “{what}”."
    umpire.tell(vessel.side, text, "7.5", "news" if passed else "routine", working)


def burn(umpire: Umpire, vessel: Vessel) -> None:
    if vessel.burning:
        pool = Pool(umpire.setting.rules.criticals.fire_dice, 6)
        faces = umpire.dice.throw(pool, replace(vessel.rolls("7.5", "fire"), words="damage by fire", summed=True))
        working = (Throw("Damage", 6, faces, "house"),)
        umpire.tell(vessel.side, f"The fire in {vessel.name} does {sum(faces)} damage.", "7.5", "harm", working)
        take_hits(umpire, vessel, [faces], criticals=False)
