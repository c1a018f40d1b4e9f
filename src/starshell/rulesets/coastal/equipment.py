"""Section 5: radar, star shells and searchlights."""

from starshell.core.contacts import behind
from starshell.core.geometry import Point, ahead, distance, in_arc, tidy
from starshell.core.rulings import Ruling, Working
from starshell.rulesets.coastal.fog import give_away, keep_watch, spot, unmask, whereabouts
from starshell.rulesets.coastal.plans import SWEEP, Activation
from starshell.rulesets.coastal.skill import number_to_pass, take_test
from starshell.rulesets.coastal.tables import BIG, Book, Equipment
from starshell.rulesets.coastal.vessels import Contact, Vessel
from starshell.rulesets.coastal.world import Knowledge, Setting, StarShell, Umpire, all_afloat, enemies_of

CLAUSES: dict[Equipment, str] = {"radar": "5.1", "star-shell": "5.2", "searchlight": "5.3"}


def number_to_work(equipment: Equipment, vessel: Vessel, book: Book) -> Ruling:
    name, table = equipment.replace("-", " "), equipment.replace("-", "_")
    bonus = [] if equipment == "radar" else [book.term(f"{table}.skill", name, times=-1)]
    return number_to_pass(name.capitalize(), vessel.crew, book, *bonus)


def is_ready(known: Knowledge, vessel: Vessel, equipment: Equipment) -> bool:
    """Each may be tried once an activation. By day none of them would change anything."""
    activation = known.own.activation_of(vessel)
    unused = activation is None or equipment not in activation.used
    return unused and vessel.can_use(equipment) and known.common.light != "daylight"


def _test(umpire: Umpire, vessel: Vessel, activation: Activation, equipment: Equipment) -> tuple[bool, Working]:
    activation.used.append(equipment)
    unmask(umpire, vessel)
    need = number_to_work(equipment, vessel, umpire.setting.book)
    return take_test(need, umpire.dice, vessel.rolls(CLAUSES[equipment], equipment))


def try_radar(umpire: Umpire, vessel: Vessel, activation: Activation) -> None:
    """Rule 5.1."""
    setting = umpire.setting
    activation.radar, working = _test(umpire, vessel, activation, "radar")
    outcome = "has a clear picture" if activation.radar else "shows only clutter"
    umpire.tell(vessel.side, f"{vessel.name}'s radar {outcome}.", "5.1", "routine", working)
    if not activation.radar:
        return
    for target in enemies_of(umpire, vessel.side):
        is_big = setting.class_of(target).size in BIG
        if is_big and _within(setting, vessel, target, setting.rules.radar.range):
            contact = spot(umpire, vessel, target)
            text = f"{vessel.name}'s radar finds {setting.name_of(contact)}, {whereabouts(vessel, contact)}."
            umpire.tell(vessel.side, text, "5.1", "contact")


def _within(setting: Setting, vessel: Vessel, target: Vessel | Contact, reach: float) -> bool:
    return distance(vessel.at, target.at) <= reach and not setting.land.blocks(vessel.at, target.at)


def can_light(setting: Setting, vessel: Vessel, target: Vessel | Contact) -> bool:
    return _within(setting, vessel, target, setting.rules.searchlight.range)


def lights_due(known: Knowledge, vessel: Vessel, activation: Activation) -> list[Equipment]:
    plan = activation.plan
    if not (plan.star_shell or plan.searchlight):
        return []
    planned: dict[Equipment, int | None] = {
        "star-shell": plan.star_shell_stop if plan.star_shell else None,
        "searchlight": plan.searchlight.stop if plan.searchlight else None,
    }
    return [each for each, stop in planned.items() if activation.due(stop) and is_ready(known, vessel, each)]


def use_lights(umpire: Umpire, vessel: Vessel, activation: Activation) -> None:
    plan = activation.plan
    due = lights_due(umpire.knowledge(vessel.side), vessel, activation)
    if plan.star_shell and "star-shell" in due:
        _fire_star_shell(umpire, vessel, activation, plan.star_shell)
    if plan.searchlight and "searchlight" in due:
        target, plan.searchlight = plan.searchlight.target, None
        _switch_on(umpire, vessel, activation, target)
    if due:
        keep_watch(umpire)


def _fire_star_shell(umpire: Umpire, vessel: Vessel, activation: Activation, at: Point) -> None:
    """Rule 5.2."""
    setting, world = umpire.setting, umpire.world
    passed, working = _test(umpire, vessel, activation, "star-shell")
    if passed:
        world.common.star_shells.append(StarShell(tidy(at), world.turn + setting.rules.star_shell.turns))
    outcome = f"fires a star shell, which {'bursts overhead' if passed else 'fails'}"
    umpire.tell(vessel.side, f"{vessel.name} {outcome}.", "5.2", "fire", working)
    umpire.tell(
        setting.enemy_of(vessel.side), f"{setting.name_of(give_away(umpire, vessel))} {outcome}.", "5.2", "fire"
    )


def _switch_on(umpire: Umpire, vessel: Vessel, activation: Activation, target: str) -> None:
    """Rules 5.3 and 5.5."""
    setting, enemy = umpire.setting, umpire.setting.enemy_of(vessel.side)
    contact = None if target == SWEEP else umpire.world.sides[vessel.side].contacts[target]
    if contact and not (contact.live and can_light(setting, vessel, contact)):
        umpire.tell(vessel.side, f"{vessel.name}'s searchlight cannot reach {setting.name_of(contact)}.", "5.3")
        return
    passed, working = _test(umpire, vessel, activation, "searchlight")
    if not passed:
        umpire.tell(vessel.side, f"{vessel.name}'s searchlight fails to strike.", "5.3", "news", working)
        return
    lit = behind(umpire, vessel.side, target) if contact else _swept_up(umpire, vessel, activation.plan.sweep)
    vessel.lamp = lit.at if lit else tidy(ahead(vessel.at, activation.plan.sweep, setting.rules.searchlight.range))
    ours, theirs = "nothing", "sweeps its searchlight"
    if lit:
        lit.beams_on, lit.dazzled, ours = lit.beams_on + 1, True, lit.name
        if lit.side == enemy:
            ours, theirs = (setting.name_of(spot(umpire, vessel, lit, "beam")), f"holds {lit.name} in its searchlight")
    umpire.tell(vessel.side, f"{vessel.name}'s searchlight finds {ours}.", "5.3", "contact", working)
    umpire.tell(enemy, f"{setting.name_of(give_away(umpire, vessel))} {theirs}.", "5.3", "contact")


def _swept_up(umpire: Umpire, vessel: Vessel, bearing: float) -> Vessel | None:
    setting = umpire.setting
    caught = (
        each
        for each in all_afloat(umpire)
        if each is not vessel and not (each.blind and each.side == vessel.side)
        if in_arc(vessel.at, bearing, setting.rules.sweep.arc, each.at) and can_light(setting, vessel, each)
    )
    return min(caught, key=lambda each: distance(vessel.at, each.at), default=None)
