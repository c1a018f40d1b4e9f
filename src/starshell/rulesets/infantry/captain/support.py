"""What the captain can do without risking the initiative: fire missions, and the searchlight."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from starshell.rulesets.infantry.captain.plans import Plan, danger_of, goal_for
from starshell.rulesets.infantry.choices import why_dark, why_not_light
from starshell.rulesets.infantry.fire import chance_to_suppress, why_not, why_silent
from starshell.rulesets.infantry.light import light_on
from starshell.rulesets.infantry.missions import Mission, Round, under_fire, why_not_call
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.world import Contact, Knowledge, Stand, Stir, is_night


def plans(known: Knowledge) -> Iterator[Plan]:
    for stand in known.own.fighting:
        if known.setting.class_of(stand).observer and not why_not_call(known, stand):
            yield from _missions(known, stand)
        if stand.searchlight and not why_dark(known, stand) and all(e.lamp != stand.at for e in known.common.beams):
            yield from _lamp(known, stand)


def _in_the_dark(known: Knowledge) -> list[Contact]:
    """The enemies that light would help against."""
    friends, ground = known.own.fighting, known.setting.ground
    firers = [each for each in friends if not (why_silent(known, each) or each.night_sights)]
    upright = (
        each for each in known.own.in_sight if is_night(known) and not (each.hugging or ground.cover_at(each.at))
    )
    return [
        each
        for each in upright
        if any(not (light_on(known, firer.at, each) or why_not(known, firer, friends, each)) for firer in firers)
    ]


def _missions(known: Knowledge, observer: Stand) -> Iterator[Plan]:
    own, setting = known.own, known.setting
    seen = [each for each in own.in_sight if each.at != observer.at and sees(known, observer.at, each.at)]
    dark = _in_the_dark(known) if seen else []

    def call(worth: float, number: int, shell: Round, target: Contact) -> Plan:
        return Plan(worth, observer, {"action": "mission", "battery": f"b{number}", "round": shell, "at": target.at})

    for number, battery in enumerate(own.batteries, 1):
        for target in seen if battery.missions else ():
            struck = under_fire(known, Mission(observer, battery, "shell", target.at), [*own.marked, *own.fighting])
            harm = sum(chance_to_suppress([s], setting.book) * (-2 if isinstance(e, Stand) else 1) for e, s in struck)
            if harm >= 0.25:
                yield call(harm, number, "shell", target)
            if (lit := sum(dist(each.at, target.at) < setting.rules.low_flare.radius for each in dark)) >= 2:
                yield call(0.3 * lit, number, "flare", target)
            if _should_blind(known, target):
                yield call(0.7, number, "smoke", target)


def _should_blind(known: Knowledge, enemy: Contact) -> bool:
    """A gun that covers squads which have still to move."""
    if known.setting.class_of(enemy).role != "gun" or enemy.nerve == "suppressed":
        return False

    def is_near_goal(stand: Stand) -> bool:
        goal = goal_for(known, stand) if stand.nerve == "steady" and not stand.moves else None
        return goal is not None and dist(goal, stand.at) < 20

    waiting = (each for each in known.own.fighting if is_near_goal(each))
    return sum(not why_not(known, enemy, (), replace(each, has_fired=True)) for each in waiting) >= 3


def _lamp(known: Knowledge, carrier: Stand) -> Iterator[Plan]:
    dark = [each for each in _in_the_dark(known) if not why_not_light(known, carrier, each)]
    stir = Stir.on_the_spot("lamp", carrier)
    if dark and (
        known.setting.class_of(carrier).armoured or danger_of(known, stir, replace(carrier, has_fired=True)) < 0.6
    ):
        yield Plan(0.2, carrier, {"action": "lamp", "lights": min(dark, key=lambda each: dist(each.at, carrier.at)).id})
