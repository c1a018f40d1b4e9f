"""Section 1: one action after another, until the initiative is lost."""

from msgspec.structs import replace

from starshell.core.contacts import behind
from starshell.core.dice import D6, Purpose
from starshell.core.inputs import Answers, Barred
from starshell.core.rulings import Ruling, Throw
from starshell.rulesets.infantry import fog
from starshell.rulesets.infantry.actions import Action, Recon, reactions_from, take_standing_orders
from starshell.rulesets.infantry.advance import Lost, carry_through, set_off
from starshell.rulesets.infantry.light import drop_from_luciole, fire_very_flare, put_out_lamp
from starshell.rulesets.infantry.missions import Mission, call_for
from starshell.rulesets.infantry.movement import blundering_into, way_of
from starshell.rulesets.infantry.muster import deployed
from starshell.rulesets.infantry.rally import rally
from starshell.rulesets.infantry.shooting import fire_at_flare, fire_at_stand, name_for, recon_by_fire
from starshell.rulesets.infantry.victory import end_if_over
from starshell.rulesets.infantry.world import Beam, Flare, Stand, Stir, Umpire, is_night


def begin(umpire: Umpire) -> None:
    umpire.world.waiting_for = list(umpire.world.sides)


def step(umpire: Umpire, side: str, answers: Answers) -> None:
    world, known = umpire.world, umpire.knowledge(side)
    if world.turn == 0:
        _deploy(umpire, side, answers)
        return
    if stir := world.secret.awaiting:
        assert known.own.asked_about
        reactions = reactions_from(known, known.own.asked_about, answers)
        world.secret.awaiting = known.own.asked_about = None
        lost = carry_through(umpire, world.common.initiative, stir, reactions)
    else:
        take_standing_orders(known, answers)
        world.activations += 1
        lost = _act(umpire, Action(known, answers))
    if world.secret.awaiting:
        world.waiting_for = [umpire.setting.enemy_of(side)]
    else:
        _after_action(umpire, world.common.initiative, lost)


def _deploy(umpire: Umpire, side: str, answers: Answers) -> None:
    world, known = umpire.world, umpire.knowledge(side)
    known.own.stands = deployed(known, answers)
    take_standing_orders(known, answers)
    world.waiting_for = [each for each in world.waiting_for if each != side]
    if not world.waiting_for:
        for own in world.sides.values():
            own.zones = {}
        fog.look_round(umpire)
        _begin_initiative(umpire, umpire.setting.attacker)


def _act(umpire: Umpire, action: Action) -> Lost:
    stand = action.stand
    action.known.own.acting = stand.id
    match action.name:
        case "move" | "assault":
            return _move(umpire, action)
        case "pivot" if (heading := round(action["heading"], 2) % 360) != stand.heading:
            stand.pivots += 1
            umpire.tell(stand.side, f"{stand.name} pivots.", "3.1", "routine")
            return set_off(umpire, stand.side, Stir.on_the_spot("pivot", replace(stand, heading=heading)))
        case "hug":
            stand.hugging = True
            umpire.tell(stand.side, f"{stand.name} hugs the ground.", "3.3", "routine")
        case "stand-up":
            umpire.tell(stand.side, f"{stand.name} stands up.", "3.3", "routine")
            return set_off(umpire, stand.side, Stir.on_the_spot("stand-up", stand))
        case "fire":
            return None if _fire(umpire, action) else ("the fire did not suppress", "1.2")
        case "rally":
            return None if rally(umpire, stand) else ("the rally failed", "1.2")
        case "lamp":
            return _show_light(umpire, stand, behind(umpire, stand.side, action["lights"]))
        case "recon" | "mission":
            return _at_a_point(umpire, stand, action.recon() if action.name == "recon" else action.mission())
        case "pass":
            return "you pass", "1.2"
        case _:
            _do_nothing(umpire, stand)
    return None


def _do_nothing(umpire: Umpire, stand: Stand) -> None:
    umpire.tell(stand.side, f"{stand.name} stays as it is. Any standing order that you gave holds.", "1.4")


def _move(umpire: Umpire, action: Action) -> Lost:
    setting, side = umpire.setting, action.stand.side
    moves = []
    for move in action.moves():
        if move.end != move.stand.at:
            move.stand.moves += 1
            moves.append(move)
        elif barred := move.cut_short:
            umpire.tell(side, f"{move.stand.name} stays where it is, stopped by {barred.why}.", barred.clause)
        elif move.stand is action.stand:
            _do_nothing(umpire, move.stand)
    declared = (way_of(setting, move, action.known.own.in_sight) for move in moves)
    ways = [blundering_into(setting, way, umpire.enemy(side).fighting) for way in declared]
    # In the table's order, so that the enemy cannot tell which of them leads.
    return set_off(umpire, side, Stir("move", sorted(ways, key=lambda way: way.points))) if ways else None


def _fire(umpire: Umpire, action: Action) -> bool:
    firers, target, flare = action.fire()
    if flare:
        fire_very_flare(umpire, flare)
    if isinstance(target, Flare):
        return fire_at_flare(umpire, firers, target)
    return fire_at_stand(umpire, firers, behind(umpire, action.stand.side, target.id))


def _at_a_point(umpire: Umpire, stand: Stand, deed: Recon | Mission | Barred) -> Lost:
    if isinstance(deed, Barred):
        umpire.tell(stand.side, f"{stand.name} does nothing: {deed.why}.", deed.clause)
    elif isinstance(deed, Mission):
        call_for(umpire, deed)
    elif not recon_by_fire(umpire, *deed):
        return "the recon by fire failed", "1.2"
    return None


def _show_light(umpire: Umpire, carrier: Stand, target: Stand) -> Lost:
    """Rule 8.2."""
    put_out_lamp(umpire, carrier)
    umpire.world.common.beams.append(Beam(carrier.at, target.at))
    fog.give_away(umpire, carrier)
    for side in umpire.world.sides:
        text = f"{name_for(umpire, side, carrier)} turns its beam on {name_for(umpire, side, target)}."
        umpire.tell(side, text, "8.2", "fire")
    return set_off(umpire, carrier.side, Stir.on_the_spot("lamp", carrier))


def _after_action(umpire: Umpire, side: str, lost: Lost) -> None:
    world, own, limits = umpire.world, umpire.world.sides[side], umpire.setting.rules.initiative
    fog.look_round(umpire)
    rolled = any(isinstance(each, Throw) for to, report in umpire.told if to == side for each in report.working)
    own.actions, own.idle = own.actions + 1, 0 if rolled else own.idle + 1
    if not lost and own.idle >= limits.idle_actions:
        lost = f"{own.idle} actions in a row with no die rolled count as a pass", "1.4"
    if not lost and own.actions >= limits.most_actions:
        lost = f"an initiative lasts at most {own.actions} actions", "1.4"
    world.waiting_for = [side]
    end_if_over(umpire)
    if lost and not world.result:
        umpire.tell(side, f"The initiative is lost: {lost[0]}.", lost[1])
        _end_initiative(umpire, side)
        end_if_over(umpire)
        if not world.result:
            _begin_initiative(umpire, umpire.setting.enemy_of(side))


def _end_initiative(umpire: Umpire, side: str) -> None:
    world, common = umpire.world, umpire.world.common
    for flare in common.flares:
        if flare.last_turn <= world.turn:
            clause = {"very": "8.3", "fallen": "8.9"}.get(flare.height, "8.8")
            umpire.announce(f"Flare {flare.id} burns out.", clause, "routine")
    common.flares, common.beams = [flare for flare in common.flares if flare.last_turn > world.turn], []
    for own in world.sides.values():
        own.actions = own.idle = 0
        for stand in own.stands.values():
            stand.moves = stand.pivots = 0
            stand.called = stand.lamp_out = stand.spent = False
        for contact in own.contacts.values():
            contact.spent = False
    if side != umpire.setting.attacker:
        _roll_for_the_clock(umpire, side)


def _roll_for_the_clock(umpire: Umpire, defender: str) -> None:
    """Rule 1.3."""
    setting, common = umpire.setting, umpire.world.common
    need = Ruling(
        "The clock moves on: d6 needed", (setting.book.term("clock.moves_on", "after the defender's initiative"),)
    )
    face = umpire.dice.roll(D6, Purpose("1.3", "clock", (), defender, tuple(umpire.world.sides), "for the clock", need))
    working = (need, Throw("the clock", 6, (face,)))
    if face < need.total:
        umpire.announce(f"It is still {setting.time(common.minutes)}.", "1.3", "routine", working)
        return
    was_night = is_night(umpire.knowledge(defender))
    common.minutes += setting.rules.clock.minutes
    dawns = was_night and not is_night(umpire.knowledge(defender))
    umpire.announce(
        f"The clock moves on to {setting.time(common.minutes)}.{' Day breaks.' * dawns}", "1.3", "news", working
    )
    if dawns:
        common.flares = []


def _begin_initiative(umpire: Umpire, side: str) -> None:
    setting, world, common = umpire.setting, umpire.world, umpire.world.common
    world.turn += 1
    common.initiative, world.waiting_for = side, [side]
    umpire.announce(f"{setting.time(common.minutes)}. The initiative is with {setting.names[side]}.", "1.1", "turn")
    for piece in (*world.sides[side].stands.values(), *umpire.enemy(side).contacts.values()):
        piece.came_from = None
    if any(smoke.side == side for smoke in common.smoke):
        common.smoke = [smoke for smoke in common.smoke if smoke.side != side]
        umpire.announce("The smoke lifts.", "6.1")
    fog.look_round(umpire)
    for each in world.sides:
        drop_from_luciole(umpire, each)
