"""Tells a player who is away that he is wanted. The host says which addresses may be called."""

import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal
from urllib.parse import unquote

import httpx
import msgspec
from msgspec import Struct

from starshell.core.errors import BadInput

log = logging.getLogger(__name__)

Event = Literal["test", "move", "take-back", "over", "reissued"]
PATIENCE = 5
"""Seconds."""


class Call(Struct):
    """It holds nothing that the enemy may not know, since it may be read in a channel that both sides share."""

    event: Event
    game: str
    side: str
    link: str
    text: str
    """As Slack and Mattermost read it."""
    content: str
    """The same words, as Discord reads them."""
    allowed_mentions: dict[str, list[str]] = msgspec.field(default_factory=lambda: {"parse": []})


def _parsed(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address.strip())
    except httpx.InvalidURL as error:
        raise BadInput(f"{address!r} is not a web address: {error}") from None
    if url.scheme not in ("http", "https") or not url.host or url.userinfo:
        raise BadInput(f"{address!r} must begin with http:// or https:// and a host, with no user or password")
    if ".." in unquote(url.path) or "\\" in url.path:
        raise BadInput(f"{address!r} must have no '..' or '\\' in its path")
    return url


def _is_under(url: httpx.URL, allowed: httpx.URL) -> bool:
    same_server = (url.scheme, url.host, url.port) == (allowed.scheme, allowed.host, allowed.port)
    return same_server and f"{url.path}/".startswith(allowed.path.rstrip("/") + "/")


class Webhooks:
    def __init__(self, allowed: Iterable[str] = (), address: str = "") -> None:
        """`address` is this server's own, for the link that each call carries."""
        self.allowed = [_parsed(each) for each in allowed]
        self._address = address
        self._callers = ThreadPoolExecutor(4, thread_name_prefix="webhook")

    def check(self, address: str) -> httpx.URL:
        url = _parsed(address)
        if not self.allowed:
            raise BadInput("The host has allowed no webhooks. He can, with `serve --allow-webhook ADDRESS`.")
        if not any(_is_under(url, each) for each in self.allowed):
            raise BadInput(f"The host allows webhooks only under {' or '.join(map(str, self.allowed))}")
        return url

    def call(self, address: str, event: Event, game: str, side: str, words: str) -> str:
        """Returns what went wrong, if anything did."""
        link = f"{self._address}#/game/{game}"
        # Slack would take a title or a name in angle brackets for a link, or for a call to the whole channel.
        text = f"{words} {link}".replace("<", "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}")
        body = msgspec.json.encode(Call(event, game, side, link, text, text))
        try:
            # Checked again, since the host may have changed his list. A redirect is not followed, nor the answer read.
            url = self.check(address)
            with (
                httpx.Client(transport=httpx.HTTPTransport(retries=2), timeout=PATIENCE) as client,
                client.stream("POST", url, content=body, headers={"Content-Type": "application/json"}) as answer,
            ):
                return "" if answer.is_success else f"it answered with status {answer.status_code}"
        except BadInput as error:
            return str(error)
        except httpx.HTTPError:
            return "it could not be reached"

    def call_soon(self, address: str, event: Event, game: str, side: str, words: str) -> None:
        def call() -> None:
            if trouble := self.call(address, event, game, side, words):
                # Its address is its password, so that stays out of the log.
                log.warning("A webhook of game %s failed: %s", game, trouble)

        self._callers.submit(call)

    def close(self) -> None:
        self._callers.shutdown()
