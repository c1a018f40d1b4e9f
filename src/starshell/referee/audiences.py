"""What each side, the table and the umpire has been shown."""

from typing import NamedTuple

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


class _Showing(NamedTuple):
    """An audience's view as it stands, with no log."""

    view: View
    text: bytes


class Audiences:
    def __init__(self, record: Record | None = None) -> None:
        self._logs: dict[str, list[Report]] = {}
        self._spool = Spool()
        self._drawn: dict[str, tuple[bytes, Scene]] = {}
        latest = {}
        for view in record.shown(self._spool) if record else ():
            self._logs.setdefault(view.side, []).extend(view.log)
            latest[view.side] = replace(view, log=[], log_start=0)
        self._showing = {audience: _Showing(view, msgspec.json.encode(view)) for audience, view in latest.items()}

    def view(self, audience: str, since: int | None = None) -> View:
        """With its log from line `since` on, if that is given. It is shared, so change nothing in it."""
        log = self._logs[audience]
        start = len(log) if since is None else min(max(0, since), len(log))
        return replace(self._showing[audience].view, log=log[start:], log_start=start)

    def copy_of_view(self, audience: str, since: int) -> View:
        shared, own = self.view(audience, since), msgspec.json.decode(self._showing[audience].text, type=View)
        return replace(own, log=shared.log, log_start=shared.log_start)

    def _scene(self, referee: Referee, side: str) -> Scene:
        """A scene is made from knowledge alone, and many orders teach the other side nothing."""
        knows = referee.knowledge(side)
        known = msgspec.msgpack.encode([knows.common, knows.own, knows.turn, knows.waited_for])
        if side not in self._drawn or self._drawn[side][0] != known:
            self._drawn[side] = known, referee.ruleset.scene(knows)
        return self._drawn[side][1]

    def _views(self, referee: Referee) -> dict[str, View]:
        scenes = {side: self._scene(referee, side) for side in referee.loaded.sides}
        table = self._showing.get(TABLE)
        views = present_all(referee, scenes, table.view.layout if table else None)
        for audience in referee.state.held:
            views[audience] = replace(
                self._showing[audience].view,
                can_take_back=not why_not(referee, audience),
                take_back_asked_by=referee.state.asking,
            )
        return views

    def show(self, referee: Referee, happened: Happened = NOTHING, notice: str = "") -> dict[str, bytes]:
        """Brings every view up to date, and returns a frame for each that changed."""
        texts = self.refresh(referee, happened, notice)
        return {audience: self._spool.pack(audience, text) for audience, text in texts.items()}

    def refresh(self, referee: Referee, happened: Happened = NOTHING, notice: str = "") -> dict[str, bytes]:
        """The same, with no frames made: each is packed against the last that was stored. A notice reaches the held."""
        names = referee.loaded.scenario.names
        overheard = [
            replace(line, text=f"{names[side]}: {line.text}") if side in names else line for side, line in happened.told
        ]
        texts, changed = {}, {}
        for audience, view in self._views(referee).items():
            news = overheard if audience == UMPIRE else happened.reports.get(audience, [])
            # Dated by the audience's own view, which may be behind the game.
            news = [*news, Report(view.turn, notice)] if notice else news
            was, now = self._showing.get(audience), msgspec.json.encode(view)
            # No change, no frame: even the number of frames would tell a side how busy the other is.
            if news or not was or now != was.text:
                lines = len(self._logs.get(audience, ()))
                texts[audience] = _readable(replace(view, log=news, log_start=lines))
                changed[audience] = _Showing(view, now), news
        # Only now does anything change, so that a fault in one view leaves them all as they were.
        for audience, (showing, news) in changed.items():
            self._showing[audience] = showing
            self._logs.setdefault(audience, []).extend(news)
        return texts


def _readable(view: View) -> bytes:
    """One frame that cannot be read back, with a NaN in it for one, would keep its game from ever opening again."""
    text = msgspec.json.encode(view)
    if len(text) >= LARGEST_VIEW:
        raise ValueError(f"the view of {view.side} is too large to keep")
    msgspec.json.decode(text, type=View)
    return text
