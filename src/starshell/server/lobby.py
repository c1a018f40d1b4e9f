"""Routes for those who have no seat yet: choosing a scenario, starting a game, claiming an invitation."""

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException, NotFoundException
from litestar.params import JSONBody
from msgspec import Struct

from starshell.referee.catalogue import bots_of, find_bot
from starshell.referee.game import Game
from starshell.server.rooms import Rooms
from starshell.server.shelf import Shelf
from starshell.server.store import Seat

FRIEND = "friend"
TAKEN = "This invitation has been claimed already. If that was not you, ask for a new game."


class Listing(Struct):
    name: str
    rules: str
    title: str
    summary: str
    teaches: bool
    sides: dict[str, str]
    bots: list[str]


class NewGame(Struct, forbid_unknown_fields=True):
    scenario: str
    side: str
    opponent: str = "captain"
    """A bot, or `friend`."""


class Invitation(Struct, forbid_unknown_fields=True):
    invitation: str


class Offer(Struct):
    game: str
    title: str
    side: str
    side_name: str


class Ticket(Struct):
    token: str


@get("/scenarios", sync_to_thread=True)
def list_scenarios(shelf: NamedDependency[Shelf]) -> list[Listing]:
    return [
        Listing(
            name=name,
            rules=loaded.ruleset.name,
            title=loaded.scenario.title,
            summary=loaded.scenario.summary,
            teaches=loaded.scenario.teaches,
            sides={side.id: side.name for side in loaded.scenario.sides},
            bots=list(bots_of(loaded.ruleset)),
        )
        for name, loaded in shelf.playable().items()
    ]


@post("/games", sync_to_thread=True)
def start_game(data: JSONBody[NewGame], shelf: NamedDependency[Shelf], rooms: NamedDependency[Rooms]) -> Ticket:
    """The seed is drawn here. No player chooses it."""
    loaded = shelf.take(data.scenario)
    side, bot = loaded.side(data.side), None if data.opponent == FRIEND else data.opponent
    if bot is not None:
        find_bot(loaded.ruleset, bot)
    return Ticket(rooms.store.add(Game.begin(loaded), side, bot))


def _offered(data: Invitation, rooms: Rooms) -> Seat:
    seat = rooms.store.seat_offered_by(data.invitation)
    if seat is None:
        raise NotFoundException("There is no such invitation. It may have been replaced by a newer one.")
    if seat.taken:
        raise HTTPException(TAKEN, status_code=410)
    return seat


@post("/invitations/look", status_code=200, sync_to_thread=True)
def look_at_invitation(data: JSONBody[Invitation], rooms: NamedDependency[Rooms]) -> Offer:
    """Says what the invitation is to. It claims nothing, and shows nothing of the game."""
    seat = _offered(data, rooms)
    with rooms[seat.game].game() as game:
        scenario = game.referee.loaded.scenario
    return Offer(
        seat.game, scenario.title, seat.side, next(side.name for side in scenario.sides if side.id == seat.side)
    )


@post("/invitations/claim", status_code=200, sync_to_thread=True)
def claim_invitation(data: JSONBody[Invitation], rooms: NamedDependency[Rooms]) -> Ticket:
    _offered(data, rooms)
    if (token := rooms.store.claim(data.invitation)) is None:
        raise HTTPException(TAKEN, status_code=410)
    return Ticket(token)


router = Router("/api", route_handlers=[list_scenarios, start_game, look_at_invitation, claim_invitation])
