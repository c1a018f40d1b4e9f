"""Holds the truth of one game and steps it. It keeps no history, so simulations use it directly."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from starshell.core.dice import KeptDice, Roll, SeededDice
from starshell.core.errors import Refused
from starshell.core.prompt import Answers, Order, Prompt
from starshell.core.ruleset import Bot
from starshell.core.rulings import Report
from starshell.core.world import Knowledge, Umpire, World, knowledge_of
from starshell.referee.loading import Loaded

AnyWorld = World[Any, Any, Any]

_decoder = cache(msgspec.msgpack.Decoder)


class State(Struct, frozen=True):
    """All that is needed to go on."""

    world: Any
    counts: dict[str, int]
    """How many rolls have been made for each key."""
    asked: dict[str, int]
    """The number of each side's latest prompt."""
    held: dict[str, list[Report]] = {}
    """The sides whose views stand still while another's move has paused, and what they will then be told."""


class Happened(NamedTuple):
    rolls: list[Roll]
    reports: dict[str, list[Report]]


class Referee:
    def __init__(self, loaded: Loaded, seed: str, state: State) -> None:
        self.loaded = loaded
        self.ruleset = loaded.ruleset
        self.seed = seed
        self.state = state
        self._prompts: dict[str, Prompt | None] = {}

    @classmethod
    def begin(cls, loaded: Loaded, seed: str, dice: KeptDice | None = None) -> tuple["Referee", Happened]:
        dice = dice or SeededDice(seed, {})
        umpire = Umpire(loaded.setting, loaded.ruleset.muster(loaded.scenario, loaded.setting, dice), dice)
        loaded.ruleset.begin(umpire)
        asked = {side: int(side in umpire.world.waiting_for) for side in loaded.sides}
        return cls(loaded, seed, State(umpire.world, dice.counts, asked)), Happened(dice.rolls, umpire.reports)

    @property
    def world(self) -> AnyWorld:
        world: AnyWorld = self.state.world
        return world

    def copy_of_world(self) -> AnyWorld:
        world: AnyWorld = _decoder(self.ruleset.world_type).decode(msgspec.msgpack.encode(self.world))
        return world

    def knowledge(self, side: str) -> Knowledge[Any, Any, Any]:
        return knowledge_of(side, self.loaded.setting, self.world)

    def prompt(self, side: str) -> Prompt | None:
        if side not in self._prompts:
            ask = None if self.world.result else self.ruleset.ask(self.knowledge(side))
            self._prompts[side] = Prompt.of(ask, self.state.asked[side]) if ask else None
        return self._prompts[side]

    def _open_prompt(self, side: str) -> Prompt:
        prompt = self.prompt(side)
        if prompt is None:
            raise Refused("The game is over" if self.world.result else "It is not your move")
        return prompt

    def answers(self, side: str, order: Order) -> Answers:
        prompt = self._open_prompt(side)
        if order.prompt != prompt.id:
            raise Refused(f"That order is for prompt {order.prompt!r}, and yours is now {prompt.id!r}")
        return prompt.accept(order.values)

    def bot_order(self, side: str, bot: Bot) -> Order:
        prompt = self._open_prompt(side)
        return bot(self.knowledge(side), prompt, Random(f"{self.seed}|bot|{side}|{prompt.id}"))

    def step(self, side: str, order: Order, dice: KeptDice | None = None) -> Happened:
        """Steps a copy of the world, so that an order which is refused, or fails, changes nothing."""
        answers = self.answers(side, order)
        dice = dice or SeededDice(self.seed, self.state.counts)
        umpire = Umpire(self.loaded.setting, self.copy_of_world(), dice)
        self.ruleset.step(umpire, side, answers)
        # A side's number moves only on what that side can see: its own order, or its turn coming.
        called = set(umpire.world.waiting_for) - set(self.world.waiting_for)
        asked = {each: number + (each == side or each in called) for each, number in self.state.asked.items()}
        reports = {each: self.state.held.get(each, []) + umpire.reports.get(each, []) for each in asked}
        # That a move has paused would tell its enemy that he has been seen.
        onlookers = [each for each in asked if each != side and each not in umpire.world.waiting_for]
        held = {each: reports.pop(each) for each in onlookers if umpire.world.pausing}
        self.state = State(umpire.world, dice.counts, asked, held)
        self._prompts = {}
        return Happened(dice.rolls, reports)
