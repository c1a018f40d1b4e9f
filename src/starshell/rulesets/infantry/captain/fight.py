"""The captain's gambles: fire, assaults and rallies, any of which may cost the initiative."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from starshell.core.inputs import Answers
from starshell.rulesets.infantry.captain.plans import Plan, danger, haste, holds_fire
from starshell.rulesets.infantry.choices import Target, Together, joining, movers_with, targets, why_not_target
from starshell.rulesets.infantry.combat import Bonuses, chance_to_win, engaged
from starshell.rulesets.infantry.fire import chance_to_suppress, is_safe_in_cover, shot_at, why_silent
from starshell.rulesets.infantry.light import UNDER_HIGH, light_from
from starshell.rulesets.infantry.movement import plan, way_of, why_not_move
from starshell.rulesets.infantry.rally import chance_to_rally, need_of
from starshell.rulesets.infantry.reaction import flare_before
from starshell.rulesets.infantry.shooting import shot_at_flare
from starshell.rulesets.infantry.world import Contact, Flare, Knowledge, Stand

CHARGE = 12
"""Inches. He assaults from no further."""
WAYS_TO_JOIN: tuple[Together, ...] = ("crossfire", "group")


def plans(known: Knowledge) -> Iterator[Plan]:
    stands = known.own.fighting
    for stand in stands:
        if stand.nerve != "steady":
            urgency = 0.9 if stand.nerve == "suppressed" else 0.7 if known.side == known.setting.attacker else 0.4
            yield Plan(urgency * chance_to_rally(need_of(known, stand)), stand, {"action": "rally"})
        if known.setting.class_of(stand).role == "squad" and not why_not_move(known, stand):
            near = [each for each in known.own.marked if dist(each.at, stand.at) < CHARGE]
            for enemy in sorted(near, key=lambda each: dist(each.at, stand.at))[:2]:
                yield from _assault(known, stand, enemy)
    firers = [each for each in stands if not why_silent(known, each)]
    for target in targets(known):
        able = [each for each in firers if not why_not_target(known, each, target, stands)]
        # One lead from each platoon is enough, since the rest join him.
        for lead in {each.platoon or each.id: each for each in able}.values():
            yield from _fire(known, lead, target, {each.id for each in able})


def _assault(known: Knowledge, stand: Stand, enemy: Contact) -> Iterator[Plan]:
    setting, marked = known.setting, known.own.marked
    movers = movers_with(known, stand, "group")
    ends = [way_of(setting, move, marked).points[-1] for move in plan(known, movers, enemy.at)]
    ours, theirs = engaged(setting, [replace(each, at=end) for each, end in zip(movers, ends, strict=True)], marked)
    values: Answers = {"action": "assault", "enemy": enemy.id, "with": "group"}
    if ours:
        wins = float(chance_to_win(Bonuses.between(setting, ours, theirs).edge))
        if wins >= (0.8 - 0.35 * haste(known) if known.side == setting.attacker else 0.75):
            yield Plan(min(0.99, 1.2 * wins * (1 - danger(known, stand, ends[0]) / 2)), stand, values)


def _fire(known: Knowledge, lead: Stand, target: Target, able: set[str]) -> Iterator[Plan]:
    book = known.setting.book
    helpers = {way: [each for each in joining(known, lead, way, target) if each.id in able] for way in WAYS_TO_JOIN}
    joined = max(helpers, key=lambda way: len(helpers[way]))
    firers = [lead, *helpers[joined]]
    values: Answers = {"action": "fire", "target": target.id, "joined": joined}
    if isinstance(target, Flare):
        shots, weight = [shot_at_flare(each) for each in firers], _harm_done_by(known, target)
    else:
        shots, weight = [shot_at(known, each, target) for each in firers], _worth_of(known, target)
        if flare_before(known, lead, target, shots[0]):
            shots, values["flare"] = [replace(each, light=UNDER_HIGH) for each in shots], "best"
    chance = chance_to_suppress(shots, book)
    if weight and chance >= max(_least_chance(known, each) for each in firers):
        yield Plan(min(0.99, chance * weight), lead, values)


def _least_chance(known: Knowledge, firer: Stand) -> float:
    """For which he will give up a stand's hiding, or the safety of its cover."""
    if not (firer.hidden or is_safe_in_cover(known, firer)):
        return 0.01
    return (0.5 if holds_fire(known, firer) else 0.3) - 0.2 * haste(known)


def _worth_of(known: Knowledge, target: Contact) -> float:
    kind = known.setting.class_of(target)
    worth = 1.5 if kind.armoured else 1.2 if kind.role == "gun" else 1.0 if kind.fights else 0.8
    return worth * (1.3 if target.nerve == "suppressed" else 1)


def _harm_done_by(known: Knowledge, flare: Flare) -> float:
    """A flare is worth shooting at while it shows up more of his stands than of the enemy's."""

    def shown(stands: list[Stand] | list[Contact]) -> int:
        ground = known.setting.ground
        return sum(not ground.cover_at(each.at) and bool(light_from(known, flare, each.at, each)) for each in stands)

    return min(1.2, 0.5 * max(0, shown(known.own.fighting) - shown(known.own.in_sight)))
