"""A hint that the player has asked for, in a box of its own above the dock."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bigtwo.game.match_view import MatchView
from bigtwo.storage.hints import note_hint
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _, current_language
from bigtwo.ui.scene import Node, el
from bigtwo.ui.widgets import icon_button

if TYPE_CHECKING:
    from bigtwo.ui.table.advice import Advice


class HintBox:
    def __init__(self, app: App, select: Callable[[int], None]) -> None:
        self._app, self._select = app, select
        self._shown: Advice | MatchView | None = None  # A match waits for Expert's weights.
        self._is_wanted = False  # Whether this player asks for hints.
        self._prepared: tuple[MatchView, str, Advice] | None = None  # With its language.

    def prepare(self, match: MatchView) -> None:
        """Call on the player's turn, at a quiet moment, so that a tap on Hint need not wait."""
        if self._is_wanted and self._app.expert.loaded:
            self._prepared = match, current_language(), lazy.advise(match, True, self._select)

    def ask(self, match: MatchView) -> None:
        self._shown, self._is_wanted = match, True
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
            content = shown.drawn
        close = icon_button("close-hint", self.close, "close", _("Close the hint"), key="Escape")
        return el("div#hint.hint.paper", content, close)

    def _advise(self, match: MatchView, expert_loaded: bool) -> None:
        if self._shown is match:
            advice, device = self._advice_for(match, expert_loaded), self._app.device
            note_hint(device.store, advice.view, device.now())
            self._select(advice.play.cards)
            self._shown = advice
            self._app.announce(advice.spoken)

    def _advice_for(self, match: MatchView, expert_loaded: bool) -> Advice:
        if self._prepared and self._prepared[:2] == (match, current_language()):
            return self._prepared[2]
        advice: Advice = lazy.advise(match, expert_loaded, self._select)
        return advice
