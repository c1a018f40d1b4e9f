"""Routes by which those who are seated arrange themselves: invitations, commands, messages and webhooks."""

from typing import Annotated, Any

from litestar import Request, Router, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException, NotFoundException, PermissionDeniedException
from litestar.params import JSONBody
from msgspec import Meta, Struct

from starshell.core.errors import BadInput, unknown
from starshell.core.world import TABLE, UMPIRE
from starshell.server.company import SCREEN, Company, Message, PlayerName, Seat
from starshell.server.room import Room
from starshell.server.routes.callers import dependencies, derived, still, token_of
from starshell.server.routes.invitations import Invitation, Ticket, Which, reissue, seat_named
from starshell.server.seating import name_of
from starshell.server.sharing import units_of
from starshell.server.store import Pass

MOST_PLAYERS = 12
"""On one side."""
MOST_MESSAGES = 5000
"""From one side."""


class Naming(Struct, forbid_unknown_fields=True):
    player: PlayerName


class Command(Struct, forbid_unknown_fields=True):
    unit: str
    seat: str


class Words(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=1000)]
    to: str = ""


class Webhook(Struct, forbid_unknown_fields=True):
    address: Annotated[str, Meta(max_length=500)]


@post("/invitations", sync_to_thread=True)
def invite(
    data: JSONBody[Which], request: Request[Any, Any, Any], seat: NamedDependency[Seat], room: NamedDependency[Room]
) -> Invitation:
    with room.changing(seat.id) as (_, change):
        to = seat_named(data.seat, change.company)
        if to.taken:
            raise HTTPException("That seat is taken.", status_code=409)
        if not change.company.may_invite(seat, to):
            raise PermissionDeniedException("Only its own side or the umpire may invite someone to that seat.")
        invitation = derived(token_of(request), f"invitation {to.id} {to.issue}")
        change.passes[invitation] = Pass("invitation", room.name, to.id, to.issue)
    return Invitation(invitation)


@post("/reissues", sync_to_thread=True)
def reissue_seat(data: JSONBody[Which], person: NamedDependency[Seat], room: NamedDependency[Room]) -> Invitation:
    with room.game():
        if not room.company.may_reissue(person, seat_named(data.seat, room.company)):
            raise PermissionDeniedException("Only its own side, the umpire or the host may reissue that seat.")
        return reissue(room, data.seat, person.player)


@post("/screens", sync_to_thread=True)
def open_screen(request: Request[Any, Any, Any], person: NamedDependency[Seat], room: NamedDependency[Room]) -> Ticket:
    """A token for a table screen, which anyone may be given."""
    token = derived(token_of(request), "screen")
    with room.changing(person.id) as (_, change):
        if not change.company.seat(SCREEN):
            change.company.seats.append(Seat(SCREEN, TABLE, taken=True))
        change.passes[token] = Pass("token", room.name, SCREEN, 0)
    return Ticket(token)


@post("/team-mates", sync_to_thread=True)
def add_seat(player: NamedDependency[Seat], room: NamedDependency[Room]) -> Which:
    with room.changing(player.id) as (_, change):
        company = change.company
        if sum(seat.side == player.side for seat in company.seats) >= MOST_PLAYERS:
            raise BadInput(f"A side has room for {MOST_PLAYERS} players.")
        company.seats_added += 1
        company.seats.append(added := Seat(f"{player.side}+{company.seats_added}", player.side))
    return Which(added.id)


def _team_mate(name: str, player: Seat, company: Company) -> Seat:
    if (seat := seat_named(name, company)).side != player.side:
        raise PermissionDeniedException("That seat is not on your side.")
    return seat


@post("/team-mates/remove", status_code=204, sync_to_thread=True)
def remove_seat(data: JSONBody[Which], player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    """Anyone may leave, or remove an empty seat. The senior player may remove anyone. Its units pass to him."""
    with room.changing(player.id) as (game, change):
        company = change.company
        seat = _team_mate(data.seat, player, company)
        if seat.taken and seat.id != player.id and not company.is_senior(player):
            raise PermissionDeniedException("Only the senior player may remove another.")
        company.seats.remove(seat)
        if not company.players(player.side):
            raise BadInput("A side's last player cannot leave. Hand it to the computer, or resign.")
        company.listed.pop(seat.id, None)
        if seat.taken and not game.result:
            game.announce(f"{seat.player} leaves {name_of(seat.side, game)}.")


@post("/commands", status_code=204, sync_to_thread=True)
def assign(data: JSONBody[Command], player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    """Any player of a side may, so that one who has gone home holds nobody up. The side is told."""
    with room.changing(player.id) as (game, change):
        company, side = change.company, player.side
        units, to = units_of(game.audiences.view(side).scene), _team_mate(data.seat, player, company)
        if data.unit not in units:
            raise NotFoundException(unknown("your side has no unit", data.unit, units))
        if not to.taken:
            raise BadInput("Nobody has taken that seat yet.")
        if company.commander(side, data.unit) != to.id:
            company.commands.setdefault(side, {})[data.unit] = to.id
            change.messages.append(Message(player.player, side, f"{to.player} now commands {units[data.unit]}.", side))


@post("/name", status_code=204, sync_to_thread=True)
def rename(data: JSONBody[Naming], person: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    with room.changing(person.id) as (_, change):
        change.company.sit(still(person, change.company), data.player)


@post("/messages", status_code=204, sync_to_thread=True)
def say(data: JSONBody[Words], person: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    with room.changing(person.id) as (game, change):
        if data.to not in ("", *(game.sides if person.side == UMPIRE else [person.side])):
            raise PermissionDeniedException("A message goes to your own side, or to everyone.")
        if not data.text.strip():
            raise BadInput("That message is empty.")
        if sum(each.side == person.side for each in room.messages) >= MOST_MESSAGES:
            raise BadInput(f"A side may send {MOST_MESSAGES} messages in a game.")
        change.messages.append(Message(person.player, person.side, data.text.strip(), data.to))


@post("/webhook", status_code=204, sync_to_thread=True)
def set_webhook(data: JSONBody[Webhook], player: NamedDependency[Seat], room: NamedDependency[Room]) -> None:
    """It is kept only if it takes a test call. No address means none."""
    webhooks, address = room.house.webhooks, data.address.strip()
    if address:
        webhooks.check(address)
        if trouble := webhooks.call(address, "test", room.name, player.side, room.words_for(player, "test")):
            raise BadInput(f"That webhook was not kept, because {trouble}.")
    with room.changing(player.id) as (_, change):
        still(player, change.company).webhook = address


router = Router(
    "/api/seat",
    route_handlers=[invite, reissue_seat, open_screen, add_seat, remove_seat, assign, rename, say, set_webhook],
    dependencies=dependencies,
)
