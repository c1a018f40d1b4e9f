"""What a draft order of sections 9 and 10 would do, with the odds."""

from collections.abc import Iterator

from starshell.core.geometry import clamp
from starshell.core.inputs import Answers
from starshell.core.scene import Forecast, Preview, Shortcut, Track
from starshell.rulesets.coastal.aiming import attack_run, will_bear
from starshell.rulesets.coastal.aircraft import is_on_line, line_of
from starshell.rulesets.coastal.chart import piece_for
from starshell.rulesets.coastal.hunt_orders import pass_from
from starshell.rulesets.coastal.hunting import (
    attack_on,
    name_weapon,
    number_to_come_close,
    odds_of,
    weapons_of,
    why_not_attack,
)
from starshell.rulesets.coastal.planning import course_for
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge


def _odds(known: Knowledge, vessel: Vessel, weapon: str, target: Contact) -> Iterator[Forecast]:
    book, attack = known.setting.book, attack_on(known, vessel, weapon, target)
    need, odds = number_to_come_close(attack, book), odds_of(attack, book)
    what = f"{name_weapon(weapon).capitalize()} at {known.setting.name_of(target)}"
    if not target.marker:
        yield Forecast(f"{what}: a hit, if it is found.", "10.10", clamp((7 - need.total) / 6, 0.0, 1.0), (need,))
        return
    yield Forecast(f"{what}: some harm, by our house tables.", "10.4", float(1 - odds.get("none", 0)), (need,))
    yield Forecast("It sinks the boat outright, by our house tables.", "10.4", float(odds.get("sunk", 0)))


def preview_off_the_surface(known: Knowledge, vessel: Vessel, answers: Answers) -> Preview:
    setting = known.setting
    if vessel.fate != "airborne":
        return Preview(
            forecasts=[
                Forecast(f"{vessel.name} {'lies low' if vessel.under else 'submerges, and leaves a marker'}.", "9.3")
            ]
        )
    plane, weapon, target = pass_from(vessel, answers)
    drawn = Preview(pieces=[piece_for(setting, plane)], tracks=[Track("course", list(line_of(setting, plane)))])
    if contact := known.own.contacts.get(target):
        off_the_line = Forecast(f"{setting.name_of(contact)} is not on its line.", "10.10", warning=True)
        drawn.forecasts += (
            _odds(known, plane, weapon, contact) if is_on_line(setting, plane, contact) else [off_the_line]
        )
    for marker in known.own.markers:
        if weapons_of(plane) and not why_not_attack(known, plane, weapon, marker):
            drawn.shortcuts.append(
                Shortcut(
                    f"Attack {setting.name_of(marker)}",
                    {f"{plane.id}.through": marker.at, f"{plane.id}.{weapon}": marker.id},
                )
            )
    return drawn


def attack_forecasts(known: Knowledge, course: list[Vessel], attacks: dict[str, str]) -> Iterator[Forecast]:
    for weapon, target in attacks.items():
        marker = known.own.contacts[target]
        if will_bear(known, weapon, course, marker):
            yield from _odds(known, course[0], weapon, marker)
        else:
            yield Forecast(
                f"{name_weapon(weapon).capitalize()}: this course misses {known.setting.name_of(marker)}.",
                "10.1",
                warning=True,
            )


def attack_shortcuts(known: Knowledge, vessel: Vessel) -> Iterator[Shortcut]:
    for marker in known.own.markers:
        if run := attack_run(known, vessel, marker):
            weapon, helm, turns = run
            values: Answers = {f"{vessel.id}.course": course_for(helm, turns), f"{vessel.id}.{weapon}": marker.id}
            yield Shortcut(f"Run in on {known.setting.name_of(marker)}", values)
