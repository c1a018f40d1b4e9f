"""From a player's answers to plots. The inputs are made in `orders.py`."""

from itertools import accumulate

from msgspec.structs import replace

from starshell.core.geometry import clamp, tidy
from starshell.core.inputs import NONE, Answers
from starshell.rulesets.fleet.design import System
from starshell.rulesets.fleet.laying import guns_manned
from starshell.rulesets.fleet.tables import BatteryName, Beam
from starshell.rulesets.fleet.torpedoes import banks_to_fire, loaded_banks
from starshell.rulesets.fleet.world import ALL_GUNS, Aim, Fire, Knowledge, Plot, Ship

EACH = "each"
BEAMS: tuple[Beam, ...] = ("port", "starboard")


def plots_from(known: Knowledge, answers: Answers) -> dict[str, Plot]:
    by_ship: dict[str, Answers] = {ship.id: {} for ship in known.own.afloat}
    for key, value in answers.items():
        ship, _, name = key.partition(".")
        by_ship[ship][name] = value
    return {ship.id: _Plotter(known, ship, by_ship[ship.id]).plot() for ship in known.own.afloat}


class _Plotter:
    def __init__(self, known: Knowledge, ship: Ship, answers: Answers) -> None:
        self.known, self.setting, self.ship, self.answers = known, known.setting, ship, answers

    def chosen(self, name: str) -> str:
        value = self.answers.get(name, NONE)
        return "" if value == NONE else str(value)

    def number(self, name: str, otherwise: float = 0.0) -> float:
        value = self.answers.get(name)
        return round(value, 3) if isinstance(value, float) else otherwise

    def plot(self) -> Plot:
        plot = self.fresh_plot() if self.known.common.phase == "plot" else replace(self.ship.plot)
        # With the plot, each side of the ship has inputs of its own.
        prefix = f"{plot.tubes}." if self.known.common.phase == "plot" else ""
        banks = [
            bank for bank in banks_to_fire(self.setting, self.ship, plot) if f"{prefix}{bank.id}.angle" in self.answers
        ]
        plot.spreads = {bank.id: self.spread(bank, prefix + bank.id) for bank in banks}
        plot.interval = self.number("interval")
        return plot

    def fresh_plot(self) -> Plot:
        ship, last = self.ship, self.ship.plot
        way, shell = self.answers.get("move"), self.answers.get("star-shell.at")
        knots, turn = way if isinstance(way, tuple) else (ship.knots, 0.0)
        beam = next((beam for beam in BEAMS if beam == self.chosen("tubes")), None)
        banks = loaded_banks(self.setting, ship, beam)[: int(self.chosen(f"{beam}.banks"))] if beam else []
        return Plot(
            knots=round(knots, 3),
            turn=round(turn, 3),
            leader=self.chosen("follow"),
            fire={battery: self.fire(battery, fire) for battery, fire in last.fire.items()},
            tubes=beam,
            banks=[bank.id for bank in banks],
            searchlight=self.chosen("searchlight"),
            sweep=self.number("searchlight.bearing", last.sweep),
            star_shell=tidy(shell) if isinstance(shell, tuple) else None,
        )

    def fire(self, battery: BatteryName, last: Fire) -> Fire:
        if battery not in self.answers:  # It has no guns manned, so it was not asked.
            return last
        if f"{battery}.guess" not in self.answers:
            return replace(last, target=self.chosen(battery))
        guess = self.number(f"{battery}.guess") + self.number(f"{battery}.correction")
        shots = int(self.number(f"{battery}.shots"))
        return Fire(
            target=self.chosen(battery),
            guess=clamp(round(guess, 3), 0.0, self.setting.gun_range(self.ship, battery)),
            shots=shots if shots < guns_manned(self.known, self.ship, battery) else ALL_GUNS,
            spacing=self.number(f"{battery}.spacing"),
            shell="he" if self.chosen(f"{battery}.shell") == "he" else "ap",
        )

    def spread(self, bank: System, name: str) -> list[Aim]:
        """Rule 5.2. It is given as its middle and the gaps, so no two neighbours can be too far apart."""
        fan, speed = self.number(f"{name}.fan"), self.chosen(f"{name}.speed") or "0"
        gaps = [self.number(f"{name}.gap{tube}", fan) for tube in range(2, bank.barrels + 1)]
        first = self.number(f"{name}.angle") - sum(gaps) / 2
        angles = accumulate(gaps, initial=first)
        return [
            Aim(round(angle, 3), int(self.chosen(f"{name}.speed{tube}") or speed))
            for tube, angle in enumerate(angles, 1)
        ]
