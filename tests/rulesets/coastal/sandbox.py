"""A small coastal game to try one rule in, with plain vessels and dice that show what they are told to.

Unless a test says otherwise: a half moon, no shift, full fog, average crews, and Blue's dice out of the bag first.
Vessels lie stopped and head north, so two medium ones see each other inside 40 − 10 + 20 = 50 cm.
"""

import msgspec
import pytest

from starshell import Game, Refused
from starshell.core.dice import KeptDice
from starshell.core.prompt import Course, Order
from starshell.core.rulings import Ruling, Throw
from starshell.core.tables import overlay
from starshell.referee.loading import build

SIZES = ("tiny", "small", "medium", "large", "huge")

PLAIN = {
    "role": "boat",
    "knots": 30,
    "hull": 50,
    "length": 6,
    "beam": 2,
    "guns": [["gun", "all-round"]],
    "torpedoes": 0,
    "equipment": [],
}
HOUSE = {
    "guns": {"gun": {"name": "gun", "range": 40, "dice": 2}},
    "classes": {
        **{size: PLAIN | {"name": size.capitalize(), "size": size} for size in SIZES},
        "raider": PLAIN | {"name": "Raider", "size": "medium", "torpedoes": 2},
        "freighter": PLAIN | {"name": "Freighter", "size": "large", "role": "merchant", "guns": []},
    },
}

# Each roll's short name, and a face on which as little as possible happens.
ROLLS = {
    "1.1|bag": ("bag", "blue"),
    "2.4|collision": ("collision", 1),
    "3.1|light": ("light", 4),
    "3.2|up": ("up", 2),
    "3.2|down": ("down", 2),
    "4.3|spot": ("spot", 2),
    "4.5|mistake": ("mistake", 10),
    "5.1|radar": ("radar", 1),
    "5.2|star-shell": ("star_shell", 1),
    "5.3|searchlight": ("searchlight", 1),
    "7.2|to hit": ("gun", 10),
    "7.5|damage": ("damage", 1),
    "7.5|critical": ("critical", 5),
    "7.5|which gun": ("which_gun", 1),
    "7.5|repair": ("repair", 1),
    "7.5|fire": ("fire", 1),
    "8.2|to hit": ("torpedo", 10),
    "8.2|dud": ("dud", 1),
    "8.1|damage": ("warhead", 1),
    "12.1|east": ("east", 50),
    "12.1|north": ("north", 50),
}


class ScriptedDice(KeptDice):
    def __init__(self):
        super().__init__({})
        self.usual = dict(ROLLS.values())
        self.queued = {name: [] for name in self.usual}
        self.thrown = {name: [] for name in self.usual}

    def show(self, **faces):
        """A number is on every die from now on, and a tuple is a whole pool. A list is for the next rolls only."""
        for name, face in faces.items():
            assert name in self.usual, f"no roll is called {name}"
            (self.queued if isinstance(face, list) else self.usual)[name] = face

    def faces(self, pool, key, count):
        name, _ = ROLLS["|".join(key.split("|")[:2])]
        self.thrown[name].append(str(pool))
        face = self.queued[name].pop(0) if self.queued[name] else self.usual[name]
        face = {"blue": 1, "red": pool.sides}.get(face, face)
        faces = face if isinstance(face, tuple) else (face,) * pool.count
        assert len(faces) == pool.count, f"{name} is {pool}"
        assert all(1 <= each <= pool.sides for each in faces), f"{name} is {pool}"
        return faces


def unit(x, y, kind="medium", **more):
    return {"class": kind, "at": [x, y], "heading": 0, "speed": "stationary", **more}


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


def _side(name, given):
    """A list of units, or a whole side. Units are called Blue 1, Blue 2 and so on."""
    side = given if isinstance(given, dict) else {"units": given}
    units = [{"name": f"{name} {number}", **each} for number, each in enumerate(side["units"], 1)]
    return {"id": name.lower(), "name": name, "deploy": "random", **side, "units": units}


class Sandbox:
    def __init__(self, blue, red, *, light="half-moon", sea="average", house=None, dice=None, **more):
        scenario = {
            "format": 1,
            "title": "Sandbox",
            "rules": "coastal",
            "turns": 9,
            "table": {"width": 400, "depth": 400},
            "conditions": {"light": light, "sea": sea},
            "sides": [_side("Blue", blue), _side("Red", red)],
            "house": overlay(HOUSE, house or {}),
            **more,
        }
        self.dice = ScriptedDice()
        self.dice.show(**dice or {})
        self.game = Game.begin(build(scenario), seed=1, dice=self.dice)
        self._read = {"blue": 0, "red": 0}

    # Giving orders

    @property
    def mover(self):
        return self.game.waiting_for[0]

    @property
    def turn(self):
        return self.game.referee.world.turn

    @property
    def paused(self):
        """Whether a vessel is waiting for new orders in the middle of its activation."""
        return any(own.activation for own in self.game.referee.world.sides.values())

    def draft(self, name, speed=None, turns=(), **inputs):
        """An order for a vessel of the side to move. `gun1_stop` is the input `gun1.stop`."""
        vessel = self.vessel(name, self.mover).id
        values = {"vessel": vessel, **{_input_id(vessel, key): value for key, value in inputs.items()}}
        if speed:
            values[f"{vessel}.course"] = Course(speed, tuple(turns))
        return Order(self.prompt.id, values)

    def send(self, side, values):
        """Answer a side's prompt. From here `told` starts afresh."""
        self._read = {each: len(self.log(each)) for each in self._read}
        self.game.carry_out(side, Order(self.view(side).prompt.id, values), self.dice)

    def order(self, name, *course, **inputs):
        """Give one order, which may leave the vessel paused."""
        self.send(self.mover, self.draft(name, *course, **inputs).values)

    def act(self, name, *course, **inputs):
        """A whole activation, keeping to the plan at any pause."""
        self.order(name, *course, **inputs)
        self.carry_on()

    def carry_on(self):
        while self.paused:
            self._default()

    def end_turn(self):
        """Everyone who has yet to act does the default, which is to go on, clear of known dangers, and hold fire."""
        turn = self.turn
        while self.turn == turn and not self.game.result:
            self._default()

    def _default(self):
        self.game.carry_out(self.mover, self.prompt.default, self.dice)

    def refusal(self, name, *course, **inputs):
        """The clause that refuses an order, and its preview too. It must leave the game as it was."""
        order, before = self.draft(name, *course, **inputs), msgspec.json.encode(self.game.record())
        with pytest.raises(Refused) as previewed:
            self.game.preview(self.mover, order)
        with pytest.raises(Refused) as refused:
            self.game.carry_out(self.mover, order, self.dice)
        assert str(previewed.value) == str(refused.value)
        assert msgspec.json.encode(self.game.record()) == before
        return refused.value.clause

    def forecasts(self, name, *course, **inputs):
        return self.game.preview(self.mover, self.draft(name, *course, **inputs)).forecasts

    def forecast(self, words, name, *course, **inputs):
        (found,) = [each for each in self.forecasts(name, *course, **inputs) if words in each.text]
        return found

    # What a side knows

    def view(self, side):
        return self.game.view(side)

    @property
    def prompt(self):
        return self.game.referee.prompt(self.mover)

    def input(self, name, key):
        """One of a vessel's inputs in the open prompt, or None if it is not asked."""
        wanted = _input_id(self.vessel(name, self.mover).id, key)
        return next((each for each in self.prompt.inputs if each.id == wanted), None)

    def vessel(self, name, side=None):
        own = self.game.referee.knowledge(side or name.split()[0].lower()).own
        return next(each for each in own.vessels.values() if each.name == name)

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

    @property
    def bag(self):
        """Blue's dice and Red's, with the one that has just been drawn."""
        left = self.game.referee.knowledge("blue").common.bag
        return tuple(left[side] + (side == self.mover) for side in ("blue", "red"))

    def everything_sent_to(self, side):
        """Every frame so far, for showing that two games cannot be told apart."""
        return [view for view in self.game.record().shown() if view.side == side]


def _input_id(vessel, key):
    return f"{vessel}.{key.replace('star_shell', 'star-shell').replace('_', '.')}"
