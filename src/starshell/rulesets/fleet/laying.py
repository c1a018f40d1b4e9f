"""Rules 3.1 and 3.7: from a side's plots to the salvos that it means to fire. It uses knowledge alone."""

from typing import NamedTuple

from starshell.core.geometry import Point, ahead, distance, in_arc
from starshell.rulesets.fleet.tables import BatteryName, Shell
from starshell.rulesets.fleet.tracks import Move
from starshell.rulesets.fleet.world import AS_LEADER, LEFT_TO_SHIP, Contact, Fire, Knowledge, Plot, Setting, Ship

UNARMOURED = ("small", "boat")


class Salvo(NamedTuple):
    ship: Ship
    battery: BatteryName
    target: Contact
    guess: float
    shots: int
    spacing: float
    shell: Shell
    laid_by_ship: bool = False

    @property
    def middle(self) -> float:
        return self.guess - (self.shots - 1) * self.spacing / 2


def guns_manned(
    known: Knowledge, ship: Ship, battery: BatteryName, towards: tuple[Point, float, Point] | None = None
) -> int:
    """The guns that work and, given a position, heading and target, bear. A surprised side mans half (9.1)."""
    setting = known.setting
    guns = 0
    for mount in setting.working(ship, battery):
        arc = setting.rules.arcs[mount.arc]
        if towards is None or in_arc(towards[0], towards[1] + arc.middle, arc.reach, towards[2]):
            guns += mount.barrels
    if known.own.is_ready(ship, known.turn):
        return guns
    return 0 if ship.alarm is None else (guns + 1) // 2


def expected_at(setting: Setting, contact: Contact) -> Point:
    """Where its estimate will be after the move, if it holds its course and speed."""
    return ahead(contact.at, contact.heading, setting.run(contact.knots))


def best_shell(setting: Setting, target: Contact) -> Shell:
    return "he" if setting.design(target).size in UNARMOURED else "ap"


def salvos_of(known: Knowledge, plots: dict[str, Plot], moves: dict[str, Move]) -> list[Salvo]:
    salvos: dict[tuple[str, BatteryName], Salvo] = {}
    for ship in known.own.afloat:
        plot = plots[ship.id]
        for battery, fire in plot.fire.items():
            if fire.target == AS_LEADER:
                salvo = _as_leader(known, ship, moves, _leading_salvo(plots, plot, salvos))
            elif fire.target == LEFT_TO_SHIP:
                # In the dark its crew will not give the ship away before the main battery has.
                quiet = known.setting.night and (ship.id, "main") not in salvos and ship.flashed < known.turn - 1
                salvo = None if quiet else _by_the_ship(known, ship, battery, moves[ship.id])
            else:
                salvo = _as_plotted(known, ship, battery, fire)
            if salvo and salvo.shots:
                salvos[ship.id, battery] = salvo
    return list(salvos.values())


def _leading_salvo(plots: dict[str, Plot], plot: Plot, salvos: dict[tuple[str, BatteryName], Salvo]) -> Salvo | None:
    """That of the nearest ship ahead in the column that is firing."""
    if plot.leader not in plots:
        return None
    return salvos.get((plot.leader, "main")) or _leading_salvo(plots, plots[plot.leader], salvos)


def _as_plotted(known: Knowledge, ship: Ship, battery: BatteryName, fire: Fire) -> Salvo | None:
    target = known.own.contacts.get(fire.target)
    shots = min(fire.shots, guns_manned(known, ship, battery))
    return Salvo(ship, battery, target, fire.guess, shots, fire.spacing, fire.shell) if target and target.live else None


def _centred(known: Knowledge, salvo: Salvo, middle: float) -> Salvo | None:
    reach = known.setting.gun_range(salvo.ship, salvo.battery)
    guess = round(middle + (salvo.shots - 1) * salvo.spacing / 2, 1)
    return salvo._replace(guess=min(guess, reach)) if 0 < middle <= reach else None


def _as_leader(known: Knowledge, ship: Ship, moves: dict[str, Move], lead: Salvo | None) -> Salvo | None:
    """The leader's guess, allowing for how much nearer or further this ship will be."""
    if lead is None:
        return None
    move, at = moves[ship.id], expected_at(known.setting, lead.target)
    further = distance(move.at(), at) - distance(moves[lead.ship.id].at(), at)
    shots = guns_manned(known, ship, "main", (move.at(), move.heading_at(), at))
    return _centred(known, lead._replace(ship=ship, shots=shots), lead.middle + further)


def _by_the_ship(known: Knowledge, ship: Ship, battery: BatteryName, move: Move) -> Salvo | None:
    """At the nearest enemy that the battery bears on, straight from the estimate."""
    setting, end = known.setting, move.at()
    reach = setting.gun_range(ship, battery)
    ranges = {contact.id: distance(end, expected_at(setting, contact)) for contact in known.own.in_sight}
    for target in sorted(known.own.in_sight, key=lambda contact: ranges[contact.id]):
        if ranges[target.id] > reach:
            break
        if shots := guns_manned(known, ship, battery, (end, move.heading_at(), expected_at(setting, target))):
            salvo = Salvo(ship, battery, target, 0.0, shots, setting.rules.spacing.usual, "he", laid_by_ship=True)
            return _centred(known, salvo, ranges[target.id])
    return None
