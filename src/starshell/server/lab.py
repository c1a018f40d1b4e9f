"""Routes for the balance lab."""

from litestar import Router

router = Router("/api", route_handlers=[])
