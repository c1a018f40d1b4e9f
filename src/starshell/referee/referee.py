"""Holds the truth of one game and steps it. It keeps no history, so simulations use it directly."""

from functools import cache
from itertools import chain, repeat
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from starshell.core.dice import KeptDice, Roll, SeededDice, salted
from starshell.core.errors import Refused
from starshell.core.inputs import REST, SEED, Answers, Value
from starshell.core.prompt import Ask, Order, Prompt
from starshell.core.ruleset import Bot
from starshell.core.rulings import Report
from starshell.core.world import TABLE, UMPIRE, Knowledge, Result, Umpire, World, knowledge_of
from starshell.referee import corrections
from starshell.referee.arrangements import USUAL, Arrangements
from starshell.referee.real_dice import DICE, RealDice, Unrolled
from starshell.referee.scenarios.loading import Loaded

AnyWorld = World[Any, Any, Any]

_decoder = cache(msgspec.msgpack.Decoder)


class Move(Struct, frozen=True):
    """An order that has been taken, and the real dice that have been given for it so far."""

    start: Any
    """The world before it."""
    side: str
    answers: Answers
    given: tuple[Value, ...] = ()
    told: int = 0
    """How many of its reports have gone out."""
    ask: Ask | None = None


class State(Struct, frozen=True):
    """All that is needed to go on."""

    world: Any
    counts: dict[str, int]
    """How many rolls have been made for each key."""
    asked: dict[str, int]
    """The number of each side's latest prompt, and of the umpire's."""
    held: dict[str, list[Report]] = {}
    """The audiences whose views stand still while a move has paused, and what they will then be told."""
    rolling: Move | None = None
    """It has stopped for real dice, and `world` is as far as it got."""
    before: dict[str, Any] = {}
    """The world before each side's last move."""
    asking: str | None = None
    """The side that has asked to take that move back."""
    take_backs: int = 0


class Happened(NamedTuple):
    rolls: list[Roll]
    reports: dict[str, list[Report]]
    """For each side and the table, unless it is held."""
    told: list[tuple[str, Report]]
    """All that was said, and to whom, held or not."""


class Referee:
    def __init__(self, loaded: Loaded, seed: str, state: State, arrangements: Arrangements = USUAL) -> None:
        self.loaded = loaded
        self.ruleset = loaded.ruleset
        self.seed = seed
        self.state = state
        self.arrangements = arrangements
        self._prompts: dict[str, Prompt | None] = {}

    @classmethod
    def begin(
        cls, loaded: Loaded, seed: str, dice: KeptDice | None = None, arrangements: Arrangements = USUAL
    ) -> tuple["Referee", Happened]:
        dice = dice or SeededDice(seed, {})
        umpire = Umpire(loaded.setting, loaded.ruleset.muster(loaded.scenario, loaded.setting, dice), dice)
        loaded.ruleset.begin(umpire)
        umpire.world.at_once = len(umpire.world.waiting_for) > 1
        asked = {side: int(side in umpire.world.waiting_for) for side in loaded.sides} | {UMPIRE: 1}
        referee = cls(loaded, seed, State(umpire.world, dice.counts, asked), arrangements)
        return referee, referee._go_on(referee.state, umpire.told, dice.rolls)

    def fork(self, **changes: Any) -> "Referee":
        """Another that goes on from here, with any changes to the state."""
        other = Referee(self.loaded, self.seed, replace(self.state, **changes), self.arrangements)
        other._prompts = {} if changes else dict(self._prompts)
        return other

    @property
    def world(self) -> AnyWorld:
        world: AnyWorld = self.state.world
        return world

    def copy_of_world(self, world: AnyWorld | None = None) -> AnyWorld:
        copy: AnyWorld = _decoder(self.ruleset.world_type).decode(msgspec.msgpack.encode(world or self.world))
        return copy

    def knowledge(self, side: str) -> Knowledge[Any, Any, Any]:
        return knowledge_of(side, self.loaded.setting, self.world)

    def prompt(self, side: str) -> Prompt | None:
        prompt = self._prompt(side)
        return prompt and prompt.whole()

    def _prompt(self, side: str) -> Prompt | None:
        """Its forms are worked out only as they are read, so it is good only until the world is stepped in place."""
        if side not in self._prompts:
            ask = None if self.world.result or side == TABLE else self._ask(side)
            self._prompts[side] = Prompt.of(ask, self.state.asked[side]) if ask else None
        return self._prompts[side]

    def _ask(self, side: str) -> Ask | None:
        if rolling := self.state.rolling:
            return rolling.ask if side in self.world.waiting_for else None
        if side != UMPIRE:
            return self.ruleset.ask(self.knowledge(side))
        between_moves = self.world.turn and not self.world.pausing
        return corrections.ask(self.loaded, self.world) if self.arrangements.umpire and between_moves else None

    def _open_prompt(self, side: str) -> Prompt:
        if prompt := self._prompt(side):
            return prompt
        self.refuse_if_over()
        if side == UMPIRE and not self.ruleset.corrections:
            raise Refused("These rules provide for no corrections")
        if side == UMPIRE:
            waits = "A correction must wait until the sides have deployed, and no move is half made"
            raise Refused(waits if self.arrangements.umpire else "This game has no umpire's seat")
        raise Refused("The table gives no orders" if side == TABLE else "It is not your move")

    def refuse_if_over(self) -> None:
        if self.world.result:
            raise Refused("The game is over")

    def answers(self, side: str, order: Order) -> Answers:
        prompt = self._open_prompt(side)
        if order.prompt != prompt.id:
            raise Refused(f"That order is for prompt {order.prompt!r}, and yours is now {prompt.id!r}")
        return prompt.accept(order.values)

    def bot_order(self, side: str, bot: Bot) -> Order:
        """A bot has no real dice, and leaves them to the seed."""
        prompt = self._open_prompt(side)
        if self.state.rolling:
            return Order(prompt.id, {DICE: REST})
        return bot(self.knowledge(side), prompt, Random(f"{self.seed}|bot|{side}|{prompt.id}"))

    def is_mid_move(self, side: str) -> bool:
        """Whether a side is being asked in the middle of a move, which only that side may know."""
        return side in self.world.waiting_for and bool(self.world.pausing or self.state.rolling)

    def step(self, side: str, order: Order, dice: KeptDice | None = None, in_place: bool = False) -> Happened:
        """Steps a copy of the world, so that an order which is refused, or fails, changes nothing.

        A simulation, which has no real dice and takes nothing back, can save the copy by stepping `in_place`.
        """
        state, answers = self.state, self.answers(side, order)
        if side == UMPIRE:
            return self._correct(answers)
        if state.rolling:
            move = replace(state.rolling, given=(*state.rolling.given, answers[DICE]))
        else:
            move = Move(self.world, side, answers)
            # A move is taken back whole, or its enemy would learn that it had paused.
            if not state.held and state.asking != side:
                state = replace(state, before={**state.before, side: self.world})
        dice, awaited = dice or self._dice(move), list(self.world.waiting_for)
        umpire = Umpire(self.loaded.setting, move.start if in_place else self.copy_of_world(move.start), dice)
        world = umpire.world
        try:
            self.ruleset.step(umpire, move.side, move.answers)
        except Unrolled as roll:
            world.waiting_for, unnoticed, rolls = [roll.roller], not roll.openly, []
            rolling = replace(move, told=len(umpire.told), ask=roll.ask(self.ruleset.roster(world)))
            state = replace(state, world=world, rolling=rolling)
        else:
            # That a move has paused would tell its enemy that he has been seen.
            unnoticed, rolls = world.pausing, dice.rolls
            still_asked = world.at_once and side not in world.waiting_for and {*world.waiting_for} <= {*awaited}
            world.at_once = len(world.waiting_for) > 1 or still_asked
            state = replace(state, world=world, rolling=None, counts=dice.counts)
        # A side's number moves only on what that side can see: its own order, or its turn coming.
        called = {side, UMPIRE, *(each for each in world.waiting_for if each not in awaited)}
        state = replace(state, asked={each: number + (each in called) for each, number in state.asked.items()})
        onlookers = [each for each in self.loaded.sides if unnoticed and each != side and each not in world.waiting_for]
        return self._go_on(state, umpire.told[move.told :], rolls, onlookers)

    def _dice(self, move: Move | None = None, finish: bool = False) -> KeptDice:
        seed, counts = salted(self.seed, self.state.take_backs), self.state.counts
        if not (move and self.arrangements.real_dice):
            return SeededDice(seed, counts)
        given = chain(move.given, repeat(SEED) if finish else ())
        return RealDice(seed, counts, self.loaded.sides, move.side, not move.start.at_once, given)

    def _go_on(
        self, state: State, told: list[tuple[str, Report]], rolls: list[Roll], held: list[str] | None = None
    ) -> Happened:
        reports = {
            each: state.held.get(each, []) + [report for hearer, report in told if hearer in (each, TABLE)]
            for each in (*self.loaded.sides, TABLE)
        }
        # The table stands still with them, since they can see it.
        self.state = replace(state, held={each: reports.pop(each) for each in (*held, TABLE)} if held else {})
        self._prompts = {}
        return Happened(rolls, reports, told)

    def on_a_copy(self, dice: KeptDice | None = None) -> Umpire[Any, Any, Any, Any]:
        return Umpire(self.loaded.setting, self.copy_of_world(), dice or self._dice())

    def _correct(self, answers: Answers) -> Happened:
        dice = self._dice()
        umpire = self.on_a_copy(dice)
        if not corrections.make(self.loaded, umpire, answers):
            asked = {**self.state.asked, UMPIRE: self.state.asked[UMPIRE] + 1}
            return self._go_on(replace(self.state, asked=asked), [], [])
        # To take back a move from before it would undo the correction too.
        state = replace(self.state, world=umpire.world, counts=dice.counts, before={}, asking=None)
        return self._go_on(_renumbered(state), umpire.told, dice.rolls)

    def taken_back(self, side: str) -> "Referee":
        """With the world as it was before that side's last move. What is held of the moves since is never told."""
        was = self.state
        state = State(was.before[side], was.counts, was.asked, take_backs=was.take_backs + 1)
        return Referee(self.loaded, self.seed, _renumbered(state), self.arrangements)

    def resign(self, side: str) -> Happened:
        self.refuse_if_over()
        move = self.state.rolling
        dice = self._dice(move, finish=True)
        umpire = Umpire(self.loaded.setting, self.copy_of_world(move.start if move else None), dice)
        if move:
            # Its order is irrevocable, so the seed rolls what is left of it.
            self.ruleset.step(umpire, move.side, move.answers)
        if not umpire.world.result:
            names = self.loaded.scenario.names
            winner = next(each for each in names if each != side)
            reason = f"{names[side]}: resigned."
            umpire.world.result, umpire.world.waiting_for = Result(winner, reason, {}), []
            umpire.announce(f"{reason} Victory to {names[winner]}.", tone="turn")
        state = replace(self.state, world=umpire.world, counts=dice.counts, rolling=None)
        return self._go_on(state, umpire.told[move.told if move else 0 :], dice.rolls)


def _renumbered(state: State) -> State:
    """After something that everyone is told of, and that may have changed what anyone is asked."""
    return replace(state, asked={each: number + 1 for each, number in state.asked.items()})
