"""What every preview of a stand's action may show: its view, who could fire on it, and what a light would change."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist

from msgspec.structs import replace

from starshell.core.geometry import ahead, tidy
from starshell.core.scene import Area, Forecast, Preview, Track
from starshell.core.words import counted, listed
from starshell.rulesets.infantry import fire
from starshell.rulesets.infantry.chart import piece_of, pool_of
from starshell.rulesets.infantry.fire import Shot, chance_to_suppress, dice_for, hits_on, shot_at
from starshell.rulesets.infantry.light import SILHOUETTED, light_on
from starshell.rulesets.infantry.reaction import best_of, openings
from starshell.rulesets.infantry.sight import sees
from starshell.rulesets.infantry.world import Beam, Flare, Knowledge, Piece, Stand, Stir, is_night


def arc_lines(known: Knowledge, stand: Stand) -> Iterator[Track]:
    if (arc := known.setting.arc_of(stand)) < 180:
        left, right = (tidy(ahead(stand.at, stand.heading + turn, 8)) for turn in (-arc, arc))
        yield Track("ladder", [left, stand.at, right])


def odds_of(known: Knowledge, text: str, clause: str, shot: Shot, warning: bool = False) -> Forecast:
    book = known.setting.book
    dice = dice_for(shot, book)
    text = f"{text}: {counted(max(0, dice.total), 'die', 'dice')}, and this chance to suppress or kill."
    return Forecast(text, clause, chance_to_suppress([shot], book), (dice, hits_on(shot, book)), warning)


def under(known: Knowledge, flare: Flare | None = None, lamp: Beam | None = None) -> Knowledge:
    """What the side would know with one more light burning."""
    flares, beams = [*known.common.flares, *filter(None, [flare])], [*known.common.beams, *filter(None, [lamp])]
    return replace(known, common=replace(known.common, flares=flares, beams=beams))


def _helped(dark: Knowledge, lit: Knowledge, firers: Sequence[Piece], targets: Sequence[Piece]) -> list[str]:
    """The targets against which one of the firers would have more dice."""
    book = dark.setting.book

    def gains(firer: Piece, target: Piece) -> bool:
        if fire.why_silent(dark, firer) or fire.why_not(dark, firer, firers, target):
            return False
        return dice_for(shot_at(lit, firer, target), book).total > dice_for(shot_at(dark, firer, target), book).total

    return [dark.setting.name_of(target) for target in targets if any(gains(firer, target) for firer in firers)]


class Sketch:
    def __init__(self, known: Knowledge, stand: Stand) -> None:
        self.known, self.setting, self.stand = known, known.setting, stand
        self.drawn = Preview()
        self.eye = stand
        """The stand as the action would leave it. The chart shows what it could then see."""

    def say(self, text: str, clause: str, warning: bool = False) -> None:
        self.drawn.forecasts.append(Forecast(text, clause, warning=warning))

    def show_what_it_sees(self) -> None:
        known, eye = self.known, self.eye
        if rings := self.setting.ground.dead_ground(eye.at, dist(*self.setting.table.corners)):
            self.drawn.areas.insert(0, Area(kind="shade", outline=rings[0], more_outlines=rings[1:]))
        self.drawn.tracks += arc_lines(known, eye)
        for other in (*known.own.in_sight, *known.own.fighting) if is_night(known) else ():
            if other.id != eye.id and sees(known, eye.at, other.at) and (light := light_on(known, eye.at, other)):
                self.drawn.pieces.append(piece_of(known, other, "silhouetted" if light is SILHOUETTED else "lit"))

    def dangers(self, stir: Stir, movers: Sequence[Stand]) -> None:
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
                    odds_of(known, f"{self.setting.name_of(firer)} could react", "4.5", best.shot, True)
                )
        for number, way in enumerate(stir.ways):
            for is_exposed, steps in groupby(range(len(way.points)), lambda step: (number, step) in exposed):  # noqa: B023
                if is_exposed:
                    stretch = list(steps)
                    self.drawn.tracks.append(Track("exposed", [way.points[stretch[0]], way.points[stretch[-1]]]))
        if not exposed:
            self.say("No enemy that you know of could react.", "4.5")

    def price_of_firing(self, firers: Sequence[Stand]) -> None:
        if is_night(self.known):
            losing = [each.name for each in firers if fire.is_safe_in_cover(self.known, each)]
            if losing:
                self.say(f"The flash gives {listed(losing)} away, and cover is no longer safe from fire.", "7.2")
        elif any(each.hidden for each in firers):
            self.say("This ends the hiding of every stand of yours in its feature.", "2.2")

    def flare(self, flare: Flare, name: str) -> None:
        self.drawn.areas.append(pool_of(self.setting, flare))
        self.relight(under(self.known, flare), name)

    def relight(self, lit: Knowledge, name: str) -> None:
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
                f"{name} does nothing for your fire: it lights no enemy that is upright, in the open and unlit.",
                "8.1",
                True,
            )
        if risks:
            self.say(f"It also shows up {listed(risks)} to the enemy.", "8.1", warning=True)
