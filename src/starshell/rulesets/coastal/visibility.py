"""Section 3: how far one vessel can see another."""

from functools import lru_cache
from math import inf

from msgspec import Struct

from starshell.core.dice import ANYONE, D3, D6, Dice, Purpose
from starshell.core.geometry import Point, distance
from starshell.core.rulings import Ruling, Term, Throw
from starshell.rulesets.coastal.tables import LIGHTS, Book, Crew, Light, Sea, Size, Speed
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge, Umpire


class Look(Struct, frozen=True, kw_only=True):
    """Everything but the range that bears on whether one vessel sees another."""

    light: Light
    sea: Sea
    shift: int
    target_size: Size
    target_speed: Speed
    viewer_speed: Speed
    crew: Crew
    radar: bool = False
    star_shell: bool = False
    searchlit: bool = False


def roll_light(dice: Dice, sides: tuple[str, ...]) -> Light:
    """Rule 3.1."""
    return LIGHTS[dice.roll(D6, Purpose("3.1", "light", seen_by=sides)) - 1]


def roll_shift(umpire: Umpire) -> Throw:
    """Rule 3.2."""
    sides = tuple(umpire.world.sides)
    up, down = (
        umpire.dice.roll(D3, Purpose("3.2", what, (), ANYONE, sides, f"this turn's visibility: the die that {does} it"))
        for what, does in (("up", "betters"), ("down", "worsens"))
    )
    umpire.world.common.shift = (up - down) * umpire.setting.rules.shift.step
    return Throw("The shift: one d3 less another", 3, (up, down))


@lru_cache(maxsize=4096)
def visibility(look: Look, book: Book) -> Ruling:
    """Rule 3.3, with the bonuses of section 5. Daylight has no limit, and no terms."""
    if look.light == "daylight":
        return Ruling("Visibility is unlimited by day", ())
    terms = [
        book.term(f"light.{look.light}.base", look.light.replace("-", " ")),
        Term(look.shift, "this turn's shift", "3.2", book.mark("shift.step")),
        book.term(f"visibility.target_size.{look.target_size}", f"{look.target_size} target"),
        book.term(f"visibility.target_speed.{look.target_speed}", f"target {at_speed(look.target_speed)}"),
        book.term(f"visibility.viewer_speed.{look.viewer_speed}", f"viewer {at_speed(look.viewer_speed)}"),
        book.term(f"visibility.crew.{look.crew}", f"{look.crew} crew"),
        book.term(f"visibility.sea.{look.sea}", f"{look.sea} sea"),
        *(book.term(f"{aid}.visibility", words) for aid, words in aids(look)),
    ]
    if (total := sum(term.value for term in terms)) < 0:
        terms.append(Term(-total, "never below 0", "3.3", "reading"))
    return Ruling.of("Visibility in cm", *terms)


@lru_cache(maxsize=4096)
def sight(look: Look, book: Book) -> float:
    """The range inside which there is no need to roll."""
    return inf if look.light == "daylight" else visibility(look, book).total


def aids(look: Look) -> list[tuple[str, str]]:
    """Rule 5.6: one of each kind counts, and they add up."""
    helping = (
        (look.radar, "radar", "radar"),
        (look.star_shell, "star_shell", "under a star shell"),
        (look.searchlit, "searchlight", "in a searchlight"),
    )
    return [(table, words) for helps, table, words in helping if helps]


def at_speed(speed: Speed) -> str:
    return speed if speed == "stationary" else f"at {speed} speed"


def _is_under_a_star_shell(known: Knowledge, at: Point) -> bool:
    radius = known.setting.rules.star_shell.radius
    return any(distance(shell.at, at) <= radius for shell in known.common.star_shells)


def look_for(known: Knowledge, viewer: Vessel, size: Size, speed: Speed, at: Point | None, lit: bool) -> Look:
    setting, common = known.setting, known.common
    activation = known.own.activation_of(viewer)
    return Look(
        light=common.light,
        sea=setting.sea,
        shift=common.shift,
        target_size=size,
        target_speed=speed,
        viewer_speed=viewer.speed,
        crew=viewer.crew,
        radar=activation is not None and activation.radar,
        star_shell=at is not None and bool(common.star_shells) and _is_under_a_star_shell(known, at),
        searchlit=lit,
    )


def look_at(known: Knowledge, viewer: Vessel, target: Vessel | Contact) -> Look:
    lit_by_another = target.beams_on > (viewer.lamp == target.at)
    return look_for(known, viewer, known.setting.class_of(target).size, target.speed, target.at, lit_by_another)


def sees(known: Knowledge, viewer: Vessel, target: Vessel | Contact) -> bool:
    """Rules 4.1 and 2.4."""
    setting = known.setting
    near_enough = distance(viewer.at, target.at) < sight(look_at(known, viewer, target), setting.book)
    return near_enough and not setting.land.blocks(viewer.at, target.at)
