"""A game as its players meet it: views, orders, previews and a record."""

import operator
import os
import secrets
from collections.abc import Mapping
from dataclasses import replace as with_other
from typing import Any

import msgspec
from msgspec.structs import replace

from starshell.core.dice import KeptDice, hash_of
from starshell.core.errors import BadInput, Refused
from starshell.core.prompt import Order
from starshell.core.scene import Preview
from starshell.core.world import TABLE, UMPIRE, Result
from starshell.referee import corrections, take_backs
from starshell.referee.arrangements import USUAL, Arrangements
from starshell.referee.audiences import NOTHING, Audiences
from starshell.referee.catalogue import find_bot
from starshell.referee.record import MOST_STEPS, Export, Opening, Record, Step
from starshell.referee.referee import Happened, Referee, State
from starshell.referee.scenarios.loading import Loaded, build, load
from starshell.referee.upgrades import latest_format
from starshell.referee.view import View


class Game:
    """Whoever holds a `Game` is the umpire. Give a player `view(side)` and nothing else.

    Each method that changes it adds one step to the record, or raises `Refused` and changes nothing.
    """

    def __init__(self, referee: Referee, opening: Opening) -> None:
        self.referee = referee
        self.opening = opening
        self.steps: list[Step] = []
        self.audiences = Audiences()
        self._taken: dict[tuple[str, str], Order] = {}

    @classmethod
    def start(
        cls, scenario: str | os.PathLike[str], seed: int | None = None, arrangements: Arrangements = USUAL
    ) -> "Game":
        """Start a bundled scenario or a file. With no seed, it draws 128 bits that nobody chose."""
        return cls.begin(load(scenario), None if seed is None else operator.index(seed), arrangements=arrangements)

    @classmethod
    def begin(
        cls,
        loaded: Loaded,
        seed: int | str | None = None,
        dice: KeptDice | None = None,
        arrangements: Arrangements = USUAL,
    ) -> "Game":
        seed, ruleset = str(secrets.randbits(128) if seed is None else seed), loaded.ruleset
        try:
            arrangements = msgspec.convert(msgspec.to_builtins(arrangements), Arrangements)
        except (msgspec.ValidationError, TypeError) as error:
            raise BadInput(f"these arrangements cannot be used: {error}") from None
        if {TABLE, UMPIRE} & {*loaded.sides}:
            raise BadInput(f"a side cannot be called {TABLE!r} or {UMPIRE!r}")
        if arrangements.models:
            loaded = with_other(loaded, scenario=ruleset.with_models(loaded.scenario))
        referee, happened = Referee.begin(loaded, seed, dice, arrangements)
        scenario = msgspec.json.decode(msgspec.json.encode(loaded.scenario))
        opening = Opening(
            ruleset.name, ruleset.version, scenario, loaded.tables.tree, seed, hash_of(seed), arrangements
        )
        game = cls(referee, opening)
        game._keep(Step("start"), referee, happened)
        return game

    @classmethod
    def resume(cls, record: Record) -> "Game":
        """Go on from a record, finished or not."""
        opening = record.opening
        loaded = build(opening.scenario, opening.tables)
        try:
            state = _with_worlds(record.state, loaded.ruleset.world_type)
        except msgspec.ValidationError as error:
            raise BadInput(f"the record's world is damaged: {error}") from None
        game = cls(Referee(loaded, opening.seed, state, opening.arrangements), opening)
        game.steps = list(record.steps)
        game._taken = {(s.side, s.order.prompt): s.order for s in record.steps if s.side and s.order}
        game.audiences = Audiences(record)
        try:
            game.audiences.refresh(game.referee)
        except (LookupError, TypeError, ValueError, ArithmeticError, AssertionError, StopIteration) as error:
            raise BadInput(f"the record's world does not fit its scenario: {error!r}") from error
        return game

    @property
    def sides(self) -> list[str]:
        return self.referee.loaded.sides

    @property
    def arrangements(self) -> Arrangements:
        return self.opening.arrangements

    @property
    def waiting_for(self) -> list[str]:
        return list(self.referee.world.waiting_for)

    @property
    def result(self) -> Result | None:
        return self.referee.world.result

    def _side(self, name: str) -> str:
        return self.referee.loaded.side(name)

    def _audience(self, name: str) -> str:
        return name if name in (TABLE, UMPIRE) else self._side(name)

    def view(self, side: str, since: int = 0) -> View:
        """All that this side, or `TABLE` or `UMPIRE`, is ever sent. `since` leaves out that many lines of its log."""
        return self.audiences.copy_of_view(self._audience(side), since)

    def is_mid_move(self, side: str) -> bool:
        """Whether its move has stopped for new orders or for dice. The other side must not learn this."""
        return self.referee.is_mid_move(self._side(side))

    def preview(self, side: str, order: Order | Mapping[str, Any]) -> Preview:
        """What an order would do, as far as its side can know. Raises `Refused` as `submit` would."""
        side, referee = self._audience(side), self.referee
        answers = referee.answers(side, _as_order(order))
        if side == UMPIRE:
            return corrections.preview(referee.loaded, referee.on_a_copy(), answers, self.audiences.view(UMPIRE).scene)
        return Preview() if referee.state.rolling else referee.ruleset.preview(referee.knowledge(side), answers)

    def submit(self, side: str, order: Order | Mapping[str, Any]) -> None:
        """Carry out an order, a roll of real dice or the umpire's correction. Sending it again does no harm."""
        side, order = self._audience(side), _as_order(order)
        if self._taken.get((side, order.prompt)) != order:
            self.carry_out(side, order)

    def carry_out(self, side: str, order: Order, dice: KeptDice | None = None) -> None:
        referee = self.referee.fork()
        self._keep(Step("order", side, order), referee, referee.step(side, order, dice))
        self._taken[side, order.prompt] = order

    def ask_take_back(self, side: str) -> None:
        """Ask to undo this side's last move, and all that has followed it. Play may go on meanwhile."""
        referee, notice = take_backs.ask(self.referee, side := self._side(side))
        self._keep(Step("ask", side), referee, notice=notice)

    def answer_take_back(self, side: str, agree: bool) -> None:
        """The side that asked may answer no, to withdraw."""
        referee, notice = take_backs.answer(self.referee, side := self._side(side), agree)
        self._keep(Step("agree" if agree else "decline", side), referee, notice=notice)

    def resign(self, side: str) -> None:
        referee, side = self.referee.fork(), self._side(side)
        self._keep(Step("resign", side), referee, referee.resign(side))

    def announce(self, text: str) -> None:
        """Put a line in every log."""
        self._keep(Step("notice", text=text), self.referee, notice=text)

    def bot_order(self, side: str, bot: str = "captain") -> Order:
        """The order that a bot would give, from this side's knowledge alone."""
        return self.referee.bot_order(self._side(side), find_bot(self.referee.ruleset, bot))

    def record(self) -> Record:
        """The whole truth, seed and all. It is not for a player's eyes until the game is over."""
        state = msgspec.json.decode(msgspec.json.encode(self.referee.state), type=State)
        return Record(latest_format(), self.opening, list(self.steps), state)

    def export(self, side: str) -> Export:
        """What one side has been shown so far, and nothing else."""
        side = self._audience(side)
        return Export(latest_format(), side, [step.frames[side] for step in self.steps if side in step.frames])

    def _keep(self, step: Step, referee: Referee, happened: Happened = NOTHING, notice: str = "") -> None:
        if len(self.steps) >= MOST_STEPS and not referee.world.result:
            raise Refused(f"A game has room for {MOST_STEPS:,} steps. This one can only be resigned")
        # A world that would not load again, with a NaN in it for one, is a fault now and not a lost game later.
        msgspec.json.decode(msgspec.json.encode(referee.world), type=referee.ruleset.world_type)
        frames = self.audiences.show(referee, happened, notice)
        self.referee = referee
        self.steps.append(replace(step, rolls=happened.rolls, frames=frames))


def _with_worlds(state: State, kind: type[Any]) -> State:
    """A record holds its worlds as plain data."""
    move = state.rolling
    return replace(
        state,
        world=msgspec.convert(state.world, kind),
        before={side: msgspec.convert(world, kind) for side, world in state.before.items()},
        rolling=move and replace(move, start=msgspec.convert(move.start, kind)),
    )


def _as_order(order: Order | Mapping[str, Any]) -> Order:
    try:
        return msgspec.convert(msgspec.to_builtins(order, enc_hook=float), Order)
    except (msgspec.ValidationError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Refused(f"That is not an order: {error}") from None
