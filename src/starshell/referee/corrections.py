"""What the umpire's seat may do: an ordinary prompt, made from a ruleset's `Corrections`."""

from typing import Any, cast

from msgspec.structs import replace

from starshell.core.geometry import Point, clamp, tidy
from starshell.core.inputs import NONE, Answers, AnyInput, Choice, Heading, Number, Option, PieceChoice, Spot
from starshell.core.prompt import Ask
from starshell.core.scene import Forecast, Preview, Scene, Track
from starshell.core.world import TABLE, UMPIRE, Figure, Umpire, World, knowledge_of
from starshell.referee.scenarios.loading import Loaded
from starshell.referee.table import bare_table

PLACE, DAMAGE, REVEAL = "place", "damage", "reveal"
WHAT = [Option(NONE, "Nothing"), Option(PLACE, "Position"), Option(DAMAGE, "Damage"), Option(REVEAL, "Reveal it")]


def ask(loaded: Loaded, world: World[Any, Any, Any]) -> Ask | None:
    units = [each for each in loaded.ruleset.roster(world) if each.in_play]
    if not (loaded.ruleset.corrections and units):
        return None
    names, table = loaded.scenario.names, bare_table(loaded, world)
    options = [Option(each.key, f"{each.name} ({names[each.side]})") for each in units]
    inputs: list[AnyInput] = [
        PieceChoice(id="unit", label="Unit", clause="", options=options, default=units[0].key),
        Choice(id="what", label="Correct", clause="", options=WHAT, default=NONE),
    ]
    corners = (0.0, 0.0), (table.width, table.depth)
    for unit in units:
        at = clamp(unit.at[0], 0.0, table.width), clamp(unit.at[1], 0.0, table.depth)
        place: list[AnyInput] = [
            Spot(id="at", label="Position", clause="", corners=corners, default=at),
            Heading(id="heading", label="Heading", clause="", default=unit.heading),
        ]
        damage: list[AnyInput] = [*_damage(loaded, world, unit)]
        for what, group in ((PLACE, place), (DAMAGE, damage)):
            when = {"unit": [unit.key], "what": [what]}
            inputs += [replace(each, id=f"{unit.key}.{each.id}", unit=unit.key, when=when) for each in group]
    hint = "Everyone is told that you have stepped in, and each side only what it may know of it."
    return Ask(title="Umpire's correction", inputs=inputs, verb="Correct", hint=hint)


def _damage(loaded: Loaded, world: World[Any, Any, Any], unit: Figure) -> list[Number | Choice]:
    assert loaded.ruleset.corrections
    return loaded.ruleset.corrections.damage(knowledge_of(unit.side, loaded.setting, world), unit.id)


def _chosen(loaded: Loaded, world: World[Any, Any, Any], answers: Answers) -> Figure:
    return next(each for each in loaded.ruleset.roster(world) if each.key == answers["unit"])


def make(loaded: Loaded, umpire: Umpire[Any, Any, Any, Any], answers: Answers) -> bool:
    """False if the answers leave everything as it is."""
    rules, unit = loaded.ruleset.corrections, _chosen(loaded, umpire.world, answers)
    assert rules
    values = {name.removeprefix(f"{unit.key}."): value for name, value in answers.items()}
    # The same words whatever was done, and to whom.
    umpire.announce("The umpire steps in.")
    if answers["what"] == REVEAL:
        enemy = next(side for side in loaded.sides if side != unit.side)
        umpire.tell(UMPIRE, f"You reveal {unit.name}.")
        umpire.tell(enemy, "The umpire shows you an enemy unit.", tone="contact")
        rules.reveal(umpire, unit)
        return True
    if answers["what"] == PLACE and (values["at"], values["heading"]) != (unit.at, unit.heading):
        umpire.tell(unit.side, f"The umpire corrects the position of {unit.name}.")
        rules.place(umpire, unit, tidy(cast(Point, values["at"])), cast(float, values["heading"]))
        return True
    inputs = _damage(loaded, umpire.world, unit) if answers["what"] == DAMAGE else []
    if changes := [_change(each, values[each.id]) for each in inputs if values[each.id] != each.default]:
        umpire.tell(unit.side, f"The umpire corrects the damage to {unit.name}. {' '.join(changes)}", tone="harm")
        rules.amend(umpire, unit, values)
    return bool(changes)


def _change(asked: Number | Choice, value: object) -> str:
    if isinstance(asked, Number):
        return f"{asked.label}: {value:g}, not {asked.default:g}."
    return f"{asked.label}: {next(each.label for each in asked.options if each.id == value)}."


def preview(loaded: Loaded, umpire: Umpire[Any, Any, Any, Any], answers: Answers, truth: Scene) -> Preview:
    """Makes the correction on a world that will be thrown away, and shows who would be told what."""
    before = _chosen(loaded, umpire.world, answers)
    if not make(loaded, umpire, answers):
        return Preview(forecasts=[Forecast("This changes nothing, and nobody will be told.", "")])
    after, names = _chosen(loaded, umpire.world, answers), {**loaded.scenario.names, TABLE: "everyone"}
    shown = Preview(
        forecasts=[
            Forecast(f"To {names[side]}: {line.text}", line.clause) for side, line in umpire.told if side in names
        ]
    )
    if answers["what"] == PLACE:
        shown.tracks = [Track("course", [before.at, after.at])]
        shown.pieces = [
            replace(each, at=after.at, heading=after.heading, moved=[]) for each in truth.pieces if each.id == after.key
        ]
    return shown
