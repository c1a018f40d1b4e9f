"""Rule 1.1: the order bag."""

from math import ceil

from starshell.core.dice import Purpose, pick
from starshell.rulesets.coastal.standing import leaders_of
from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.world import Knowledge, Own, Setting, Umpire


def shares_a_die(setting: Setting, vessel: Vessel) -> bool:
    return vessel.afloat and not vessel.blind and setting.class_of(vessel).size == "tiny"


def dice_of(setting: Setting, own: Own) -> int:
    """Counted from the vessels still to act, so a vessel that sinks or a blind that goes takes its die with it."""
    waiting = [vessel for vessel in own.in_play if not vessel.acted]
    tiny = sum(shares_a_die(setting, vessel) for vessel in waiting)
    return len(waiting) - tiny + ceil(max(0, tiny - own.together) / setting.rules.bag.tiny_per_die)


def fill(umpire: Umpire) -> dict[str, int]:
    world = umpire.world
    world.common.bag = {side: dice_of(umpire.setting, own) for side, own in world.sides.items()}
    return world.common.bag


def draw(umpire: Umpire) -> str | None:
    """The side whose die comes out, or None if the bag is empty."""
    bag = fill(umpire)
    dice = [side for side, count in bag.items() for _ in range(count)]
    if not dice:
        return None
    side = pick(dice, umpire.dice, Purpose("1.1", "bag", seen_by=tuple(bag)))
    bag[side] -= 1
    return side


def free_to_act(known: Knowledge) -> list[Vessel]:
    """The vessels that the side's die may go to, with leaders before those that follow them."""
    own = known.own
    waiting = [vessel for vessel in own.in_play if not vessel.acted]
    if own.together:
        waiting = [vessel for vessel in waiting if shares_a_die(known.setting, vessel)]
    # Markers go by where they lie, which the enemy can see. In their owner's list the blinds come last.
    return sorted(waiting, key=lambda vessel: (len(leaders_of(own, vessel)), vessel.at if vessel.marker else ()))


def spend_die(known: Knowledge, vessel: Vessel) -> None:
    """A tiny craft brings others with it, who act one after another on the same die."""
    own = known.own
    if own.together:
        own.together -= 1
    elif shares_a_die(known.setting, vessel):
        own.together = known.setting.rules.bag.tiny_per_die - 1
