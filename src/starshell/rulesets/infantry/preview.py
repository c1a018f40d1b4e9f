"""What a draft order would do, as far as its side can know, with the odds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as changed
from itertools import groupby
from math import dist

from msgspec.structs import replace

from starshell.core.geometry import Point, ahead, outline_of, tidy
from starshell.core.prompt import Answers
from starshell.core.scene import Area, Forecast, Preview, Shortcut, Track
from starshell.core.words import counted, listed
from starshell.rulesets.infantry import fire
from starshell.rulesets.infantry.actions import Action, Recon, reactions_from
from starshell.rulesets.infantry.chart import beam, piece_of, pool_of
from starshell.rulesets.infantry.combat import bonus, chance_to_win, melee, party_of
from starshell.rulesets.infantry.fire import Barred, Shot, chance_to_suppress, dice_for, hits_on, shot_at
from starshell.rulesets.infantry.fog import whereabouts
from starshell.rulesets.infantry.light import SILHOUETTED, flare_at, height_from, light_on
from starshell.rulesets.infantry.missions import Mission, number_to_arrive, under_fire
from starshell.rulesets.infantry.movement import way_of
from starshell.rulesets.infantry.muster import deployed
from starshell.rulesets.infantry.orders import name_of
from starshell.rulesets.infantry.rally import chance_to_rally, need_of
from starshell.rulesets.infantry.reaction import best_of, flare_before, openings, passing
from starshell.rulesets.infantry.shooting import shot_at_flare
from starshell.rulesets.infantry.sight import in_the_way, obstacle, sees
from starshell.rulesets.infantry.world import Beam, Flare, Knowledge, Piece, Stand, Stir, Way, is_night


def preview(known: Knowledge, answers: Answers) -> Preview:
    if known.turn == 0:
        return _deployment(known, answers)
    if known.own.asked_about:
        return _reactions(known, known.own.asked_about, answers)
    action = Action(known, answers)
    sketch = _Sketch(known, action.stand)
    sketch.draw(action)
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
        drawn.tracks += _arc_of(known, stand)
    return drawn


def _arc_of(known: Knowledge, stand: Stand) -> Iterator[Track]:
    setting = known.setting
    arc = min(setting.class_of(stand).arc, setting.rules.searchlight.arc if stand.searchlight else 180)
    if arc < 180:
        left, right = (tidy(ahead(stand.at, stand.heading + turn, 8)) for turn in (-arc, arc))
        yield Track("ladder", [left, stand.at, right])


def _odds(known: Knowledge, text: str, clause: str, shot: Shot, warning: bool = False, unit: str = "") -> Forecast:
    book = known.setting.book
    dice = dice_for(shot, book)
    text = f"{text}: {counted(max(0, dice.total), 'die', 'dice')}, and this chance to suppress or kill."
    return Forecast(text, clause, chance_to_suppress([shot], book), (dice, hits_on(shot, book)), warning, unit)


def _under(known: Knowledge, flare: Flare | None = None, lamp: Beam | None = None) -> Knowledge:
    """What the side would know with one more light burning."""
    flares, beams = [*known.common.flares, *filter(None, [flare])], [*known.common.beams, *filter(None, [lamp])]
    return changed(known, common=replace(known.common, flares=flares, beams=beams))


def _reactions(known: Knowledge, stir: Stir, answers: Answers) -> Preview:
    drawn = Preview(tracks=[Track("threat", [way.points[0], way.points[-1]]) for way in stir.ways])
    for step, way, firer, ambush, flare_first in reactions_from(known, stir, answers):
        target = passing(known.own.contacts[stir.ways[way].stand], stir, way, step)
        very = flare_before(known, firer, target, shot_at(known, firer, target, ambush)) if flare_first else None
        shot = shot_at(_under(known, very and very.flare), firer, target, ambush)
        drawn.tracks.append(Track("shot", [firer.at, target.at]))
        drawn.forecasts.append(_odds(known, f"{firer.name} fires{', after a flare' * bool(very)}", "4.5", shot))
    return drawn


class _Sketch:
    def __init__(self, known: Knowledge, stand: Stand) -> None:
        self.known, self.setting, self.stand = known, known.setting, stand
        self.drawn = Preview()
        self.eye = stand
        """The stand as the action would leave it. The chart shows what it could then see."""

    def say(self, text: str, clause: str, warning: bool = False) -> None:
        self.drawn.forecasts.append(Forecast(text, clause, warning=warning))

    def draw(self, action: Action) -> None:  # noqa: C901 - one case an action
        stand = self.stand
        match action.name:
            case "move" | "assault":
                self._move(action)
            case "pivot":
                self.eye = replace(stand, heading=action["heading"])
                self._dangers(Stir("pivot", [Way(stand.id, (stand.at,), self.eye.heading)]), [stand])
            case "hug":
                self.say("Fire at it loses a die, and light does not give that back. It must stand up to move.", "3.3")
            case "stand-up":
                self._dangers(Stir("stand-up", [Way(stand.id, (stand.at,), stand.heading)]), [stand])
            case "fire":
                self._fire(action)
            case "rally":
                need = need_of(self.known, stand)
                text = f"It rallies on {need.total:g} or more. If not, the initiative is lost."
                self.drawn.forecasts.append(Forecast(text, "5.1", chance_to_rally(need), (need,)))
            case "lamp":
                self._lamp(Beam(stand.at, self.known.own.contacts[action["lights"]].at))
            case "recon" | "mission":
                self._at_a_point(action.point("at"), action.recon() if action.name == "recon" else action.mission())
            case "look":
                self._sight_line(action.point("from"), action.point("at"))
            case "pass":
                self.say("The enemy takes the initiative, and your stands react by their orders.", "1.2")

    def show_what_it_sees(self) -> None:
        known, eye = self.known, self.eye
        if rings := self.setting.ground.dead_ground(eye.at, dist(*self.setting.table.corners)):
            self.drawn.areas.insert(0, Area(kind="shade", outline=rings[0], more_outlines=rings[1:]))
        self.drawn.tracks += _arc_of(known, eye)
        for other in (*known.own.in_sight, *known.own.fighting) if is_night(known) else ():
            if other.id != eye.id and sees(known, eye.at, other.at) and (light := light_on(known, eye.at, other)):
                self.drawn.pieces.append(piece_of(known, other, "silhouetted" if light is SILHOUETTED else "lit"))

    def _move(self, action: Action) -> None:
        setting, marked = self.setting, self.known.own.marked
        moves = action.moves()
        if all(move.end == move.stand.at and not move.cut_short for move in moves):
            self.say("Tap the ground where it is to go, or an enemy to fire at.", "3.1")
            return
        ways = [way_of(setting, move, marked) for move in moves]
        arrived = [
            replace(move.stand, at=way.points[-1], heading=way.heading) for move, way in zip(moves, ways, strict=True)
        ]
        self.eye = arrived[0]
        for move, there in zip(moves, arrived, strict=True):
            self.drawn.tracks.append(Track("course", [move.stand.at, there.at]))
            self.drawn.areas.append(Area(kind="footprint", outline=list(map(tidy, setting.base_of(there).corners))))
            stopped = move.cut_short if there.at == move.end else None
            text = f"{move.stand.name} ends {whereabouts(setting, there.at)}"
            self.say(
                f"{text}, stopped by {stopped.why}." if stopped else f"{text}.", stopped.clause if stopped else "3.1"
            )
        self._dangers(Stir("move", ways), [move.stand for move in moves])
        ours, theirs = melee(setting, arrived, marked)
        if ours:
            parties = party_of(setting, ours), party_of(setting, theirs)
            attack, defence = bonus("Attack", *parties, setting.book), bonus("Defence", *parties[::-1], setting.book)
            enemy = listed([setting.name_of(each) for each in theirs])
            text = f"It wins the close combat with {enemy}, if they are regulars with no rating."
            chance = float(chance_to_win(attack.total - defence.total))
            self.drawn.forecasts.append(Forecast(text, "5.2", chance, (attack, defence), chance < 0.5))
        elif action.name == "assault":
            self.say("This move does not reach the enemy.", "5.2", warning=True)

    def _dangers(self, stir: Stir, movers: Sequence[Stand]) -> None:
        """Rule 4.5, from the enemies that this side knows of, where it last knew them to be."""
        known, exposed = self.known, set[tuple[int, int]]()
        if any(each.hidden for each in movers):
            self.say("This ends the hiding of every stand of yours in its feature.", "2.2")
        for firer, found in openings(known, known.own.marked, stir, movers):
            chances = list(found)
            if best := best_of(known, firer, iter(chances), flare_first=False):
                exposed.update((each.way, each.step) for each in chances)
                self.drawn.tracks.append(Track("trail", [firer.at, best.target.at]))
                self.drawn.forecasts.append(
                    _odds(known, f"{self.setting.name_of(firer)} could react", "4.5", best.shot, True)
                )
        for number, way in enumerate(stir.ways):
            for is_exposed, steps in groupby(range(len(way.points)), lambda step: (number, step) in exposed):  # noqa: B023
                if is_exposed:
                    stretch = list(steps)
                    self.drawn.tracks.append(Track("exposed", [way.points[stretch[0]], way.points[stretch[-1]]]))
        if not exposed:
            self.say("No enemy that you know of could react.", "4.5")

    def _fire(self, action: Action) -> None:
        firers, target, very = action.fire()
        if very:
            self._flare(very.flare, f"{very.pistol.name}'s flare")
        elif action["flare"] == "best":
            self.say("No Very pistol is near enough to light the target, so none is fired.", "8.3", warning=True)
        known, book = self.known, self.setting.book
        is_flare = isinstance(target, Flare)
        shots = [shot_at_flare(each) if isinstance(target, Flare) else shot_at(known, each, target) for each in firers]
        for firer, shot in zip(firers, shots, strict=True):
            self.drawn.tracks.append(Track("shot", [firer.at, target.at]))
            text = f"{firer.name} at {name_of(known, target)}"
            self.drawn.forecasts.append(_odds(known, text, "8.9" if is_flare else "4.1", shot))
        if firers[1:]:
            self.drawn.forecasts.append(
                Forecast("One of them does, and keeps the initiative.", "4.4", chance_to_suppress(shots, book))
            )
        elif action["joined"] in ("group", "crossfire"):
            self.say("No other stand of its platoon can join in.", "4.4")
        self._price_of_firing(firers)

    def _price_of_firing(self, firers: Sequence[Stand]) -> None:
        if is_night(self.known):
            losing = [each.name for each in firers if not each.has_fired and self.setting.ground.cover_at(each.at)]
            if losing:
                self.say(f"The flash gives {listed(losing)} away, and cover is no longer safe from fire.", "7.2")
        elif any(each.hidden for each in firers):
            self.say("This ends the hiding of every stand of yours in its feature.", "2.2")

    def _flare(self, flare: Flare, name: str) -> None:
        self.drawn.areas.append(pool_of(self.setting, flare))
        self._relight(_under(self.known, flare), name)

    def _relight(self, lit: Knowledge, name: str) -> None:
        """Say whose fire one more light would strengthen, for it lights both sides alike."""
        own, dark, self.known = self.known.own, self.known, lit
        gains, risks = (
            _helped(dark, lit, firers, marks)
            for firers, marks in ((own.fighting, own.in_sight), (own.marked, own.fighting))
        )
        if gains:
            self.say(f"{name} gives back a die against {listed(gains)}.", "8.1")
        else:
            self.say(
                f"{name} does nothing for your fire: it helps only against a stand upright in the open.",
                "8.1",
                True,
            )
        if risks:
            self.say(f"It also shows up {listed(risks)} to the enemy.", "8.1", warning=True)

    def _lamp(self, lamp: Beam) -> None:
        stand = self.stand
        self.drawn.areas.append(beam(self.setting, lamp))
        self._relight(_under(self.known, lamp=lamp), "The beam")
        self._dangers(Stir("lamp", [Way(stand.id, (stand.at,), stand.heading)]), [replace(stand, has_fired=True)])

    def _at_a_point(self, at: Point, deed: Recon | Mission | Barred) -> None:
        self.drawn.tracks.append(Track("blocked" if isinstance(deed, Barred) else "shot", [self.stand.at, at]))
        if isinstance(deed, Barred):
            self.say(f"Nothing would be done: {deed.why}.", deed.clause, warning=True)
        elif isinstance(deed, Mission):
            self._mission(deed)
        else:
            chance = 1 - ((self.setting.rules.recon.finds_on - 1) / 6) ** len(deed.firers)
            text = f"A {self.setting.rules.recon.finds_on} on {len(deed.firers)}d6 shows what is in {deed.feature}."
            self.drawn.forecasts.append(Forecast(text, "2.3", chance))
            self._price_of_firing(deed.firers)

    def _mission(self, mission: Mission) -> None:
        known, rules = self.known, self.setting.rules
        need, battery = (
            number_to_arrive(mission.round == "smoke", self.setting.book),
            rules.batteries[mission.battery.kind],
        )
        self.drawn.forecasts.append(
            Forecast("It arrives. Either way you keep the initiative.", "6.1", (7 - need.total) / 6, (need,))
        )
        if mission.round == "flare":
            flare = flare_at(known, mission.at, height_from(battery, rules))
            self._flare(flare, f"A {flare.height} flare")
        elif mission.round == "smoke":
            self.drawn.areas.append(Area(kind="smoke", centre=mission.at, radius=rules.smoke.radius))
        else:
            self.drawn.areas.append(Area(kind="ring", centre=mission.at, radius=battery.burst))
            struck = list(under_fire(known, mission, [*known.own.marked, *known.own.fighting]))
            self.drawn.forecasts += (
                _odds(known, self.setting.name_of(e), "6.2", shot, isinstance(e, Stand)) for e, shot in struck
            )
            if not struck:
                self.say(
                    "No stand that you know of there can be harmed.", "7.2" if is_night(known) else "6.2", warning=True
                )

    def _sight_line(self, start: Point, end: Point) -> None:
        known, self.eye = self.known, replace(self.stand, at=start)
        if start == end:
            self.say("Tap the ground to see whether it is in sight. This is only a check, and need not be sent.", "2.1")
            return
        blocked, friend = obstacle(known, start, end), in_the_way(known, self.eye, known.own.fighting, end)
        self.drawn.tracks.append(Track("blocked" if blocked else "clear", [start, end]))
        verdict = (
            f"blocked by {blocked}"
            if blocked
            else f"clear, but {friend.name} blocks fire along it"
            if isinstance(friend, Stand)
            else "clear"
        )
        self.say(
            f"The line is {verdict}. Its far end is {whereabouts(self.setting, end)}, {dist(start, end):.1f}″ off.",
            "2.1",
        )


def _helped(dark: Knowledge, lit: Knowledge, firers: Sequence[Piece], targets: Sequence[Piece]) -> list[str]:
    """The targets against which one of the firers would have more dice."""
    book = dark.setting.book

    def gains(firer: Piece, target: Piece) -> bool:
        if fire.why_silent(dark, firer) or fire.why_not(dark, firer, firers, target):
            return False
        return dice_for(shot_at(lit, firer, target), book).total > dice_for(shot_at(dark, firer, target), book).total

    return [dark.setting.name_of(target) for target in targets if any(gains(firer, target) for firer in firers)]
