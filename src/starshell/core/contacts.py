"""Units, and the contacts by which the enemy knows them. Only the umpire's `Register` joins the two."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from starshell.core.dice import Purpose
from starshell.core.rulings import Ruling
from starshell.core.words import letters
from starshell.core.world import World


class Commanded:
    """Mixed into the struct of whatever a side commands."""

    __slots__ = ()
    side: str
    id: str

    @property
    def key(self) -> str:
        """The umpire's name for it, which the enemy never learns."""
        return f"{self.side}/{self.id}"

    def rolls(
        self,
        clause: str,
        what: str,
        *others: "Commanded",
        before: tuple[str, ...] = (),
        words: str = "",
        need: Ruling | None = None,
    ) -> Purpose:
        """A roll that its player makes, `before` any other side that is sure to be told of it."""
        units = self.key, *(each.key for each in others)
        return Purpose(clause, what, units, self.side, (self.side, *before), words, need)

    def in_secret(self, clause: str, what: str, *others: "Commanded") -> Purpose:
        """A roll whose very existence would tell its player something."""
        return Purpose(clause, what, (self.key, *(each.key for each in others)))


class Register(Struct, kw_only=True):
    """What every ruleset's secrets begin with."""

    known_as: dict[str, str] = {}
    """The enemy's contact id for each unit, by key."""
    noticed: dict[str, int] = {}
    """For the twin tests: the activation in which a rule last told the enemy of each unit, or of anything else."""


class Contact(Protocol):
    @property
    def live(self) -> bool:
        """Whether it is known to be where it is shown."""


U_co = TypeVar("U_co", bound=Commanded, covariant=True)
C_co = TypeVar("C_co", bound=Contact, covariant=True)


class Force(Protocol[U_co, C_co]):
    """A side's own part of the world."""

    @property
    def units(self) -> Mapping[str, U_co]: ...

    @property
    def contacts(self) -> Mapping[str, C_co]: ...


class Umpiring(Protocol[U_co, C_co]):
    """An `Umpire` whose sides are forces, and whose secrets are a register."""

    @property
    def world(self) -> World[Any, Any, Any]: ...

    def enemy(self, side: str) -> Force[U_co, C_co]: ...


class Truth(Protocol[U_co, C_co]):
    """Such an umpire's `World`."""

    @property
    def sides(self) -> Mapping[str, Force[U_co, C_co]]: ...

    @property
    def secret(self) -> Register: ...


def contact_of(umpire: Umpiring[U_co, C_co], unit: Commanded) -> C_co | None:
    """The enemy's contact for this unit, if they have one."""
    known_as = umpire.world.secret.known_as.get(unit.key)
    return umpire.enemy(unit.side).contacts.get(known_as) if known_as else None


def assign_letter(umpire: Umpiring[U_co, C_co], unit: Commanded) -> str:
    """The id for the enemy's new contact. It is the next of his own, so it says nothing of the unit."""
    letter = umpire.world.secret.known_as[unit.key] = letters(len(umpire.enemy(unit.side).contacts))
    return letter


def watched(umpire: Umpiring[U_co, C_co], unit: Commanded) -> C_co | None:
    """The enemy's contact for this unit, only while it is live."""
    contact = contact_of(umpire, unit)
    return contact if contact and contact.live else None


def behind(umpire: Umpiring[U_co, C_co], side: str, contact: str) -> U_co:
    """The unit that one of a side's contacts really is."""
    known_as = umpire.world.secret.known_as
    return next(unit for unit in umpire.enemy(side).units.values() if known_as.get(unit.key) == contact)


def notice(umpire: Umpiring[U_co, C_co], what: str) -> None:
    """Note that a rule has told the enemy of this."""
    umpire.world.secret.noticed[what] = umpire.world.activations


def last_noticed(what: str, *worlds: Truth[U_co, C_co]) -> int:
    """The latest activation in which a rule told the enemy of this in any of them, or −1."""
    return max(world.secret.noticed.get(what, -1) for world in worlds)


def with_contacts(world: Truth[U_co, C_co]) -> Iterator[tuple[U_co, C_co | None]]:
    """Every unit, with the enemy's contact for it."""
    forces, known_as = list(world.sides.values()), world.secret.known_as
    for own, enemy in zip(forces, reversed(forces), strict=True):
        for unit in own.units.values():
            yield unit, enemy.contacts.get(known_as.get(unit.key, ""))


def enemy_twins(one: Truth[U_co, C_co], other: Truth[U_co, C_co], side: str) -> Iterator[tuple[U_co, U_co]]:
    """Each of that side's enemies, as it is in each of two worlds."""
    (enemy,) = one.sides.keys() - {side}
    return zip(one.sides[enemy].units.values(), other.sides[enemy].units.values(), strict=True)
