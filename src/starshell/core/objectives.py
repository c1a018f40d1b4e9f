"""Objectives as a scenario writes them: harm done, ships sunk, zones reached and held."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from starshell.core.errors import Fault, KeyPath
from starshell.core.geometry import Corners, Point, inside, outline_of
from starshell.core.hints import Goal, about, only_for
from starshell.core.scenario import Label
from starshell.core.scene import Area

ZoneFaults = Callable[[Corners | None, KeyPath], Iterable[Fault]]

ZONED = ("reach", "hold")
ROLE = about("Count only units of this kind.")
OBJECTIVES = Meta(max_length=20, description="With none, it scores for the enemy's losses.")


class AnyObjective(Struct, frozen=True):
    """What an objective is in any game. A ruleset narrows `kind` and `role` to its own words."""

    kind: str
    points: Annotated[int, Meta(ge=-1000, le=1000), about("For each unit, or each point of harm.")] = 1
    role: str | None = None
    zone: Annotated[Goal | None, about("To be reached or held."), only_for(*ZONED)] = None
    place: Annotated[Label, about("What the zone is called."), only_for(*ZONED)] = "the goal"
    decisive: Annotated[bool, about("The game ends when none that could reach it is left."), only_for("reach")] = False

    def form_faults(self) -> Iterator[Fault]:
        if (self.zone is not None) != (self.kind in ZONED):
            yield Fault(("zone",), f"a {self.kind!r} objective {'takes no' if self.zone else 'needs a'} zone")
        if self.decisive and self.kind != "reach":
            yield Fault(("decisive",), "only a 'reach' objective can be decisive")


class Objective(AnyObjective, frozen=True):
    kind: Annotated[
        Literal["harm", "sink", "reach", "hold"],
        about("Harm or sink the enemy, reach a zone and leave the table, or hold a zone at the end."),
    ]

    def counts(self, role: str) -> bool:
        return self.role in (None, role)

    def is_haven(self, role: str, at: Point) -> bool:
        return self.kind == "reach" and self.zone is not None and self.counts(role) and inside(at, self.zone)

    def faults(self, ours: Iterable[str], theirs: Iterable[str]) -> Iterator[Fault]:
        """Given the roles in each side's force."""
        yield from self.form_faults()
        has_zone = self.kind in ZONED
        if self.role and self.role not in (ours if has_zone else theirs):
            yield Fault(("role",), f"{'this side' if has_zone else 'the enemy'} has no {self.role}")


def faults_in(
    objectives: Iterable[Objective], zone_faults: ZoneFaults, ours: Sequence[str], theirs: Sequence[str]
) -> Iterator[Fault]:
    for place, objective in enumerate(objectives):
        for fault in (*zone_faults(objective.zone, ("zone",)), *objective.faults(ours, theirs)):
            yield fault.under("objectives", place)


class Victory(Struct):
    margin: Annotated[int, Meta(ge=1), about("The lead in points that wins. Less is a draw.")] = 1


def goals(objectives: Iterable[AnyObjective]) -> Iterator[Area]:
    """Their zones, for a chart."""
    return (Area(kind="goal", outline=outline_of(each.zone), label=each.place) for each in objectives if each.zone)
