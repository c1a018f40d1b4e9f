"""How a captain judges the range."""

from random import Random
from statistics import fmean

from starshell.core.geometry import clamp, distance
from starshell.core.inputs import NONE, Answers
from starshell.rulesets.fleet.gunnery import shadow_of
from starshell.rulesets.fleet.laying import best_shell, expected_at, guns_manned
from starshell.rulesets.fleet.lights import has_searchlight, has_star_shell
from starshell.rulesets.fleet.tracks import Move
from starshell.rulesets.fleet.world import Contact, Knowledge, Ship

EYE = 0.03
"""He reads a chart no better than a player does: out by about this share of the range."""
NIGHT_FIRE = 42
"""In the dark he holds fire until this near, unless he has been found."""


def pick_target(known: Knowledge, ship: Ship, move: Move, taken: list[Contact]) -> Contact | None:
    """Near, big, the one that he has the range of, and not already under everyone's fire."""
    setting = known.setting
    if not guns_manned(known, ship, "main"):
        return None
    found = bool(known.own.falls) or bool(known.own.surprised)
    reach = (
        setting.gun_range(ship, "main") * 0.95
        if found or not setting.night
        else min(NIGHT_FIRE, setting.gun_range(ship, "main"))
    )
    appeal = {}
    for contact in known.own.in_sight:
        at = expected_at(setting, contact)
        range_, guns = distance(move.at(), at), guns_manned(known, ship, "main", (move.at(), move.heading_at(), at))
        if guns and range_ <= reach:
            worth = setting.design(contact).particulars.tons ** 0.3 * (
                1.3 if ship.plot.fire["main"].target == contact.id else 1
            )
            appeal[contact.id] = guns * worth / (10 + range_) / (1 + 0.25 * taken.count(contact))
    return known.own.contacts[max(appeal, key=lambda name: appeal[name])] if appeal else None


def _spotting_correction(known: Knowledge, target: Contact) -> float | None:
    """How much further than its estimate the target is, as a share of the range, by last turn's fall of shot."""
    shares = []
    for fall in known.own.falls:
        if fall.ours and fall.contact == target.id and fall.origin:
            # The splashes say how far beyond the target the middle of the ladder fell, and he knows where he sent it.
            estimated = max(1.0, distance(fall.origin, target.at))
            beyond = fmean(distance(fall.origin, at) for at in (*fall.splashes, *fall.hits)) - estimated
            shares.append((fall.guess - beyond) / estimated - 1)
    most = known.setting.rules.ranging.range_error
    return clamp(fmean(shares), -most, most) if shares else None


def lay_guns(known: Knowledge, ship: Ship, move: Move, target: Contact | None, chance: Random) -> Answers:
    setting = known.setting
    if target is None:
        return {"main": NONE} if guns_manned(known, ship, "main") else {}
    at, ranging, spacings = expected_at(setting, target), setting.rules.ranging, setting.rules.spacing
    correction = _spotting_correction(known, target)
    # With models the chart is exact, so all the error must be in his eye.
    eye = ranging.range_error / 2 if setting.options.models else EYE
    range_ = distance(move.at(), at) * (1 + (correction or 0) + chance.gauss(0, eye))
    shots = guns_manned(known, ship, "main", (move.at(), move.heading_at(), at))
    doubt = range_ * (ranging.range_error if correction is None else ranging.drift) + setting.run(target.knots) / 10
    spacing = clamp(round(2 * doubt / shots, 2), spacings.least, spacings.most)
    guess = range_ + (shadow_of(setting.design(target).size, range_, setting.rules) + (shots - 1) * spacing) / 2
    return {
        "main": target.id,
        "main.guess": clamp(round(guess, 1), 0.0, setting.gun_range(ship, "main")),
        "main.shots": float(shots),
        "main.spacing": spacing,
        "main.shell": best_shell(setting, target),
    }


def show_light(known: Knowledge, ship: Ship, move: Move, target: Contact | None) -> Answers:
    """A searchlight on what he is shooting at, or a star shell over what he has just lost."""
    setting, night = known.setting, known.setting.rules.night
    orders: Answers = {}
    if has_searchlight(setting, ship):
        in_reach = target and distance(move.at(), expected_at(setting, target)) < 0.9 * night.searchlight
        orders["searchlight"] = target.id if target and in_reach else NONE
    lost = [each for each in known.own.contacts.values() if each.faded and each.turn >= known.turn - 2]
    near = [at for each in lost if distance(move.at(), at := expected_at(setting, each)) < night.star_shell]
    if near and not target and not ship.plot.leader and known.own.falls and has_star_shell(setting, ship):
        orders |= {"star-shell": "fire", "star-shell.at": setting.table.nearest(near[0])}
    # Last turn's goes out before this salvo, so a target that it found needs another.
    under = target and any(distance(at, target.at) <= night.star_shell_radius for at in known.own.star_shells)
    if target and under and not ship.plot.leader and has_star_shell(setting, ship):
        orders |= {"star-shell": "fire", "star-shell.at": setting.table.nearest(expected_at(setting, target))}
    return orders
