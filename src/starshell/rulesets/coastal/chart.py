"""A side's knowledge, drawn as a chart."""

from collections.abc import Iterator
from typing import Literal

from starshell.core.geometry import Corners, Point, ahead, bearing, distance, outline_of, tidy
from starshell.core.objectives import goals
from starshell.core.scene import Area, Level, Piece, Scene, Track, beam_of
from starshell.rulesets.coastal.cards import cards, status
from starshell.rulesets.coastal.scenario import SHAPES
from starshell.rulesets.coastal.tables import Size
from starshell.rulesets.coastal.vessels import JUST_UNDER, Contact, Fate, Vessel
from starshell.rulesets.coastal.victory import SCORING
from starshell.rulesets.coastal.visibility import look_for, sight
from starshell.rulesets.coastal.world import Knowledge, Setting, Torpedo, TorpedoTrack

LEVELS: dict[Fate, Level] = {"submerged": "deep", "airborne": "air"}


def scene(known: Knowledge) -> Scene:
    setting, own = known.setting, known.own
    return Scene(
        width=setting.table.width,
        depth=setting.table.depth,
        measure="cm",
        status=status(known),
        briefing=own.briefing,
        objectives=[SCORING.describe(objective) for objective in own.objectives],
        areas=[*_zones(known), *_sight(known), *_lights(known), *_land(setting)],
        tracks=list(_tracks(known)),
        pieces=list(_pieces(known)),
        cards=cards(known),
    )


def piece_for(setting: Setting, vessel: Vessel | Contact) -> Piece:
    hull = setting.hull_of(vessel)
    is_marker = vessel.blind if isinstance(vessel, Vessel) else not vessel.kind
    return Piece(
        id=vessel.id,
        label=setting.name_of(vessel),
        shape="marker" if is_marker else SHAPES.get(setting.class_of(vessel).role, "ship"),
        own=isinstance(vessel, Vessel),
        at=hull.at,
        heading=hull.heading,
        length=hull.length,
        beam=hull.beam,
        state=_state(vessel),
        level=LEVELS.get(vessel.fate, "undersea" if vessel.dive == JUST_UNDER else "surface"),
        burning=vessel.burning and vessel.fate == "afloat",
    )


def _state(vessel: Vessel | Contact) -> Literal["ready", "done", "faded", "sunk"]:
    if vessel.fate == "sunk":
        return "sunk"
    if isinstance(vessel, Contact):
        return "faded" if vessel.faded else "ready"
    return "done" if vessel.acted else "ready"


def _pieces(known: Knowledge) -> Iterator[Piece]:
    own = known.own
    vessels: list[Vessel | Contact] = [*own.contacts.values(), *own.vessels.values()]
    for vessel in sorted(vessels, key=lambda each: each.fate != "sunk"):
        if vessel.fate in ("afloat", "sunk", "submerged", "airborne"):
            piece = piece_for(known.setting, vessel)
            if own.activation and own.activation.vessel == vessel.id:
                piece.state = "ready"
            yield piece
    running: dict[str, Torpedo | TorpedoTrack] = {**{each.id: each for each in own.torpedoes}, **own.tracks}
    for name, torpedo in running.items():
        ours = isinstance(torpedo, Torpedo)
        yield Piece(
            id=name,
            label="" if ours else "Torpedo!",
            shape="torpedo",
            own=ours,
            at=torpedo.at,
            heading=torpedo.heading,
            length=3.0,
            beam=0.5,
            state="ready",
        )


def _tracks(known: Knowledge) -> Iterator[Track]:
    own, rules = known.own, known.setting.rules
    for vessel in own.afloat:
        if len(vessel.wake) > 1:
            yield Track("wake", list(vessel.wake))
    for contact in own.contacts.values():
        if contact.trail and contact.fate == "afloat":
            yield Track("trail", [*contact.trail, contact.at])
    for torpedo in own.torpedoes:
        runs = range(rules.torpedo_attack.runs - torpedo.runs + 1)
        yield Track("torpedo", [tidy(ahead(torpedo.at, torpedo.heading, rules.torpedo.run * run)) for run in runs])


def _land(setting: Setting) -> Iterator[Area]:
    for shore in setting.terrain:
        yield Area(kind="land", outline=shore.outline, label=shore.name)


def _zones(known: Knowledge) -> Iterator[Area]:
    own = known.own
    if known.turn == 0:
        zones: dict[Corners, list[str]] = {}
        for name, berth in own.berths.items():
            if berth.chosen and berth.zone:
                zones.setdefault(berth.zone, []).append(own.vessels[name].name)
        for zone, names in zones.items():
            yield Area(kind="zone", outline=outline_of(zone), label="Deploy here" if names[1:] else names[0])
    for contact in own.markers:
        label = "wreckage" if contact.marker and contact.marker.wreckage else ""
        yield Area(kind="zone", centre=contact.at, radius=known.setting.rules.depth_charges.within, label=label)
    if own.search and not own.contacts:
        yield Area(kind="zone", outline=outline_of(own.search), label="Enemy expected")
    yield from goals(own.objectives)


def sure_sight(known: Knowledge, viewer: Vessel, size: Size) -> float:
    """How far it sees a vessel of this size that is moving slow, without a roll."""
    return sight(look_for(known, viewer, size, "slow", None, lit=False), known.setting.book)


def _sight(known: Knowledge) -> Iterator[Area]:
    table = known.setting.table
    for viewer in known.own.lookouts:
        radius = float(min(sure_sight(known, viewer, "small"), distance(*table.corners)))
        if outline := known.setting.land.seen_from(viewer.at, radius):
            yield Area(kind="sight", outline=outline)
        elif radius:
            yield Area(kind="sight", centre=viewer.at, radius=radius)


def beam(start: Point, end: Point, spread: float) -> Area:
    return beam_of(start, bearing(start, end), distance(start, end), spread)


def _lights(known: Knowledge) -> Iterator[Area]:
    own = known.own
    for shell in known.common.star_shells:
        label = f"Star shell, to turn {shell.until}"
        yield Area(kind="light", centre=shell.at, radius=known.setting.rules.star_shell.radius, label=label)
    vessels: list[Vessel | Contact] = [*own.afloat, *own.contacts.values()]
    for vessel in vessels:
        if vessel.lamp:
            yield beam(vessel.at, vessel.lamp, spread=5)
