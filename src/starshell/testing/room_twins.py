"""Twins at a club night. A side learns nothing from the table's screen, a pause for dice, or its export."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from starshell.core.errors import Refused
from starshell.core.prompt import Order
from starshell.core.ruleset import AnyRuleset
from starshell.core.world import TABLE
from starshell.referee.arrangements import Arrangements
from starshell.referee.game import Game
from starshell.referee.referee import Referee
from starshell.testing.forking import assert_same, forked, load_with, same_order, some_order

FORK_AFTER = (2, 9, 22)
FOLLOW_FOR = 3


def check_room_twins(
    scenario: str, arrangements: Arrangements, seeds: Iterable[int] = range(1), ruleset: AnyRuleset | None = None
) -> Counter[str]:
    """Returns how many moves were compared for each fork. Pass a `ruleset` with a leak in it to see this fail."""
    loaded = load_with(scenario, ruleset)
    compared: Counter[str] = Counter()
    for seed in seeds:
        first, chance = Game.begin(loaded, seed, arrangements=arrangements), Random(seed)
        referee = first.referee
        for orders in range(max(FORK_AFTER) + 1):
            if referee.world.result:
                break
            # Fresh audiences would not know that they were held.
            for name in loaded.ruleset.twins.forks if orders in FORK_AFTER and not referee.state.held else ():
                side = chance.choice(loaded.sides)
                if twin := forked(referee, name, side, chance):
                    where = f"{scenario}, seed {seed}, after {orders} orders, {name!r}: {side}"
                    games = [Game(each, first.opening) for each in (referee.fork(), twin)]
                    compared[name] += _follow(games, side, where, chance)
            mover = chance.choice(referee.world.waiting_for)
            referee.step(mover, some_order(referee, mover, chance))
            while referee.state.rolling:
                referee.step(*_left_to_the_seed(referee))
    assert compared.total(), f"{scenario}: no fork applied, so nothing was tested"
    return compared


def _left_to_the_seed(referee: Referee) -> tuple[str, Order]:
    (roller,) = referee.world.waiting_for
    prompt = referee.prompt(roller)
    assert prompt
    return roller, prompt.default


def _tells(game: Game) -> object:
    """Those of the rulebook, which with models include that a sighted unit is on the table."""
    ruleset, world = game.referee.ruleset, game.referee.world
    sighted = [(each.key, each.at, each.heading) for each in ruleset.roster(world) if each.seen]
    return world.waiting_for, ruleset.twins.tells(world), bool(game.arrangements.models) and sighted


def _follow(games: list[Game], side: str, where: str, chance: Random) -> int:
    one, other = games
    twins, since = one.referee.ruleset.twins, one.referee.world.activations
    for game in games:
        game.announce("The game is forked.")
    for moves in range(FOLLOW_FOR):
        if one.result or other.result or _tells(one) != _tells(other):
            return moves
        if twins.told(one.referee.world, other.referee.world, side, since):
            return moves
        # Frame for frame, so that a pause for dice, or any update that the other lacks, is a difference.
        for audience, what in (TABLE, "table's screen"), (side, "export"):
            assert_same(where, what, *(list(game.export(audience).shown()) for game in games))
        if not _move(one, other, chance):
            return moves + 1
    return FOLLOW_FOR


def _move(one: Game, other: Game, chance: Random) -> bool:
    """The same order in both, with all its dice. False if one cannot take it, so that the games have parted."""
    mover = chance.choice(one.waiting_for)
    for game, order in zip((one, other), same_order(one.referee, other.referee, mover, chance), strict=True):
        try:
            game.submit(mover, order)
        except Refused:
            return False
        while game.referee.state.rolling:
            game.submit(*_left_to_the_seed(game.referee))
    return True
