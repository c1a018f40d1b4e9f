"""What each side, the table and the umpire has been shown."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from starshell.core.rulings import Report
from starshell.core.world import TABLE, UMPIRE
from starshell.referee.referee import Happened, Referee
from starshell.referee.take_backs import why_not
from starshell.referee.view import View, present_all, to_frame

NOTHING = Happened([], {}, [])


class Audiences:
    def __init__(self, shown: Iterable[View] = ()) -> None:
        self._logs: dict[str, list[Report]] = {}
        latest = {}
        for view in shown:
            self._logs.setdefault(view.side, []).extend(view.log)
            latest[view.side] = view
        self._showing = {side: msgspec.json.encode(replace(view, log=[], log_start=0)) for side, view in latest.items()}

    def _standing(self, audience: str) -> View:
        # Decoded afresh, so that a caller who changes a view cannot change the game.
        return msgspec.json.decode(self._showing[audience], type=View)

    def view(self, audience: str, since: int = 0) -> View:
        log, since = self._logs[audience], max(0, since)
        return replace(self._standing(audience), log=log[since:], log_start=min(since, len(log)))

    def show(self, referee: Referee, happened: Happened = NOTHING, notice: str = "") -> dict[str, bytes]:
        """Brings every view up to date, and returns a frame for each that changed. A notice reaches even the held."""
        laid_out = referee.arrangements.models and TABLE in self._showing
        views = present_all(referee, self._standing(TABLE).layout if laid_out else None)
        for side in referee.state.held:
            asking = referee.state.asking
            views[side] = replace(
                self._standing(side), can_take_back=not why_not(referee, side), take_back_asked_by=asking
            )
        names = referee.names
        overheard = [
            replace(line, text=f"{names[side]}: {line.text}") if side in names else line for side, line in happened.told
        ]
        frames = {}
        for audience, view in views.items():
            news = overheard if audience == UMPIRE else happened.reports.get(audience, [])
            # Dated by the audience's own view, which may be behind the game.
            news = [*news, Report(view.turn, notice)] if notice else news
            showing, log = msgspec.json.encode(view), self._logs.setdefault(audience, [])
            # No change, no frame: even the number of frames would tell a side how busy the other is.
            if news or showing != self._showing.get(audience):
                frames[audience] = to_frame(replace(view, log=news, log_start=len(log)))
                log += news
                self._showing[audience] = showing
        return frames
