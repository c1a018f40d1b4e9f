"""What a draft order would do, as far as its side can know, with the odds."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from starshell.core.dice import Pool
from starshell.core.geometry import ahead, distance, tidy
from starshell.core.inputs import Answers
from starshell.core.odds import ASKED, chance_of_damage, chance_that, exact
from starshell.core.rulings import Working
from starshell.core.scene import Area, Forecast, Preview, Shortcut, Track
from starshell.core.words import counted
from starshell.rulesets.coastal.aiming import friends_on_track, run_that_meets, solutions
from starshell.rulesets.coastal.chart import beam, piece_for, sure_sight
from starshell.rulesets.coastal.deployment import deployed
from starshell.rulesets.coastal.diving import STAGES
from starshell.rulesets.coastal.equipment import CLAUSES, can_light, number_to_work
from starshell.rulesets.coastal.fog import may_attack
from starshell.rulesets.coastal.gunnery import chance_to_hit, gun_of, name_gun, number_to_hit, shot_at, why_not_bearing
from starshell.rulesets.coastal.hunt_preview import attack_forecasts, attack_shortcuts, preview_off_the_surface
from starshell.rulesets.coastal.movement import danger, stops
from starshell.rulesets.coastal.planning import ALL_HOLD, course_for, plan_from, vessel_ordered
from starshell.rulesets.coastal.plans import SWEEP, Aim
from starshell.rulesets.coastal.skill import take_test
from starshell.rulesets.coastal.spotting import can_search, friend_near, number_to_spot, still_to_try, try_to_spot
from starshell.rulesets.coastal.tables import LEGS, Equipment
from starshell.rulesets.coastal.torpedoes import is_rushed, number_to_strike, strike_odds, warhead
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.visibility import look_at, sight, visibility
from starshell.rulesets.coastal.world import Knowledge


def preview(known: Knowledge, answers: Answers) -> Preview:
    if known.turn == 0:
        return Preview(pieces=[piece_for(known.setting, each) for each in deployed(known, answers).values()])
    if "vessel" not in answers:
        return Preview()
    if not (vessel := vessel_ordered(known, answers)).steers:
        return preview_off_the_surface(known, vessel, answers)
    return _Draft(known, answers).preview()


class _Draft:
    def __init__(self, known: Knowledge, answers: Answers) -> None:
        self.known, self.setting = known, known.setting
        self.vessel = vessel_ordered(known, answers)
        self.plan = plan_from(known, self.vessel, answers)
        self.activation = known.own.activation_of(self.vessel)
        self.here = self.activation.stop if self.activation else 0
        # Its searchlight goes out as it activates (5.3).
        boat = self.vessel if self.activation else replace(self.vessel, lamp=None)
        self.course = list(stops(self.setting, boat, self.plan.speed, self.plan.turns[self.here :]))
        for moved in self.course[1:]:
            moved.dazzled = False
        self.drawn = Preview()

    def at(self, stop: int) -> Vessel:
        return self.course[min(max(0, stop - self.here), len(self.course) - 1)]

    def preview(self) -> Preview:
        drawn = self.drawn
        drawn.forecasts = [*self.way(), *self.guns(), *self.torpedoes(), *self.lights(), *self.lookouts()]
        drawn.forecasts += attack_forecasts(self.known, self.course, self.plan.attacks)
        drawn.shortcuts = [] if self.plan.dive else [*self.shortcuts(), *attack_shortcuts(self.known, self.vessel)]
        return drawn

    def way(self) -> Iterator[Forecast]:
        end = self.course[-1]
        if not end.blind and self.known.common.light != "daylight":
            for size in ("small", "large"):
                if radius := float(sure_sight(self.known, end, size)):
                    self.drawn.areas.append(
                        Area(kind="ring", centre=end.at, radius=radius, label=f"sees {size}: {radius:g}")
                    )
        if self.plan.dive:
            yield Forecast(
                "It fires no more, is safe from guns at its third activation, and is gone at its fourth.", "9.1"
            )
        if self.vessel.dive:
            yield Forecast(f"It is diving: {STAGES[self.vessel.dive + (not self.vessel.acted)]}.", "9.1")
        if self.plan.speed == "stationary":
            yield Forecast(f"{end.name} lies stopped.", "2.1")
        if trouble := danger(self.known, self.course):
            leg, _, what = trouble
            if what == "edge":
                yield Forecast(f"Leg {leg} runs off the table, and it cannot come back.", "2.5", warning=True)
            else:
                into = "aground" if what == "land" else f"into {self.setting.name_of(what)}"
                yield Forecast(f"Leg {leg} runs {into}.", "2.4", warning=True)

    def guns(self) -> Iterator[Forecast]:
        volleys: dict[str, list[tuple[Fraction, Pool]]] = {}
        for gun, aim in enumerate(self.plan.guns):
            if aim is None:
                continue
            boat, target = self.at(aim.stop), self.known.own.contacts[aim.target]
            what = f"{name_gun(self.setting, boat, gun)} at {self.setting.name_of(target)}"
            if why := why_not_bearing(self.setting, boat, gun, target):
                yield Forecast(f"{what}: {why}, so it will hold fire.", "7.2", warning=True)
                continue
            need = number_to_hit(shot_at(self.known, boat, target), self.setting.book)
            chance, dice = chance_to_hit(need.total), Pool(gun_of(self.setting, boat, gun).dice, 6)
            volleys.setdefault(target.id, []).append((chance, dice))
            self.drawn.tracks.append(Track("shot", [boat.at, target.at]))
            hits = f"hits on {need.total:g} or less, for {dice}" if chance else "cannot hit"
            yield Forecast(f"{what}: {hits}.", "7.2", float(chance), (need,), warning=not chance)
        for name, attacks in volleys.items():
            yield from self.sinking("The guns sink", self.known.own.contacts[name], attacks)
        if volleys:
            yield Forecast(f"Firing shows {self.vessel.name} to everyone until it next acts.", "4.7")

    def sinking(self, verb: str, target: Contact, attacks: list[tuple[Fraction, Pool]]) -> Iterator[Forecast]:
        left = max(1, self.setting.class_of(target).hull - target.harm)
        if chance := chance_of_damage(tuple(attacks), left):
            yield Forecast(f"{verb} {self.setting.name_of(target)}, if it has {left} hull left.", "7.5", float(chance))

    def torpedoes(self) -> Iterator[Forecast]:
        if (aim := self.plan.torpedoes) is None:
            return
        setting, boat, target = self.setting, self.at(aim.stop), self.known.own.contacts[aim.target]
        rules, name = setting.rules, setting.name_of(target)
        marks = [
            tidy(ahead(boat.at, boat.heading, rules.torpedo.run * run)) for run in range(rules.torpedo_attack.runs + 1)
        ]
        self.drawn.tracks.append(Track("torpedo", marks))
        for friend in friends_on_track(self.known, boat):
            yield Forecast(f"{friend.name} lies on the torpedoes' track.", "8.2", warning=True)
        run = run_that_meets(setting, boat, target)
        if run is None:
            arms = f"they leave along the bow, and arm after {rules.torpedo_attack.arms_after:g} cm"
            yield Forecast(f"The torpedoes will not meet {name}: {arms}.", "8.2", warning=True)
            return
        size, rushed = setting.class_of(target).size, is_rushed(boat.speed)
        chance = strike_odds(size, rushed, setting.book).get("hit", Fraction(0))
        when = f"in {counted(run, 'turn')}, if it holds its course," if run else "at once,"
        working = (number_to_strike(size, rushed, setting.book),)
        yield Forecast(
            f"Each torpedo meets {name} {when} and may hit and explode.", "8.1", float(chance), working, not chance
        )
        yield from self.sinking("The torpedoes sink", target, [(chance, warhead(setting.book))] * self.plan.salvo)

    def test(self, equipment: Equipment, text: str) -> Forecast:
        need = number_to_work(equipment, self.vessel, self.setting.book)
        chance = chance_that(lambda dice: take_test(need, dice, ASKED)[0])
        return Forecast(text, CLAUSES[equipment], float(chance), (need,))

    def lights(self) -> Iterator[Forecast]:
        plan = self.plan
        if plan.radar:
            yield self.test("radar", "The radar works.")
        if plan.star_shell:
            self.drawn.areas.append(
                Area(kind="light", centre=plan.star_shell, radius=self.setting.rules.star_shell.radius)
            )
            yield self.test("star-shell", "The star shell bursts. Firing it gives you away, even if it fails.")
        if plan.searchlight:
            yield self.searchlight(plan.searchlight)

    def searchlight(self, aim: Aim) -> Forecast:
        boat, rules = self.at(aim.stop), self.setting.rules
        if aim.target == SWEEP:
            self.drawn.areas.append(
                beam(boat.at, ahead(boat.at, self.plan.sweep, rules.searchlight.range), rules.sweep.arc)
            )
            return self.test(
                "searchlight", "The searchlight strikes, and gives you away. It lights the nearest vessel."
            )
        target = self.known.own.contacts[aim.target]
        if not can_light(self.setting, boat, target):
            return Forecast(f"The searchlight will not reach {self.setting.name_of(target)}.", "5.3", warning=True)
        self.drawn.areas.append(beam(boat.at, target.at, spread=5))
        better = f"{-rules.darkness.to_hit} better to hit"
        return self.test(
            "searchlight", f"The searchlight holds {self.setting.name_of(target)}: {better}, but gives you away."
        )

    def lookouts(self) -> Iterator[Forecast]:
        if not can_search(self.vessel) or self.known.common.light == "daylight":
            return
        searched = self.activation is not None and self.activation.searched
        for contact in still_to_try(self.known, self.vessel):
            stop = self.plan.looks.get(contact.id, self.plan.search)
            # The odds against a marker would give away its size (6.5).
            if contact.kind and stop is not None and not searched:
                yield from self.spotting(self.at(stop), contact)

    def spotting(self, boat: Vessel, contact: Contact) -> Iterator[Forecast]:
        setting, book = self.setting, self.setting.book
        if self.vessel.lamp == contact.at and not self.activation:
            contact = replace(contact, beams_on=contact.beams_on - 1)  # Its own beam will have gone out.
        look, range_ = look_at(self.known, boat, contact), distance(boat.at, contact.at)
        friend = friend_near(self.known, boat, contact)
        working: Working = (visibility(look, book),)
        if setting.land.blocks(boat.at, contact.at):
            return
        if range_ >= sight(look, book):
            working += (need := number_to_spot(look, range_, book),)
            if setting.fog == "full" and need.total > setting.rules.search.cap:
                return
        odds = exact(lambda dice: try_to_spot(look, range_, friend is not None, book, dice, ASKED)[0])
        yield Forecast(f"It spots {setting.name_of(contact)}.", "4.3", float(odds["spotted"]), working)
        if friend and (mistake := odds.get("misidentified")):
            yield Forecast(f"It fires on {friend.name} by mistake.", "4.5", float(mistake), warning=True)

    def shortcuts(self) -> Iterator[Shortcut]:
        known, vessel = self.known, self.vessel
        contacts = known.own.contacts.values()
        if not (vessel.dive or known.own.markers or any(contact.in_sight for contact in contacts)):
            label = "Hold course until contact" if LEGS[self.plan.speed] else "Lie in wait until contact"
            yield Shortcut(label, {f"{vessel.id}.then": ALL_HOLD}, sends=True)
        for target in contacts if vessel.tubes_ready else ():
            ways = solutions(known, vessel, target) if may_attack(known, vessel, target) else ()
            if best := min(ways, key=lambda way: (is_rushed(way.helm.speed), way.run, -way.helm.legs), default=None):
                course = course_for(best.helm, best.turns)
                label = f"Lay torpedoes on {self.setting.name_of(target)}{', a long shot' if best.run else ''}"
                yield Shortcut(label, {f"{vessel.id}.course": course, f"{vessel.id}.torpedoes": target.id})
