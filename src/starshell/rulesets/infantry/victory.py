"""Rule 9.2: objectives, and who has won."""

from starshell.core.geometry import inside
from starshell.core.rulings import Ruling, Term
from starshell.core.scoring import declare
from starshell.core.words import counted
from starshell.rulesets.infantry.fog import look_round, take_off
from starshell.rulesets.infantry.scenario import Objective
from starshell.rulesets.infantry.world import Own, Setting, Stand, Umpire, World


def describe(objective: Objective) -> str:
    points, what = counted(objective.points, "point"), objective.role or "stand"
    return {
        "kill": f"{points} for each enemy {what} killed.",
        "reach": f"{points} for each {objective.role or 'fighting stand'} of yours that reaches {objective.place}.",
        "hold": f"{points} for outnumbering the enemy in {objective.place} at the end, leaving out the suppressed.",
    }[objective.kind]


def _arrived(setting: Setting, objective: Objective, stand: Stand) -> bool:
    sent = objective.kind == "reach" and objective.counts(setting.class_of(stand))
    return sent and objective.zone is not None and inside(stand.at, objective.zone)


def leave_if_safe(umpire: Umpire, stand: Stand) -> None:
    for objective in umpire.world.sides[stand.side].objectives:
        if stand.fate == "fighting" and stand.nerve == "steady" and _arrived(umpire.setting, objective, stand):
            look_round(umpire)
            take_off(umpire, stand, "safe")
            umpire.tell(stand.side, f"{stand.name} reaches {objective.place}, and leaves the table.", "9.2")


def _can_fight(setting: Setting, own: Own) -> list[Stand]:
    return [stand for stand in own.fighting if setting.class_of(stand).fights]


def _why_over(setting: Setting, side: str, own: Own) -> str | None:
    for objective in own.objectives:
        if objective.decisive and not any(objective.counts(setting.class_of(each)) for each in own.fighting):
            return f"{setting.names[side]}: no {objective.role or 'stand'} is still on its way."
    return None if _can_fight(setting, own) else f"{setting.names[side]}: nobody is left to fight."


def _achieved(setting: Setting, objective: Objective, ours: Own, theirs: Own) -> tuple[int, str]:
    def counting(own: Own, fate: str) -> list[Stand]:
        return [each for each in own.stands.values() if each.fate == fate and objective.counts(setting.class_of(each))]

    # With the enemy gone there is nothing to stop them, so neither side gains by leaving early.
    unopposed = counting(ours, "fighting") if not _can_fight(setting, theirs) else []
    what = objective.role or "stand"
    if objective.kind == "kill":
        killed = len(counting(theirs, "killed"))
        return killed, f"{counted(killed, f'enemy {what}')} killed"
    if objective.kind == "reach":
        safe = sum(_arrived(setting, objective, each) for each in counting(ours, "safe")) + len(unopposed)
        return safe, f"{safe} brought to {objective.place}"
    assert objective.zone
    for_us, for_them = (
        sum(each.nerve != "suppressed" and inside(each.at, objective.zone) for each in stands)
        for stands in (counting(ours, "fighting"), _can_fight(setting, theirs))
    )
    holds = for_us > for_them or bool(unopposed)
    return holds, f"{objective.place} {'held' if holds else 'not held'}, with {for_us} against {for_them}"


def end_if_over(umpire: Umpire) -> None:
    setting, world = umpire.setting, umpire.world
    reasons = [_why_over(setting, side, own) for side, own in world.sides.items()]
    if world.common.minutes >= setting.ends:
        reasons.append(f"It is {setting.time(world.common.minutes)}, and time is up.")
    if reason := next(filter(None, reasons), None):
        scores = {}
        for side, own in world.sides.items():
            achieved = ((each, *_achieved(setting, each, own, umpire.enemy(side))) for each in own.objectives)
            terms = (Term(times * each.points, words, "9.2", "house") for each, times, words in achieved)
            scores[side] = Ruling(setting.names[side], tuple(terms))
        declare(umpire, reason, scores, setting.margin, "9.2")


def measures(world: World) -> dict[str, float]:
    return {"flares": world.common.flares_fired}
