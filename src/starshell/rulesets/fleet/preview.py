"""What draft plots would do, by the side's estimates. It says nothing of the range to the enemy (3.6)."""

from collections.abc import Iterator
from itertools import combinations

from starshell.core.geometry import ahead, bearing, distance, inside, nearest_on, tidy, turn_to
from starshell.core.inputs import NONE, Answers
from starshell.core.scene import Area, Forecast, Grip, Preview, Shortcut, Track, beam_of
from starshell.core.words import counted, listed
from starshell.rulesets.fleet.chart import poses
from starshell.rulesets.fleet.damage import piercing
from starshell.rulesets.fleet.gunnery import ladder, unsteadiness
from starshell.rulesets.fleet.laying import Salvo, guns_manned, salvos_of
from starshell.rulesets.fleet.lights import SWEEP, burst_point
from starshell.rulesets.fleet.movement import grounds_at, mover_for, plotted_moves
from starshell.rulesets.fleet.plotting import plots_from
from starshell.rulesets.fleet.torpedoes import banks_to_fire, can_launch, spread_of
from starshell.rulesets.fleet.tracks import Move, ships_meet
from starshell.rulesets.fleet.victory import haven_at
from starshell.rulesets.fleet.world import Knowledge, Ship, Torpedo

NEAR_THE_TRACK = 1.0


def preview(known: Knowledge, answers: Answers) -> Preview:
    return _Draft(known, answers).preview()


class _Draft:
    def __init__(self, known: Knowledge, answers: Answers) -> None:
        self.known, self.setting, self.answers = known, known.setting, answers
        self.plots = plots_from(known, answers)
        self.plotting = known.common.phase == "plot"
        made = {ship.id: ship.moved for ship in known.own.afloat if ship.moved}
        self.moves = plotted_moves(known, self.plots) if self.plotting else made
        self.drawn = Preview()

    def preview(self) -> Preview:
        forecasts = self.drawn.forecasts
        for ship in self.known.own.afloat:
            if self.plotting:
                forecasts += [*self.way(ship), *self.last_fall(ship)]
                self.lights(ship)
            forecasts += self.torpedoes(ship)
            self.drawn.shortcuts += self.column_launches(ship) if self.plotting else self.all_aim_as(ship)
        if self.plotting:
            forecasts += self.collisions()
            for salvo in salvos_of(self.known, self.plots, self.moves):
                forecasts += self.salvo(salvo)
        return self.drawn

    def way(self, ship: Ship) -> Iterator[Forecast]:
        move = self.moves[ship.id]
        if self.answers[f"{ship.id}.follow"] != NONE:
            self.drawn.tracks.append(Track("course", [at[:2] for at in poses(move)]))
        if grounds_at(self.setting, move) is not None:
            yield Forecast(f"{ship.name} will run aground.", "2.3", warning=True)
        elif not inside(move.at(), self.setting.table.corners) and not haven_at(self.known, ship, move.at()):
            yield Forecast(f"{ship.name} will run off the table, for good.", "2.4", warning=True)

    def collisions(self) -> Iterator[Forecast]:
        movers = [(ship.name, mover_for(self.setting, ship, self.moves[ship.id])) for ship in self.known.own.afloat]
        for (one, a), (other, b) in combinations(movers, 2):
            if ships_meet(a, b) is not None:
                yield Forecast(f"{one} and {other} will collide.", "2.3", warning=True)

    def last_fall(self, ship: Ship) -> Iterator[Forecast]:
        for fall in self.known.own.falls:
            if fall.ours and fall.ship == ship.id and fall.battery == "main":
                target = self.setting.name_of(self.known.own.contacts[fall.contact])
                yield Forecast(f"Last salvo at {target}: {fall.verdict}.", "3.5", unit=ship.id)

    def salvo(self, salvo: Salvo) -> Iterator[Forecast]:
        setting, ship, move = self.setting, salvo.ship, self.moves[salvo.ship.id]
        end, target, gun = move.at(), salvo.target, setting.gun_id(ship, salvo.battery)
        what = f"{ship.name}'s {setting.rules.guns[gun].name} at {setting.name_of(target)}"
        shots = min(salvo.shots, guns_manned(self.known, ship, salvo.battery, (end, move.heading_at(), target.at)))
        if not shots:
            yield Forecast(f"{what}: no gun bears, as he lies now.", "3.1", warning=True)
            return
        if salvo.laid_by_ship:
            yield Forecast(f"{what}: {counted(shots, 'shot')}, laid by the ship.", "3.7", unit=ship.id)
            return
        self.draw_ladder(salvo, move, shots)
        # By the guess, and not the estimate, which would be a ruler.
        millimetres, plunging = piercing(gun, salvo.shell, salvo.guess, setting.book)
        kind = setting.design(target).particulars
        armour, where = (kind.deck, "deck") if plunging else (kind.belt, "belt")
        against = f"At that guess it pierces {millimetres:g} mm, against a {where} of {armour:g} (house figures)."
        yield Forecast(f"{what}: {counted(shots, 'shot')}. {against}", "4.1", unit=ship.id)
        each_pip = unsteadiness(move.turn, setting.share_working(ship, "director") > 0, setting.book)
        if each_pip.total:
            yield Forecast(
                f"It may be thrown off by up to {5 * each_pip.total:.3g}″.", "3.7", working=(each_pip,), unit=ship.id
            )

    def draw_ladder(self, salvo: Salvo, move: Move, shots: int) -> None:
        if self.setting.options.models:
            return
        end, name = move.at(), f"{salvo.ship.id}.{salvo.battery}"
        towards = bearing(end, salvo.target.at)
        rungs = [tidy(ahead(end, towards, fall)) for fall in ladder(salvo.guess, shots, salvo.spacing)]
        self.drawn.tracks += [Track("ladder", [tidy(end), rungs[0]]), Track("rungs", rungs)]
        if f"{name}.guess" in self.answers:
            # The handle is in the middle of the ladder, and the guess is its far end.
            correction = self.answers.get(f"{name}.correction")
            offset = (shots - 1) * salvo.spacing / 2 - (correction if isinstance(correction, float) else 0)
            self.drawn.grips.append(
                Grip(input=f"{name}.guess", origin=tidy(end), heading=towards, offset=offset, piece=salvo.target.id)
            )

    def lights(self, ship: Ship) -> None:
        plot, end, night = self.plots[ship.id], self.moves[ship.id].at(), self.setting.rules.night
        if plot.star_shell:
            at = burst_point(self.setting, end, plot.star_shell)
            self.drawn.areas.append(Area(kind="light", centre=at, radius=night.star_shell_radius))
        if plot.searchlight:
            towards = (
                plot.sweep if plot.searchlight == SWEEP else bearing(end, self.known.own.contacts[plot.searchlight].at)
            )
            self.drawn.areas.append(beam_of(end, towards, night.searchlight, night.beam))

    def torpedoes(self, ship: Ship) -> Iterator[Forecast]:
        setting, plot, move = self.setting, self.plots[ship.id], self.moves[ship.id]
        spread = spread_of(setting, ship, plot, move)
        if plot.tubes and not spread and self.plotting:
            yield Forecast(f"{ship.name} will launch to {plot.tubes}. You aim after the gunnery.", "5.2", unit=ship.id)
        for torpedo in spread:
            run = setting.run(torpedo.knots)
            marks = [
                tidy(ahead(torpedo.at, torpedo.heading, min(torpedo.left, run * turn)))
                for turn in range(int(torpedo.left // run) + 2)
            ]
            self.drawn.tracks += [Track("torpedo", [marks[0], marks[-1]]), Track("rungs", marks[1:])]
        if spread:
            self.grips(ship, move, setting.run(spread[0].knots))
            self.draw_leads(max(int(torpedo.left // setting.run(torpedo.knots)) for torpedo in spread))
        friends = (each for each in self.known.own.afloat if each is not ship)
        if names := [each.name for each in friends if any(self.is_in_the_way(each, torpedo) for torpedo in spread)]:
            yield Forecast(f"{ship.name}'s torpedoes may hit {listed(names)}.", "5.3", warning=True)

    def is_in_the_way(self, friend: Ship, torpedo: Torpedo) -> bool:
        """If it holds its course and speed while the torpedo runs."""
        move, run = self.moves[friend.id], self.setting.run(torpedo.knots)
        turns = torpedo.left / run
        later = (
            ahead(move.at(), move.heading_at(), move.length * turns),
            ahead(torpedo.at, torpedo.heading, torpedo.left),
        )
        start, end = ((a[0] - b[0], a[1] - b[1]) for a, b in ((move.at(), torpedo.at), later))
        return distance(nearest_on(start, end, (0, 0)), (0, 0)) < NEAR_THE_TRACK

    def draw_leads(self, turns: int) -> None:
        """Where each enemy will be after each of the torpedoes' runs, if he holds on."""
        waits = self.plotting - (self.setting.options.torpedoes == "published")
        for contact in self.known.own.in_sight:
            run = self.setting.run(contact.knots)
            marks = [tidy(ahead(contact.at, contact.heading, run * (turn + waits))) for turn in range(1, turns + 2)]
            tracks = [Track("trail", [contact.at, marks[-1]]), Track("rungs", marks)]
            self.drawn.tracks += [track for track in tracks if track not in self.drawn.tracks]

    def grips(self, ship: Ship, move: Move, run: float) -> None:
        plot, at, heading = self.plots[ship.id], tidy(move.at()), move.heading_at()
        sign = 1 if plot.tubes == "starboard" else -1
        for place, bank in enumerate(banks_to_fire(self.setting, ship, plot)):
            name = f"{ship.id}.{f'{plot.tubes}.' * self.plotting}{bank.id}"
            angle, radius = self.answers[f"{name}.angle"], run * (2 + place / 2)
            self.drawn.grips.append(Grip(input=f"{name}.angle", origin=at, heading=heading, radius=radius, scale=sign))
            if f"{name}.fan" in self.answers and isinstance(angle, float):
                # Geared down, or two degrees would be too fine to drag.
                aim = heading + sign * angle
                self.drawn.grips.append(
                    Grip(input=f"{name}.fan", origin=at, heading=aim, radius=radius - run, scale=sign / 10)
                )

    def astern_of(self, ship: Ship) -> Iterator[Ship]:
        for other in self.known.own.afloat:
            if self.plots[other.id].leader == ship.id:
                yield from (other, *self.astern_of(other))

    def column_launches(self, ship: Ship) -> Iterator[Shortcut]:
        if beam := self.plots[ship.id].tubes:
            others = [each for each in self.astern_of(ship) if not self.plots[each.id].tubes]
            values: Answers = {f"{each.id}.tubes": beam for each in others if can_launch(self.known, each, beam)}
            if values:
                yield Shortcut(f"Column launches to {beam}", values, unit=ship.id)

    def all_aim_as(self, ship: Ship) -> Iterator[Shortcut]:
        """Every other spread at the point that this ship's handle is on."""
        aims = {grip.input: grip for grip in self.drawn.grips if grip.input.startswith(f"{ship.id}.")}
        first = next(iter(aims.values()), None)
        angle = first and self.answers[first.input]
        if not first or not isinstance(angle, float):
            return
        point = ahead(first.origin, first.heading + first.scale * angle, first.radius)
        values: Answers = {}
        for other in self.known.own.afloat:
            plot = self.plots[other.id]
            off_the_bow = turn_to(other.heading, bearing(other.at, point)) * (1 if plot.tubes == "starboard" else -1)
            for bank in banks_to_fire(self.setting, other, plot) if off_the_bow >= 0 else ():
                values[f"{other.id}.{bank.id}.angle"] = round(off_the_bow, 1)
        if len(values) > 1:
            yield Shortcut("All aim here", values, unit=ship.id)
