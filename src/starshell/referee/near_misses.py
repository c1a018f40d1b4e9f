"""What nearly happened: a unit that slipped by unseen, and a torpedo that ran close."""

from dataclasses import dataclass
from math import dist

from msgspec import Struct

from starshell.core.geometry import Point, nearest_on
from starshell.core.scene import Piece, Scene
from starshell.core.world import Figure

NEAR = 0.2
"""As a share of the table's longer edge."""
MOST = 6
"""Of each kind, the nearest."""
MOST_PIECES = 400
"""Every pair is measured, so a battle with more than these is not searched."""


class NearMiss(Struct, frozen=True):
    moment: int
    text: str
    between: tuple[Point, Point]

    @property
    def gap(self) -> float:
        return dist(*self.between)


@dataclass
class _Approach:
    """One spell of going unseen, and the nearest that the unit has come to an enemy in it."""

    nearest: NearMiss
    enemy: str
    closed: bool = False


def _length(gap: float, scene: Scene) -> str:
    space = " " * scene.measure.isalpha()
    return f"{round(gap, 0 if gap >= 10 or scene.hexes else 1 if gap >= 1 else 2):g}{space}{scene.measure}"


class Lookout:
    """Is shown the truth, moment by moment."""

    def __init__(self) -> None:
        self._unseen: dict[str, _Approach] = {}
        self._slips: dict[str, NearMiss] = {}
        self._torpedoes: dict[str, NearMiss] = {}
        self._was: dict[str, Piece] = {}

    def watch(self, moment: int, scene: Scene, roster: list[Figure], rewound: bool) -> None:
        if rewound:
            self._unseen, self._was = {}, {}
        flying = {piece.id for piece in scene.pieces if piece.level == "air"}
        units = [each for each in roster if each.in_play and not each.decoy and each.key not in flying]
        if max(len(units), len(scene.pieces)) <= MOST_PIECES:
            self._watch_units(moment, scene, units)
            self._watch_torpedoes(moment, scene, units)

    @property
    def found(self) -> list[NearMiss]:
        kinds = (
            sorted(kind, key=lambda each: each.gap)[:MOST] for kind in (self._slips.values(), self._torpedoes.values())
        )
        return sorted((each for kind in kinds for each in kind), key=lambda each: each.moment)

    def _watch_units(self, moment: int, scene: Scene, units: list[Figure]) -> None:
        """It counts if it closed and drew away again, all unseen."""
        was, self._unseen = self._unseen, {}
        for unit in units:
            enemies = [each for each in units if each.side != unit.side]
            if unit.seen or not enemies:
                continue
            enemy = min(enemies, key=lambda each: dist(each.at, unit.at))
            gap, unseen = dist(unit.at, enemy.at), "unseen" if enemy.seen else "and neither is seen"
            text = f"{unit.name} comes within {_length(gap, scene)} of {enemy.name}, {unseen}."
            now = NearMiss(moment, text, (unit.at, enemy.at))
            spell = self._unseen[unit.key] = was.get(unit.key) or _Approach(now, enemy.key)
            if gap < spell.nearest.gap:
                spell.nearest, spell.enemy, spell.closed = now, enemy.key, True
            elif spell.closed and spell.nearest.gap < min(gap, NEAR * max(scene.width, scene.depth)):
                _keep_nearest(self._slips, " and ".join(sorted((unit.key, spell.enemy))), spell.nearest)

    def _watch_torpedoes(self, moment: int, scene: Scene, units: list[Figure]) -> None:
        """It counts if it passed within a ship's length, and ran on."""
        was, self._was = self._was, {piece.id: piece for piece in scene.pieces}
        running = [(was[each.id].at, each) for each in scene.pieces if each.shape == "torpedo" and each.id in was]
        for unit in units:
            if not ((ship := self._was.get(unit.key)) and (before := was.get(unit.key))):
                continue
            # As the ship has it, since both may have moved.
            runs = [
                (_less(start, before.at), _less(fish.at, ship.at)) for start, fish in running if fish.own != ship.own
            ]
            passes = [at for run in runs if min(dist(at := nearest_on(*run, (0, 0)), end) for end in run) > 1e-6]
            if close := [at for at in passes if dist(at, (0, 0)) < ship.length]:
                x, y = min(close, key=lambda at: dist(at, (0, 0)))
                what = f"{'Torpedoes run' if close[1:] else 'A torpedo runs'} past {unit.name}"
                text = f"{what}, {_length(dist((x, y), (0, 0)), scene)} from amidships."
                _keep_nearest(
                    self._torpedoes, unit.key, NearMiss(moment, text, (ship.at, (ship.at[0] + x, ship.at[1] + y)))
                )


def _keep_nearest(misses: dict[str, NearMiss], whose: str, miss: NearMiss) -> None:
    misses[whose] = min(misses.get(whose, miss), miss, key=lambda each: each.gap)


def _less(point: Point, origin: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]
