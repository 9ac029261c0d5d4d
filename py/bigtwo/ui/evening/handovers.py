"""Every screen says so when the host gives a live hand or a score to another device."""

from collections.abc import Iterator
from itertools import count
from typing import Final

from bigtwo.game.match_view import Handover, MatchView
from bigtwo.session.timers import Timers
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import banner
from bigtwo.ui.scene import Node, button
from bigtwo.ui.sheets.fairness import handover_text

SHOWN_FOR: Final = 12_000  # Milliseconds. The sheet on the fair deal lists it all round.


class HandoverNotices:
    """Each has its own time on show. A hand's ends with the next deal, and a score's does not."""

    def __init__(self, app: App, timers: Timers) -> None:
        self._app, self._timers = app, timers
        self._waiting: list[tuple[int, MatchView, Handover]] = []
        self._numbers = count()

    def follow(self, before: MatchView | None, match: MatchView) -> None:
        is_same_round = before and (before.match, before.number) == (match.match, match.number)
        if not is_same_round:
            self._waiting = [each for each in self._waiting if each[2].giver == each[2].taker]
        known = len(before.handovers) if before and is_same_round else 0
        self._waiting += [(next(self._numbers), match, each) for each in match.handovers[known:]]
        if self._waiting and "handover" not in self._timers:
            self._timers.set("handover", SHOWN_FOR, self._dismiss)

    def draw(self) -> Iterator[Node]:
        for number, match, handover in self._waiting[:1]:
            ok = button("noted", self._dismiss, _("OK"))
            yield banner(f"handover-{number}", handover_text(match, handover), ok)

    def _dismiss(self) -> None:
        del self._waiting[:1]
        self._timers.cancel("handover")
        if self._waiting:
            self._timers.set("handover", SHOWN_FOR, self._dismiss)
        self._app.changed()
