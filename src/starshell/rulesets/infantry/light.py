"""Section 8: what is lit, and for whom. Every light is known to both sides."""

from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple

from starshell.core.geometry import Point, ahead, bearing, distance
from starshell.rulesets.infantry.bases import part_way, snap
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.tables import BatteryClass, Values
from starshell.rulesets.infantry.world import Flare, Height, Knowledge, Piece, Stand, Umpire, is_night, luciole_to_come

FLARES: dict[Height, str] = {"very": "Very flare", "fallen": "Fallen flare", "low": "Low flare", "high": "High flare"}


class Light(NamedTuple):
    words: str
    clause: str


BY_LAMP, BESIDE, SILHOUETTED = (
    Light("lit by a searchlight", "8.2"),
    Light("lit by a flare beside it", "8.4"),
    Light("silhouetted against a flare", "8.5"),
)
UNDER_LOW, UNDER_HIGH = Light("lit by a low flare", "8.6"), Light("lit by a high flare", "8.7")


def light_on(known: Knowledge, observer: Point, stand: Piece) -> Light | None:
    for beam in known.common.beams:
        if stand.at in (beam.lamp, beam.target):
            return BY_LAMP
    lights = [light for flare in known.common.flares if (light := light_from(known, flare, observer, stand))]
    return min(lights, key=lambda light: light is SILHOUETTED, default=None)


def light_from(known: Knowledge, flare: Flare, observer: Point, stand: Piece) -> Light | None:
    if flare.height == "high":
        return UNDER_HIGH
    base = known.setting.base_of(stand)
    if flare.height == "low":
        return UNDER_LOW if base.away_from(flare.at) <= known.setting.rules.low_flare.radius else None
    if base.away_from(flare.at) <= base.width:
        wholly_nearer = all(distance(observer, corner) < distance(observer, flare.at) for corner in base.corners)
        if not wholly_nearer:
            return BESIDE
    return SILHOUETTED if base.is_on(observer, flare.at, touching=True) and sees(known, observer, flare.at) else None


def height_from(battery: BatteryClass, rules: Values) -> Height:
    """Rules 8.6 and 8.7."""
    return "low" if battery.mortar and battery.calibre <= rules.low_flare.largest_mortar else "high"


def flare_at(known: Knowledge, at: Point, height: Height) -> Flare:
    """The flare that this side would put up now. Rules 8.3 and 8.8 say how long it lasts."""
    outlasts_ours = height != "very" and known.common.initiative == known.side
    return Flare(f"F{known.common.flares_fired + 1}", snap(at), height, known.turn + outlasts_ours)


def put_up(umpire: Umpire, flare: Flare) -> None:
    umpire.world.common.flares.append(flare)
    umpire.world.common.flares_fired += 1


def put_out_lamp(umpire: Umpire, carrier: Stand) -> None:
    common = umpire.world.common
    common.beams = [beam for beam in common.beams if beam.lamp != carrier.at]


class VeryShot(NamedTuple):
    pistol: Stand
    flare: Flare


def pistols(known: Knowledge) -> list[Stand]:
    """Rule 8.3: the commanders who could fire a Very flare."""
    stands = known.own.fighting if is_night(known) else ()
    return [each for each in stands if each.very_flares and each.nerve != "suppressed"]


def very_flare_toward(known: Knowledge, point: Point) -> VeryShot | None:
    """From the nearest pistol, and as near the point as that can throw it."""
    if pistol := min(pistols(known), key=lambda each: dist(each.at, point), default=None):
        reach = known.setting.rules.very_flare.range
        at = snap(point)
        # A little short, so that rounding cannot carry it past the limit.
        at = at if distance(pistol.at, at) <= reach else part_way(pistol.at, at, max(0.0, reach - 0.01))
        return VeryShot(pistol, flare_at(known, known.setting.table.nearest(at), "very"))
    return None


def very_flare_for(known: Knowledge, observers: Iterable[Point], target: Piece) -> VeryShot | None:
    """One that lights the target for as many of them as can be managed, if for any."""
    observers, width = list(observers), known.setting.rules.stands.base
    reach = known.setting.rules.very_flare.range + 2 * width
    if all(dist(each.at, target.at) > reach for each in pistols(known)):
        return None

    def tries() -> Iterator[tuple[int, VeryShot]]:
        for beyond in (width / 2, 0.0):
            if shot := very_flare_toward(known, ahead(target.at, bearing(observers[0], target.at), beyond)):
                yield sum(bool(light_from(known, shot.flare, each, target)) for each in observers), shot

    lit_for, best = max(tries(), key=lambda each: each[0])
    return best if lit_for else None


def fire_very_flare(umpire: Umpire, shot: VeryShot) -> None:
    """The enemy sees the flare, and not who fired it."""
    side, flash = shot.pistol.side, (shot.flare.at,)
    shot.pistol.very_flares -= 1
    put_up(umpire, shot.flare)
    umpire.tell(side, f"{shot.pistol.name} fires a Very flare, {shot.flare.id}.", "8.3", flash=flash)
    umpire.tell(umpire.setting.enemy_of(side), f"A Very flare goes up, {shot.flare.id}.", "8.3", flash=flash)


def drop_from_luciole(umpire: Umpire, side: str) -> None:
    """Rule 8.7, as an initiative begins."""
    known = umpire.knowledge(side)
    if (luciole := luciole_to_come(known)) and luciole.arrives <= known.common.minutes:
        flare = flare_at(known, luciole.over, "high")
        put_up(umpire, flare)
        umpire.announce(f"The Luciole drops a high flare, {flare.id}. The whole table is lit.", "8.7")
