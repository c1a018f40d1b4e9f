"""Every roll in every game is a request to `Dice`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import sha256, shake_256
from typing import Literal, TypeVar

from msgspec import Struct

from starshell.core.rulings import Faces as Faces
from starshell.core.rulings import Ruling

T = TypeVar("T")

ANYONE = "*"
"""The roller of a die that is nobody's, such as the weather's. Whoever moved or rolled last throws it."""


class Pool(Struct, frozen=True):
    """Dice thrown together. Rules may not depend on the order in which they land."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


D3, D6, D10, D100, TWO_D6 = Pool(1, 3), Pool(1, 6), Pool(1, 10), Pool(1, 100), Pool(2, 6)

_UNTIED = [(a, b) for a in range(1, 7) for b in range(1, 7) if a != b]


class Purpose(Struct, frozen=True):
    """What a roll is for. With no `roller`, the referee rolls; with no `seen_by`, in secret."""

    clause: str
    what: str
    units: tuple[str, ...] = ()
    roller: str | None = None
    seen_by: tuple[str, ...] = ()
    """Who knows that it is being rolled, whether or not they see how it falls. Real dice stop the game for it in
    front of everyone if every side is named, so that must not hang on a secret, such as whether a unit is watched."""
    words: str = ""
    """What to tell its roller, where `what` is not enough."""
    need: Ruling | None = None
    """What its roller may be shown before he throws."""
    summed: bool = False
    """Only the total matters. A player may then give it alone, and `throw` returns it as if it were one face."""

    @property
    def key(self) -> str:
        return "|".join((self.clause, self.what, *self.units))


class Roll(Struct, frozen=True, array_like=True):
    """A roll as the record keeps it. Its key names secret units, so no player is sent one."""

    key: str
    count: int
    sides: int
    faces: Faces
    how: Literal["told", "secret", "by hand"] = "told"
    summed: int = 0
    """How many dice there were, if a player gave their total in place of their faces."""


class Dice(ABC):
    @abstractmethod
    def throw(self, pool: Pool, purpose: Purpose) -> Faces:
        """The face of each die in the pool."""

    def roll(self, pool: Pool, purpose: Purpose) -> int:
        return sum(self.throw(pool, purpose))

    def roll_off(self, purpose: Purpose) -> Faces:
        """A d6 for each of the two sides that see it, thrown until they differ."""
        return pick(_UNTIED, self, purpose)


def pick(things: Sequence[T], dice: Dice, purpose: Purpose) -> T:
    """One of them, each as likely as the next."""
    return things[dice.roll(Pool(1, len(things)), purpose) - 1]


class KeptDice(Dice):
    """Dice that number the rolls made for each key, and keep them for the record."""

    def __init__(self, counts: dict[str, int]) -> None:
        self.counts = dict(counts)
        self.rolls: list[Roll] = []

    def throw(self, pool: Pool, purpose: Purpose) -> Faces:
        key = purpose.key
        count = self.counts[key] = self.counts.get(key, 0) + 1
        faces = self.faces(pool, key, count)
        self.rolls.append(Roll(key, count, pool.sides, faces, "told" if purpose.seen_by else "secret"))
        return faces

    @abstractmethod
    def faces(self, pool: Pool, key: str, count: int) -> Faces: ...


class SeededDice(KeptDice):
    """Each roll is a hash of the seed and its own key, so a hidden roll shifts no other."""

    def __init__(self, seed: str, counts: dict[str, int]) -> None:
        super().__init__(counts)
        self.seed = seed

    def faces(self, pool: Pool, key: str, count: int) -> Faces:
        # Eight spare bytes keep the bias of the remainders under one part in 2**64.
        size = 8 + pool.count * (pool.sides.bit_length() + 7) // 8
        bits = int.from_bytes(shake_256(f"{self.seed}|{key}|{count}".encode()).digest(size))
        faces = []
        for _ in range(pool.count):
            bits, face = divmod(bits, pool.sides)
            faces.append(face + 1)
        return tuple(faces)


def salted(seed: str, take_backs: int) -> str:
    """After a take-back every roll falls afresh, or the order could be given again knowing the dice."""
    return f"{seed}|salt {take_backs}" if take_backs else seed


def hash_of(seed: str) -> str:
    """What players are shown at the start, so that the seed cannot be swapped afterwards."""
    return sha256(seed.encode()).hexdigest()
