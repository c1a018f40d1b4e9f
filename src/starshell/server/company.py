"""The people round one game: who sits where, and what they have half done. The referee knows none of it."""

from typing import Annotated
from unicodedata import category

from msgspec import Meta, Struct

from starshell.core.errors import BadInput
from starshell.core.inputs import Answers
from starshell.core.prompt import Order
from starshell.core.world import TABLE, UMPIRE

SCREEN = "@screen"
"""The seat of any table screen that a player has opened. Unlike the one that started the game, it invites nobody."""

PlayerName = Annotated[str, Meta(max_length=30)]


class Seat(Struct):
    id: str
    side: str
    """Whose view it is shown: a side's id, `@umpire` or `@table`."""
    player: str = ""
    taken: bool = False
    was_taken: bool = False
    issue: int = 0
    """Its tokens and invitations are good only while this is what it was when they were made."""
    webhook: str = ""
    last_order: Order | None = None
    """So that a part of a side's order can be sent twice."""

    @property
    def plays(self) -> bool:
        return self.side not in (UMPIRE, TABLE)


class Parts(Struct):
    """What a side's players have said so far to one prompt, by unit."""

    prompt: str
    given: dict[str, Answers] = {}


class Go(Struct):
    """One unbroken wait for a side."""

    mark: str
    due: float | None = None
    """When the computer will move for it, in seconds since 1970."""
    missed: bool = False


class Message(Struct, omit_defaults=True):
    """It has no time and no number, since either would show what else had been said."""

    sender: str
    side: str
    text: str
    to: str = ""
    """A side's id, or nothing for everyone."""

    def reaches(self, seat: Seat) -> bool:
        return self.to in ("", seat.side) or self.side == seat.side


class Company(Struct):
    seats: list[Seat]
    founder: str
    """The seat that started the game."""
    bots: dict[str, str] = {}
    one_device: bool = False
    deadline: int | None = None
    """Seconds that a side has for each go."""
    listed: dict[str, str] = {}
    """The invitations that the lobby offers to anyone, by seat."""
    commands: dict[str, dict[str, str]] = {}
    """For each side, the seat that commands each unit. The rest are its senior player's."""
    parts: dict[str, Parts] = {}
    goes: dict[str, Go] = {}
    seats_added: int = 0

    def seat(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == name), None)

    def seat_at(self, name: str, issue: int) -> Seat | None:
        seat = self.seat(name)
        return seat if seat and seat.issue == issue else None

    def players(self, side: str) -> list[Seat]:
        """Those who are seated on a side, the senior first."""
        return [seat for seat in self.seats if seat.side == side and seat.taken]

    def is_senior(self, seat: Seat) -> bool:
        return seat.plays and [seat.id] == [each.id for each in self.players(seat.side)[:1]]

    def commander(self, side: str, unit: str) -> str:
        """An empty seat's units are the senior player's meanwhile, so that nobody waits for it."""
        seated = [seat.id for seat in self.players(side)]
        named = self.commands.get(side, {}).get(unit, "")
        return named if named in seated else next(iter(seated), "")

    def sit(self, seat: Seat, player: str) -> None:
        usual = (
            f"Player {self.seats.index(seat) + 1}"
            if seat.plays
            else "The umpire"
            if seat.side == UMPIRE
            else "The table"
        )
        if any(category(each) == "Cc" for each in player.strip()):
            raise BadInput("A name must be one line of plain text.")
        seat.player = player.strip() or seat.player or usual
        seat.taken = seat.was_taken = True

    def deal_in(self, newcomer: Seat, units: list[str]) -> None:
        """Give a new player his share, from the rear of the largest commands."""
        side = newcomer.side
        for _ in range(len(units) // len(self.players(side))):
            others = [seat.id for seat in self.players(side) if seat is not newcomer]
            commands = [[unit for unit in units if self.commander(side, unit) == each] for each in others]
            if len(largest := max(commands, key=len, default=[])) > 1:
                self.commands.setdefault(side, {})[largest[-1]] = newcomer.id

    def shares_eyes(self, seat: Seat, other: Seat) -> bool:
        """Whether `seat` sees all that `other` does already, so that it would gain nothing by sitting there."""
        return other.side != TABLE and seat.side in (other.side, UMPIRE)

    def may_invite(self, seat: Seat, to: Seat) -> bool:
        """The founder seats the first player of each side, and the umpire. After that each side seats its own."""
        untouched = not any(each.was_taken for each in self.seats if each.side == to.side)
        return (
            not to.taken
            and to.side != TABLE
            and (self.shares_eyes(seat, to) or (seat.id == self.founder and untouched))
        )

    def may_reissue(self, seat: Seat, lost: Seat) -> bool:
        """Never an enemy's, or he could take it himself and look. The host may reissue any, as he holds the disk."""
        return self.shares_eyes(seat, lost) or self.may_invite(seat, lost)
