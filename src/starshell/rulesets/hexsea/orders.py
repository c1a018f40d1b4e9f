"""What a player is asked for a unit, and what his answers mean."""

from collections.abc import Iterator
from functools import partial

from starshell.core.inputs import (
    NONE,
    About,
    Answers,
    AnyInput,
    Barred,
    Choice,
    Option,
    PieceChoice,
    PlaceChoice,
    When,
    about_unit,
    option,
)
from starshell.core.prompt import Ask, Form, Forms
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.combat import aim, occupied_around, why_not_fight
from starshell.rulesets.hexsea.movement import Route, routes
from starshell.rulesets.hexsea.tables import SUBMERGED, WEAPONS, Level
from starshell.rulesets.hexsea.world import Knowledge, Unit

ACT, FIGHT, SPOT, MINE, ALL_WAIT = "act", "fight", "spot", "mine", "all-wait"
LEVELS: tuple[Level, ...] = ("air", "surface", "undersea", "deep")

HINT = "Tap a numbered hex to move there, and an enemy to fire first. One that holds fire is asked again after moving."


def ask(known: Knowledge) -> Ask | None:
    own = known.own
    if not known.waited_for:
        return None
    free = [own.units[own.activation.unit]] if own.activation else [unit for unit in own.afloat if not unit.acted]
    busy = Barred("another unit is in the middle of its move" if own.activation else "it has acted this turn", "1.1")
    ids = {unit.id for unit in free}
    options = [option(unit.id, unit.name, None if unit.id in ids else busy) for unit in own.afloat]
    who = PieceChoice(id="unit", label="Unit", clause="1.1", options=options, default=free[0].id)
    if own.activation:
        weapons = _weapons(known, free[0], own.activation.used, {})
        return Ask(title=f"{free[0].name} has moved, and may fire.", inputs=[who, *weapons])
    inputs: list[AnyInput | Form] = [who, *(Form({"unit": [each.id]}, partial(_form, known, each)) for each in free)]
    if free[1:]:
        rest = [Option(NONE, "Ask me for the rest"), Option(ALL_WAIT, "The rest stay as they are")]
        inputs.append(
            Choice(id="rest", label="Then", clause="1.1", group="The other units", options=rest, default=NONE)
        )
    return Ask(title="Choose a unit, and move or fire.", inputs=Forms(*inputs), hint=HINT if known.turn == 1 else "")


def _about(unit: Unit, name: str, label: str, clause: str, when: When | None = None) -> About:
    return about_unit(unit.id, name, label, clause, chosen_by="unit", when=when)


def _form(known: Knowledge, unit: Unit) -> Iterator[AnyInput]:
    setting = known.setting
    opponents = [option(each.id, setting.name_of(each), why_not_fight(unit, each)) for each in known.own.in_sight]
    in_reach = [each for each in opponents if not each.barred]
    alone = None if in_reach else Barred("no enemy is in its hex and on its level", "3.8")
    duties = [
        Option(ACT, "Move and fire"),
        option(FIGHT, "Fight hand to hand", alone),
        option(SPOT, "Spot for rockets", _why_not_spot(known, unit)),
    ]
    yield Choice(**_about(unit, "duty", "Action", "1.1"), options=duties, default=ACT)
    if in_reach:
        yield PieceChoice(
            **_about(unit, "opponent", "Against", "1.5", {"duty": [FIGHT]}), options=opponents, default=in_reach[0].id
        )
    yield from _moves(known, unit)
    yield from _weapons(known, unit, [], {"duty": [ACT]})


def _why_not_spot(known: Knowledge, unit: Unit) -> Barred | None:
    if unit.level in SUBMERGED:
        return Barred("there is no indirect fire through water", "3.3")
    if unit.jammed:
        return Barred("it is jammed", "1.5")
    friends = (each for each in known.own.afloat if each is not unit)
    has_rockets = any(kind == "R" for each in friends for kind, _, _ in known.setting.type_of(each).weapons)
    return None if has_rockets else Barred("no friend has rockets", "1.5")


def _moves(known: Knowledge, unit: Unit) -> Iterator[AnyInput]:
    reached: dict[Level, list[tuple[int, hexes.Hex]]] = {level: [] for level in LEVELS}
    for (at, level), route in routes(known, unit).items():
        reached[level].append((route.cost, at))
    shown = LEVELS[:1] if unit.level == "air" else LEVELS[1:]
    too_far = Barred("it cannot get there this turn", "2.2")
    options = [option(level, level.capitalize(), None if reached[level] else too_far) for level in shown]
    yield Choice(**_about(unit, "level", "Ends at", "2.2", {"duty": [ACT]}), options=options, default=unit.level)
    yield from (_places(unit, level, ways) for level, ways in reached.items() if ways)


def _places(unit: Unit, level: Level, ways: list[tuple[int, hexes.Hex]]) -> PlaceChoice:
    places = {hexes.name(at): (hexes.centre(at), cost) for cost, at in sorted(ways)}
    return PlaceChoice(
        **_about(unit, f"to.{level}", "Moves to", "2.1", {"level": [level]}),
        options=[Option(name, f"{name}, {cost} MP") for name, (_, cost) in places.items()],
        places=places,
        default=next(iter(places)),
    )


def _weapons(known: Knowledge, unit: Unit, used: list[int], when: When) -> Iterator[Choice]:
    setting, occupied = known.setting, occupied_around(known, unit)
    for weapon, (kind, _, _) in enumerate(setting.type_of(unit).weapons):
        if weapon in used:
            continue
        options = [Option(NONE, "Hold fire")]
        if unit.mines and unit.at not in setting.land and not unit.disarmed:
            options.append(Option(MINE, "Lay a mine here instead"))
        for contact in known.own.contacts.values():
            if contact.fate == "afloat":
                need = Barred("it is disarmed", "1.4") if unit.disarmed else aim(known, unit, weapon, contact, occupied)
                options.append(option(contact.id, setting.name_of(contact), need if isinstance(need, Barred) else None))
        yield PieceChoice(
            **_about(unit, f"weapon{weapon + 1}", WEAPONS[kind].capitalize(), "1.3", when),
            options=options,
            default=NONE,
        )


def has_firing_choice(known: Knowledge, unit: Unit, used: list[int]) -> bool:
    return any(choice.allowed[1:] for choice in _weapons(known, unit, used, {}))


def weapons_from(known: Knowledge, unit: Unit, answers: Answers) -> dict[int, str]:
    """Each firing action that is used: its target, or `MINE`."""
    weapons = range(len(known.setting.type_of(unit).weapons))
    return {
        each: str(target) for each in weapons if (target := answers.get(f"{unit.id}.weapon{each + 1}", NONE)) != NONE
    }


def route_from(known: Knowledge, unit: Unit, answers: Answers) -> Route | None:
    if (level := answers.get(f"{unit.id}.level")) is None:
        return None
    to = answers[f"{unit.id}.to.{level}"]
    return next(route for (at, there), route in routes(known, unit).items() if there == level and hexes.name(at) == to)
