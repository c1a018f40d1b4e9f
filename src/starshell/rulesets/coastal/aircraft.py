"""Rule 10.10: an aircraft's pass."""

from msgspec.structs import replace

from starshell.core.contacts import behind, contact_of, notice
from starshell.core.dice import D6, Pool
from starshell.core.geometry import Point, ahead, distance, nearest_on, tidy
from starshell.core.rulings import Throw, Working
from starshell.core.words import compass, counted
from starshell.rulesets.coastal.damage import take_hits, working_guns
from starshell.rulesets.coastal.fog import give_away, keep_watch, reveal
from starshell.rulesets.coastal.gunnery import gun_of, number_to_hit, roll_to_hit, shot_at
from starshell.rulesets.coastal.hunting import attack_marker, attack_on, name_weapon, number_to_come_close, use_up
from starshell.rulesets.coastal.spotting import number_to_spot, try_to_spot
from starshell.rulesets.coastal.vessels import JUST_UNDER, Contact, Vessel
from starshell.rulesets.coastal.visibility import look_at, sight
from starshell.rulesets.coastal.world import Setting, Umpire, enemies_of


def line_of(setting: Setting, plane: Vessel) -> tuple[Point, Point]:
    """Its pass runs through where it is, from beyond one edge of the table to beyond the other."""
    across = distance(*setting.table.corners)
    return tidy(ahead(plane.at, plane.heading, -across)), tidy(ahead(plane.at, plane.heading, across))


def abeam_of(setting: Setting, plane: Vessel, point: Point) -> Vessel:
    """The aircraft as it passes nearest to a point."""
    return replace(plane, at=tidy(nearest_on(*line_of(setting, plane), point)))


def is_on_line(setting: Setting, plane: Vessel, target: Vessel | Contact) -> bool:
    within = setting.rules.depth_charges.within if target.fate == "submerged" else setting.rules.aircraft.on_the_line
    return distance(abeam_of(setting, plane, target.at).at, target.at) <= within


def fly(umpire: Umpire, plane: Vessel, weapon: str, target: str) -> None:
    """It looks at every vessel that it passes, is fired at, and then attacks."""
    setting, own = umpire.setting, umpire.world.sides[plane.side]
    enemies = enemies_of(umpire, plane.side)
    spotted = [each for each in enemies if _looks(umpire, plane, each)]
    if not spotted:
        umpire.tell(plane.side, f"{plane.name} makes its pass, and finds nothing new.", "10.10", "routine")
    victim = behind(umpire, plane.side, target) if target else None
    # A last-known mark is not a marker, even if the boat has since submerged there.
    if victim and not (
        is_on_line(setting, plane, victim) and (own.contacts[target].marker or any(victim is each for each in spotted))
    ):
        umpire.tell(
            plane.side, f"{plane.name} does not find {setting.name_of(own.contacts[target])} on its line.", "10.10"
        )
        victim = None
    near = [
        each
        for each in enemies
        if each.afloat
        and not each.blind
        and distance(abeam_of(setting, plane, each.at).at, each.at) <= setting.rules.aircraft.heard
    ]
    if near or setting.fog != "full":
        notice(umpire, plane.key)
        where = f" near {near[0].name}" if near else ""
        umpire.tell(
            setting.enemy_of(plane.side),
            f"An aircraft passes{where}, flying {compass(plane.heading)}.",
            "10.10",
            "contact",
        )
    for vessel in enemies:
        if plane.hull and vessel.afloat and (vessel.flak or vessel is victim):
            _fire_at_it(umpire, vessel, plane)
    if victim and plane.hull:
        if victim.under:
            attack_marker(umpire, plane, weapon, own.contacts[target])
        elif victim.dive == JUST_UNDER:
            name = setting.name_of(own.contacts[target])
            umpire.tell(plane.side, f"{plane.name} cannot attack {name}: it is just under.", "9.1")
        elif victim.afloat:
            _attack_surfaced(umpire, plane, weapon, victim)
    keep_watch(umpire)


def _looks(umpire: Umpire, plane: Vessel, target: Vessel) -> bool:
    """As a vessel at full speed would, but over any land."""
    setting, contact = umpire.setting, contact_of(umpire, target)
    viewer = abeam_of(setting, plane, target.at)
    look, range_ = look_at(umpire.knowledge(plane.side), viewer, target), distance(viewer.at, target.at)
    if contact and contact.live and contact.given_away:
        return True
    too_hard = (
        range_ >= sight(look, setting.book)
        and number_to_spot(look, range_, setting.book).total > setting.rules.search.cap
    )
    if too_hard and setting.fog == "full":
        return False
    sighting, working = try_to_spot(
        look, range_, False, setting.book, umpire.dice, plane.in_secret("4.3", "spot", target)
    )
    if sighting == "spotted":
        name = setting.name_of(reveal(umpire, target, "lookouts"))
        if target.afloat:
            umpire.tell(plane.side, f"{plane.name} spots {name}.", "10.10", "contact", working)
    return sighting == "spotted"


def _fire_at_it(umpire: Umpire, vessel: Vessel, plane: Vessel) -> None:
    setting = umpire.setting
    passing = abeam_of(setting, plane, vessel.at)
    guns = [gun_of(setting, vessel, gun) for gun in working_guns(setting, vessel)]
    light = [
        gun
        for gun in guns
        if gun.dice <= setting.rules.aircraft.light_gun and distance(vessel.at, passing.at) <= gun.range
    ]
    if not light:
        return
    need = number_to_hit(shot_at(umpire.knowledge(vessel.side), vessel, passing), setting.book)
    working: Working = (need,)
    damage = 0
    for gun in light:
        to_hit = replace(vessel.rolls_openly("7.2", "to hit", plane), words=f"{gun.name} at the aircraft", need=need)
        hit, roll = roll_to_hit(need.total, umpire.dice, to_hit)
        harm = replace(vessel.rolls_openly("7.5", "damage", plane), summed=True)
        faces = umpire.dice.throw(Pool(gun.dice, 6), harm) if hit else ()
        working += (
            Throw(f"{gun.name} {'hits' if hit else 'misses'}", 10, (roll,)),
            *([Throw("Damage", 6, faces, "house")] if hit else []),
        )
        damage += sum(faces)
    plane.hull = max(0, plane.hull - damage)
    plane.fate = plane.fate if plane.hull else "sunk"
    outcome = "shoots it down" if not plane.hull else f"does {damage} damage" if damage else "misses"
    names = {
        vessel.side: (vessel.name, "the aircraft"),
        plane.side: (setting.name_of(give_away(umpire, vessel)), plane.name),
    }
    for side, (firer, what) in names.items():
        umpire.tell(
            side, f"{firer} fires {counted(len(light), 'gun')} at {what}, and {outcome}.", "10.10", "fire", working
        )


def _attack_surfaced(umpire: Umpire, plane: Vessel, weapon: str, victim: Vessel) -> None:
    """The red die is rolled in the open, as against a new marker."""
    setting, contact = umpire.setting, contact_of(umpire, victim)
    assert contact
    need = number_to_come_close(attack_on(umpire.knowledge(plane.side), plane, weapon, contact), setting.book)
    use_up(umpire, plane, weapon)
    red = umpire.dice.roll(D6, replace(plane.rolls_openly("10.10", "red", victim), words="to hit", need=need))
    pool = Pool(setting.rules.aircraft.surfaced_dice, 6)
    faces = umpire.dice.throw(pool, plane.rolls_openly("10.10", "damage", victim)) if red >= need.total else ()
    working: Working = (need, Throw("Red", 6, (red,)), *([Throw("Damage", 6, faces, "house")] if faces else []))
    contact.harm += sum(faces)
    outcome = f"with {name_weapon(weapon)}, {f'for {sum(faces)} damage' if faces else 'and misses'}"
    umpire.tell(
        plane.side,
        f"{plane.name} attacks {setting.name_of(contact)} {outcome}.",
        "10.10",
        "fire",
        working,
        (victim.at,),
    )
    umpire.tell(victim.side, f"An aircraft attacks {victim.name} {outcome}.", "10.10", "fire", working, (victim.at,))
    take_hits(umpire, victim, [faces], openly=True)
