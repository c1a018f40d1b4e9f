"""Section 3: where the shots fall."""

from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from starshell.core.contacts import behind, watched
from starshell.core.dice import TWO_D6, Dice, Purpose
from starshell.core.geometry import Point, ahead, bearing, distance
from starshell.core.rulings import Ruling, Term, Throw, Tone, Working
from starshell.core.words import counted
from starshell.rulesets.fleet.damage import shell_hit, suffer
from starshell.rulesets.fleet.design import bracket_of
from starshell.rulesets.fleet.laying import Salvo, guns_manned
from starshell.rulesets.fleet.sighting import either_way, look_round, raise_alarm
from starshell.rulesets.fleet.tables import Book, Size, Values
from starshell.rulesets.fleet.world import Fall, Ship, Umpire, Verdict, count, notice


def ladder(guess: float, shots: int, spacing: float) -> list[float]:
    """Rule 3.2. Rounded, so that a shot exactly on the end of a shadow is not a hair outside it."""
    return [round(guess - shot * spacing, 6) for shot in range(shots)]


def shadow_of(size: Size, inches: float, rules: Values) -> float:
    """Rule 3.4."""
    shadows = rules.shadow[size]
    return shadows[min(bracket_of(inches, rules), len(shadows) - 1)]


def is_hit(fall: float, inches: float, shadow: float) -> bool:
    """Rule 3.3."""
    return inches <= fall <= round(inches + shadow, 6)


def verdict_on(falls: list[float], inches: float, shadow: float) -> Verdict:
    """Rule 3.5."""
    return "short" if max(falls) < inches else "over" if min(falls) > round(inches + shadow, 6) else "straddle"


def unsteadiness(turn: float, directed: bool, book: Book) -> Ruling:
    """Rule 3.7."""
    hard = max(0, ceil(abs(turn) / book.values.throw.hard_turn) - 1)
    return Ruling.of(
        "Inches thrown off for each pip from 7",
        book.term("throw.turning", f"turning {abs(turn):.0f}°", times=hard),
        book.term("throw.no_director", "no director", times=not directed),
    )


def thrown_off(each_pip: Ruling, dice: Dice, purpose: Purpose) -> tuple[float, Working]:
    if not each_pip.total:
        return 0.0, ()
    faces = dice.throw(TWO_D6, replace(purpose, words="how far the salvo is thrown off", summed=True))
    inches = round((sum(faces) - 7) * each_pip.total, 6)
    return inches, (each_pip, Throw(f"Thrown {inches:+g}″", 6, faces))


class _Fired(NamedTuple):
    salvo: Salvo
    target: Ship
    falls: list[float]
    working: Working


class _Incoming(NamedTuple):
    salvo: Salvo
    target: Ship
    verdict: Verdict
    seen: Fall
    """From the target."""


def exchange_fire(umpire: Umpire, salvos: list[Salvo]) -> None:
    """Rule 1.3: every salvo is in the air before any of them lands."""
    in_the_air = [fired for salvo in salvos if (fired := _fire(umpire, salvo))]
    if in_the_air:
        notice(umpire, "salvo")
        look_round(umpire, flashes_since=umpire.world.turn - 1, moved=False)
    for incoming in sorted((_spot(umpire, fired) for fired in in_the_air), key=_as_its_target_sees_it):
        _land(umpire, incoming)


def _as_its_target_sees_it(incoming: _Incoming) -> tuple[object, ...]:
    """The order in which salvos land says nothing of the firer's list."""
    seen = incoming.seen
    return incoming.target.key, seen.contact, len(seen.hits), seen.splashes


def _fire(umpire: Umpire, salvo: Salvo) -> _Fired | None:
    setting, ship = umpire.setting, salvo.ship
    if not ship.afloat or not ship.moved:
        return None
    target, name = behind(umpire, ship.side, salvo.target.id), setting.name_of(salvo.target)
    # Rule 3.1: with fewer guns than were plotted, it is the shortest shots that are dropped.
    shots = min(
        salvo.shots, guns_manned(umpire.knowledge(ship.side), ship, salvo.battery, (ship.at, ship.heading, target.at))
    )
    if not salvo.target.live or not shots:
        gone = "has sunk" if salvo.target.fate == "sunk" else "is not in sight"
        why = f"no gun bears on {name}" if salvo.target.live else f"{name} {gone}"
        umpire.tell(
            ship.side,
            f"{ship.name}'s {salvo.battery} battery holds fire: {why}.",
            "3.1",
            "routine" if salvo.laid_by_ship else "news",
        )
        return None
    each_pip = unsteadiness(
        ship.moved.turn * ship.moved.until, setting.share_working(ship, "director") > 0, setting.book
    )
    off, working = thrown_off(each_pip, umpire.dice, ship.rolls("3.7", f"throw {salvo.battery}"))
    guess = salvo.guess
    if salvo.laid_by_ship:
        # It reads the estimate exactly, and must not be a better judge than the player.
        guess *= 1 + setting.rules.throw.left_to_ship * either_way(umpire.dice, ship.in_secret("3.7", "judge"))
    ship.flashed = umpire.world.turn
    count(umpire, ship.side, "shots fired", shots)
    return _Fired(salvo, target, [max(0.0, fall) for fall in ladder(guess + off, shots, salvo.spacing)], working)


def _spot(umpire: Umpire, fired: _Fired) -> _Incoming:
    """Rule 3.5: the firer is told how it fell."""
    setting, (salvo, target, falls, working) = umpire.setting, fired
    ship, contact = salvo.ship, salvo.target
    inches = distance(ship.at, target.at)
    shadow = shadow_of(setting.design(target).size, inches, setting.rules)
    misses = [fall for fall in falls if not is_hit(fall, inches, shadow)]
    hits, verdict = len(falls) - len(misses), verdict_on(falls, inches, shadow)

    def splashes(about: Point) -> list[Point]:
        """Rule 3.6: each side sees them beside the ship as it has it on its chart."""
        points = (ahead(about, bearing(ship.at, target.at), fall - inches) for fall in misses)
        return [(round(x, 2), round(y, 2)) for x, y in points]

    contact.shell_hits += hits
    umpire.world.sides[ship.side].falls.append(
        Fall(
            ours=True,
            ship=ship.id,
            contact=contact.id,
            origin=ship.at,
            splashes=splashes(contact.at),
            hits=[contact.at] * hits,
            battery=salvo.battery,
            guess=salvo.middle,
            verdict=verdict,
        )
    )
    guns = f"{len(falls)} × {setting.rules.guns[setting.gun_id(ship, salvo.battery)].name} {salvo.shell.upper()}"
    outcome = verdict + (f", {counted(hits, 'hit')}" if hits else "")
    laid = Ruling(
        f"Ladder of {len(falls)}, {salvo.spacing:g}″ apart; longest shot in inches",
        (Term(salvo.guess, "guessed", "3.2", "published"),),
    )
    tone: Tone = "routine" if salvo.laid_by_ship and not hits else "fire"
    # The ship's own guess is measured from the estimate, so to show it would be a ruler (3.6).
    working = working if salvo.laid_by_ship else (laid, *working)
    umpire.tell(ship.side, f"{ship.name} fires {guns} at {setting.name_of(contact)}: {outcome}.", "3.5", tone, working)
    firer = watched(umpire, ship)
    seen = Fall(
        ours=False,
        ship=target.id,
        contact=firer.id if firer else "",
        origin=firer.at if firer else None,
        splashes=splashes(target.at),
        hits=[target.at] * hits,
    )
    return _Incoming(salvo, target, verdict, seen)


def _land(umpire: Umpire, incoming: _Incoming) -> None:
    setting, (salvo, target, verdict, seen) = umpire.setting, incoming
    own, ship = umpire.world.sides[target.side], salvo.ship
    own.falls.append(seen)
    raise_alarm(umpire, target)
    count(umpire, target.side, "shell hits taken", len(seen.hits))
    source = setting.name_of(own.contacts[seen.contact]) if seen.contact else "an unseen ship"
    if not seen.hits:
        falling = {"over": "over", "short": "short of", "straddle": "around"}[verdict]
        umpire.tell(target.side, f"A salvo from {source} falls {falling} {target.name}.", "3.5", "routine")
        return
    # The firer is told how many hit, and so knows of each roll on the chart.
    purpose = Purpose(
        "4.2", "chart", (ship.key, target.key), target.side, tuple(setting.names), "where a shell strikes"
    )
    design, gun, inches = setting.design(target), setting.gun_id(ship, salvo.battery), distance(ship.at, target.at)
    hits = [shell_hit(design, gun, salvo.shell, inches, setting.book, umpire.dice, purpose) for _ in seen.hits]
    what = f"{target.name} takes {counted(len(hits), 'hit')} from {source}, {setting.rules.guns[gun].name}"
    suffer(umpire, target, hits, what, "4.3")
