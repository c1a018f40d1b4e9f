"""A side's knowledge, drawn as a chart."""

from collections import Counter
from collections.abc import Iterator

from starshell.core import scene as drawn
from starshell.core.geometry import Point, ahead, clamp, inside, tidy
from starshell.core.scene import Area, Fact, Scene, Track
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.cards import card_of
from starshell.rulesets.hexsea.hexes import Hex, centre
from starshell.rulesets.hexsea.tables import Moves
from starshell.rulesets.hexsea.victory import SCORING
from starshell.rulesets.hexsea.world import Contact, Knowledge, Unit

SHAPES: dict[Moves, tuple[drawn.Shape, float]] = {
    "ship": ("ship", 0.3),
    "submarine": ("submarine", 0.26),
    "hovercraft": ("hovercraft", 0.65),
    "suit": ("suit", 1.0),
    "walker": ("suit", 1.0),
    "aircraft": ("aircraft", 0.95),
}
"""Each one's outline, and its beam as a share of its length."""


def scene(known: Knowledge) -> Scene:
    setting, own = known.setting, known.own
    east, north = max(setting.hexes)
    status = [Fact("Turn", f"{known.turn} of {setting.turns}")]
    if setting.storms and not own.warnings and own.afloat:
        status.append(Fact("Storm warnings", "jammed"))
    return Scene(
        width=east + 1.5,
        depth=round((north + 4 / 3) * hexes.ROW, 3),
        measure="hexes",
        ruled=False,
        status=status,
        briefing=own.briefing,
        objectives=[SCORING.describe(objective) for objective in own.objectives],
        hexes=_hexes(known),
        areas=list(_captions(known)),
        tracks=[Track("wake", [centre(at) for at in unit.path]) for unit in own.afloat if unit.path[1:]],
        pieces=[*_mines(known), *_pieces(known)],
        cards=[card_of(known, piece) for piece in (*own.units.values(), *own.contacts.values())],
    )


def _hexes(known: Knowledge) -> dict[str, list[Point]]:
    setting, own = known.setting, known.own
    layers: dict[str, set[Hex]] = {}
    for at, terrain in setting.hexes.items():
        layers.setdefault(terrain, set()).add(at)
    zones = [objective.zone for objective in own.objectives if objective.zone]
    layers["goal"] = {at for at in setting.hexes if any(inside(at, zone) for zone in zones)}
    for number, (storm, eye) in enumerate(zip(setting.storms, known.common.storms, strict=True)):
        layers.setdefault(f"{storm.strength}-storm", set()).update(hexes.around(eye, storm.radius))
        for later in own.warnings[number] if own.warnings else ():
            layers.setdefault("warning", set()).update(
                {*hexes.around(later, storm.radius)} - {*hexes.around(eye, storm.radius)}
            )
    return {kind: [centre(at) for at in sorted(places) if at in setting.hexes] for kind, places in layers.items()}


def _captions(known: Knowledge) -> Iterator[Area]:
    setting, own = known.setting, known.own
    east, north = max(setting.hexes)
    yield from (Area(kind="caption", centre=(x + 0.5, 0.55), label=hexes.name((x, 0))) for x in range(east + 1))
    yield from (
        Area(kind="caption", centre=tidy(ahead(centre((0, y)), 180, 0.03)), label=hexes.name((0, y)))
        for y in range(1, north + 1)
    )
    for objective in own.objectives:
        if objective.zone and (places := [centre(at) for at in setting.hexes if inside(at, objective.zone)]):
            x, y = sorted(places)[len(places) // 2]
            yield Area(kind="caption", centre=(clamp(x, 1.5, east), y), label=objective.place)
    for number, (storm, eye) in enumerate(zip(setting.storms, known.common.storms, strict=True)):
        yield Area(kind="caption", centre=centre(eye), label=f"{storm.strength} storm")
        for turns, later in enumerate(own.warnings[number] if own.warnings and storm.drifts else (), 1):
            yield Area(kind="caption", centre=centre(later), label=f"+{turns}")


def _mines(known: Knowledge) -> Iterator[drawn.Piece]:
    for mine, count in Counter(known.own.mines).items():
        yield drawn.Piece(
            id=f"mine {hexes.name(mine.at)} {mine.deep} {mine.side}",
            label=f"×{count}" if count > 1 else "",
            shape="mine",
            own=mine.side == known.side,
            at=tidy(ahead(centre(mine.at), 135 if mine.deep else 45, 0.3)),
            heading=0.0,
            length=0.3,
            beam=0.3,
            state="ready",
            level="deep" if mine.deep else "surface",
        )


def _pieces(known: Knowledge) -> Iterator[drawn.Piece]:
    own = known.own
    pieces = [piece for piece in (*own.contacts.values(), *own.units.values()) if piece.fate == "afloat"]
    for piece in pieces:
        kind, stack = known.setting.type_of(piece), [each.id for each in pieces if each.at == piece.at]
        shape, beam = SHAPES[kind.moves]
        length = round((0.4 + 0.13 * kind.size) * (0.7 if stack[1:] else 1) * (1 if beam < 0.5 else 0.8), 3)
        done = isinstance(piece, Unit) and piece.acted and not (own.activation and own.activation.unit == piece.id)
        yield drawn.Piece(
            id=piece.id,
            label=known.setting.name_of(piece) + " ✕" * (piece.disarmed or piece.immobilised),
            shape=shape,
            own=isinstance(piece, Unit),
            at=tidy(ahead(centre(piece.at), 360 * stack.index(piece.id) / len(stack), 0.25 if stack[1:] else 0)),
            heading=piece.heading,
            length=length,
            beam=round(length * beam, 3),
            state="faded" if isinstance(piece, Contact) and piece.faded else "done" if done else "ready",
            level=piece.level,
        )
