"""What the rulesets' sandboxes share: dice that show what they are told to, and ways to read what a side was sent."""

from pathlib import Path

import msgspec
import pytest

from starshell import Game, Refused
from starshell.core.dice import KeptDice
from starshell.core.prompt import Order
from starshell.core.rulings import Ruling, Throw
from starshell.referee.scenarios.loading import build

DOCS = Path(__file__).parents[2] / "docs"


class ScriptedDice(KeptDice):
    def __init__(self, rolls, shown=None):
        """`rolls` gives a name and a usual face for each `clause|what`, or for all of a clause's other rolls."""
        super().__init__({})
        self.names = {key: name for key, (name, _) in rolls.items()}
        self.usual = dict(rolls.values())
        self.queued = {name: [] for name in self.usual}
        self.thrown = {name: [] for name in self.usual}
        self.show(**shown or {})

    def show(self, **faces):
        """A number is on every die from now on, and a tuple is a whole pool. A list is for the next rolls only."""
        for name, face in faces.items():
            assert name in self.usual, f"no roll is called {name}"
            (self.queued if isinstance(face, list) else self.usual)[name] = face

    def faces(self, pool, key, count):
        clause, what, *_ = key.split("|")
        name = self.names.get(f"{clause}|{what}") or self.names[clause]
        self.thrown[name].append(str(pool))
        face = self.queued[name].pop(0) if self.queued[name] else self.usual[name]
        face = {"blue": 1, "red": pool.sides}.get(face, face)
        faces = face if isinstance(face, tuple) else (face,) * pool.count
        assert len(faces) == pool.count, f"{name} is {pool}"
        assert all(1 <= each <= pool.sides for each in faces), f"{name} is {pool}"
        return faces


def island(west, south, east, north):
    return {"kind": "island", "outline": [[west, south], [east, south], [east, north], [west, north]]}


def refit(kind, **changes):
    """House rules that change one of the plain classes."""
    return {"classes": {kind: changes}}


def terms(ruling):
    return {term.words: term.value for term in ruling.terms}


def totals(report):
    """The total of each ruling in a report's or a forecast's working."""
    return [each.total for each in report.working if isinstance(each, Ruling)]


def faces(report):
    return [each.faces for each in report.working if isinstance(each, Throw)]


def sides(blue, red, **usual):
    """Each is a list of units, or a whole side. Units are called Blue 1, Blue 2 and so on."""

    def side(name, given):
        given = given if isinstance(given, dict) else {"units": given}
        units = [{"name": f"{name} {number}", **each} for number, each in enumerate(given["units"], 1)]
        return {"id": name.lower(), "name": name, **usual, **given, "units": units}

    return [side("Blue", blue), side("Red", red)]


class BaseSandbox:
    def __init__(self, scenario, dice):
        self.dice = dice
        self.game = Game.begin(build(scenario), seed=1, dice=dice)
        self._read = {"blue": 0, "red": 0}

    @property
    def turn(self):
        return self.game.referee.world.turn

    def start_afresh(self):
        self._read = {each: len(self.log(each)) for each in self._read}

    def send(self, side, values):
        """Answer a side's prompt. From here `told` starts afresh."""
        self.start_afresh()
        self.game.carry_out(side, Order(self.view(side).prompt.id, values), self.dice)

    def refused(self, side, order):
        """The clause that refuses an order, and its preview too. It must leave the game as it was."""
        before = msgspec.json.encode(self.game.record())
        with pytest.raises(Refused) as previewed:
            self.game.preview(side, order)
        with pytest.raises(Refused) as refused:
            self.game.carry_out(side, order, self.dice)
        assert str(previewed.value) == str(refused.value)
        assert msgspec.json.encode(self.game.record()) == before
        return refused.value.clause

    def view(self, side):
        return self.game.view(side)

    def log(self, side):
        return self.view(side).log

    def told(self, side):
        """The side's log since the last order that the test gave, as one text."""
        return "\n".join(report.text for report in self.log(side)[self._read[side] :])

    def report(self, side, words):
        """The latest line of the side's log that has these words."""
        found = [report for report in self.log(side) if words in report.text]
        assert found, f"{words!r} is not in {[report.text for report in self.log(side)]}"
        return found[-1]

    def enemies(self, side):
        """The enemy vessels and markers on the side's chart, by letter."""
        return {each.id: each for each in self.view(side).scene.pieces if not each.own and each.shape != "torpedo"}

    def chart(self, side):
        """The same, in a word each: `ready`, `faded` or `sunk`."""
        return {letter: piece.state for letter, piece in self.enemies(side).items()}

    def torpedoes(self, side):
        return [each.at for each in self.view(side).scene.pieces if each.shape == "torpedo"]

    def areas(self, side, kind):
        return [each for each in self.view(side).scene.areas if each.kind == kind]

    def everything_sent_to(self, side):
        """Every frame so far, for showing that two games cannot be told apart."""
        return [view for view in self.game.record().shown() if view.side == side]
