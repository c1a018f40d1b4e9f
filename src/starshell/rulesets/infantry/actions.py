"""What a player's answers mean. An order and its preview both read them here."""

from typing import Any, NamedTuple, cast

from starshell.core.geometry import Point
from starshell.core.inputs import NONE, Answers, Barred
from starshell.rulesets.infantry.bases import snap
from starshell.rulesets.infantry.choices import (
    Target,
    firers_with,
    movers_with,
    searchers_with,
    targets,
    why_not_recon,
    why_unseen,
)
from starshell.rulesets.infantry.ground import Feature
from starshell.rulesets.infantry.light import VeryShot, very_flare_for, very_flare_toward
from starshell.rulesets.infantry.missions import Mission
from starshell.rulesets.infantry.movement import Move, plan
from starshell.rulesets.infantry.reaction import Reaction, is_ambush, passing
from starshell.rulesets.infantry.world import Contact, Knowledge, Stand, Stir


class Fire(NamedTuple):
    firers: list[Stand]
    target: Target
    flare: VeryShot | None


class Recon(NamedTuple):
    firers: list[Stand]
    feature: Feature


class Action:
    """One stand's action. Where a point turns out to be of no use, a reader gives the reason, and nothing is done."""

    def __init__(self, known: Knowledge, answers: Answers) -> None:
        self.known, self._answers = known, answers
        self.stand = known.own.stands[str(answers["stand"])]
        self.name: str = self["action"]

    def __getitem__(self, name: str) -> Any:
        """The prompt has checked each value's type."""
        return self._answers.get(f"{self.stand.id}.{name}")

    def point(self, name: str) -> Point:
        return snap(self[name])

    def moves(self) -> list[Move]:
        aim = self.known.own.contacts[self["enemy"]].at if self.name == "assault" else self.point("to")
        return plan(self.known, movers_with(self.known, self.stand, self["with"] or "alone"), aim)

    def fire(self) -> Fire:
        known = self.known
        target = next(each for each in targets(known) if each.id == self["target"])
        firers, flare = firers_with(known, self.stand, self["joined"] or "alone", target), None
        if self["flare"] == "point":
            flare = very_flare_toward(known, self.point("flare-at"))
        elif self["flare"] == "best" and isinstance(target, Contact):
            flare = very_flare_for(known, [each.at for each in firers], target)
        return Fire(firers, target, flare)

    def recon(self) -> Recon | Barred:
        feature = self.known.setting.ground.cover_at(self.point("at"))
        if feature is None or self.point("at") == self.stand.at:
            return Barred("choose a feature that a stand could hide in", "2.3")
        barred = why_not_recon(self.known, self.stand, feature)
        return barred or Recon(searchers_with(self.known, self.stand, self["with"] or "alone", feature), feature)

    def mission(self) -> Mission | Barred:
        at, battery = self.point("at"), self.known.own.batteries[int(self["battery"].removeprefix("b")) - 1]
        if at == self.stand.at:
            return Barred("choose the point that it is to fall on", "6.1")
        return why_unseen(self.known, self.stand.at, at, "6.1") or Mission(self.stand, battery, self["round"], at)


def take_standing_orders(known: Knowledge, answers: Answers) -> None:
    """Rule 4.7. They go along with any order, and cost nothing."""
    own = known.own
    for stand in own.fighting:
        if reacts := answers.get(f"{stand.id}.reacts"):
            scope, flare = answers.get(f"{stand.id}.order-for"), answers.get(f"{stand.id}.flare-first")
            for each in own.fighting:
                if each is stand or scope == "all" or (scope == "platoon" and each.platoon == stand.platoon):
                    each.reacts, each.flare_first = cast(Any, reacts), flare == "yes" if flare else each.flare_first
    own.is_asked = answers.get("reactions") == "ask"
    if own.luciole and isinstance(over := answers.get("luciole"), tuple):
        own.luciole.over = snap(over)


def reactions_from(known: Knowledge, stir: Stir, answers: Answers) -> list[Reaction]:
    reactions = []
    for firer in known.own.fighting:
        if (chosen := str(answers.get(f"{firer.id}.fires", NONE))) != NONE:
            way, step = map(int, chosen.split("."))
            ambush = is_ambush(known, firer, passing(known.own.contacts[stir.ways[way].stand], stir, way, step))
            reactions.append(Reaction(step, way, firer, ambush, answers.get(f"{firer.id}.flare-first") == "yes"))
    return reactions
