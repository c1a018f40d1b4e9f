"""Fork a game, change something that a side has not perceived, and see that it is sent the same bytes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from random import Random

import msgspec

from starshell.core.dice import SeededDice
from starshell.core.errors import Refused
from starshell.core.inputs import Choice
from starshell.core.prompt import Order, Prompt
from starshell.core.ruleset import AnyRuleset
from starshell.core.rulings import Report
from starshell.referee.catalogue import bots_of
from starshell.referee.loading import load
from starshell.referee.referee import Referee
from starshell.referee.view import present

FORK_AFTER = (0, 9, 20, 40)
"""How many orders into a game it is forked."""
AT_LEAST = 20
"""A fork that has given fewer comparisons than this is tried after every order."""
FOLLOW_FOR = 12
SECRET_ORDER = "give another secret order"


def check_twins(scenario: str, seeds: Iterable[int] = range(1), ruleset: AnyRuleset | None = None) -> Counter[str]:
    """Returns how many moments were compared for each fork. Pass a `ruleset` with a leak in it to see this fail."""
    loaded = load(scenario)
    loaded = replace(loaded, ruleset=ruleset or loaded.ruleset)
    compared: Counter[str] = Counter()
    for seed in seeds:
        referee, _ = Referee.begin(loaded, str(seed))
        chance = Random(seed)
        for orders in count():
            enough = all(compared[name] >= AT_LEAST for name in loaded.ruleset.twins.forks)
            if referee.world.result or (enough and orders > max(FORK_AFTER)):
                break
            for side in loaded.sides:
                at_once = side in referee.world.waiting_for and len(referee.world.waiting_for) > 1
                if at_once and compared[SECRET_ORDER] < AT_LEAST:
                    where = f"{scenario}, seed {seed}, after {orders} orders, {SECRET_ORDER!r}: {side}"
                    compared[SECRET_ORDER] += _Pair.of_secret_orders(referee, side, where, chance).follow(chance, 1)
                for name in loaded.ruleset.twins.forks:
                    if orders not in FORK_AFTER and compared[name] >= AT_LEAST:
                        continue
                    if twin := forked(referee, name, side, chance):
                        where = f"{scenario}, seed {seed}, after {orders} orders, {name!r}: {side}"
                        compared[name] += _Pair(referee, twin, side, where).follow(chance)
            mover = chance.choice(referee.world.waiting_for)
            referee.step(mover, some_order(referee, mover, chance))
    assert compared.total(), f"{scenario}: no fork applied, so nothing was tested"
    return compared


def forked(referee: Referee, name: str, side: str, chance: Random) -> Referee | None:
    umpire = referee.on_a_copy(dice := SeededDice(referee.seed, referee.state.counts))
    if not referee.ruleset.twins.forks[name](umpire, side, chance):
        return None
    return referee.fork(world=umpire.world, counts=dice.counts)


def some_order(referee: Referee, side: str, chance: Random) -> Order:
    """Mostly sensible, so that the sides meet, and sometimes wild, so that everything is tried."""
    return referee.bot_order(side, bots_of(referee.ruleset)["random" if chance.random() < 0.25 else "captain"])


def _bad_orders(prompt: Prompt) -> list[Order]:
    """Every barred option, and the ids that an unseen unit might have."""
    orders = []
    for each in prompt.inputs:
        if isinstance(each, Choice) and each.id in prompt.default.values:
            guesses = [*(option.id for option in each.options if option.barred), "A", "Z"]
            orders += [Order(prompt.id, {**prompt.default.values, each.id: guess}) for guess in guesses]
    return orders


def assert_same(where: str, what: str, one: object, other: object) -> None:
    first, second = msgspec.json.encode(one), msgspec.json.encode(other)
    if first != second:
        at = next((n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), 0)
        near = slice(max(0, at - 120), at + 60)
        raise AssertionError(f"{where} can tell by the {what}:\n{first[near]!r}\n{second[near]!r}")


class _Pair:
    def __init__(self, one: Referee, other: Referee, side: str, where: str) -> None:
        self.games = one.fork(), other
        self.logs: tuple[list[Report], list[Report]] = [], []
        self.side, self.where = side, where
        self.twins = one.ruleset.twins
        self.since = one.world.activations

    @classmethod
    def of_secret_orders(cls, referee: Referee, side: str, where: str, chance: Random) -> "_Pair":
        """While sides give their orders at once, another side gives a different one in each game."""
        pair = cls(referee, referee.fork(), side, where)
        other = next(each for each in referee.world.waiting_for if each != side)
        for game, log in zip(pair.games, pair.logs, strict=True):
            log += game.step(other, game.bot_order(other, lambda _, prompt, __: prompt.sample(chance))).reports.get(
                side, []
            )
        return pair

    def follow(self, chance: Random, moments: int = FOLLOW_FOR) -> int:
        one, other = self.games
        for moment in range(moments):
            if one.world.result or other.world.result or self.twins.told(one.world, other.world, self.side, self.since):
                return moment
            if self._tells(one) != self._tells(other):
                # One has run further than the other, but neither may have said anything that the other would not.
                shorter = min(map(len, self.logs))
                self._same("log", *(log[:shorter] for log in self.logs))
                return moment
            self._compare(chance)
            if not self._step(chance):
                return moment + 1
        return moments

    def _tells(self, game: Referee) -> object:
        return game.world.waiting_for, self.twins.tells(game.world)

    def _same(self, what: str, one: object, other: object) -> None:
        assert_same(self.where, what, one, other)

    def _compare(self, chance: Random) -> None:
        side = self.side
        self._same("log", *self.logs)
        self._same("view", *(present(game, side) for game in self.games))
        if prompt := self.games[0].prompt(side):
            for order in (prompt.default, prompt.sample(chance), *_bad_orders(prompt)):
                self._same("preview or refusal", *(self._reply(game, order) for game in self.games))
            for name, bot in bots_of(self.games[0].ruleset).items():
                self._same(f"{name} bot", *(game.bot_order(side, bot) for game in self.games))

    def _reply(self, game: Referee, order: Order) -> object:
        try:
            return game.ruleset.preview(game.knowledge(self.side), game.answers(self.side, order))
        except Refused as refused:
            return str(refused)

    def _step(self, chance: Random) -> bool:
        """The same order in both. False if the enemy cannot give the same one, so that the games have parted."""
        one, other = self.games
        mover = chance.choice(one.world.waiting_for)
        order, prompt = some_order(one, mover, chance), other.prompt(mover)
        assert prompt
        asked = {each.id for each in prompt.inputs}
        values = {name: value for name, value in one.answers(mover, order).items() if name in asked}
        for game, given, log in zip(self.games, (order, Order(prompt.id, values)), self.logs, strict=True):
            try:
                log += game.step(mover, given).reports.get(self.side, [])
            except Refused:
                assert mover != self.side, f"{self.where} can tell by a refusal"
                return False
        return True
