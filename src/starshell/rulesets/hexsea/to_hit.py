"""Rule 1.3: the roll that shots and mines share."""

from functools import lru_cache

from msgspec.structs import replace

from starshell.core.dice import TWO_D6, Dice, Purpose
from starshell.core.odds import ASKED, chance_that
from starshell.core.rulings import Ruling, Term, Throw, Working


def roll_under(need: Ruling, dice: Dice, purpose: Purpose) -> tuple[bool, Working]:
    faces = dice.throw(TWO_D6, replace(purpose, need=need, summed=True))
    return sum(faces) <= need.total, (need, Throw("Rolled", 6, faces))


@lru_cache(maxsize=64)
def chance_under(need: float) -> float:
    ruling = Ruling("", (Term(need, "", "", "house"),))
    return float(chance_that(lambda dice: roll_under(ruling, dice, ASKED)[0]))
