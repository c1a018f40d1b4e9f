"""Starshell: an umpire for double-blind tabletop wargames."""

from starshell.core.errors import BadInput, Refused
from starshell.core.prompt import Course, Order
from starshell.core.world import TABLE, UMPIRE
from starshell.referee.arrangements import Arrangements, ClubTable
from starshell.referee.game import Game
from starshell.referee.outside import Situation
from starshell.referee.record import Record
from starshell.referee.view import View

__all__ = [
    "TABLE",
    "UMPIRE",
    "Arrangements",
    "BadInput",
    "ClubTable",
    "Course",
    "Game",
    "Order",
    "Record",
    "Refused",
    "Situation",
    "View",
]
