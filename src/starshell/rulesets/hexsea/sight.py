"""Rules 1.5, 3.1 and 3.2: what comes between two units."""

from collections.abc import Iterable

from starshell.rulesets.hexsea.hexes import Hex, between
from starshell.rulesets.hexsea.tables import SUBMERGED
from starshell.rulesets.hexsea.world import Piece, Setting


def surface_hexes(pieces: Iterable[Piece]) -> set[Hex]:
    return {piece.at for piece in pieces if piece.level == "surface"}


def obstacle(setting: Setting, one: Piece, other: Piece, occupied: set[Hex], torpedo: bool = False) -> str | None:
    """What blocks the line, if anything does. Along a hex side, both hexes must block."""
    levels, hexes, land = (one.level, other.level), setting.hexes, setting.land
    under_water = one.level in SUBMERGED or other.level in SUBMERGED
    overhead = "air" in levels and not under_water and not torpedo
    ashore = one.at in land and other.at in land

    def is_land(at: Hex) -> bool:
        return at in land and (hexes[at] == "high" if overhead else hexes[at] != "clear" or not ashore)

    units = occupied if levels == ("surface", "surface") else set()
    for passed in between(one.at, other.at):
        if all(at in units or is_land(at) for at in passed):
            return "land" if all(map(is_land, passed)) else "another unit"
    return None
