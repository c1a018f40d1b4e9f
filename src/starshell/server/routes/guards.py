"""Who may call a route."""

from secrets import compare_digest
from typing import Any

from litestar.connection import ASGIConnection
from litestar.exceptions import HTTPException, PermissionDeniedException
from litestar.handlers import BaseRouteHandler

Connection = ASGIConnection[Any, Any, Any, Any]


def is_host(connection: Connection) -> bool:
    key: str = connection.app.state.host_key
    return not key or compare_digest(connection.headers.get("starshell-key", "").encode(), key.encode())


async def host_only(connection: Connection, handler: BaseRouteHandler) -> None:
    """For whatever spends the host's disk or processor. A server that is kept to one machine has no key."""
    if not is_host(connection):
        raise PermissionDeniedException("That needs the host's key. Open the host's link, which `serve` prints.")


async def only_our_page(connection: Connection, handler: BaseRouteHandler) -> None:
    """Any site can make a browser send a GET, or a `text/plain` body, which Litestar would read as JSON."""
    headers = connection.headers
    if connection.scope["path"].startswith("/api/") and headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise PermissionDeniedException("Only Starshell's own page may ask that.")
    is_json = headers.get("content-type", "").partition(";")[0].strip() == "application/json"
    if connection.scope.get("method") == "POST" and not is_json:
        raise HTTPException("Send the body as application/json.", status_code=415)
