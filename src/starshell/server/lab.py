"""Routes for the balance lab."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import Litestar, Router


@asynccontextmanager
async def lifespan(app: Litestar) -> AsyncIterator[None]:
    yield


router = Router("/api", route_handlers=[])
