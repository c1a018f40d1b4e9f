"""A game as its players meet it: views, orders, previews and a record."""

import operator
import os
import secrets
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from starshell.core.dice import KeptDice, hash_of
from starshell.core.errors import BadInput, Refused
from starshell.core.prompt import Order
from starshell.core.rulings import Report
from starshell.core.scene import Preview
from starshell.core.world import Result
from starshell.referee.catalogue import find_bot
from starshell.referee.loading import Loaded, build, load
from starshell.referee.record import FORMAT, Opening, Record, Step
from starshell.referee.referee import Happened, Referee
from starshell.referee.view import View, present, to_frame


class Game:
    """Whoever holds a `Game` is the umpire. Give a player `view(side)` and nothing else."""

    def __init__(self, referee: Referee, opening: Opening) -> None:
        self.referee = referee
        self.opening = opening
        self.steps: list[Step] = []
        self._logs: dict[str, list[Report]] = {side: [] for side in self.sides}
        self._showing: dict[str, bytes] = {}
        self._taken: dict[tuple[str, str], Order] = {}

    @classmethod
    def start(cls, scenario: str | os.PathLike[str], seed: int | None = None) -> "Game":
        """Start a bundled scenario or a file. With no seed, it draws 128 bits that nobody chose."""
        return cls.begin(load(scenario), None if seed is None else operator.index(seed))

    @classmethod
    def begin(cls, loaded: Loaded, seed: int | str | None = None, dice: KeptDice | None = None) -> "Game":
        seed = str(secrets.randbits(128) if seed is None else seed)
        referee, happened = Referee.begin(loaded, seed, dice)
        ruleset = loaded.ruleset
        scenario = msgspec.json.decode(msgspec.json.encode(loaded.scenario))
        game = cls(referee, Opening(ruleset.name, ruleset.version, scenario, loaded.tables.tree, seed, hash_of(seed)))
        game._keep(None, None, happened)
        return game

    @classmethod
    def resume(cls, record: Record) -> "Game":
        """Go on from a record, finished or not."""
        loaded = build(record.opening.scenario, record.opening.tables)
        try:
            world = msgspec.convert(record.state.world, loaded.ruleset.world_type)
        except msgspec.ValidationError as error:
            raise BadInput(f"the record's world is damaged: {error}") from None
        state = replace(record.state, world=world)
        game = cls(Referee(loaded, record.opening.seed, state), record.opening)
        game.steps = list(record.steps)
        game._taken = {(s.side, s.order.prompt): s.order for s in record.steps if s.side and s.order}
        for view in record.shown():
            game._logs[view.side] += view.log
            game._showing[view.side] = msgspec.json.encode(replace(view, log=[], log_start=0))
        game._showing |= {side: msgspec.json.encode(view) for side, view in game._present().items()}
        return game

    @property
    def sides(self) -> list[str]:
        return self.referee.loaded.sides

    @property
    def waiting_for(self) -> list[str]:
        return list(self.referee.world.waiting_for)

    @property
    def result(self) -> Result | None:
        return self.referee.world.result

    def view(self, side: str, since: int = 0) -> View:
        """All that this side is ever sent. `since` leaves out that many lines of its log."""
        side = self.referee.loaded.side(side)
        log, since = self._logs[side], max(0, since)
        # Decoded afresh, so that a caller who changes a view cannot change the game.
        view = msgspec.json.decode(self._showing[side], type=View)
        return replace(view, log=log[since:], log_start=min(since, len(log)))

    def preview(self, side: str, order: Order | Mapping[str, Any]) -> Preview:
        """What an order would do, as far as its side can know. Raises `Refused` as `submit` would."""
        side = self.referee.loaded.side(side)
        answers = self.referee.answers(side, _as_order(order))
        return self.referee.ruleset.preview(self.referee.knowledge(side), answers)

    def submit(self, side: str, order: Order | Mapping[str, Any]) -> None:
        """Carry out an order, or raise `Refused` and change nothing. Sending it again does no harm."""
        side, order = self.referee.loaded.side(side), _as_order(order)
        if self._taken.get((side, order.prompt)) != order:
            self.carry_out(side, order)

    def carry_out(self, side: str, order: Order, dice: KeptDice | None = None) -> None:
        before = self.referee
        self.referee = Referee(before.loaded, before.seed, before.state)
        try:
            self._keep(side, order, self.referee.step(side, order, dice))
        except BaseException:
            self.referee = before
            raise
        self._taken[side, order.prompt] = order

    def bot_order(self, side: str, bot: str = "captain") -> Order:
        """The order that a bot would give, from this side's knowledge alone."""
        return self.referee.bot_order(self.referee.loaded.side(side), find_bot(self.referee.ruleset, bot))

    def record(self) -> Record:
        """The whole truth, seed and all. It is not for a player's eyes until the game is over."""
        state = replace(self.referee.state, world=msgspec.json.decode(msgspec.json.encode(self.referee.world)))
        return Record(FORMAT, self.opening, list(self.steps), state)

    def _present(self) -> dict[str, View]:
        return {side: present(self.referee, side) for side in self.sides if side not in self.referee.state.held}

    def _keep(self, mover: str | None, order: Order | None, happened: Happened) -> None:
        frames = {}
        for side, view in self._present().items():
            showing, news = msgspec.json.encode(view), happened.reports.get(side, [])
            # No change, no frame: even the number of frames would tell a side how busy the other is.
            if news or showing != self._showing.get(side):
                frames[side] = to_frame(replace(view, log=news, log_start=len(self._logs[side])))
                self._logs[side] += news
                self._showing[side] = showing
        self.steps.append(Step(mover, order, happened.rolls, frames))


def _as_order(order: Order | Mapping[str, Any]) -> Order:
    try:
        return msgspec.convert(msgspec.to_builtins(order, enc_hook=float), Order)
    except (msgspec.ValidationError, TypeError, ValueError) as error:
        raise Refused(f"That is not an order: {error}") from None
