"""Routes for the scenario editor."""

from litestar import Router

router = Router("/api", route_handlers=[])
