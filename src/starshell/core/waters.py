"""What can be wrong with the places in a scenario that is played on a sea with land in it."""

from collections.abc import Iterator, Sequence

from starshell.core.errors import Fault, KeyPath
from starshell.core.geometry import Corners, Point, within
from starshell.core.land import Land, is_simple
from starshell.core.scenario import Shore, Table


class Waters:
    def __init__(self, table: Table, terrain: Sequence[Shore]) -> None:
        self._table = table
        self._land = Land([shore.outline for shore in terrain if is_simple(shore.outline)])
        self._taken: set[Point] = set()

    def start_faults(self, at: Point) -> Iterator[Fault]:
        """For a unit's `at`, which no later one may then have."""
        yield from self._table.faults([at], ("at",))
        if (is_ashore := self._land.covers(at)) or at in self._taken:
            yield Fault(("at",), f"[{at[0]:g}, {at[1]:g}] is {'on land' if is_ashore else 'taken already'}")
        self._taken.add(at)

    def zone_faults(self, zone: Corners | None, path: KeyPath) -> Iterator[Fault]:
        if zone:
            yield from self._table.faults(zone, path)
            if all(self._land.covers(within(zone, x / 8, y / 8)) for x in range(9) for y in range(9)):
                yield Fault(path, "this zone is all land")
