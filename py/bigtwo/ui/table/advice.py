"""A hint, with its reason."""

from collections.abc import Callable
from functools import partial

from bigtwo.ai import choose
from bigtwo.ai.coach.reasons import justify
from bigtwo.ai.hint import cheapest_instead
from bigtwo.game.match_view import MatchView
from bigtwo.storage.hints import note_hint
from bigtwo.ui.app import App
from bigtwo.ui.cards import play_row, suited
from bigtwo.ui.language import _, sentence
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.words.cards import play_name, read_aloud
from bigtwo.ui.words.reasons import sentences_of, title_of


class Advice:
    """Making one notes that the turn was hinted, so it is only for a player who has asked."""

    def __init__(self, app: App, match: MatchView, expert_loaded: bool) -> None:
        view = match.view
        assert view is not None
        self._match, self._ranking = match, view.position.ranking
        self._expert_loaded = expert_loaded
        self.play = choose(view, "expert" if expert_loaded else "hard")
        self._explanation = justify(view, self.play)
        self._cheapest = cheapest_instead(view, self.play)
        note_hint(app.device.store, view, app.device.now())

    def text(self, spoken: bool = False) -> str:
        text = f"{self._heading()}. {self._reason()}"
        return read_aloud(text) if spoken else text

    def draw(self, select: Callable[[int], None]) -> Node:
        cheapest = self._cheapest
        anyway = cheapest is not None and button(
            "cheapest",
            partial(select, cheapest.cards),
            play_row(cheapest, self._ranking),
            look="choice",
            aria_label=_("Cheapest play: {play}", play=play_name(cheapest, spoken=True)),
            title=_("Cheapest play: {play}", play=play_name(cheapest)),
        )
        words = el("p", el("b", suited(self._heading())), el("br"), suited(self._reason()))
        return el("div#advice.advice", words, anyway, data_hint=str(self.play))

    def _heading(self) -> str:
        return f"{sentence(play_name(self.play))} · {title_of(self._explanation)}"

    def _reason(self) -> str:
        reason = sentences_of(self._explanation, self._match, self._ranking)
        if self._expert_loaded:
            return reason
        return reason + " " + _("(From Hard: Expert's file is missing or damaged.)")
