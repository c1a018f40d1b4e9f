"""What each side, the table and the umpire has been shown."""

import msgspec
from msgspec.structs import replace

from starshell.core.rulings import Report
from starshell.core.scene import Scene
from starshell.core.world import TABLE, UMPIRE
from starshell.referee.frames import LARGEST_VIEW, Spool
from starshell.referee.record import Record
from starshell.referee.referee import Happened, Referee
from starshell.referee.take_backs import why_not
from starshell.referee.view import View, present_all

NOTHING = Happened([], {}, [])


class Audiences:
    def __init__(self, record: Record | None = None) -> None:
        self._logs: dict[str, list[Report]] = {}
        self._spool = Spool()
        self._drawn: dict[str, tuple[bytes, Scene]] = {}
        latest = {}
        for view in record.shown(self._spool) if record else ():
            self._logs.setdefault(view.side, []).extend(view.log)
            latest[view.side] = view
        self._showing = {side: msgspec.json.encode(replace(view, log=[], log_start=0)) for side, view in latest.items()}

    def _standing(self, audience: str) -> View:
        # Decoded afresh, so that a caller who changes a view cannot change the game.
        return msgspec.json.decode(self._showing[audience], type=View)

    def view(self, audience: str, since: int = 0) -> View:
        log, since = self._logs[audience], max(0, since)
        return replace(self._standing(audience), log=log[since:], log_start=min(since, len(log)))

    def _scene(self, referee: Referee, side: str) -> Scene:
        """A scene is made from knowledge alone, and many orders teach the other side nothing."""
        knows = referee.knowledge(side)
        known = msgspec.msgpack.encode([knows.common, knows.own, knows.turn, knows.waited_for])
        if side not in self._drawn or self._drawn[side][0] != known:
            self._drawn[side] = known, referee.ruleset.scene(knows)
        return self._drawn[side][1]

    def show(self, referee: Referee, happened: Happened = NOTHING, notice: str = "") -> dict[str, bytes]:
        """Brings every view up to date, and returns a frame for each that changed."""
        texts = self.refresh(referee, happened, notice)
        return {audience: self._spool.pack(audience, text) for audience, text in texts.items()}

    def refresh(self, referee: Referee, happened: Happened = NOTHING, notice: str = "") -> dict[str, bytes]:
        """The same, with no frames made: each is packed against the last that was stored. A notice reaches the held."""
        laid_out = referee.arrangements.models and TABLE in self._showing
        scenes = {side: self._scene(referee, side) for side in referee.loaded.sides}
        views = present_all(referee, scenes, self._standing(TABLE).layout if laid_out else None)
        for side in referee.state.held:
            asking = referee.state.asking
            views[side] = replace(
                self._standing(side), can_take_back=not why_not(referee, side), take_back_asked_by=asking
            )
        names = referee.names
        overheard = [
            replace(line, text=f"{names[side]}: {line.text}") if side in names else line for side, line in happened.told
        ]
        changed = {}
        for audience, view in views.items():
            news = overheard if audience == UMPIRE else happened.reports.get(audience, [])
            # Dated by the audience's own view, which may be behind the game.
            news = [*news, Report(view.turn, notice)] if notice else news
            showing, lines = msgspec.json.encode(view), len(self._logs.get(audience, ()))
            # No change, no frame: even the number of frames would tell a side how busy the other is.
            if news or showing != self._showing.get(audience):
                changed[audience] = showing, news, _readable(replace(view, log=news, log_start=lines))
        # Only now does anything change, so that a fault in one view leaves them all as they were.
        for audience, (showing, news, _) in changed.items():
            self._showing[audience] = showing
            self._logs.setdefault(audience, []).extend(news)
        return {audience: text for audience, (_, _, text) in changed.items()}


def _readable(view: View) -> bytes:
    """One frame that cannot be read back, with a NaN in it for one, would keep its game from ever opening again."""
    text = msgspec.json.encode(view)
    if len(text) >= LARGEST_VIEW:
        raise ValueError(f"the view of {view.side} is too large to keep")
    msgspec.json.decode(text, type=View)
    return text
