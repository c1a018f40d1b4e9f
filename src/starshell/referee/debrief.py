"""A battle to scrub through, made from what a record or an export says was shown. No rule is run."""

from collections.abc import Iterator

import msgspec
from msgspec import Raw, Struct

from starshell.core.dice import Faces, Roll
from starshell.core.errors import BadInput
from starshell.core.scene import Scene
from starshell.core.world import TABLE, UMPIRE, Figure, Result
from starshell.referee.frames import Spool, from_json
from starshell.referee.near_misses import Lookout, NearMiss
from starshell.referee.record import Export, Record
from starshell.referee.view import View

MOST_UNPACKED = 256 * 2**20
MOST_SENT = 48 * 2**20


class Cast(Struct, omit_defaults=True):
    """A roll, secret or not, with names in place of the umpire's ids."""

    clause: str
    what: str
    units: list[str]
    side: str
    sides: int
    count: int
    faces: Faces
    how: str


class Sight(Struct):
    """What one audience was shown at a moment."""

    scene: dict[str, int | list[int]]
    """Each field as its place in `parts`, or a list of them, since most of a scene is as it was a moment ago."""
    log: Raw


class Moment(Struct, omit_defaults=True):
    turn: int
    shown: dict[str, Sight]
    """For the audiences to whom anything was new."""
    dice: list[Cast] = []
    rewound: bool = False
    """A move may have been taken back."""


class Debrief(Struct):
    title: str
    sides: dict[str, str]
    audiences: list[str]
    result: Result | None
    parts: list[Raw]
    moments: list[Moment]
    near_misses: list[NearMiss]


class _Reel:
    """It may be fed a stranger's file, so it counts all that it unpacks and all that it keeps."""

    def __init__(self) -> None:
        self.parts: dict[bytes, int] = {}
        self.latest: dict[str, View] = {}
        self._scenes: dict[str, dict[str, int | list[int]]] = {}
        self._unpacked = self._kept = 0
        self._spool = Spool()

    def open(self, audience: str, frame: bytes) -> View:
        text = self._spool.unpack(audience, frame)
        self._unpacked += len(text)
        if self._unpacked > MOST_UNPACKED or self._kept > MOST_SENT:
            raise BadInput("the views add up to more than can be opened")
        view = from_json(text)
        if not all(0 < edge < 1e6 for edge in (view.scene.width, view.scene.depth)):
            raise BadInput("its table has no sensible size")
        return view

    def sight(self, view: View) -> Sight | None:
        scene, log = self._as_parts(view.scene), msgspec.json.encode(view.log)
        if not view.log and scene == self._scenes.get(view.side):
            return None
        self._scenes[view.side] = scene
        self._kept += len(log)
        return Sight(scene, Raw(log))

    def _as_parts(self, scene: Scene) -> dict[str, int | list[int]]:
        return {
            name: [self._part(each) for each in value] if isinstance(value, list) else self._part(value)
            for name, value in msgspec.structs.asdict(scene).items()
        }

    def _part(self, value: object) -> int:
        text = msgspec.json.encode(value)
        self._kept += 8 if text in self.parts else len(text)
        return self.parts.setdefault(text, len(self.parts))


def _steps(stored: Record | Export) -> Iterator[tuple[dict[str, bytes], list[Roll]]]:
    if isinstance(stored, Export):
        return ((frames, []) for frames in stored.frames_by_step())
    return (({who: each for who, each in step.frames.items() if who != TABLE}, step.rolls) for step in stored.steps)


def debrief_of(stored: Record | Export) -> Debrief:
    reel, lookout, moments = _Reel(), Lookout(), list[Moment]()
    for number, (frames, rolls) in enumerate(_steps(stored)):
        try:
            views = [(view := reel.open(who, frame), reel.sight(view)) for who, frame in frames.items()]
        except BadInput as error:
            raise BadInput(f"step {number} holds a damaged view: {error}") from None
        asked = any(each.take_back_asked_by for each in reel.latest.values())
        reel.latest |= {view.side: view for view, _ in views}
        if not (shown := {view.side: sight for view, sight in views if sight}) and not (rolls and views):
            continue
        truth, rewound = reel.latest.get(UMPIRE), asked and not views[0][0].take_back_asked_by
        if truth:
            lookout.watch(len(moments), truth.scene, truth.roster, rewound)
        units = {each.key: each for each in truth.roster} if truth else {}
        moments.append(Moment(max(view.turn for view, _ in views), shown, [_cast(r, units) for r in rolls], rewound))
    if not moments:
        raise BadInput("it holds no views")
    last = list(reel.latest.values())[-1]
    parts = [Raw(text) for text in reel.parts]
    return Debrief(last.title, last.sides, list(moments[0].shown), last.result, parts, moments, lookout.found)


def _cast(roll: Roll, units: dict[str, Figure]) -> Cast:
    clause, _, rest = roll.key.partition("|")
    what, *keys = rest.split("|")
    named = [units[key] for key in keys if key in units]
    side = named[0].side if named else ""
    count = roll.summed or len(roll.faces)
    return Cast(clause, what, [each.name for each in named], side, roll.sides, count, roll.faces, roll.how)
