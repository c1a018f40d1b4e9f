"""A captain above and below the water: when to dive, when to bluff, whom to hunt and what to claim."""

from random import Random

from starshell.core.geometry import bearing, distance, within
from starshell.core.inputs import NONE, Answers
from starshell.rulesets.coastal.captain.intent import is_crippled, leads, reckoned
from starshell.rulesets.coastal.hunt_orders import YES, dive_input
from starshell.rulesets.coastal.hunting import weapons_of, why_not_attack
from starshell.rulesets.coastal.vessels import JUST_UNDER, Vessel
from starshell.rulesets.coastal.world import Knowledge

CLOSE, HUNTED = 22, 60
"""An escort this near will soon see the boat, and one this near will catch it once it is seen."""
BLUFFS = 0.45


def between_activations(known: Knowledge, chance: Random) -> Answers:
    own = known.own
    if own.to_strew:
        under = own.vessels[own.to_strew[0]].under
        # Sometimes, and at random, or wreckage would mean something. Never when the boat is about to come up.
        bluff = under is not None and (under.breaking_up or (not under.forced_up and chance.random() < BLUFFS))
        return {"wreckage": YES if bluff else NONE}
    marker = own.contacts[own.to_claim[0]].marker
    # A sunk boat always leaves wreckage, but so do bluffers. He wants a hit, or several attacks, behind it too.
    believed = marker is not None and marker.wreckage and (marker.struck or marker.attacks > 1)
    return {"claim": YES if believed else NONE}


def should_dive(known: Knowledge, boat: Vessel) -> bool:
    """It takes three activations to be safe from guns, so he goes early or not at all."""
    if not dive_input(known, boat):
        return False
    setting = known.setting
    escorts = [each for each in leads(known) if each.kind and setting.class_of(each).role == "escort"]
    nearest = min((distance(boat.at, reckoned(known, each)) for each in escorts), default=HUNTED + 1)
    found = boat.given_away or boat.beams_on or boat.hull < setting.class_of(boat).hull
    return not boat.torpedoes or is_crippled(known, boat) or bool(found and nearest < HUNTED) or nearest < CLOSE


def fly(known: Knowledge, plane: Vessel, chance: Random) -> Answers:
    """Over a marker or a contact, or else somewhere across the convoy's path."""
    own = known.own
    surfaced = [each for each in leads(known) if each.dive != JUST_UNDER]
    for target in (*own.markers, *sorted(surfaced, key=lambda each: each.faded)):
        at = target.at if target.marker else reckoned(known, target)
        # Along its course, so that it is still on the line if it has moved on.
        orders: Answers = {"through": known.setting.table.nearest(at), "heading": target.heading}
        for weapon in weapons_of(plane)[:: -1 if target.marker else 1]:
            if not why_not_attack(known, plane, weapon, target):
                return orders | {"weapon": weapon, weapon: target.id}
    area = own.search or known.setting.table.corners
    start, end = (within(area, chance.random(), chance.random()) for _ in range(2))
    return {"through": start, "heading": float(round(bearing(start, end)) % 360)}
