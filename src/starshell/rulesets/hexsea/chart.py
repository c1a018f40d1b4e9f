"""A side's knowledge, drawn as a chart and written out as cards."""

from collections import Counter
from collections.abc import Iterator

from starshell.core import scene as drawn
from starshell.core.geometry import Point, ahead, clamp, inside, tidy
from starshell.core.scene import Area, Card, Fact, Scene, Track
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.fog import whereabouts
from starshell.rulesets.hexsea.hexes import Hex, centre
from starshell.rulesets.hexsea.movement import movement_points
from starshell.rulesets.hexsea.storms import weather_for
from starshell.rulesets.hexsea.tables import SIZES, WEAPONS, Moves
from starshell.rulesets.hexsea.victory import SCORING
from starshell.rulesets.hexsea.world import Contact, Knowledge, Piece, Unit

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
        cards=[_card(known, piece) for piece in (*own.units.values(), *own.contacts.values())],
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


def _card(known: Knowledge, piece: Piece) -> Card:
    setting = known.setting
    kind = setting.type_of(piece)
    card = Card(
        piece=piece.id,
        title=setting.name_of(piece),
        subtitle=f"{kind.name}, size {SIZES[kind.size]}",
        own=isinstance(piece, Unit),
        kind=piece.kind,
    )
    if piece.fate != "afloat":
        card.note = "Destroyed." if piece.fate == "sunk" else "Gone from the action."
        return card
    states = {"Disarmed.": piece.disarmed, "Immobilised.": piece.immobilised}
    if isinstance(piece, Unit):
        states |= {
            "Jammed.": piece.jammed,
            "Spotting.": piece.spotting,
            "In a storm.": bool(weather_for(known, piece).strength),
        }
    elif isinstance(piece, Contact):
        states[f"Last seen in turn {piece.turn}. No unit has a clear line to it, or has it on sonar (6.1)."] = (
            piece.faded
        )
    card.note = " ".join(words for words, holds in states.items() if holds)
    mp = f"{movement_points(known, piece)} of {kind.mp}" if isinstance(piece, Unit) else str(kind.mp)
    fitted = {
        "sonar": kind.sonar,
        "jammer": kind.jammer,
        "mines": piece.mines if isinstance(piece, Unit) else kind.mines,
    }
    card.facts = [
        Fact("Is", whereabouts(piece)),
        Fact(
            "MP",
            f"{mp}; defence {kind.defence}; armour {kind.armour if kind.armour == 'frail' else kind.armour.upper()}",
            "house",
        ),
        *(
            Fact(WEAPONS[weapon].capitalize(), f"attack {attack}, range {reach}", "house")
            for weapon, attack, reach in kind.weapons
        ),
        *(Fact(name.capitalize(), str(amount), "house") for name, amount in fitted.items() if amount),
    ]
    return card
