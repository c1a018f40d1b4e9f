"""Routes for those who have no seat yet: what this server offers, and starting a game."""

from typing import Annotated, Any

import segno
from litestar import Request, Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct, field

from starshell.core.errors import BadInput
from starshell.core.tables import changes_in_words
from starshell.core.world import TABLE, UMPIRE
from starshell.referee.arrangements import Arrangements
from starshell.referee.catalogue import bots_of, find_bot
from starshell.referee.game import Game
from starshell.referee.scenarios.loading import Loaded
from starshell.server.company import Company, PlayerName, Seat
from starshell.server.rooms import Rooms, new_secret
from starshell.server.routes.guards import host_only, is_host
from starshell.server.routes.invitations import Ticket
from starshell.server.routes.rulebooks import rulebooks
from starshell.server.shelf import Shelf

FRIEND, SAME_DEVICE = "friend", "same-device"
MONTH = 31 * 24 * 3600


class Server(Struct):
    address: str
    """Where other devices reach it. Empty if it is kept to one machine."""
    is_host: bool
    webhooks: list[str]
    rulebooks: list[str]


class Listing(Struct):
    name: str
    rules: str
    rules_title: str
    title: str
    summary: str
    teaches: bool
    sides: dict[str, str]
    bots: list[str]
    house_rules: int


class NewGame(Struct, forbid_unknown_fields=True):
    scenario: str
    side: str
    """The founder's seat: a side, `@umpire` or `@table`."""
    opponent: str = "captain"
    """Who plays each other side: a bot, `friend` or `same-device`."""
    player: PlayerName = ""
    arrangements: Arrangements = field(default_factory=Arrangements)
    deadline: Annotated[int, Meta(ge=1, le=MONTH)] | None = None
    """Seconds."""
    listed: bool = False
    """Whether the lobby offers the sides' empty seats to anyone."""


class Link(Struct, forbid_unknown_fields=True):
    link: Annotated[str, Meta(min_length=1, max_length=300)]


@get("/server", sync_to_thread=False)
def about(request: Request[Any, Any, Any], rooms: NamedDependency[Rooms]) -> Server:
    # A path could be a webhook's password.
    allowed = {f"{url.scheme}://{url.netloc.decode()}/" for url in rooms.house.webhooks.allowed}
    return Server(request.app.state.address, is_host(request), sorted(allowed), list(rulebooks()))


def _listing(name: str, loaded: Loaded) -> Listing:
    return Listing(
        name=name,
        rules=loaded.ruleset.name,
        rules_title=loaded.ruleset.title,
        title=loaded.scenario.title,
        summary=loaded.scenario.summary,
        teaches=loaded.scenario.teaches,
        sides=loaded.scenario.names,
        bots=list(bots_of(loaded.ruleset)),
        house_rules=len(changes_in_words(loaded.tables.house_rules)),
    )


@get("/scenarios", sync_to_thread=True)
def list_scenarios(shelf: NamedDependency[Shelf]) -> list[Listing]:
    return [_listing(name, loaded) for name, loaded in shelf.playable().items()]


@get("/scenarios/{name:str}", sync_to_thread=True)
def one_scenario(name: FromPath[str], shelf: NamedDependency[Shelf]) -> Listing:
    return _listing(name, shelf.take(name))


def _company(wanted: NewGame, loaded: Loaded) -> Company:
    founder = wanted.side if wanted.side in (UMPIRE, TABLE) else loaded.side(wanted.side)
    one_device, bots = wanted.opponent == SAME_DEVICE, {}
    if founder == UMPIRE and not wanted.arrangements.umpire:
        raise BadInput("This game is not arranged to have an umpire.")
    if one_device and founder not in loaded.sides:
        raise BadInput("To pass one device between the sides, start as one of them.")
    if wanted.opponent not in (FRIEND, SAME_DEVICE):
        find_bot(loaded.ruleset, wanted.opponent)
        bots = {side: wanted.opponent for side in loaded.sides if side != founder}
    sides = [side for side in loaded.sides if side not in bots]
    others = [UMPIRE] * wanted.arrangements.umpire + [TABLE] * (founder == TABLE)
    company = Company([Seat(side, side) for side in sides + others], founder, bots, one_device, wanted.deadline)
    for seat in company.seats:
        if seat.id == founder or (one_device and seat.plays):
            company.sit(seat, wanted.player if seat.id == founder else "")
        elif wanted.listed and seat.plays:
            company.listed[seat.id] = new_secret()
    return company


@post("/games", guards=[host_only], sync_to_thread=True)
def start_game(data: JSONBody[NewGame], shelf: NamedDependency[Shelf], rooms: NamedDependency[Rooms]) -> Ticket:
    """The seed is drawn here. No player chooses it."""
    loaded = shelf.take(data.scenario)
    company = _company(data, loaded)
    tokens = rooms.add(Game.begin(loaded, arrangements=data.arrangements), company)
    return Ticket(tokens.pop(company.founder), *tokens.values())


@post("/codes", status_code=200, sync_to_thread=True)
def qr_code(data: JSONBody[Link]) -> list[str]:
    """A QR code, as rows of 0 and 1. It is posted because the link may hold a secret."""
    return ["".join(map(str, row)) for row in segno.make_qr(data.link, error="m").matrix]


router = Router("/api", route_handlers=[about, list_scenarios, one_scenario, start_game, qr_code])
