"""Section 1: plotting, movement, gunnery, torpedo launch."""

from starshell.core.inputs import Answers
from starshell.rulesets.fleet.damage import control_damage, founder
from starshell.rulesets.fleet.gunnery import exchange_fire
from starshell.rulesets.fleet.laying import salvos_of
from starshell.rulesets.fleet.lights import show_lights
from starshell.rulesets.fleet.movement import leave_the_table, plotted_moves, report_mishap, sail
from starshell.rulesets.fleet.plotting import plots_from
from starshell.rulesets.fleet.sighting import let_errors_drift, look_round
from starshell.rulesets.fleet.torpedoes import explode, launch, run_torpedoes, take_torpedo
from starshell.rulesets.fleet.victory import end_if_over
from starshell.rulesets.fleet.world import Umpire, all_afloat


def begin(umpire: Umpire) -> None:
    _start_turn(umpire)
    look_round(umpire, flashes_since=1, moved=True)


def step(umpire: Umpire, side: str, answers: Answers) -> None:
    """A side's plots are its own until the last are in, so it may give them again."""
    world, known = umpire.world, umpire.knowledge(side)
    for name, plot in plots_from(known, answers).items():
        known.own.ships[name].plot = plot
    world.waiting_for = [each for each in world.waiting_for if each != side]
    if world.waiting_for:
        return
    if world.common.phase == "plot":
        _move_and_fire(umpire)
        world.common.phase = "launch"
        # Rule 5.2: whether or not they have anything to launch, or the pause would say so.
        world.waiting_for = (
            list(umpire.setting.began_with_tubes) if umpire.setting.options.angles == "at-launch" else []
        )
    if not world.waiting_for:
        _launch(umpire)
        _end_turn(umpire)


def _start_turn(umpire: Umpire) -> None:
    world = umpire.world
    world.turn, world.common.phase, world.waiting_for = world.turn + 1, "plot", list(world.sides)
    umpire.announce(f"Turn {world.turn}.", "1.2", "turn")


def _move_and_fire(umpire: Umpire) -> None:
    world = umpire.world
    world.activations += len(all_afloat(umpire))
    world.common.moves += 1
    salvos = []
    for side, own in world.sides.items():
        own.falls, own.tracks, own.bursts = [], [], []
        known, plots = umpire.knowledge(side), {ship.id: ship.plot for ship in own.afloat}
        salvos += salvos_of(known, plots, plotted_moves(known, plots))
    mishaps = sail(umpire)
    strikes = explode(umpire, run_torpedoes(umpire))
    let_errors_drift(umpire)
    show_lights(umpire)
    look_round(umpire, flashes_since=world.turn - 1, moved=True)
    with umpire.all_together():
        for mishap in mishaps:
            report_mishap(umpire, mishap)
    for strike in strikes:
        take_torpedo(umpire, *strike)
    founder(umpire)
    leave_the_table(umpire)
    exchange_fire(umpire, salvos)
    founder(umpire)
    look_round(umpire, flashes_since=world.turn, moved=False)


def _launch(umpire: Umpire) -> None:
    fresh = [torpedo for ship in all_afloat(umpire) for torpedo in launch(umpire, ship)]
    if umpire.setting.options.torpedoes == "tracked":
        umpire.world.secret.torpedoes += fresh
    elif strikes := explode(umpire, run_torpedoes(umpire, fresh)):
        look_round(umpire, flashes_since=umpire.world.turn, moved=False)
        for strike in strikes:
            take_torpedo(umpire, *strike)
        founder(umpire)


def _end_turn(umpire: Umpire) -> None:
    for ship in all_afloat(umpire):
        control_damage(umpire, ship)
    founder(umpire)
    look_round(umpire, flashes_since=umpire.world.turn, moved=False)
    end_if_over(umpire)
    if not umpire.world.result:
        _start_turn(umpire)
