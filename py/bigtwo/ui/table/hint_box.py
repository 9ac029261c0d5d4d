"""A hint that the player has asked for, in a box of its own above the dock."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bigtwo.game.match_view import MatchView
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Node, el
from bigtwo.ui.widgets import icon_button

if TYPE_CHECKING:
    from bigtwo.ui.table.advice import Advice


class HintBox:
    def __init__(self, app: App, select: Callable[[int], None]) -> None:
        self._app, self._select = app, select
        self._shown: Advice | MatchView | None = None  # A match waits for Expert's weights.

    def ask(self, match: MatchView) -> None:
        self._shown = match
        self._app.expert.when_ready(partial(self._advise, match))

    def close(self) -> None:
        self._shown = None

    def draw(self) -> Node:
        shown = self._shown
        if shown is None:
            return el("div#hint", hidden=True)
        if isinstance(shown, MatchView):
            content = el("p", _("Fetching Expert for your first hint…"), role="status")
        else:
            content = shown.draw(self._select)
        close = icon_button("close-hint", self.close, "close", _("Close the hint"), key="Escape")
        return el("div#hint.hint.paper", content, close)

    def _advise(self, match: MatchView, expert_loaded: bool) -> None:
        if self._shown is match:
            advice: Advice = lazy.advise(self._app, match, expert_loaded)
            self._select(advice.play.cards)
            self._shown = advice
            self._app.announce(advice.text(spoken=True))
