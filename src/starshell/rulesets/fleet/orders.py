"""What a player is asked. Every input starts from the ship's last plot, so only what changes needs an answer."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from starshell.core.geometry import ahead, clamp, tidy
from starshell.core.inputs import (
    NONE,
    About,
    AnyInput,
    Arc,
    Barred,
    Choice,
    Heading,
    Number,
    Option,
    PieceChoice,
    Spot,
    When,
    about_unit,
    option,
)
from starshell.core.prompt import Ask
from starshell.rulesets.fleet.design import System
from starshell.rulesets.fleet.laying import guns_manned
from starshell.rulesets.fleet.lights import SWEEP, has_searchlight, has_star_shell
from starshell.rulesets.fleet.movement import limits
from starshell.rulesets.fleet.plotting import BEAMS, EACH
from starshell.rulesets.fleet.tables import BatteryName
from starshell.rulesets.fleet.torpedoes import banks_to_fire, can_launch, loaded_banks
from starshell.rulesets.fleet.world import AS_LEADER, LEFT_TO_SHIP, Aim, Fire, Knowledge, Ship

MOST_CORRECTION = 40.0
MOST_INTERVAL = 10.0

FIRST_HINT = (
    "Drag a ship's ghost to plot its move. To fire, tap the enemy and drag the ladder to where you judge that he "
    "will be after both have moved. A column follows its leader, and fires as he does."
)
LAUNCH_HINT = "Drag the long handle to aim a spread, and the short one to fan it out. Each dot is a turn's run."


def ask(known: Knowledge) -> Ask | None:
    ships = known.own.afloat
    if known.common.phase == "plot":
        inputs = [each for ship in ships for each in _Form(known, ship).plot()]
        if not known.waited_for:
            return Ask(
                title="Plotted. You may change it until the enemy's plot is in.", inputs=inputs, verb="Plot again"
            )
        return Ask(
            title=f"Plot turn {known.turn}", inputs=inputs, verb="Plot", hint=FIRST_HINT if known.turn == 1 else ""
        )
    inputs = [each for ship in ships for each in _Form(known, ship).launch()]
    if inputs:
        title, verb = (
            ("Aim your torpedoes", "Launch") if known.waited_for else ("Aimed. You may still change it.", "Aim again")
        )
        return Ask(title=title, inputs=inputs, verb=verb, hint=LAUNCH_HINT)
    return (
        Ask(title="You have no torpedoes to launch this turn.", inputs=[], verb="Next turn")
        if known.waited_for
        else None
    )


def _choice(about: About, options: list[Option], wanted: str, kind: type[Choice] = Choice, **more: Any) -> Choice:
    """Its default is what was chosen before, if that can still be."""
    still_open = any(each.id == wanted and not each.barred for each in options)
    return kind(**about, options=options, default=wanted if still_open else options[0].id, **more)


class _Form:
    def __init__(self, known: Knowledge, ship: Ship) -> None:
        self.known, self.setting, self.ship, self.last = known, known.setting, ship, ship.plot
        self.contacts = [contact for contact in known.own.contacts.values() if contact.fate == "afloat"]

    def about(self, name: str, label: str, clause: str, group: str = "", when: When | None = None) -> About:
        return about_unit(self.ship.id, name, label, clause, group=group, when=when)

    def plot(self) -> Iterator[AnyInput]:
        yield from self.helm()
        for battery, fire in self.last.fire.items():
            if guns := guns_manned(self.known, self.ship, battery):
                yield from self.battery(battery, fire, guns)
        if can_launch(self.known, self.ship):
            yield from self.tubes()
        yield from self.lights()

    def helm(self) -> Iterator[AnyInput]:
        ship, afloat = self.ship, self.known.own.afloat
        # Only a ship listed earlier, so that no mixture of answers makes a ring.
        seniors = afloat[: [each.id for each in afloat].index(ship.id)]
        options = [Option(NONE, "Its own course"), *(Option(each.id, f"Follow {each.name}") for each in seniors)]
        yield _choice(self.about("follow", "Steers", "2.3"), options, self.last.leader)
        within = limits(self.setting, ship)
        yield Arc(
            **self.about("move", "Move", "2.3", when={"follow": [NONE]}),
            start=ship.at,
            heading=ship.heading,
            per_knot=self.setting.run(1),
            least=within.least,
            most=within.most,
            most_turn=within.turn,
            default=within.allow(self.last.knots, self.last.turn),
        )

    def targets(self, seen_only: bool) -> list[Option]:
        unseen = Barred("it is not in sight", "7.1") if seen_only else None
        return [option(each.id, self.setting.name_of(each), unseen if each.faded else None) for each in self.contacts]

    def battery(self, battery: BatteryName, fire: Fire, guns: int) -> Iterator[AnyInput]:
        setting, is_main = self.setting, battery == "main"
        label = f"{battery.capitalize()}, {setting.gun(self.ship, battery).name}"
        group = "" if is_main else "Lesser batteries"
        unasked = Option(AS_LEADER, "As the ship ahead") if is_main else Option(LEFT_TO_SHIP, "Leave it to the ship")
        may_delegate = not is_main or self.ship.id != self.known.own.afloat[0].id
        options = [Option(NONE, "Hold fire"), *([unasked] if may_delegate else []), *self.targets(seen_only=True)]
        # When a follower's own target is gone, it takes the column's again.
        gone = fire.target in self.known.own.contacts and not self.known.own.contacts[fire.target].live
        wanted = unasked.id if gone and (self.last.leader or not is_main) else fire.target
        yield _choice(self.about(battery, label, "3.1", group), options, wanted, PieceChoice, by_tap=is_main)
        if not (in_sight := [contact.id for contact in self.contacts if contact.live]):
            return

        def about(name: str, words: str, clause: str, folded: bool = False) -> About:
            return self.about(
                f"{battery}.{name}", words, clause, group or ("Salvo" if folded else ""), {battery: in_sight}
            )

        reach, spacing = setting.gun_range(self.ship, battery), setting.rules.spacing
        # A first guess owes nothing to the estimate, or it would be a ruler.
        yield Number(
            **about("guess", "Guessed range", "3.1"),
            least=0.0,
            most=reach,
            default=fire.guess or reach / 2,
            is_distance=True,
        )
        if fire.guess:
            correction = about("correction", "Up or down", "3.7")
            yield Number(**correction, least=-MOST_CORRECTION, most=MOST_CORRECTION, default=0.0, is_distance=True)
        shots = min(guns, fire.shots)
        yield Number(
            **about("shots", "Shots", "3.1", True), least=1.0, most=float(guns), step=1.0, default=float(shots)
        )
        usual = fire.spacing or spacing.usual
        yield Number(
            **about("spacing", "Spacing", "3.5", True),
            least=spacing.least,
            most=spacing.most,
            default=usual,
            is_distance=True,
        )
        yield _choice(
            about("shell", "Shell", "3.1", True),
            [Option("ap", "Armour-piercing"), Option("he", "High explosive")],
            fire.shell,
        )

    def tubes(self) -> Iterator[AnyInput]:
        """Rule 5.1."""
        banks = {beam: loaded_banks(self.setting, self.ship, beam) for beam in BEAMS}
        options = [
            Option(beam, f"Launch to {beam}", "" if banks[beam] else "no loaded bank bears", "5.1") for beam in BEAMS
        ]
        yield _choice(
            self.about("tubes", "Torpedoes", "5.1"), [Option(NONE, "Keep them"), *options], self.last.tubes or NONE
        )
        for beam, loaded in banks.items():
            if not loaded:
                continue
            counts = [str(number) for number in range(1, len(loaded) + 1)]
            wanted = str(len(self.last.banks)) if self.last.banks else counts[-1]
            about = self.about(f"{beam}.banks", "Banks", "5.1", when={"tubes": [beam]})
            yield _choice(about, [Option(number, number) for number in counts], wanted)
            for place, bank in enumerate(loaded if self.setting.options.angles == "with-plot" else ()):
                yield from self.spread(bank, f"{beam}.{bank.id}", {f"{beam}.banks": counts[place:]})
        if self.setting.options.angles == "with-plot":
            yield from self.interval({"tubes": list(BEAMS)})

    def launch(self) -> Iterator[AnyInput]:
        banks = banks_to_fire(self.setting, self.ship, self.last)
        for bank in banks:
            yield from self.spread(bank, bank.id, {})
        if banks:
            yield from self.interval({})

    def spread(self, bank: System, name: str, when: When) -> Iterator[AnyInput]:
        """Rule 5.2."""
        apart, yards = self.setting.rules.banks.apart, self.setting.rules.scale.yards
        shots = self.last.spreads.get(bank.id) or [
            Aim(90 + apart * (n - (bank.barrels - 1) / 2), 0) for n in range(bank.barrels)
        ]
        gaps = [clamp(round(b.angle - a.angle, 3), -apart, apart) for a, b in pairwise(shots)]
        settings = enumerate(self.setting.torpedo(self.ship).settings)
        speeds = [Option(str(n), f"{knots:g} knots, for {run / yards:.0f}″ (house)") for n, (knots, run) in settings]
        title = bank.name.capitalize()

        def about(part: str, words: str, folded: bool = False, **more: list[str]) -> About:
            needs = when | {f"{name}.{key}": values for key, values in more.items()}
            return self.about(f"{name}.{part}", words, "5.2", f"{title}, one by one" if folded else "", needs)

        middle = clamp(round((shots[0].angle + shots[-1].angle) / 2, 3), 0.0, 180.0)
        yield Number(**about("angle", f"{title}, ° off the bow"), least=0.0, most=180.0, default=middle)
        is_even = len({*gaps}) <= 1 and len({shot.setting for shot in shots}) == 1 and min(gaps, default=0) >= 0
        ways = [Option("fan", "An even fan"), Option(EACH, "Each on its own")]
        yield _choice(about("set", "Set", folded=True), ways, "fan" if is_even else EACH)
        if gaps:
            yield Number(**about("fan", "Apart, °", set=["fan"]), least=0.0, most=apart, default=abs(gaps[0]))
        yield _choice(about("speed", "Speed", set=["fan"]), speeds, str(shots[0].setting))
        for tube, shot in enumerate(shots, 1):
            if tube > 1:
                gap = about(f"gap{tube}", f"No. {tube}, ° aft of the last", True, set=[EACH])
                yield Number(**gap, least=-apart, most=apart, default=gaps[tube - 2])
            yield _choice(about(f"speed{tube}", f"No. {tube}, speed", True, set=[EACH]), speeds, str(shot.setting))

    def interval(self, when: When) -> Iterator[AnyInput]:
        """Rule 5.4."""
        if self.setting.options.torpedoes == "published":
            about = self.about("interval", "Drop one every", "5.4", when=when)
            yield Number(**about, least=0.0, most=MOST_INTERVAL, default=self.last.interval, is_distance=True)

    def lights(self) -> Iterator[AnyInput]:
        ship, last, table = self.ship, self.last, self.setting.table
        if has_searchlight(self.setting, ship):
            options = [Option(NONE, "Off"), Option(SWEEP, "Along a bearing"), *self.targets(seen_only=False)]
            yield _choice(
                self.about("searchlight", "Searchlight", "7.2", "Lights"),
                options,
                last.searchlight,
                PieceChoice,
                by_tap=False,
            )
            about = self.about("searchlight.bearing", "Bearing", "7.2", "Lights", {"searchlight": [SWEEP]})
            yield Heading(**about, default=last.sweep if last.searchlight == SWEEP else ship.heading)
        if has_star_shell(self.setting, ship):
            options = [Option(NONE, "Do not fire one"), Option("fire", "Fire one")]
            yield _choice(
                self.about("star-shell", "Star shell", "7.2", "Lights"), options, "fire" if last.star_shell else NONE
            )
            at = last.star_shell or table.nearest(
                tidy(ahead(ship.at, ship.heading, self.setting.rules.night.star_shell / 2))
            )
            yield Spot(
                **self.about("star-shell.at", "Burst it at", "7.2", "Lights", {"star-shell": ["fire"]}),
                corners=table.corners,
                default=at,
            )
