"""How a game is to be played. It is fixed at the start, and shown in every view."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Edge = Annotated[float, Meta(ge=10, le=10_000)]


class ClubTable(Struct, frozen=True, forbid_unknown_fields=True):
    """The real table, or floor, that the models stand on."""

    width: Edge
    depth: Edge
    measure: Literal["cm", "in"] = "cm"


class Arrangements(Struct, frozen=True, forbid_unknown_fields=True):
    real_dice: bool = False
    models: ClubTable | None = None
    """With one, a unit's model goes on it when the unit is sighted."""
    umpire: bool = False
    """Whether there is a seat that sees everything, and may make corrections."""


USUAL = Arrangements()
