"""Section 4: trying to spot what is too far off to see, and mistaking a friend for it."""

from typing import Literal

from msgspec.structs import replace

from starshell.core.contacts import behind, contact_of, notice
from starshell.core.dice import D6, D10, Dice, Purpose
from starshell.core.geometry import distance, in_arc
from starshell.core.rulings import Ruling, Throw, Working
from starshell.core.words import listed
from starshell.rulesets.coastal.fog import may_attack, spot, whereabouts
from starshell.rulesets.coastal.gunnery import guns_ready, open_fire, why_not_bearing
from starshell.rulesets.coastal.plans import Activation
from starshell.rulesets.coastal.skill import number_to_pass
from starshell.rulesets.coastal.tables import Book
from starshell.rulesets.coastal.torpedoes import greatest_run, launch
from starshell.rulesets.coastal.vessels import JUST_UNDER, Contact, Vessel
from starshell.rulesets.coastal.visibility import Look, aids, look_at, sight, visibility
from starshell.rulesets.coastal.world import Knowledge, Umpire, enemies_of

Sighting = Literal["spotted", "misidentified", "missed"]


def number_to_spot(look: Look, range_: float, book: Book) -> Ruling:
    """Rule 4.3, with the bonuses of section 5."""
    assert look.light != "daylight"
    bracket = book.values.light[look.light].bracket
    brackets = int(round(range_ - sight(look, book), 6) // bracket)
    return number_to_pass(
        f"To spot at {range_:.1f} cm",
        look.crew,
        book,
        book.term("spotting.each_bracket", f"{brackets} × {bracket:g} cm beyond the visibility", times=brackets),
        *(book.term(f"{aid}.spot", words, times=-1) for aid, words in aids(look)),
    )


def try_to_spot(
    look: Look, range_: float, friend_near: bool, book: Book, dice: Dice, purpose: Purpose
) -> tuple[Sighting, Working]:
    """Rules 4.1 to 4.5."""
    if range_ < sight(look, book):
        return "spotted", (visibility(look, book),)
    need = number_to_spot(look, range_, book)
    roll = dice.roll(D6, replace(purpose, words="to spot; a 6 always does", need=need))
    working: Working = (visibility(look, book), need, Throw("Rolled; a 6 always spots", 6, (roll,)))
    if roll == 6 or roll >= need.total:
        return "spotted", working
    mistake = book.values.mistake
    if roll == 1 and need.total >= mistake.needing and friend_near:
        roll = dice.roll(D10, Purpose("4.5", "mistake", purpose.units))
        if roll <= mistake.on[look.crew]:
            return "misidentified", (*working, Throw(f"A mistake on {mistake.on[look.crew]} or less", 10, (roll,)))
    return "missed", working


def friend_near(known: Knowledge, viewer: Vessel, target: Vessel | Contact) -> Vessel | None:
    """Rule 4.5: the friend nearest the target, if one is near enough to be taken for it."""
    friends = (each for each in known.own.lookouts if each.id != viewer.id and each.dive != JUST_UNDER)
    nearest = min(friends, key=lambda each: distance(each.at, target.at), default=None)
    return nearest if nearest and distance(nearest.at, target.at) <= known.setting.rules.mistake.friend_within else None


def can_search(vessel: Vessel) -> bool:
    return not vessel.blind and not vessel.lost("bridge")


def still_to_try(known: Knowledge, viewer: Vessel) -> list[Contact]:
    """Rule 4.2: the enemies on the table that this vessel has neither spotted nor tried for."""
    activation = known.own.activation_of(viewer)
    tried = activation.tried if activation else []
    contacts = known.own.contacts.values()
    return [each for each in contacts if each.live and each.id not in tried and not may_attack(known, viewer, each)]


def search(umpire: Umpire, viewer: Vessel, activation: Activation) -> None:
    """Make the tries that are planned for this stop."""
    if not can_search(viewer) or umpire.world.common.light == "daylight":
        return
    known, plan = umpire.knowledge(viewer.side), activation.plan
    if umpire.setting.fog != "full":
        due = [each for each in still_to_try(known, viewer) if activation.due(plan.looks.get(each.id, plan.search))]
        _search_the_table(umpire, viewer, activation, due)
    elif not activation.searched and activation.due(plan.search):
        activation.searched = True
        _search_the_dark(umpire, viewer)


def _search_the_table(umpire: Umpire, viewer: Vessel, activation: Activation, contacts: list[Contact]) -> None:
    """Rules 6.1 and 6.5."""
    missed: list[str] = []
    shown: Working = ()
    for contact in contacts:
        if contact.live and not umpire.setting.land.blocks(viewer.at, contact.at):
            activation.tried.append(contact.id)
            name, is_marker = umpire.setting.name_of(contact), not contact.kind
            sighting, working = _try(umpire, viewer, behind(umpire, viewer.side, contact.id), is_marker)
            if sighting == "missed":
                missed.append(name)
                shown += () if is_marker else working
    if missed:
        umpire.tell(viewer.side, f"{viewer.name} cannot make out {listed(missed)}.", "4.3", "routine", shown)


def _search_the_dark(umpire: Umpire, viewer: Vessel) -> None:
    """Rule 6.6. Finding nothing reads the same whether or not anyone is there."""
    setting, known = umpire.setting, umpire.knowledge(viewer.side)
    sightings = []
    for target in enemies_of(umpire, viewer.side):
        contact = contact_of(umpire, target)
        if not target.afloat or (contact and may_attack(known, viewer, contact)):
            continue
        need = number_to_spot(look_at(known, viewer, target), distance(viewer.at, target.at), setting.book)
        if need.total <= setting.rules.search.cap and not setting.land.blocks(viewer.at, target.at):
            sightings.append(_try(umpire, viewer, target, secret=True)[0])
    if "spotted" not in sightings:
        umpire.tell(viewer.side, f"{viewer.name}'s lookouts find nothing new.", "6.6", "routine")


def _try(umpire: Umpire, viewer: Vessel, target: Vessel, secret: bool) -> tuple[Sighting, Working]:
    setting, known = umpire.setting, umpire.knowledge(viewer.side)
    friend = friend_near(known, viewer, target)
    purpose = (viewer.in_secret if secret else viewer.rolls)("4.3", "spot", target)
    look, range_ = look_at(known, viewer, target), distance(viewer.at, target.at)
    sighting, working = try_to_spot(look, range_, friend is not None, setting.book, umpire.dice, purpose)
    if sighting == "spotted":
        contact = spot(umpire, viewer, target)
        if not target.blind:
            text = f"{viewer.name} spots {setting.name_of(contact)}, {whereabouts(viewer, contact)}."
            umpire.tell(viewer.side, text, "4.3", "contact", working)
    elif sighting == "misidentified" and friend:
        notice(umpire, target.key)
        text = f"{viewer.name}'s crew mistakes {friend.name} for the enemy!"
        umpire.tell(viewer.side, text, "4.5", "harm", working[-1:] if secret else working)
        _fire_on_friend(umpire, viewer, friend)
    return sighting, working


def _fire_on_friend(umpire: Umpire, firer: Vessel, friend: Vessel) -> None:
    setting = umpire.setting
    ready = guns_ready(umpire.knowledge(firer.side), firer)
    if guns := [gun for gun in ready if not why_not_bearing(setting, firer, gun, friend)]:
        open_fire(umpire, firer, guns, friend)
    torpedoes_bear = (
        distance(firer.at, friend.at) <= greatest_run(setting)
        and in_arc(firer.at, firer.heading, setting.rules.mistake.torpedo_arc, friend.at)
        and not setting.land.blocks(firer.at, friend.at)
    )
    if friend.afloat and firer.tubes_ready and torpedoes_bear:
        launch(umpire, firer, firer.tubes_ready, friend.name)
