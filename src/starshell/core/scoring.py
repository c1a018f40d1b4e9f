"""When a game of ships is over and what each side has scored, and how any game's winner is declared."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from starshell.core.geometry import Point, inside
from starshell.core.objectives import Objective
from starshell.core.rulings import Ruling, Term
from starshell.core.words import counted
from starshell.core.world import Result, Umpire

AnyUmpire = Umpire[Any, Any, Any, Any]


class Fortune(NamedTuple):
    """How one unit has fared."""

    role: str
    fate: str
    at: Point
    harm: int


class Fleet(NamedTuple):
    name: str
    objectives: Sequence[Objective]
    units: Sequence[Fortune]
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

    def end_if_over(self, umpire: AnyUmpire, fleets: dict[str, Fleet], margin: int, time_is_up: bool) -> None:
        reason = next(filter(None, map(self._why_over, fleets.values())), "Time is up." if time_is_up else None)
        if reason:
            pairs = zip(fleets.items(), reversed(fleets.values()), strict=True)
            scores = {side: self._score(ours, theirs) for (side, ours), theirs in pairs}
            declare(umpire, reason, scores, margin, self.end_clause)

    def _why_over(self, fleet: Fleet) -> str | None:
        afloat = [each for each in fleet.units if each.fate == "afloat"]
        for objective in fleet.objectives:
            if objective.decisive and not any(objective.counts(each.role) for each in afloat):
                return f"{fleet.name}: no {objective.role or self.unit} is still at sea."
        return None if afloat or fleet.unfinished else f"{fleet.name}: no {self.unit} is left in the action."

    def _score(self, ours: Fleet, theirs: Fleet) -> Ruling:
        achieved = ((each, *self._achieved(each, ours.units, theirs.units)) for each in ours.objectives)
        terms = (Term(times * each.points, words, self.clause, "house") for each, times, words in achieved)
        return Ruling(ours.name, (*terms, *ours.more_points))

    def _achieved(self, objective: Objective, ours: Sequence[Fortune], theirs: Sequence[Fortune]) -> tuple[int, str]:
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
