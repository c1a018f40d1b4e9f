"""What a draft order would do, as far as its side can know, with the odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from starshell.core.dice import D6
from starshell.core.inputs import Answers
from starshell.core.odds import ASKED, chance_that, exact
from starshell.core.rulings import Ruling
from starshell.core.scene import Forecast, Preview, Shortcut, Track
from starshell.core.words import counted
from starshell.rulesets.hexsea import hexes
from starshell.rulesets.hexsea.combat import aim, strength
from starshell.rulesets.hexsea.fog import sonar_range
from starshell.rulesets.hexsea.mines import number_for_mine
from starshell.rulesets.hexsea.movement import Route
from starshell.rulesets.hexsea.orders import ALL_WAIT, MINE, route_from, weapons_from
from starshell.rulesets.hexsea.storms import must_roll_on_chart, weather_for
from starshell.rulesets.hexsea.tables import SUBMERGED, WEAPONS
from starshell.rulesets.hexsea.to_hit import chance_under
from starshell.rulesets.hexsea.world import Contact, Knowledge, Unit


def preview(known: Knowledge, answers: Answers) -> Preview:
    setting, unit = known.setting, known.own.units[str(answers["unit"])]
    drawn, chosen, route = Preview(), weapons_from(known, unit, answers), route_from(known, unit, answers)
    for weapon, target in chosen.items():
        if target == MINE:
            drawn.forecasts.append(
                Forecast(f"It lays a mine at {hexes.name(unit.at)}, which will attack either side.", "4.3")
            )
        else:
            drawn.tracks.append(Track("shot", [hexes.centre(unit.at), hexes.centre(known.own.contacts[target].at)]))
            drawn.forecasts += _shot(known, unit, weapon, known.own.contacts[target], "")
    if {*chosen.values()} - {MINE} and unit.level in SUBMERGED and not setting.open:
        drawn.forecasts.append(Forecast("Firing shows it to the enemy until the end of next turn.", "6.1"))
    if opponent := answers.get(f"{unit.id}.opponent"):
        drawn.forecasts += _fight(known, unit, known.own.contacts[str(opponent)])
    end = unit
    if route and route.steps:
        end = replace(unit, at=route.steps[-1][0], level=route.steps[-1][1])
        drawn.tracks.append(Track("course", [hexes.centre(at) for at in (unit.at, *(at for at, _ in route.steps))]))
        drawn.forecasts += _mines(known, unit, route)
        for weapon in {*range(0 if unit.disarmed else len(setting.type_of(unit).weapons))} - chosen.keys():
            drawn.forecasts += (
                each for contact in known.own.in_sight for each in _shot(known, end, weapon, contact, "From there, ")
            )
    drawn.forecasts += _storm(known, end)
    if setting.type_of(unit).sonar and not setting.open:
        reach = hexes.around(end.at, sonar_range(setting, end, "undersea"))
        drawn.hexes["sonar"] = [hexes.centre(at) for at in reach if setting.hexes.get(at) in ("sea", "deep")]
    if "rest" in answers:
        drawn.shortcuts.append(Shortcut("Go, and end my turn", {"rest": ALL_WAIT}, sends=True))
    return drawn


def _shot(known: Knowledge, unit: Unit, weapon: int, target: Contact, opening: str) -> Iterator[Forecast]:
    if isinstance(need := aim(known, unit, weapon, target), Ruling):
        text = f"{opening}{WEAPONS[known.setting.type_of(unit).weapons[weapon][0]]} at {known.setting.name_of(target)}"
        yield Forecast(
            f"{text[0].upper()}{text[1:]}: hits on {need.total:g} or less.",
            "1.3",
            chance_under(need.total),
            (need,),
        )


def _fight(known: Knowledge, unit: Unit, target: Contact) -> Iterator[Forecast]:
    ours, theirs = strength(known, unit), strength(known, target)
    margins = exact(lambda dice: dice.roll(D6, ASKED) + ours.total - dice.roll(D6, ASKED) - theirs.total)
    for verb, sign in (("wins", 1), ("loses", -1)):
        yield Forecast(
            f"It {verb}.",
            "1.5",
            float(sum(chance for margin, chance in margins.items() if margin * sign > 0)),
            (ours, theirs),
        )


def _mines(known: Knowledge, unit: Unit, route: Route) -> Iterator[Forecast]:
    if route.mines:
        need = number_for_mine(known.setting.type_of(unit).size, known.setting.book)
        text = f"The way crosses {counted(route.mines, 'known mine')}, and each may hit."
        yield Forecast(text, "4.1", chance_under(need.total), (need,), warning=True)


def _storm(known: Knowledge, unit: Unit) -> Iterator[Forecast]:
    if (eyes := known.own.storms_next_turn) and (felt := weather_for(known, unit, eyes)).strength:
        chance = chance_that(lambda dice: must_roll_on_chart(felt, dice, ASKED)[0])
        text = f"Next turn it is in the storm: {felt.mp_lost} MP lost, and this chance of a roll on the chart."
        yield Forecast(text, "5.2" if felt.strength == "light" else "5.4", float(chance), warning=bool(chance))
