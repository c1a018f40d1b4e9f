"""Section 9: the dive, and the marker that it leaves."""

from starshell.core.contacts import contact_of
from starshell.core.dice import TWO_D6, Pool
from starshell.core.geometry import ahead, tidy
from starshell.rulesets.coastal.beams import put_out, slip_out
from starshell.rulesets.coastal.fog import keep_watch, reveal, show_marker
from starshell.rulesets.coastal.vessels import JUST_UNDER, Submerged, Vessel
from starshell.rulesets.coastal.world import Umpire

STAGES = ("", "clearing the deck", "going under", "just under")


def carry_on_diving(umpire: Umpire, boat: Vessel) -> None:
    """Rule 9.1: one of the first three activations. The first is the declaration."""
    boat.dive, boat.standing = boat.dive + 1, ""
    umpire.tell(boat.side, f"{boat.name} is {STAGES[boat.dive]}.", "9.1")
    keep_watch(umpire, boat)  # Rule 4.7: a gun flash does not show what the boat does next.
    if (contact := contact_of(umpire, boat)) and contact.live and contact.kind:
        umpire.tell(
            umpire.setting.enemy_of(boat.side),
            f"{umpire.setting.name_of(contact)} is {STAGES[boat.dive]}.",
            "9.1",
            "contact",
        )


def submerge(umpire: Umpire, boat: Vessel) -> None:
    """The fourth activation: a marker takes the model's place."""
    assert boat.dive == JUST_UNDER
    contact = contact_of(umpire, boat)
    put_out(umpire, boat)
    slip_out(umpire, boat)
    boat.fate, boat.under, boat.speed, boat.wake = "submerged", Submerged(umpire.world.turn), "stationary", []
    boat.marker = False
    boat.criticals = [critical for critical in boat.criticals if critical.part != "fire"]
    boat.standing = ""
    umpire.world.sides[boat.side].close_up(boat)
    umpire.tell(boat.side, f"{boat.name} is submerged. It escapes after turn {last_turn(umpire, boat)}.", "9.3")
    if contact and contact.live:
        show_marker(umpire, boat, "submerges")
    keep_watch(umpire)


def last_turn(umpire: Umpire, boat: Vessel) -> int:
    assert boat.under
    return boat.under.since + umpire.setting.rules.marker.turns


def end_of_turn(umpire: Umpire, boat: Vessel) -> None:
    """Rules 10.8 and 9.3. Being forced up comes before escape."""
    under, contact = boat.under, contact_of(umpire, boat)
    assert under
    if under.forced_up and boat.hull:
        _surface(umpire, boat)
    elif umpire.world.turn >= min(last_turn(umpire, boat), umpire.setting.turns):
        # Rule 10.5: the hunter reads the same, whether it has escaped or is on the bottom.
        boat.fate = "left" if boat.hull else "sunk"
        if boat.hull:
            umpire.tell(boat.side, f"{boat.name} has escaped.", "9.3")
        if contact and contact.marker:
            enemy = umpire.setting.enemy_of(boat.side)
            contact.fate = "left"
            umpire.tell(enemy, f"The trail of {umpire.setting.name_of(contact)} is cold.", "9.3")
            if contact.marker.attacks:
                umpire.world.sides[enemy].to_claim.append(contact.id)


def _surface(umpire: Umpire, boat: Vessel) -> None:
    setting, dice = umpire.setting, umpire.dice
    length, clock = (
        dice.roll(TWO_D6, boat.rolls("10.8", "how far")),
        dice.roll(Pool(1, 12), boat.rolls("10.8", "which way")),
    )
    at = setting.table.nearest(tidy(ahead(boat.at, 30 * clock, length)))
    boat.at = boat.at if setting.land.covers(at) else at
    boat.fate, boat.under, boat.dive = "afloat", None, 0
    umpire.tell(boat.side, f"{boat.name} is forced to the surface.", "10.8", "harm")
    if (contact := contact_of(umpire, boat)) and contact.marker:
        contact.fate, contact.marker = "afloat", None
        name = setting.name_of(reveal(umpire, boat, "burst"))
        umpire.tell(setting.enemy_of(boat.side), f"{name} is forced to the surface!", "10.8", "contact")
    keep_watch(umpire)
