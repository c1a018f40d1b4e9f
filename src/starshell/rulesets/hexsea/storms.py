"""Section 5: storms."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from starshell.core.dice import D6, Dice, Purpose
from starshell.core.rulings import Throw, Working
from starshell.rulesets.hexsea.damage import suffer
from starshell.rulesets.hexsea.hexes import DIRECTIONS, Hex, apart, step
from starshell.rulesets.hexsea.tables import VESSELS, Level, Strength, Values
from starshell.rulesets.hexsea.world import Knowledge, Piece, Setting, Umpire, all_afloat, in_map_order


class Weather(NamedTuple):
    """What a storm does to one unit."""

    strength: Strength | None = None
    """The storm that it feels, which under water is the lesser."""
    mp_lost: int = 0
    chart_on: int | None = None


CALM = Weather()


def weather(strength: Strength | None, level: Level, size: int, mp: int, rules: Values, ship: bool = True) -> Weather:
    light, major = rules.light_storm, rules.major_storm
    if strength is None or level == "deep" or (strength, level) == ("light", "undersea"):
        return CALM
    if level == "air":
        return Weather(strength, 0, light.chart_on if strength == "light" else 0)
    if strength == "light" or level == "undersea":  # Rules 5.2 and 5.5.
        return Weather("light", light.mp, light.chart_on if size <= light.largest else None)
    if ship and size == 4:
        return Weather("major", major.large_mp)
    return Weather("major", (mp + 1) // 2, major.chart_on)


@lru_cache(maxsize=64)
def stormy_hexes(setting: Setting, *eyes: Hex) -> Mapping[Hex, Strength]:
    """Where two overlap, the major storm counts."""
    storms = sorted(zip(setting.storms, eyes, strict=True), key=lambda each: each[0].strength == "major")
    return {at: storm.strength for storm, eye in storms for at in setting.hexes if apart(eye, at) <= storm.radius}


def weather_for(known: Knowledge, piece: Piece, eyes: Sequence[Hex] = ()) -> Weather:
    setting = known.setting
    if not (over := stormy_hexes(setting, *(eyes or known.common.storms)).get(piece.at)):
        return CALM
    kind = setting.type_of(piece)
    return weather(over, piece.level, kind.size, kind.mp, setting.rules, ship=kind.moves in VESSELS)


def must_roll_on_chart(felt: Weather, dice: Dice, purpose: Purpose) -> tuple[bool, Working]:
    if not felt.chart_on:
        return felt.chart_on == 0, ()
    roll = dice.roll(D6, purpose)
    return roll >= felt.chart_on, (Throw(f"The chart on {felt.chart_on} or more", 6, (roll,), "published"),)


def drift(umpire: Umpire) -> None:
    """Rule 5.1. Each track is rolled ahead of time, so that a warning is true."""
    setting, world = umpire.setting, umpire.world
    for number, (storm, track) in enumerate(zip(setting.storms, world.secret.storm_tracks, strict=True)):
        moving = world.turn > 1
        while len(track) < setting.rules.warning.turns + moving:
            eye = track[-1] if track else world.common.storms[number]
            if storm.drifts:
                roll = umpire.dice.roll(D6, Purpose("5.1", "veer", (str(number),))) if storm.veers else 3
                eye = step(eye, DIRECTIONS[(DIRECTIONS.index(storm.drifts) + (roll == 6) - (roll == 1)) % 6])
            track.append(eye)
        if moving:
            world.common.storms[number] = track.pop(0)


def batter(umpire: Umpire) -> None:
    """In the initiative phase."""
    for unit in in_map_order(all_afloat(umpire)):
        felt = weather_for(umpire.knowledge(unit.side), unit)
        if felt.chart_on is not None:
            clause = "5.2" if felt.strength == "light" else "5.4"
            struck, working = must_roll_on_chart(felt, umpire.dice, unit.rolls(clause, "storm"))
            text = f"{unit.name} {'is battered by' if struck else 'rides out'} the storm."
            umpire.tell(unit.side, text, clause, "news" if struck else "routine", working)
            if struck:
                suffer(umpire, unit, storm=True)
