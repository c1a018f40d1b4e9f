"""People with real dice. A step stops at a roll that is theirs, and is run again from its start with the answer."""

from collections.abc import Iterable

from msgspec.structs import replace

from starshell.core.dice import ANYONE, D6, Faces, Pool, Purpose, SeededDice
from starshell.core.inputs import REST, SEED, Handful, Value
from starshell.core.prompt import Ask
from starshell.core.world import Figure

DICE = "dice"
"""The id of the one input."""


class Unrolled(Exception):
    """The step cannot go on until someone has rolled."""

    def __init__(self, roller: str, pool: Pool, purpose: Purpose, openly: bool) -> None:
        self.roller, self.pool, self.purpose, self.openly = roller, pool, purpose, openly

    def ask(self, roster: Iterable[Figure]) -> Ask:
        """A purpose names both sides' units, and only the roller's own is shown."""
        pool, purpose = self.pool, self.purpose
        unit = next((each for each in roster if each.side == self.roller and each.key in purpose.units), None)
        what = purpose.words or purpose.what
        dice = Handful(
            id=DICE,
            label=f"{unit.name}: {what}" if unit else what[:1].upper() + what[1:],
            clause=purpose.clause,
            unit=unit.id if unit else "",
            count=pool.count,
            sides=pool.sides,
            total=purpose.summed or pool.count == 1,
            need=(purpose.need,) if purpose.need else (),
            default=SEED,
        )
        title = f"Roll {pool if pool.count > 1 else f'a d{pool.sides}'}"
        return Ask(title=title, inputs=[dice], hint="Tap in what your dice show. With none given, the referee rolls.")


class RealDice(SeededDice):
    """Asks for a roll only where stopping for it tells nobody anything. The seed makes the rest.

    That is so if every side knows of the roll. It is also so if the others are already waiting for its roller,
    with nothing that they could send meanwhile, since to them he is only slow to move.
    """

    def __init__(
        self, seed: str, counts: dict[str, int], sides: list[str], mover: str, alone: bool, given: Iterable[Value]
    ) -> None:
        super().__init__(seed, counts)
        self.sides, self.awaited, self.alone, self.given = set(sides), mover, alone, iter(given)
        self.sitting_out: set[str] = set()

    def throw(self, pool: Pool, purpose: Purpose) -> Faces:
        seeded = super().throw(pool, purpose)
        roller = self.awaited if purpose.roller == ANYONE else purpose.roller
        openly = self.sides <= set(purpose.seen_by)
        unnoticed = self.alone and roller == self.awaited
        if roller is None or roller in self.sitting_out or not pool.count or not (openly or unnoticed):
            return seeded
        if (answer := next(self.given, None)) is None:
            raise Unrolled(roller, pool, purpose, openly)
        self.awaited, self.alone = roller, True
        if answer == REST:
            self.sitting_out.add(roller)
        elif answer != SEED:
            faces = Handful.faces(answer)
            summed = pool.count if len(faces) < pool.count else 0
            self.rolls[-1] = replace(self.rolls[-1], faces=faces, how="by hand", summed=summed)
        return self.rolls[-1].faces

    def roll(self, pool: Pool, purpose: Purpose) -> int:
        return super().roll(pool, replace(purpose, summed=True))

    def roll_off(self, purpose: Purpose) -> Faces:
        while True:
            first, second = (self.roll(D6, replace(purpose, roller=side)) for side in purpose.seen_by)
            if first != second:
                return first, second
