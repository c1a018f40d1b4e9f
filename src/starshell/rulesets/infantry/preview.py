"""What a draft order would do, as far as its side can know, with the odds."""

from math import dist

from msgspec.structs import replace

from starshell.core.geometry import Point, outline_of, tidy
from starshell.core.inputs import Answers, Barred
from starshell.core.scene import Area, Forecast, Preview, Shortcut, Track
from starshell.core.words import listed
from starshell.rulesets.infantry.actions import Action, Recon, reactions_from
from starshell.rulesets.infantry.chart import beam, piece_of
from starshell.rulesets.infantry.combat import Bonuses, chance_to_win, engaged
from starshell.rulesets.infantry.fire import chance_to_suppress, shot_at
from starshell.rulesets.infantry.fog import whereabouts
from starshell.rulesets.infantry.light import flare_at, height_from
from starshell.rulesets.infantry.missions import Mission, number_to_arrive, under_fire
from starshell.rulesets.infantry.movement import way_of
from starshell.rulesets.infantry.muster import deployed
from starshell.rulesets.infantry.orders import name_of
from starshell.rulesets.infantry.rally import chance_to_rally, need_of
from starshell.rulesets.infantry.reaction import flare_before, passing
from starshell.rulesets.infantry.shooting import shot_at_flare
from starshell.rulesets.infantry.sight import in_the_way, obstacle
from starshell.rulesets.infantry.sketch import Sketch, arc_lines, odds_of, under
from starshell.rulesets.infantry.world import Beam, Flare, Knowledge, Stand, Stir, is_night


def preview(known: Knowledge, answers: Answers) -> Preview:
    if known.turn == 0:
        return _deployment(known, answers)
    if known.own.asked_about:
        return _reactions(known, known.own.asked_about, answers)
    action = Action(known, answers)
    sketch = Sketch(known, action.stand)
    _draw(sketch, action)
    sketch.show_what_it_sees()
    if action.name != "pass":
        sketch.drawn.shortcuts.append(Shortcut("Pass", {f"{action.stand.id}.action": "pass"}, sends=True))
    return sketch.drawn


def _deployment(known: Knowledge, answers: Answers) -> Preview:
    stands = deployed(known, answers).values()
    drawn = Preview(pieces=[piece_of(known, each) for each in stands])
    drawn.areas += (Area(kind="zone", outline=outline_of(zone)) for zone in dict.fromkeys(known.own.zones.values()))
    for stand in stands:
        text = f"It starts {'hidden ' * stand.hidden}{whereabouts(known.setting, stand.at)}."
        drawn.forecasts.append(Forecast(text, "2.2", unit=stand.id))
        drawn.tracks += arc_lines(known, stand)
    return drawn


def _reactions(known: Knowledge, stir: Stir, answers: Answers) -> Preview:
    drawn = Preview(tracks=[Track("threat", [way.points[0], way.points[-1]]) for way in stir.ways])
    for step, way, firer, ambush, flare_first in reactions_from(known, stir, answers):
        target = passing(known.own.contacts[stir.ways[way].stand], stir, way, step)
        very = flare_before(known, firer, target, shot_at(known, firer, target, ambush)) if flare_first else None
        shot = shot_at(under(known, very and very.flare), firer, target, ambush)
        drawn.tracks.append(Track("shot", [firer.at, target.at]))
        drawn.forecasts.append(odds_of(known, f"{firer.name} fires{', after a flare' * bool(very)}", "4.5", shot))
    return drawn


def _draw(sketch: Sketch, action: Action) -> None:  # noqa: C901 - one case an action
    stand = sketch.stand
    match action.name:
        case "move" | "assault":
            _move(sketch, action)
        case "pivot":
            sketch.eye = replace(stand, heading=action["heading"])
            sketch.dangers(Stir.on_the_spot("pivot", sketch.eye), [stand])
        case "hug":
            sketch.say("Fire at it loses a die, and light does not give that back. It must stand up to move.", "3.3")
        case "stand-up":
            sketch.dangers(Stir.on_the_spot("stand-up", stand), [stand])
        case "fire":
            _fire(sketch, action)
        case "rally":
            need = need_of(sketch.known, stand)
            text = f"It rallies on {need.total:g} or more. If not, the initiative is lost."
            sketch.drawn.forecasts.append(Forecast(text, "5.1", chance_to_rally(need), (need,)))
        case "lamp":
            _lamp(sketch, Beam(stand.at, sketch.known.own.contacts[action["lights"]].at))
        case "recon" | "mission":
            _at_a_point(sketch, action.point("at"), action.recon() if action.name == "recon" else action.mission())
        case "look":
            _sight_line(sketch, action.point("from"), action.point("at"))
        case "pass":
            sketch.say("The enemy takes the initiative, and your stands react by their orders.", "1.2")


def _move(sketch: Sketch, action: Action) -> None:
    setting, marked = sketch.setting, sketch.known.own.marked
    moves = action.moves()
    if all(move.end == move.stand.at and not move.cut_short for move in moves):
        sketch.say("Tap the ground where it is to go, or an enemy to fire at.", "3.1")
        return
    ways = [way_of(setting, move, marked) for move in moves]
    arrived = [
        replace(move.stand, at=way.points[-1], heading=way.heading) for move, way in zip(moves, ways, strict=True)
    ]
    sketch.eye = arrived[0]
    for move, there in zip(moves, arrived, strict=True):
        sketch.drawn.tracks.append(Track("course", [move.stand.at, there.at]))
        sketch.drawn.areas.append(Area(kind="footprint", outline=list(map(tidy, setting.base_of(there).corners))))
        stopped = move.cut_short if there.at == move.end else None
        text = f"{move.stand.name} ends {whereabouts(setting, there.at)}"
        sketch.say(
            f"{text}, stopped by {stopped.why}." if stopped else f"{text}.", stopped.clause if stopped else "3.1"
        )
    if going := {way.stand: way for way in ways if way.points[1:]}:
        sketch.dangers(Stir("move", list(going.values())), [each.stand for each in moves if each.stand.id in going])
    ours, theirs = engaged(setting, arrived, marked)
    if ours:
        bonuses = Bonuses.between(setting, ours, theirs)
        enemy = listed([setting.name_of(each) for each in theirs])
        text = f"It wins the close combat with {enemy}, if they are regulars with no rating."
        chance = float(chance_to_win(bonuses.edge))
        sketch.drawn.forecasts.append(Forecast(text, "5.2", chance, tuple(bonuses), chance < 0.5))
    elif action.name == "assault":
        sketch.say("This move does not reach the enemy.", "5.2", warning=True)


def _fire(sketch: Sketch, action: Action) -> None:
    firers, target, very = action.fire()
    if very:
        sketch.flare(very.flare, f"{very.pistol.name}'s flare")
    elif action["flare"] == "best":
        sketch.say("No Very pistol is near enough to light the target, so none is fired.", "8.3", warning=True)
    known, book = sketch.known, sketch.setting.book
    is_flare = isinstance(target, Flare)
    shots = [shot_at_flare(each) if isinstance(target, Flare) else shot_at(known, each, target) for each in firers]
    for firer, shot in zip(firers, shots, strict=True):
        sketch.drawn.tracks.append(Track("shot", [firer.at, target.at]))
        text = f"{firer.name} at {name_of(known, target)}"
        sketch.drawn.forecasts.append(odds_of(known, text, "8.9" if is_flare else "4.1", shot))
    if firers[1:]:
        sketch.drawn.forecasts.append(
            Forecast("One of them does, and keeps the initiative.", "4.4", chance_to_suppress(shots, book))
        )
    elif action["joined"] in ("group", "crossfire"):
        sketch.say("No other stand of its platoon can join in.", "4.4")
    sketch.price_of_firing(firers)


def _lamp(sketch: Sketch, lamp: Beam) -> None:
    stand = sketch.stand
    sketch.drawn.areas.append(beam(sketch.setting, lamp))
    sketch.relight(under(sketch.known, lamp=lamp), "The beam")
    sketch.dangers(Stir.on_the_spot("lamp", stand), [replace(stand, has_fired=True)])


def _at_a_point(sketch: Sketch, at: Point, deed: Recon | Mission | Barred) -> None:
    sketch.drawn.tracks.append(Track("blocked" if isinstance(deed, Barred) else "shot", [sketch.stand.at, at]))
    if isinstance(deed, Barred):
        sketch.say(f"Nothing would be done: {deed.why}.", deed.clause, warning=True)
    elif isinstance(deed, Mission):
        _mission(sketch, deed)
    else:
        chance = 1 - ((sketch.setting.rules.recon.finds_on - 1) / 6) ** len(deed.firers)
        text = f"A {sketch.setting.rules.recon.finds_on} on {len(deed.firers)}d6 shows what is in {deed.feature}."
        sketch.drawn.forecasts.append(Forecast(text, "2.3", chance))
        sketch.price_of_firing(deed.firers)


def _mission(sketch: Sketch, mission: Mission) -> None:
    known, rules = sketch.known, sketch.setting.rules
    need = number_to_arrive(mission.round == "smoke", sketch.setting.book)
    battery = rules.batteries[mission.battery.kind]
    sketch.drawn.forecasts.append(
        Forecast("It arrives. Either way you keep the initiative.", "6.1", (7 - need.total) / 6, (need,))
    )
    if mission.round == "flare":
        flare = flare_at(known, mission.at, height_from(battery, rules))
        sketch.flare(flare, f"A {flare.height} flare")
    elif mission.round == "smoke":
        sketch.drawn.areas.append(Area(kind="smoke", centre=mission.at, radius=rules.smoke.radius))
    else:
        sketch.drawn.areas.append(Area(kind="ring", centre=mission.at, radius=battery.burst))
        struck = list(under_fire(known, mission, [*known.own.marked, *known.own.fighting]))
        sketch.drawn.forecasts += (
            odds_of(known, sketch.setting.name_of(e), "6.2", shot, isinstance(e, Stand)) for e, shot in struck
        )
        if not struck:
            sketch.say(
                "No stand that you know of there can be harmed.", "7.2" if is_night(known) else "6.2", warning=True
            )


def _sight_line(sketch: Sketch, start: Point, end: Point) -> None:
    known, sketch.eye = sketch.known, replace(sketch.stand, at=start)
    if start == end:
        sketch.say("Tap the ground to see whether it is in sight. This is only a check, and need not be sent.", "2.1")
        return
    blocked, friend = obstacle(known, start, end), in_the_way(known, sketch.eye, known.own.fighting, end)
    sketch.drawn.tracks.append(Track("blocked" if blocked else "clear", [start, end]))
    verdict = f"blocked by {blocked}" if blocked else "clear"
    if friend and not blocked:
        verdict += f", but {sketch.setting.name_of(friend)} blocks fire along it"
    sketch.say(
        f"The line is {verdict}. Its far end is {whereabouts(sketch.setting, end)}, {dist(start, end):.1f}″ off.",
        "2.1",
    )
