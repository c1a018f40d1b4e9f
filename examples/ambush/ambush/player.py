"""What a side is asked and shown, and the computer that can answer for it. None of this can reach the truth."""

from random import Random

from ambush.rules import Knowledge, hits
from starshell.extend import (
    Answers,
    Ask,
    Choice,
    Forecast,
    Number,
    Option,
    Order,
    Piece,
    Preview,
    Prompt,
    Scene,
    exact,
)


def ask(known: Knowledge) -> Ask | None:
    if not known.waited_for:
        return None
    speed = known.setting.rules.boats.speed
    deeds = [Option("move", "Move"), Option("fire", "Fire", "nothing in sight" * (known.own.contact is None), "3")]
    deed = Choice(id="deed", label="Order", clause="1", options=deeds, default="move")
    run = Number(
        id="run", label="East by", clause="1", least=-speed, most=speed, step=1, default=0, when={"deed": ["move"]}
    )
    return Ask(title="Your go", inputs=[deed, run])


def _boat(name: str, at: int, own: bool, sunk: bool = False) -> Piece:
    state = "sunk" if sunk else "ready"
    return Piece(id=name, label=name, shape="boat", own=own, at=(at, 2), heading=90, length=1, beam=0.3, state=state)


def scene(known: Knowledge) -> Scene:
    own = known.own
    contacts = [] if own.contact is None else [_boat("enemy", own.contact, own=False)]
    return Scene(
        width=known.setting.length,
        depth=4,
        measure="cables",
        pieces=[_boat("boat", own.at, own=True, sunk=own.sunk), *contacts],
        status=[],
        briefing="",
        objectives=["Sink the other boat."],
        cards=[],
    )


def preview(known: Knowledge, answers: Answers) -> Preview:
    if answers["deed"] == "move":
        return Preview(pieces=[_boat("boat", known.own.at + int(answers["run"]), own=True)])
    odds = exact(lambda dice: hits(known.setting.rules, dice, known.side))
    return Preview(forecasts=[Forecast("Sinks the enemy", "3", chance=float(odds.get(True, 0)))])


def captain(known: Knowledge, prompt: Prompt, chance: Random) -> Order:
    if known.own.contact is not None:
        return Order(prompt.id, {"deed": "fire"})
    way = 1 if known.own.at < known.setting.length / 2 else -1
    return Order(prompt.id, {"deed": "move", "run": way * chance.randint(1, known.setting.rules.boats.speed)})
