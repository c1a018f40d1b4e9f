"""Section 2: legs, turns, land and collisions."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from starshell.core.dice import Faces, Pool
from starshell.core.geometry import Point, ahead, bearing, clamp, inside, tidy, turn_to
from starshell.core.inputs import Barred
from starshell.core.rulings import Ruling, Term, Throw
from starshell.rulesets.coastal.beams import slip_out
from starshell.rulesets.coastal.damage import remove, take_hits
from starshell.rulesets.coastal.fog import keep_watch, reveal, spot
from starshell.rulesets.coastal.tables import BIG, LEGS, SPEEDS, Speed
from starshell.rulesets.coastal.vessels import JUST_UNDER, Contact, Vessel
from starshell.rulesets.coastal.victory import haven_at
from starshell.rulesets.coastal.world import Knowledge, Setting, Umpire, all_afloat

CLEARANCE = 0.05
"""A vessel stops this short of what it hit, so that it is never left inside it."""

Obstacle = Vessel | Contact | Literal["land", "edge"]
Trouble = tuple[int, Point, Obstacle]
"""On which leg, where and what."""
Afloat = TypeVar("Afloat", bound=Vessel | Contact)


def why_not_speed(vessel: Vessel, speed: Speed) -> Barred | None:
    now, wanted = LEGS[vessel.speed], LEGS[speed]
    if vessel.blind and wanted > 1:
        return Barred("a blind may only stay still or move slow", "6.3")
    if abs(wanted - now) > 1:
        return Barred("speed changes by at most one step an activation", "2.1")
    if vessel.dive and vessel.dive + (not vessel.acted) > 1 and wanted != max(min(now, 1), now - 1):
        return Barred("a diving boat slows a step at a time, to slow", "9.2")
    if vessel.lost("engine") and wanted > max(1, now - 1):
        return Barred("the engine is hit", "7.5")
    return None


def speeds_open_to(vessel: Vessel) -> list[Speed]:
    return [speed for speed in SPEEDS if not why_not_speed(vessel, speed)]


def present_speed(vessel: Vessel) -> Speed:
    """Its speed, or the nearest that it can still make."""
    return min(speeds_open_to(vessel), key=lambda speed: abs(LEGS[speed] - LEGS[vessel.speed]))


def most_turn(setting: Setting, vessel: Vessel) -> float:
    """Rule 2.2."""
    return 0.0 if vessel.lost("rudder") else setting.rules.turning[setting.class_of(vessel).size]


class Helm(NamedTuple):
    """One way to spend what is left of an activation."""

    speed: Speed
    legs: int
    pivot: bool
    """Whether it may turn where it is, before the first of those legs."""


def helms(known: Knowledge, vessel: Vessel) -> list[Helm]:
    activation = known.own.activation_of(vessel)
    if activation is None or not activation.under_way:
        return [Helm(speed, LEGS[speed], speed == "stationary") for speed in speeds_open_to(vessel)]
    plan = activation.plan
    may_turn = not activation.turned and (activation.stop > 0 or plan.last_stop == 0)
    return [Helm(vessel.speed, plan.last_stop - activation.stop, may_turn)]


def steer(setting: Setting, vessel: Vessel, helm: Helm, toward: Point) -> list[float]:
    """The turn at each stop from here on that best points the bow at something."""
    most, leg = most_turn(setting, vessel), setting.class_of(vessel).leg
    at, heading = vessel.at, vessel.heading
    turns = [] if helm.pivot else [0.0]
    for stop in range(len(turns), helm.legs + 1):
        at = ahead(at, heading, leg) if stop else at
        turns.append(clamp(round(turn_to(heading, bearing(at, toward)), 1), -most, most) + 0.0)
        heading += turns[-1]
    return turns


def stops(setting: Setting, vessel: Vessel, speed: Speed, turns: Sequence[float]) -> Iterator[Vessel]:
    """The vessel as it would be at each stop from here on, after its turn there, if nothing is in the way."""
    leg = setting.class_of(vessel).leg
    at, heading = vessel.at, vessel.heading
    for stop, turn in enumerate(turns):
        at = tidy(ahead(at, heading, leg)) if stop else at
        heading = round(heading + turn, 3) % 360
        yield replace(vessel, at=at, heading=heading, speed=speed)


def run_ahead(
    setting: Setting, vessel: Vessel, length: float, others: Sequence[Vessel | Contact]
) -> tuple[float, Obstacle | None]:
    """Rule 2.4: how far it gets, and what stops it. Previews pass the hulls they know of, and the umpire all."""
    half = setting.class_of(vessel).length / 2
    met: Obstacle | None = None
    if (shore := setting.land.met_by(vessel.at, vessel.heading, length + half)) is not None:
        length, met = shore - half, "land"
    if others:
        hull = setting.hull_of(vessel)
        bow = hull.keel[1]
        for other in others:
            if (run := setting.hull_of(other).met_by(bow, vessel.heading, length, hull.beam)) is not None:
                length, met = run, other
    if met is not None:
        length = max(0.0, length - CLEARANCE)
    return length, met if inside(ahead(vessel.at, vessel.heading, length), setting.table.corners) else "edge"


def in_reach(setting: Setting, vessel: Vessel, length: float, others: Iterable[Afloat]) -> list[Afloat]:
    """Those that it could meet in a run of this length, whichever way it went. Most are much too far off."""
    radii = setting.radii
    reach = length + radii[vessel.kind] + CLEARANCE
    near = [each for each in others if dist(vessel.at, each.at) <= reach + radii[each.kind]]
    return [each for each in near if not _passes_under(setting, vessel, each)]


def known_hulls(known: Knowledge, vessel: Vessel) -> list[Vessel | Contact]:
    friends = [] if vessel.blind else [each for each in known.own.lookouts if each.id != vessel.id]
    return [*friends, *(contact for contact in known.own.contacts.values() if contact.live)]


def _passes_under(setting: Setting, one: Vessel | Contact, other: Vessel | Contact) -> bool:
    """Rule 9.1: a boat that is just under meets only large and huge ships."""
    pairs = ((one, other), (other, one))
    return JUST_UNDER in (one.dive, other.dive) and any(
        a.dive == JUST_UNDER and not (b.kind and setting.class_of(b).size in BIG) for a, b in pairs
    )


def danger(known: Knowledge, course: list[Vessel]) -> Trouble | None:
    """The first thing that a side knows to be in the way of these stops."""
    setting, vessel = known.setting, course[0]
    leg = setting.class_of(vessel).leg
    others = in_reach(setting, vessel, leg * (len(course) - 1), known_hulls(known, vessel))
    ends = []
    for number, start in enumerate(course[:-1], 1):
        run, met = run_ahead(setting, start, leg, others)
        ends.append(ahead(start.at, start.heading, run))
        if met is not None:
            return None if any(haven_at(known, vessel, end) for end in ends) else (number, ends[-1], met)
    return None


def run_leg(umpire: Umpire, vessel: Vessel) -> bool:
    """Run one leg against the truth. False if something stopped it."""
    setting = umpire.setting
    leg = setting.class_of(vessel).leg
    while True:
        others = [each for each in in_reach(setting, vessel, leg, all_afloat(umpire)) if _can_meet(vessel, each)]
        run, met = run_ahead(setting, vessel, leg, others)
        if not (isinstance(met, Vessel) and met.blind):
            break
        spot(umpire, vessel, met)  # There is nothing there to hit.
    was_lit = vessel.beams_on
    if run:
        slip_out(umpire, vessel)
        vessel.at = tidy(ahead(vessel.at, vessel.heading, run))
        vessel.wake.append(vessel.at)
    if haven := haven_at(umpire.knowledge(vessel.side), vessel, vessel.at):
        umpire.tell(vessel.side, f"{vessel.name} reaches {haven.place}, and is safe.", "12.2")
        remove(umpire, vessel, "safe")
    elif met == "edge":
        umpire.tell(vessel.side, f"{vessel.name} runs off the table, and leaves the action.", "2.5")
        remove(umpire, vessel, "left")
    elif met is not None or was_lit:
        # Only those who can see it here may see it sink, and everyone sees a beam go out.
        keep_watch(umpire)
        if met == "land":
            _run_aground(umpire, vessel)
        elif isinstance(met, Vessel):
            _collide(umpire, vessel, met)
    return met is None


def _can_meet(vessel: Vessel, other: Vessel) -> bool:
    """A blind has no hull. It meets only a real enemy, who finds it out."""
    if other.side == vessel.side:
        return other is not vessel and not (other.blind or vessel.blind)
    return not (other.blind and vessel.blind)


def _run_aground(umpire: Umpire, vessel: Vessel) -> None:
    speed, vessel.speed = vessel.speed, "stationary"
    if not vessel.blind:
        land = umpire.setting.book.term("collision.land", "land")
        take_hits(umpire, vessel, [_crash(umpire, vessel, f"{vessel.name} runs aground", land, speed)])


def _collide(umpire: Umpire, vessel: Vessel, other: Vessel) -> None:
    setting = umpire.setting
    if vessel.blind:
        reveal(umpire, vessel, "burst")
        return
    struck, striker = other.name, vessel.name
    if other.side != vessel.side:
        struck = setting.name_of(spot(umpire, vessel, other))
        striker = setting.name_of(reveal(umpire, vessel, "burst"))
    speed, vessel.speed, other.speed = vessel.speed, "stationary", "stationary"
    damage = []
    for victim, against, text in (
        (vessel, other, f"{vessel.name} collides with {struck}"),
        (other, vessel, f"{other.name} is rammed by {striker}"),
    ):
        size = setting.class_of(against).size
        damage.append(
            _crash(umpire, victim, text, setting.book.term(f"collision.size.{size}", f"a {size} hull"), speed)
        )
    for victim, faces in zip((vessel, other), damage, strict=True):
        take_hits(umpire, victim, [faces])
    keep_watch(umpire)


def _crash(umpire: Umpire, vessel: Vessel, what: str, against: Term, speed: Speed) -> Faces:
    dice = Ruling.of("Damage dice", against, umpire.setting.book.term(f"collision.speed.{speed}", f"{speed} speed"))
    faces = umpire.dice.throw(Pool(int(dice.total), 6), vessel.rolls("2.4", "collision"))
    working = (dice, Throw("Damage", 6, faces))
    umpire.tell(vessel.side, f"{what}, for {sum(faces) or 'no'} damage.", "2.4", "harm", working, (vessel.at,))
    return faces
