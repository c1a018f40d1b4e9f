"""Objectives that games of ships share: harm done, ships sunk, zones reached and held."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from starshell.core.errors import Fault, KeyPath
from starshell.core.geometry import Corners, Point, inside
from starshell.core.hints import Goal, about, only_for
from starshell.core.rulings import Ruling, Term
from starshell.core.scenario import Label
from starshell.core.words import counted
from starshell.core.world import Result, Umpire

AnyUmpire = Umpire[Any, Any, Any, Any]
ZoneFaults = Callable[[Corners | None, KeyPath], Iterable[Fault]]

ZONED = ("reach", "hold")
ROLE = about("Count only units of this kind.")
OBJECTIVES = Meta(max_length=20, description="With none, it scores for the enemy's losses.")


class Aim(Struct, frozen=True):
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


class Objective(Aim, frozen=True):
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


class Standing(NamedTuple):
    """How one unit has fared."""

    role: str
    fate: str
    at: Point
    harm: int


class Force(NamedTuple):
    name: str
    objectives: Sequence[Objective]
    units: Sequence[Standing]
    unfinished: bool = False
    """Whether it has something still to be heard from, such as a torpedo running."""
    more_points: Sequence[Term] = ()


class Scoring(NamedTuple):
    """A ruleset's words and clauses for it."""

    unit: str
    harm: str
    clause: str
    end_clause: str
    sunk: str = "sunk"

    def describe(self, objective: Objective) -> str:
        points, what = counted(objective.points, "point"), objective.role or self.unit
        return {
            "harm": f"{points} for each {self.harm} that an enemy {what} loses.",
            "sink": f"{points} for each enemy {what} {self.sunk}.",
            "reach": f"{points} for each {what} of yours that reaches {objective.place}.",
            "hold": f"{points} for each {what} of yours in {objective.place} at the end.",
        }[objective.kind]

    def end_if_over(self, umpire: AnyUmpire, forces: dict[str, Force], margin: int, time_is_up: bool) -> None:
        reason = next(filter(None, map(self._why_over, forces.values())), "Time is up." if time_is_up else None)
        if reason:
            pairs = zip(forces.items(), reversed(forces.values()), strict=True)
            scores = {side: self._score(ours, theirs) for (side, ours), theirs in pairs}
            declare(umpire, reason, scores, margin, self.end_clause)

    def _why_over(self, force: Force) -> str | None:
        afloat = [each for each in force.units if each.fate == "afloat"]
        for objective in force.objectives:
            if objective.decisive and not any(objective.counts(each.role) for each in afloat):
                return f"{force.name}: no {objective.role or self.unit} is still at sea."
        return None if afloat or force.unfinished else f"{force.name}: no {self.unit} is left in the action."

    def _score(self, ours: Force, theirs: Force) -> Ruling:
        achieved = ((each, *self._achieved(each, ours.units, theirs.units)) for each in ours.objectives)
        terms = (Term(times * each.points, words, self.clause, "house") for each, times, words in achieved)
        return Ruling(ours.name, (*terms, *ours.more_points))

    def _achieved(self, objective: Objective, ours: Sequence[Standing], theirs: Sequence[Standing]) -> tuple[int, str]:
        # With the enemy gone there is nothing to stop them, so a side gains nothing by running away early.
        unopposed = all(each.fate != "afloat" for each in theirs)
        ours, theirs = ([each for each in side if objective.counts(each.role)] for side in (ours, theirs))
        afloat, what = [each for each in ours if each.fate == "afloat"], objective.role or self.unit
        match objective.kind:
            case "harm":
                harm = sum(each.harm for each in theirs)
                return harm, f"enemy losses: {harm} × a {self.harm}"
            case "sink":
                sunk = sum(each.fate == "sunk" for each in theirs)
                return sunk, f"{counted(sunk, f'enemy {what}')} {self.sunk}"
            case "reach":
                arrived = (each.fate == "safe" and objective.is_haven(each.role, each.at) for each in ours)
                safe = sum(arrived) + unopposed * len(afloat)
                return safe, f"{counted(safe, what)} brought to {objective.place}"
            case "hold":
                assert objective.zone
                there = sum(unopposed or inside(each.at, objective.zone) for each in afloat)
                return there, f"{counted(there, what)} holding {objective.place}"


def declare(umpire: AnyUmpire, reason: str, scores: dict[str, Ruling], margin: int, clause: str) -> None:
    behind, leader = sorted(scores, key=lambda side: scores[side].total)
    high, low = scores[leader].total, scores[behind].total
    winner = leader if high - low >= margin else None
    umpire.world.result, umpire.world.waiting_for = Result(winner, reason, scores), []
    verdict = f"Victory to {scores[leader].title}" if winner else "A draw"
    umpire.announce(f"{reason} {verdict}, {high:g} to {low:g}.", clause, "turn", tuple(scores.values()))
