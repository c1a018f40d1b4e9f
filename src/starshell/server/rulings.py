"""Routes for quick rulings and printed sheets, which need no game."""

from litestar import Router

router = Router("/api", route_handlers=[])
