"""How an empty seat is filled, and a lost one emptied."""

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException, NotFoundException
from litestar.params import JSONBody
from msgspec import Struct

from starshell.core.errors import unknown
from starshell.core.world import TABLE
from starshell.server.company import Company, PlayerName, Seat
from starshell.server.room import Room
from starshell.server.rooms import Rooms, new_secret
from starshell.server.routes.guards import host_only
from starshell.server.seating import name_of
from starshell.server.sharing import units_of
from starshell.server.store import Pass

TAKEN = "This invitation has been claimed already. If that was not you, ask for a new game."
NO_SUCH = "There is no such invitation. It may have been replaced by a newer one."
MOST_SHOWN = 50


class Which(Struct, forbid_unknown_fields=True):
    seat: str


class Invitation(Struct, forbid_unknown_fields=True):
    invitation: str


class Claim(Invitation, forbid_unknown_fields=True):
    player: PlayerName = ""


class Ticket(Struct, omit_defaults=True):
    token: str
    other: str = ""
    """The other side's, when one device holds both."""


class Offer(Struct):
    game: str
    title: str
    seat: str
    side: str
    side_name: str
    team_mates: list[str]
    held_by: str
    """Whoever has sat there before, and so has seen what it sees."""


class Vacancy(Struct):
    title: str
    side_name: str
    players: list[str]
    invitation: str


class Sitter(Struct):
    seat: str
    side_name: str
    player: str


class Hosted(Struct):
    game: str
    title: str
    seats: list[Sitter]


class Lost(Struct, forbid_unknown_fields=True):
    game: str
    seat: str


def seat_named(name: str, company: Company) -> Seat:
    seats = {seat.id: seat for seat in company.seats if seat.side != TABLE}
    if name not in seats:
        raise NotFoundException(unknown("there is no seat", name, seats))
    return seats[name]


def reissue(room: Room, name: str, by: str) -> Invitation:
    """Every token and invitation for the seat stops working, and if it was held, everyone is told."""
    invitation = new_secret()
    with room.game():
        lost = seat_named(name, room.company)
        with room.changing() as (game, change):
            seat = seat_named(name, change.company)
            seat.issue, seat.taken, seat.webhook = seat.issue + 1, False, ""
            change.company.listed.pop(seat.id, None)
            change.passes[invitation] = Pass("invitation", room.name, seat.id, seat.issue)
            if lost.taken and not game.result:
                game.announce(f"{by} reissues the seat of {lost.player} ({name_of(seat.side, game)}).")
        if lost.webhook:
            room.call(lost, "reissued")
    return Invitation(invitation)


def _room_for(data: Invitation, rooms: Rooms) -> tuple[Room, Pass]:
    if (offered := rooms.store.pass_for("invitation", data.invitation)) is None:
        raise NotFoundException(NO_SUCH)
    return rooms[offered.game], offered


def _empty_seat(offered: Pass, company: Company) -> Seat:
    if (seat := company.seat_at(offered.seat, offered.issue)) is None:
        raise NotFoundException(NO_SUCH)
    if seat.taken:
        raise HTTPException(TAKEN, status_code=410)
    return seat


@post("/invitations/look", status_code=200, sync_to_thread=True)
def look(data: JSONBody[Invitation], rooms: NamedDependency[Rooms]) -> Offer:
    """Says what the invitation is to. It claims nothing, and shows nothing of the game."""
    room, offered = _room_for(data, rooms)
    with room.game() as game:
        seat, title = _empty_seat(offered, room.company), game.referee.loaded.scenario.title
        mates = [each.player for each in room.company.players(seat.side)]
        return Offer(room.name, title, seat.id, seat.side, name_of(seat.side, game), mates, seat.player)


@post("/invitations/claim", status_code=200, sync_to_thread=True)
def claim(data: JSONBody[Claim], rooms: NamedDependency[Rooms]) -> Ticket:
    """The token is made only now, so that whoever sent the invitation never has it."""
    (room, offered), token = _room_for(data, rooms), new_secret()
    with room.changing() as (game, change):
        company = change.company
        seat = _empty_seat(offered, company)
        again = seat.was_taken
        company.sit(seat, data.player)
        company.listed.pop(seat.id, None)
        change.passes[token] = offered._replace(kind="token")
        joins = len(company.players(seat.side)) > 1
        if joins and not again:
            company.deal_in(seat, list(units_of(game.audiences.view(seat.side).scene)))
        # In the log for good, so that nobody can look through a seat and then pass it on unnoticed.
        if (again or joins or not seat.plays) and not game.result:
            game.announce(f"{seat.player} takes {'the reissued' if again else 'a'} seat ({name_of(seat.side, game)}).")
    return Ticket(token)


@get("/vacancies", sync_to_thread=True)
def vacancies(rooms: NamedDependency[Rooms]) -> list[Vacancy]:
    """The empty seats of games that were started as open to anyone."""
    return [
        Vacancy(title, names[seat], [each.player for each in company.seats if each.taken and each.plays], invitation)
        for _, title, names, company in rooms.store.latest(MOST_SHOWN, listed=True)
        for seat, invitation in company.listed.items()
    ]


@get("/hosted", guards=[host_only], sync_to_thread=True)
def hosted(rooms: NamedDependency[Rooms]) -> list[Hosted]:
    return [
        Hosted(
            game,
            title,
            [
                Sitter(seat.id, names.get(seat.side, "Umpire"), seat.player)
                for seat in company.seats
                if seat.side != TABLE
            ],
        )
        for game, title, names, company in rooms.store.latest(MOST_SHOWN)
    ]


@post("/reissues", guards=[host_only], sync_to_thread=True)
def reissue_as_host(data: JSONBody[Lost], rooms: NamedDependency[Rooms]) -> Invitation:
    try:
        room = rooms[data.game]
    except KeyError:
        raise NotFoundException("There is no such game.") from None
    return reissue(room, data.seat, "The host")


router = Router("/api", route_handlers=[look, claim, vacancies, hosted, reissue_as_host])
