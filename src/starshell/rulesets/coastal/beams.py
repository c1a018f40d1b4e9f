"""Rule 5.3: when a searchlight goes out."""

from starshell.rulesets.coastal.vessels import Vessel
from starshell.rulesets.coastal.world import Umpire, all_afloat


def put_out(umpire: Umpire, owner: Vessel) -> None:
    """Its owner activates again, or is gone."""
    if owner.lamp:
        for vessel in all_afloat(umpire):
            if vessel.at == owner.lamp and vessel.beams_on:
                vessel.beams_on -= 1
        owner.lamp = None


def slip_out(umpire: Umpire, lit: Vessel) -> None:
    """The vessel in the beam moves, or is gone."""
    if lit.beams_on:
        for vessel in all_afloat(umpire):
            if vessel.lamp == lit.at:
                vessel.lamp = None
    lit.beams_on, lit.dazzled = 0, False
