"""Fork a game, change something that a side has not perceived, and see that it is sent the same bytes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random

import msgspec
from msgspec.structs import replace

from starshell.core.errors import Refused
from starshell.core.inputs import Choice
from starshell.core.prompt import Order, Prompt
from starshell.core.ruleset import AnyRuleset
from starshell.core.rulings import Report
from starshell.referee.catalogue import bots_of
from starshell.referee.referee import Referee
from starshell.referee.view import present
from starshell.testing.forking import assert_same, forked, load_with, same_order, some_order

FORK_AFTER = (0, 9, 20, 40)
"""How many orders into a game it is forked."""
AT_LEAST = 20
"""A fork that has given fewer comparisons than this is tried after every order."""
FOLLOW_FOR = 12
SECRET_ORDER = "give another secret order"

Tried = dict[bytes, set[bytes]]
"""The orders that have been previewed in both games, by what the side knew in each."""


def check_twins(scenario: str, seeds: Iterable[int] = range(1), ruleset: AnyRuleset | None = None) -> Counter[str]:
    """Returns how many moments were compared for each fork. Pass a `ruleset` with a leak in it to see this fail."""
    loaded = load_with(scenario, ruleset)
    compared: Counter[str] = Counter()
    tried: Tried = {}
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
                    pair = _Pair(referee, referee.fork(), side, where, tried)
                    pair.give_secret_orders(chance)
                    compared[SECRET_ORDER] += pair.follow(chance, 1)
                for name in loaded.ruleset.twins.forks:
                    if orders not in FORK_AFTER and compared[name] >= AT_LEAST:
                        continue
                    if twin := forked(referee, name, side, chance):
                        where = f"{scenario}, seed {seed}, after {orders} orders, {name!r}: {side}"
                        compared[name] += _Pair(referee, twin, side, where, tried).follow(chance)
            mover = chance.choice(referee.world.waiting_for)
            referee.step(mover, some_order(referee, mover, chance))
    assert compared.total(), f"{scenario}: no fork applied, so nothing was tested"
    return compared


def _bad_orders(prompt: Prompt) -> list[Order]:
    """Every barred option, and the ids that an unseen unit might have."""
    orders = []
    for each in prompt.inputs:
        if isinstance(each, Choice) and each.id in prompt.default.values:
            guesses = [*(option.id for option in each.options if option.barred), "A", "Z"]
            orders += [Order(prompt.id, {**prompt.default.values, each.id: guess}) for guess in guesses]
    return orders


class _Pair:
    def __init__(self, one: Referee, other: Referee, side: str, where: str, tried: Tried) -> None:
        self.games = one.fork(), other
        self.logs: tuple[list[Report], list[Report]] = [], []
        self.side, self.where, self.tried = side, where, tried
        self.twins = one.ruleset.twins
        self.since = one.world.activations

    def give_secret_orders(self, chance: Random) -> None:
        """While sides give their orders at once, the enemy gives a different one in each game."""
        enemy = next(each for each in self.games[0].world.waiting_for if each != self.side)
        for game, log in zip(self.games, self.logs, strict=True):
            order = game.bot_order(enemy, lambda _, prompt, __: prompt.sample(chance))
            log += game.step(enemy, order).reports.get(self.side, [])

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
            for order in self._untried([prompt.default, prompt.sample(chance), *_bad_orders(prompt)]):
                self._same("preview or refusal", *(self._reply(game, order) for game in self.games))
            for name, bot in bots_of(self.games[0].ruleset).items():
                self._same(f"{name} bot", *(game.bot_order(side, bot) for game in self.games))

    def _untried(self, orders: list[Order]) -> Iterator[Order]:
        """Previews are most of the work. While a side learns nothing in either game, an order is tried only once."""
        knowledge = [replace(game.knowledge(self.side), setting=None) for game in self.games]
        tried = self.tried.setdefault(msgspec.msgpack.encode(knowledge), set())
        for order in orders:
            if (values := msgspec.msgpack.encode(order.values)) not in tried:
                tried.add(values)
                yield order

    def _reply(self, game: Referee, order: Order) -> object:
        try:
            return game.ruleset.preview(game.knowledge(self.side), game.answers(self.side, order))
        except Refused as refused:
            return str(refused)

    def _step(self, chance: Random) -> bool:
        """The same order in both. False if the enemy cannot give the same one, so that the games have parted."""
        one, other = self.games
        mover = chance.choice(one.world.waiting_for)
        for game, order, log in zip(self.games, same_order(one, other, mover, chance), self.logs, strict=True):
            try:
                log += game.step(mover, order).reports.get(self.side, [])
            except Refused:
                assert mover != self.side, f"{self.where} can tell by a refusal"
                return False
        return True
