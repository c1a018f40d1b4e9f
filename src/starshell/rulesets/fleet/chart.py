"""A side's knowledge, drawn as a chart."""

from collections.abc import Iterator

from starshell.core.geometry import Corners, Point, ahead, box_round, outline_of, tidy, turn_to
from starshell.core.objectives import goals
from starshell.core.scene import Area, Fact, Piece, Scene, Track, beam_of
from starshell.rulesets.fleet.cards import cards
from starshell.rulesets.fleet.tracks import Move
from starshell.rulesets.fleet.victory import SCORING
from starshell.rulesets.fleet.world import Contact, Knowledge, Setting, Ship

FRAMES = 8
MARGIN = 25
TORPEDO_LENGTH = 0.3


def scene(known: Knowledge) -> Scene:
    setting, own = known.setting, known.own
    ships: list[Ship | Contact] = [*own.contacts.values(), *own.ships.values()]
    pieces = [_piece(known, ship) for ship in ships if ship.fate in ("afloat", "sunk")]
    return Scene(
        width=setting.table.width,
        depth=setting.table.depth,
        measure="″",
        other_measure=("yd", setting.rules.scale.yards),
        ruled=not setting.options.models,
        focus=_around([piece.at for piece in pieces if piece.state == "ready"]),
        moment=known.common.moves,
        status=[
            Fact("Turn", f"{known.turn} of {setting.turns}"),
            Fact("Phase", "plotting" if known.common.phase == "plot" else "torpedo launch"),
            Fact("Light", "night" if setting.night else "day"),
        ],
        briefing=own.briefing,
        objectives=[SCORING.describe(objective) for objective in own.objectives],
        areas=[*_waters(known), *_lights(known), *_splashes(known)],
        tracks=[*(Track("wake", [at[:2] for at in piece.moved]) for piece in pieces if piece.moved), *_tracks(known)],
        pieces=[*pieces, *_torpedoes(known)],
        cards=cards(known),
    )


def _around(points: list[Point]) -> Corners | None:
    if not points:
        return None
    low, high = box_round(points, MARGIN)
    return tidy(low), tidy(high)


def poses(move: Move, end: Point | None = None) -> list[tuple[float, float, float]]:
    """Along a move at even intervals. Given another end, it is bent evenly toward that."""
    true_end = move.at()
    dx, dy = (end[0] - true_end[0], end[1] - true_end[1]) if end else (0.0, 0.0)
    times = [frame / FRAMES for frame in range(FRAMES + 1)]
    return [
        (round(move.at(t)[0] + dx * t, 2), round(move.at(t)[1] + dy * t, 2), round(move.heading_at(t), 1))
        for t in times
    ]


def _last_move(setting: Setting, ship: Ship | Contact) -> list[tuple[float, float, float]]:
    if isinstance(ship, Ship):
        return poses(ship.moved) if ship.moved else []
    if ship.was is None:
        return []
    # From its two estimates, and nothing truer.
    at, heading = ship.was
    return poses(Move(at, heading, setting.run(ship.knots), turn_to(heading, ship.heading)), ship.at)


def _piece(known: Knowledge, ship: Ship | Contact) -> Piece:
    setting = known.setting
    design, ours = setting.design(ship), isinstance(ship, Ship)
    faded = isinstance(ship, Contact) and ship.faded
    last_moved = ship.moved_in if isinstance(ship, Ship) else ship.turn
    return Piece(
        id=ship.id,
        label=ship.name if isinstance(ship, Ship) else f"{design.particulars.name.partition('-class')[0]} {ship.id}",
        shape="boat" if design.size == "boat" else "ship",
        own=ours,
        at=ship.at,
        heading=ship.heading,
        length=design.length,
        beam=design.beam,
        state="sunk" if ship.fate == "sunk" else "faded" if faded else "ready",
        burning=ship.fate == "afloat" and bool(ship.fires if isinstance(ship, Ship) else ship.burning),
        moved=_last_move(setting, ship) if last_moved >= known.common.moves else [],
    )


def _torpedoes(known: Knowledge) -> Iterator[Piece]:
    for torpedo in known.own.torpedoes:
        yield Piece(
            id=torpedo.id,
            label="",
            shape="torpedo",
            own=True,
            at=torpedo.at,
            heading=torpedo.heading,
            length=TORPEDO_LENGTH,
            beam=TORPEDO_LENGTH / 8,
            state="ready",
            moved=[(*at, torpedo.heading) for at in (torpedo.was, torpedo.at)] if torpedo.was else [],
        )


def _waters(known: Knowledge) -> Iterator[Area]:
    setting, own = known.setting, known.own
    if setting.night and not setting.open:
        yield from (Area(kind="sight", centre=ship.at, radius=own.sight["medium"]) for ship in own.afloat)
    if own.search and not own.contacts:
        yield Area(kind="zone", outline=outline_of(own.search), label="Enemy expected")
    yield from goals(own.objectives)
    yield from (Area(kind="land", outline=shore.outline, label=shore.name) for shore in setting.terrain)


def _lights(known: Knowledge) -> Iterator[Area]:
    night = known.setting.rules.night
    yield from (Area(kind="light", centre=at, radius=night.star_shell_radius) for at in known.common.star_shells)
    ships: list[Ship | Contact] = [*known.own.afloat, *known.own.in_sight]
    yield from (beam_of(ship.at, ship.beam, night.searchlight, night.beam) for ship in ships if ship.beam is not None)


def _splashes(known: Knowledge) -> Iterator[Area]:
    own = known.own
    yield from (Area(kind="splash", centre=at) for fall in own.falls for at in fall.splashes)
    yield from (
        Area(kind="hit", centre=at)
        for at in dict.fromkeys((*own.bursts, *(at for fall in own.falls for at in fall.hits)))
    )


def _tracks(known: Knowledge) -> Iterator[Track]:
    own = known.own
    for fall in own.falls:
        if fall.origin:
            yield Track("salvo", [fall.origin, (fall.hits or fall.splashes)[0]])
    for torpedo in own.torpedoes:
        run = min(torpedo.left, known.setting.run(torpedo.knots))
        yield Track("torpedo", [torpedo.at, tidy(ahead(torpedo.at, torpedo.heading, run))])
    yield from (Track("threat", list(track)) for track in own.tracks)
