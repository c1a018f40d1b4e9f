import json
import zlib
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from starshell import UMPIRE, BadInput, Game, Record
from starshell.core.scene import Piece, Scene
from starshell.core.world import Figure
from starshell.referee import debrief
from starshell.referee.debrief import debrief_of
from starshell.referee.near_misses import Lookout
from starshell.referee.record import load_stored
from tests.referee.club import play


@cache
def finished():
    return play(Game.start("first-patrol", 5))


def plain(value):
    return json.loads(msgspec.json.encode(value))


def test_it_holds_what_each_side_saw_and_every_roll_and_runs_no_rule():
    game = finished()
    record = game.record()
    battle = plain(debrief_of(replace(record, opening=replace(record.opening, rules="not installed"))))
    assert battle["audiences"] == [*game.sides, UMPIRE]
    for audience in battle["audiences"]:
        sights = [each["shown"][audience] for each in battle["moments"] if audience in each["shown"]]
        assert [line for sight in sights for line in sight["log"]] == plain(game.view(audience).log)
        pieces = [battle["parts"][part] for part in sights[-1]["scene"]["pieces"]]
        assert pieces == plain(game.view(audience).scene.pieces)
    dice = [cast for moment in battle["moments"] for cast in moment.get("dice", [])]
    assert len(dice) == sum(len(step.rolls) for step in record.steps)
    assert any(cast["how"] == "secret" and cast["what"] == "spot" and len(cast["units"]) == 2 for cast in dice)


def test_an_export_holds_one_sides_frames_and_opens(tmp_path):
    game = play(Game.start("first-patrol", 5), lambda game: len(game.steps) > 6)
    file = tmp_path / "export.json"
    file.write_bytes(msgspec.json.encode(game.export("british")))
    export = load_stored(file)
    assert {(view.side, view.seed) for view in export.shown()} == {("british", None)}
    assert b"Elbing" not in msgspec.json.encode(list(export.shown()))
    battle = debrief_of(export)
    assert (battle.audiences, battle.result, battle.near_misses) == (["british"], None, [])
    with pytest.raises(BadInput, match="an export of what one side was shown"):
        Record.load(file)


def test_a_strangers_file_cannot_use_up_the_memory(monkeypatch):
    export, view = finished().export("british"), finished().view("british")
    for frame, cause in (
        (zlib.compress(b" " * 2**24, 1), "too large"),
        (export.frames[0][:-20], "cut short"),
        (zlib.compress(b"[" * 100_000), "damaged view"),
        (zlib.compress(msgspec.json.encode(replace(view, scene=replace(view.scene, width=1e300)))), "no sensible size"),
    ):
        with pytest.raises(BadInput, match=cause):
            debrief_of(replace(export, frames=[frame]))
    monkeypatch.setattr(debrief, "MOST_UNPACKED", 100_000)
    with pytest.raises(BadInput, match="add up to more"):
        debrief_of(replace(export, frames=[zlib.compress(msgspec.json.encode(view))] * 1000))


def near_misses(*moments):
    """Each moment is where the raider is, whether it is seen, and where its torpedo is. The ship is at (50, 50)."""
    lookout = Lookout()
    for moment, (at, seen, torpedo) in enumerate(moments):
        common = {"label": "", "heading": 0, "length": 4, "beam": 1, "state": "ready"}
        pieces = [Piece(id="b/1", shape="ship", own=False, at=(50, 50), **common)]
        pieces += [Piece(id="a/t", shape="torpedo", own=True, at=torpedo, **common)] if torpedo else []
        scene = Scene(
            width=100, depth=100, measure="cm", status=[], briefing="", objectives=[], cards=[], pieces=pieces
        )
        roster = [
            Figure(side="a", id="1", name="Raider", at=at, heading=0, seen=seen),
            Figure(side="b", id="1", name="Ship", at=(50, 50), heading=0, seen=True),
        ]
        lookout.watch(moment, scene, roster, rewound=False)
    return [(each.moment, each.text) for each in lookout.found]


def test_a_near_miss_closes_and_draws_away_unseen():
    far, near, beyond = (10, 40), (50, 40), (90, 40)
    slipped = near_misses((far, False, None), (near, False, None), (beyond, False, None))
    assert slipped == [(1, "Raider comes within 10 cm of Ship, unseen.")]
    assert near_misses((far, False, None), (near, False, None), (beyond, True, None)) == []
    assert near_misses((near, False, None), (beyond, False, None)) == []


def test_a_torpedo_that_runs_close_and_on_is_a_near_miss():
    def run(*points):
        return near_misses(*(((0, 0), True, at) for at in points))

    assert run((30, 53), (48, 53), (70, 53)) == [(2, "A torpedo runs past Ship, 3 cm from amidships.")]
    assert run((30, 50), (48, 50), None) == run((30, 60), (70, 60)) == []
