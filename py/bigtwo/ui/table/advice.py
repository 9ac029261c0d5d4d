"""A hint, with its reason."""

from collections.abc import Callable
from functools import partial

from bigtwo.ai import choose
from bigtwo.ai.coach.reasons import justify
from bigtwo.ai.hint import cheapest_instead
from bigtwo.game.match_view import MatchView
from bigtwo.rules import Play, Ranking
from bigtwo.ui.cards import play_row, suited
from bigtwo.ui.language import _, pgettext, sentence
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.words.cards import play_name, read_aloud
from bigtwo.ui.words.reasons import sentences_of, title_of


class Advice:
    """All its work is done when it is made, so that it can be made ahead."""

    def __init__(
        self, match: MatchView, expert_loaded: bool, select: Callable[[int], None]
    ) -> None:
        view = match.view
        assert view is not None
        self.view, ranking = view, view.position.ranking
        self.play = play = choose(view, "expert" if expert_loaded else "hard")
        explanation, cheapest = justify(view, play), cheapest_instead(view, play)
        heading = f"{sentence(play_name(play))} · {title_of(explanation)}"
        reason = sentences_of(explanation, match, ranking)
        if not expert_loaded:
            source = _("(From Hard: Expert's file is missing or damaged.)")
            reason = pgettext("two sentences", "{first} {second}", first=reason, second=source)
        self.spoken = read_aloud(f"{heading}. {reason}")
        self.drawn = el(
            "div#advice.advice",
            el("p", el("b", suited(heading)), el("br"), suited(reason)),
            cheapest is not None and _cheapest_button(cheapest, ranking, select),
            data_hint=str(play),
        )


def _cheapest_button(play: Play, ranking: Ranking, select: Callable[[int], None]) -> Node:
    return button(
        "cheapest",
        partial(select, play.cards),
        play_row(play, ranking),
        look="choice",
        aria_label=_("Cheapest play: {play}", play=play_name(play, spoken=True)),
        title=_("Cheapest play: {play}", play=play_name(play)),
    )
