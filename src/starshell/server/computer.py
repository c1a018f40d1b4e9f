"""The computer's moves in one game: for a bot's side, or for a player whose deadline has passed."""

import logging
from collections.abc import Iterator
from random import Random
from threading import Lock, Thread
from typing import TYPE_CHECKING
from weakref import ref

from msgspec.structs import replace

from starshell.core.prompt import Order
from starshell.referee.catalogue import find_bot
from starshell.referee.game import Game
from starshell.referee.referee import Referee
from starshell.server.clocks import computer_moves
from starshell.server.company import Company
from starshell.server.lanes import floor
from starshell.server.seating import name_of, shares_of

if TYPE_CHECKING:
    from starshell.server.room import Room

log = logging.getLogger(__name__)

PATIENCE = 30
"""Seconds that a bot has for one order."""
REST = 5
"""Seconds before a move that could not be made or stored is tried again."""
RANDOM_TRIES = 3


class _Faulted(Exception):
    """The order was at fault, and not the disk, so another may do."""


class Computer:
    """It has a thread only while it has a move to make, and shares it with no other game."""

    def __init__(self, room: "Room") -> None:
        # Weakly, so that an idle room and its threads go as soon as nobody wants them.
        self._its_room, self._name, self._clock = ref(room), room.name, room.house.clock
        self._lock = Lock()
        self._thread: Thread | None = None
        self._thinking: Thread | None = None
        self._resting_until: float | None = None

    def _due(self, company: Company) -> list[str]:
        return [side for side, time in computer_moves(company).items() if time <= self._clock()]

    def _has_a_move(self, room: "Room") -> bool:
        return self._clock() >= (self._resting_until or 0) and not room.closed and bool(self._due(room.company))

    def wake(self) -> None:
        with self._lock:
            if self._thread is None and (room := self._its_room()) and self._has_a_move(room):
                (thread := Thread(target=self._play, args=[room], name="computer", daemon=True)).start()
                self._thread = thread

    def _play(self, room: "Room") -> None:
        while True:
            try:
                with floor.taken():
                    self._move(room)
                self._resting_until = None
            except Exception:
                if self._resting_until is None and not room.closed:
                    log.exception("The computer cannot move in game %s, and will keep trying", self._name)
                self._resting_until = self._clock() + REST
            with self._lock:
                if not self._has_a_move(room):
                    self._thread = None
                    return

    def _move(self, room: "Room") -> None:
        """A bot thinks without holding the game, so that its players can look, talk and resign meanwhile."""
        with room.game() as game:
            if not (due := self._due(room.company)):
                return
            side, referee = due[0], game.referee.fork()
            bot = room.company.bots.get(side, "captain")
        for order in self._orders(referee, side, bot):
            try:
                with room.changing() as (game, change):
                    # If the game has moved on, it thinks again.
                    if game.referee.state == referee.state and side in self._due(change.company):
                        _move_for(side, order, game, change.company)
                return
            except _Faulted:
                if self._resting_until is None:
                    log.exception("The computer's order failed in game %s, so it tries another", room.name)
        raise RuntimeError("the rules fail on every order")

    def _orders(self, referee: Referee, side: str, bot: str) -> Iterator[Order]:
        """The bot's own and then, so that a fault strands nobody, any that the rules will take."""
        prompt = referee.prompt(side)
        assert prompt
        yield from self._think(referee, side, bot)
        yield prompt.default
        yield from (prompt.sample(Random()) for _ in range(RANDOM_TRIES))

    def _think(self, referee: Referee, side: str, bot: str) -> list[Order]:
        """A thread cannot be stopped, so a bot that is late is left to it, and not asked again until it has done."""
        orders: list[Order] = []
        referee = referee.fork()
        referee.state = replace(referee.state, world=referee.copy_of_world())  # Its own, whatever it does to it.

        def think() -> None:
            try:
                orders.append(referee.bot_order(side, find_bot(referee.ruleset, bot)))
            except Exception:
                log.exception("A bot failed in game %s, so its side takes the default order", self._name)

        if not (self._thinking and self._thinking.is_alive()):
            self._thinking = Thread(target=think, name="bot", daemon=True)
            self._thinking.start()
            self._thinking.join(PATIENCE)
            if self._thinking.is_alive():
                log.error("A bot is stuck in game %s, so its side takes the default orders", self._name)
        return orders.copy()


def _move_for(side: str, order: Order, game: Game, company: Company) -> None:
    go = company.goes[side]
    if side not in company.bots and not go.missed:
        go.missed = True
        game.announce(f"The deadline has passed, so the computer moves for {name_of(side, game)}.")
    try:
        if side in company.parts and (shares := shares_of(company, game.audiences.view(side))) and shares.given:
            # The parts that were sent in time stand.
            order = Order(order.prompt, shares.merged({}, order.values))
        game.carry_out(side, order)
    except Exception as error:
        raise _Faulted from error
