"""Rules 4.5 to 4.7 and 8.2: which stands can fire on an enemy as he stirs, and where their orders have them do it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from starshell.rulesets.infantry.fire import Shot, dice_for, shot_at, why_not_at, why_silent
from starshell.rulesets.infantry.light import UNDER_HIGH, VeryShot, very_flare_for
from starshell.rulesets.infantry.movement import blundering_into
from starshell.rulesets.infantry.sight import sees_each
from starshell.rulesets.infantry.world import Knowledge, Piece, Stand, Stir


class Opening(NamedTuple):
    """A point of a mover's way at which a firer could shoot."""

    way: int
    step: int
    target: Piece
    shot: Shot


class Reaction(NamedTuple):
    step: int
    way: int
    firer: Stand
    ambush: bool
    flare_first: bool


def is_ambush(known: Knowledge, firer: Piece, target: Piece) -> bool:
    """Rule 4.6: the target's base is in or touching a hidden firer's feature."""
    ground = known.setting.ground
    lair = ground.cover_at(firer.at) if isinstance(firer, Stand) and firer.hidden else None
    return lair is not None and ground.away_from(lair, target.at) <= known.setting.rules.stands.base / 2


def openings(
    known: Knowledge, firers: Sequence[Piece], stir: Stir, movers: Sequence[Piece]
) -> Iterator[tuple[Piece, Iterator[Opening]]]:
    """Each firer that may react, with its openings in the order that they come. The firers are all of one side."""
    eyes = [each.at for each in firers]
    sight = [sees_each(known, eyes, way.points) for way in stir.ways]
    passes = [[passing(movers[n], stir, n, step) for step in range(len(way.points))] for n, way in enumerate(stir.ways)]

    def of(number: int, firer: Piece) -> Iterator[Opening]:
        seen = [(step, way) for way, rows in enumerate(sight) for step, clear in enumerate(rows[number]) if clear]
        for step, way in sorted(seen):
            target = passes[way][step]
            if not why_not_at(known, firer, firers, target, lamp=stir.what == "lamp"):
                yield Opening(way, step, target, shot_at(known, firer, target, is_ambush(known, firer, target)))

    for number, firer in enumerate(firers):
        if not (firer.spent or why_silent(known, firer)):
            yield firer, of(number, firer)


def passing(mover: Piece, stir: Stir, way: int, step: int) -> Piece:
    """The mover as it would be at a step of its way."""
    hugging = mover.hugging and stir.what != "stand-up"
    return replace(mover, at=stir.ways[way].points[step], heading=stir.ways[way].heading, hugging=hugging)


def flare_before(known: Knowledge, firer: Piece, target: Piece, shot: Shot) -> VeryShot | None:
    """A Very flare that would win back the die lost to the night."""
    book = known.setting.book
    helps = dice_for(replace(shot, light=UNDER_HIGH), book).total > dice_for(shot, book).total
    return very_flare_for(known, [firer.at], target) if helps else None


def best_of(known: Knowledge, firer: Piece, found: Iterator[Opening], flare_first: bool) -> Opening | None:
    """The first at which it has the most dice."""

    def worth(opening: Opening) -> tuple[bool, float]:
        relit = flare_first and bool(flare_before(known, firer, opening.target, opening.shot))
        return not opening.shot.bunker, dice_for(opening.shot, known.setting.book).total + relit

    return max(found, key=worth, default=None)


def by_standing_order(known: Knowledge, stir: Stir, movers: Sequence[Piece]) -> list[Reaction]:
    reactions = []
    for firer, found in _expected_openings(known, stir, movers):
        assert isinstance(firer, Stand)
        if firer.reacts == "hold" or (firer.reacts == "ambush" and not firer.hidden):
            continue
        allowed = (each for each in found if each.shot.ambush or firer.reacts == "at-will")
        best = best_of(known, firer, allowed, firer.flare_first)
        if best and best.target.at in stir.ways[best.way].points:
            reactions.append(Reaction(best.step, best.way, firer, best.shot.ambush, firer.flare_first))
    return reactions


def _expected_openings(
    known: Knowledge, stir: Stir, movers: Sequence[Piece]
) -> Iterator[tuple[Piece, Iterator[Opening]]]:
    """A firer reckons without any unseen friend that will stop the mover, or where it fired would tell of him."""
    firers = known.own.fighting
    if not any(way.declared for way in stir.ways):
        yield from openings(known, firers, stir, movers)
        return
    for firer in firers:
        expected = Stir(stir.what, [blundering_into(known.setting, way, [firer]) for way in stir.ways])
        yield from (each for each in openings(known, firers, expected, movers) if each[0] is firer)
