"""A side's knowledge, drawn as a chart. Darkness and light are the picture."""

from collections.abc import Iterator
from math import atan2, degrees, dist

from starshell.core import scene as drawn
from starshell.core.geometry import bearing
from starshell.core.objectives import goals
from starshell.core.scene import Area, Badge, Fact, Scene, Track, beam_of
from starshell.rulesets.infantry.cards import card_of, flare_card
from starshell.rulesets.infantry.ground import Feature
from starshell.rulesets.infantry.light import FLARES
from starshell.rulesets.infantry.scenario import SHAPES
from starshell.rulesets.infantry.victory import describe
from starshell.rulesets.infantry.world import (
    Beam,
    Common,
    Contact,
    Flare,
    Knowledge,
    Piece,
    Setting,
    Stand,
    is_night,
    luciole_to_come,
)

NERVES: dict[str, list[Badge]] = {"steady": [], "pinned": ["pinned"], "suppressed": ["suppressed"]}


def scene(known: Knowledge) -> Scene:
    setting, own = known.setting, known.own
    pieces = [each for each in (*own.contacts.values(), *own.stands.values()) if each.fate != "safe"]
    shown = public_scene(setting, known.common)
    shown.status += _status(known)
    shown.briefing, shown.objectives = own.briefing, [describe(each) for each in own.objectives]
    shown.areas += goals(own.objectives)
    shown.tracks += (
        Track("wake" if isinstance(each, Stand) else "trail", [each.came_from, each.at])
        for each in pieces
        if each.came_from
    )
    shown.pieces += (piece_of(known, each) for each in pieces)
    shown.cards += (card_of(known, each) for each in (*own.stands.values(), *own.contacts.values()))
    return shown


def public_scene(setting: Setting, common: Common) -> Scene:
    """The ground, the clock and whatever is in the air."""
    night = common.minutes < setting.dawn
    ground = (Area(kind="ground", style=e.kind, outline=list(e.outline)) for e in setting.ground.features)
    names = (
        Area(kind="caption", style="ground", centre=setting.ground.middles[each.number], label=each.name)
        for each in setting.ground.features
        if each.name and _has_room(each)
    )
    craters = (Area(kind="ground", style="crater", centre=at, radius=0.35) for at in common.shelled)
    smoke = (Area(kind="smoke", centre=each.at, radius=setting.rules.smoke.radius) for each in common.smoke)
    lights = [*(pool_of(setting, each) for each in common.flares), *(beam(setting, each) for each in common.beams)]
    dawn = [Fact("Dawn", setting.time(setting.dawn))] if night and setting.dawn < setting.ends else []
    return Scene(
        width=setting.table.width,
        depth=setting.table.depth,
        measure="in",
        backdrop="night" if night else "day",
        status=[Fact("Time", setting.time(common.minutes)), *dawn, Fact("Ends", setting.time(setting.ends))],
        briefing="",
        objectives=[],
        areas=[*ground, *names, *craters, *lights, *smoke],
        pieces=[flare_piece(setting, each) for each in common.flares],
        cards=[flare_card(setting, each) for each in common.flares],
    )


def _has_room(feature: Feature) -> bool:
    """For its name, clear of the stands in it."""
    return feature.kind != "trench" and all(max(axis) - min(axis) > 4 for axis in zip(*feature.outline, strict=True))


def _status(known: Knowledge) -> Iterator[Fact]:
    own, limits = known.own, known.setting.rules.initiative
    left = min(limits.idle_actions - own.idle, limits.most_actions - own.actions)
    if known.common.initiative == known.side and left <= 4:
        yield Fact("Actions left", str(left), "house")
    if own.batteries:
        yield Fact("Missions", str(sum(each.missions for each in own.batteries)))
    if luciole := luciole_to_come(known):
        yield Fact("Luciole", "–".join(map(known.setting.time, (luciole.arrives, luciole.leaves))))


def pool_of(setting: Setting, flare: Flare) -> Area:
    if flare.height == "high":
        return Area(kind="glare", centre=flare.at, radius=round(dist(*setting.table.corners), 1))
    radius = setting.rules.low_flare.radius if flare.height == "low" else 1.5 * setting.rules.stands.base
    return Area(kind="light", centre=flare.at, radius=radius)


def beam(setting: Setting, lit: Beam) -> Area:
    reach, width = dist(lit.lamp, lit.target), setting.rules.stands.base
    return beam_of(lit.lamp, bearing(lit.lamp, lit.target), reach + width, degrees(atan2(width, reach)))


def flare_piece(setting: Setting, flare: Flare) -> drawn.Piece:
    size = setting.rules.stands.base * (1.2 if flare.aloft else 0.6)
    return drawn.Piece(
        id=flare.id,
        label=FLARES[flare.height] if flare.aloft else "",
        shape="flare",
        own=False,
        at=flare.at,
        heading=0.0,
        length=size,
        beam=size,
        state="ready",
    )


def piece_of(known: Knowledge, piece: Piece, *more: Badge) -> drawn.Piece:
    setting, is_own = known.setting, isinstance(piece, Stand)
    kind, width = setting.class_of(piece), setting.rules.stands.base
    badges: list[Badge] = [*NERVES[piece.nerve], *more]
    if piece.hugging:
        badges.append("hugging")
    if isinstance(piece, Stand) and piece.hidden:
        badges.append("hidden")
    done = isinstance(piece, Stand) and piece.moves > 0 and (is_night(known) or kind.armoured)
    faded = isinstance(piece, Contact) and piece.faded
    return drawn.Piece(
        id=piece.id,
        label="" if piece.fate == "killed" else piece.name if isinstance(piece, Stand) else piece.id,
        shape=SHAPES.get(kind.role, "squad"),
        own=is_own,
        at=piece.at,
        heading=piece.heading,
        length=width * (2 if kind.role == "craft" else 1),
        beam=width * (0.8 if kind.armoured else 1),
        state="sunk" if piece.fate == "killed" else "faded" if faded else "done" if done else "ready",
        badges=badges if piece.fate == "fighting" else [],
    )
