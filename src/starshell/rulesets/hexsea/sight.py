"""Rules 1.5, 3.1 and 3.2: what comes between two units."""

from collections.abc import Iterable

from starshell.rulesets.hexsea.hexes import Hex, between, touched
from starshell.rulesets.hexsea.tables import SUBMERGED
from starshell.rulesets.hexsea.world import Piece, Setting


def surface_hexes(pieces: Iterable[Piece]) -> set[Hex]:
    return {piece.at for piece in pieces if piece.level == "surface"}


def obstacle(setting: Setting, one: Piece, other: Piece, occupied: set[Hex], torpedo: bool = False) -> str | None:
    """What blocks the line, if anything does. Along a hex side, both hexes must block."""
    levels, hexes, land = (one.level, other.level), setting.hexes, setting.land
    units = occupied if levels == ("surface", "surface") else set()
    crossed = touched(one.at, other.at) if one.at < other.at else touched(other.at, one.at)
    if crossed.isdisjoint(land) and crossed.isdisjoint(units):
        return None
    under_water = one.level in SUBMERGED or other.level in SUBMERGED
    overhead = "air" in levels and not under_water and not torpedo
    ashore = one.at in land and other.at in land
    ground = {at for at in crossed & land if (hexes[at] == "high" if overhead else hexes[at] != "clear" or not ashore)}
    blocking = ground | (crossed & units)
    for passed in between(one.at, other.at) if blocking else ():
        if blocking.issuperset(passed):
            return "land" if ground.issuperset(passed) else "another unit"
    return None
