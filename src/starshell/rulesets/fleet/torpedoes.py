"""Section 5: torpedoes."""

from msgspec.structs import replace

from starshell.core.contacts import watched
from starshell.core.dice import D100, Purpose
from starshell.core.geometry import Point, ahead, bearing, distance, inside, nearest_on, tidy
from starshell.core.words import compass, counted
from starshell.rulesets.fleet.damage import suffer, torpedo_hit
from starshell.rulesets.fleet.design import System
from starshell.rulesets.fleet.movement import mover_for
from starshell.rulesets.fleet.sighting import either_way, raise_alarm
from starshell.rulesets.fleet.tables import Beam
from starshell.rulesets.fleet.tracks import Move, hulls_met
from starshell.rulesets.fleet.world import Knowledge, Plot, Setting, Ship, Torpedo, Umpire, all_afloat, count, notice

Strike = tuple[Torpedo, Ship]


def loaded_banks(setting: Setting, ship: Ship, beam: Beam | None = None) -> list[System]:
    """Those that can fire, over one side or either."""
    banks = (bank for bank in setting.working(ship, "bank") if bank.id not in ship.empty)
    return [bank for bank in banks if beam is None or bank.arc in (beam, "all-round")]


def can_launch(known: Knowledge, ship: Ship, beam: Beam | None = None) -> bool:
    """A surprised ship mans none of its tubes (9.1)."""
    return bool(loaded_banks(known.setting, ship, beam)) and known.own.is_ready(ship, known.turn)


def banks_to_fire(setting: Setting, ship: Ship, plot: Plot) -> list[System]:
    """Rule 5.2: those that were plotted, and have survived."""
    return [bank for bank in loaded_banks(setting, ship, plot.tubes) if bank.id in plot.banks] if ship.afloat else []


def spread_of(setting: Setting, ship: Ship, plot: Plot, move: Move) -> list[Torpedo]:
    """The torpedoes that a plot would launch from this move, as their own side reckons them."""
    shots = [shot for bank in banks_to_fire(setting, ship, plot) for shot in plot.spreads.get(bank.id, [])]
    tubes, spread = setting.design(ship).particulars.tubes, []
    for place, shot in enumerate(shots):
        assert tubes
        # Rule 5.4: the last leaves at the end of the move, and each other so many inches before the next.
        back = (len(shots) - 1 - place) * plot.interval
        time = max(0.0, move.until - back / move.length) if move.length else 1.0
        knots, yards = setting.torpedo(ship).settings[shot.setting]
        heading = move.heading_at(time) + (shot.angle if plot.tubes == "starboard" else -shot.angle)
        spread.append(
            Torpedo(
                side=ship.side,
                id="",
                ship=ship.id,
                kind=tubes.torpedo,
                at=tidy(move.at(time)),
                heading=round(heading, 3) % 360,
                knots=knots,
                left=yards / setting.rules.scale.yards,
            )
        )
    return spread


def launch(umpire: Umpire, ship: Ship) -> list[Torpedo]:
    """Returns the true torpedoes."""
    setting, own, plot = umpire.setting, umpire.world.sides[ship.side], ship.plot
    spread = spread_of(setting, ship, plot, ship.moved) if ship.moved else []
    if spread:
        umpire.tell(
            ship.side,
            f"{ship.name} launches {counted(len(spread), 'torpedo', 'torpedoes')} to {plot.tubes}.",
            "5.2",
            "fire",
        )
        count(umpire, ship.side, "torpedoes launched", len(spread))
    ship.empty += [bank.id for bank in banks_to_fire(setting, ship, plot)]
    plot.tubes, plot.banks, plot.spreads, plot.interval = None, [], {}, 0.0
    for torpedo in spread:
        own.launched += 1
        torpedo.id = f"t{own.launched}"
    own.torpedoes += spread
    return [_wandering(umpire, torpedo) for torpedo in spread]


def _secretly(torpedo: Torpedo, what: str) -> Purpose:
    return Purpose("5.5", what, (f"{torpedo.side}/{torpedo.id}",))


def _wandering(umpire: Umpire, torpedo: Torpedo) -> Torpedo:
    """Rule 5.5."""
    if not umpire.setting.options.wander:
        return replace(torpedo)
    wander = umpire.setting.rules.wander
    heading = torpedo.heading + wander.course * either_way(umpire.dice, _secretly(torpedo, "course"))
    knots = torpedo.knots * (1 + wander.speed * either_way(umpire.dice, _secretly(torpedo, "speed")))
    return replace(torpedo, heading=round(heading, 3) % 360, knots=round(knots, 3))


def _run_of(setting: Setting, torpedo: Torpedo) -> Move:
    """It stops short when it has run out, or reaches land."""
    length = setting.run(torpedo.knots)
    shore = setting.land.met_by(torpedo.at, torpedo.heading, length)
    runs = min(torpedo.left, length if shore is None else shore, length)
    return Move(torpedo.at, torpedo.heading, length, until=runs / length)


def _advance(setting: Setting, torpedo: Torpedo, run: Move) -> bool:
    """False once it is spent."""
    torpedo.was, torpedo.at = torpedo.at, tidy(run.at())
    torpedo.left, torpedo.moves = round(torpedo.left - run.length, 3), torpedo.moves + 1
    return run.until == 1 and torpedo.left > 0 and inside(torpedo.at, setting.table.corners)


def run_torpedoes(umpire: Umpire, fresh: list[Torpedo] | None = None) -> list[Strike]:
    """Rule 5.3: every torpedo against every ship on its move. Or 5.4: only these, against ships where they stand."""
    setting, world, ships = umpire.setting, umpire.world, all_afloat(umpire)
    moves = [ship.moved if ship.moved and fresh is None else Move(ship.at, ship.heading, 0.0) for ship in ships]
    movers = [mover_for(setting, ship, move) for ship, move in zip(ships, moves, strict=True)]
    strikes, running, tracks = [], [], []
    for torpedo in world.secret.torpedoes if fresh is None else fresh:
        run, parent = _run_of(setting, torpedo), f"{torpedo.side}/{torpedo.ship}"
        # It begins inside the ship that launched it.
        others = (each for each in hulls_met(run, movers) if torpedo.moves or ships[each[1]].key != parent)
        if met := min(others, default=None):
            run = replace(run, until=min(met[0], 0.999))
            strikes.append((met[0], torpedo, ships[met[1]]))
        tracks.append((torpedo.side, run))
        if _advance(setting, torpedo, run):
            running.append(torpedo)
    world.secret.torpedoes = running if fresh is None else world.secret.torpedoes + running
    for side, own in world.sides.items():
        own.torpedoes = [
            torpedo
            for torpedo in own.torpedoes
            if (fresh is not None and torpedo.moves) or _advance(setting, torpedo, _run_of(setting, torpedo))
        ]
        _see_tracks(umpire, side, [run for owner, run in tracks if owner != side])
    return [(torpedo, ship) for _, torpedo, ship in sorted(strikes, key=lambda strike: strike[0])]


def _see_tracks(umpire: Umpire, side: str, runs: list[Move]) -> None:
    """Rule 7.2: a side sees the stretch of a track that passes close to one of its ships."""
    own, close = umpire.world.sides[side], umpire.setting.rules.night.track
    seen: dict[str, list[tuple[Point, Point]]] = {}
    for run in runs:
        start, end = run.start, run.at()
        for ship in own.afloat:
            passing = nearest_on(start, end, ship.at)
            if start != end and distance(passing, ship.at) <= close:
                first, last = (tidy(nearest_on(start, end, ahead(passing, run.heading, by))) for by in (-close, close))
                seen.setdefault(ship.name, []).append((first, last))
                raise_alarm(umpire, ship)
                break
    for name, tracks in sorted(seen.items()):
        own.tracks += sorted(tracks)
        running = compass(bearing(*min(tracks)))
        umpire.tell(side, f"{name} sees {counted(len(tracks), 'torpedo track')}, running {running}.", "7.2", "contact")
        notice(umpire, "torpedo")


def explode(umpire: Umpire, strikes: list[Strike]) -> list[Strike]:
    """Duds are sorted out, and the rest light up the ships that they hit. Returns those."""
    setting, live = umpire.setting, []
    for torpedo, ship in strikes:
        notice(umpire, "torpedo")
        raise_alarm(umpire, ship)
        duds = setting.rules.torpedoes[torpedo.kind].duds if setting.options.wander else 0
        if duds and umpire.dice.roll(D100, _secretly(torpedo, "dud")) <= duds:
            umpire.tell(ship.side, f"A torpedo strikes {ship.name}, and fails to explode.", "5.5", "fire")
        else:
            ship.flashed = umpire.world.turn
            live.append((torpedo, ship))
    return live


def take_torpedo(umpire: Umpire, torpedo: Torpedo, ship: Ship) -> None:
    setting, sides = umpire.setting, umpire.world.sides
    warhead = setting.rules.torpedoes[torpedo.kind].warhead
    hit = torpedo_hit(setting.design(ship), warhead, setting.book, umpire.dice, ship.rolls("6.1", "force"))
    suffer(umpire, ship, [hit], f"A torpedo hits {ship.name}", "6.3")
    sides[ship.side].bursts.append(ship.at)
    count(umpire, ship.side, "torpedo hits taken")
    if contact := watched(umpire, ship):
        enemy = setting.enemy_of(ship.side)
        contact.torpedo_hits += 1
        sides[enemy].bursts.append(contact.at)
        umpire.tell(enemy, f"A torpedo explodes against {setting.name_of(contact)}.", "5.3", "fire")
