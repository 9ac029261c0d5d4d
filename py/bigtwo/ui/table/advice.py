"""A hint, in one line."""

from collections.abc import Callable
from functools import partial

from bigtwo.ai.hint import Reason, hint
from bigtwo.rules import View
from bigtwo.ui.cards import play_row
from bigtwo.ui.language import (
    Phrase,
    Plural,
    _,
    sentence,
)
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.words.cards import play_name

REASONS: dict[Reason, Phrase | Plural] = {
    Reason.NO_PLAY: Phrase("nothing that you hold beats the pile"),
    Reason.PASS_KEEPS_PLAN: Plural(
        "any answer would break up your hand, which goes out in one play",
        "any answer would break up your hand, which goes out in {n} plays",
    ),
    Reason.PASS_KEEPS_BEST: Plural(
        "any answer would spend your highest card",
        "any answer would spend one of your {n} highest cards",
    ),
    Reason.PASS_WAITS: Phrase("your cards should do more later"),
    Reason.GOES_OUT: Phrase("it wins the round"),
    Reason.ONLY_PLAY: Phrase("it is your only legal move"),
    Reason.RUNS_OUT: Plural(
        "nothing can beat it, and your last play follows",
        "nothing can beat it, and your other {n} plays follow without a break",
    ),
    Reason.UNBEATABLE: Phrase("nothing that is still out can beat it"),
    Reason.SHUTS_OUT: Plural(
        "a player holds only one card, too few to answer it",
        "a player holds only {n} cards, too few to answer it",
    ),
    Reason.BLOCKS: Phrase("a player holds one card, and this is your highest"),
    Reason.SHEDS: Phrase("it leaves {n} cards, and each costs less if someone goes out"),
    Reason.FEW_BEAT_IT: Plural(
        "only one card still out can beat it", "only {n} cards still out can beat it"
    ),
    Reason.CHEAPEST: Plural(
        "the cheapest of its size that keeps your plan, with one play to go",
        "the cheapest of its size that keeps your plan, with {n} plays to go",
    ),
    Reason.KEEPS_PLAN: Plural(
        "it leaves one play, and no move leaves fewer",
        "it leaves {n} plays, and no move leaves fewer",
    ),
    Reason.BEST_OUTLOOK: Plural(
        "it has the best prospects, and leaves one play",
        "it has the best prospects, and leaves {n} plays",
    ),
}


class Advice:
    def __init__(self, view: View, expert_loaded: bool) -> None:
        self._ranking = view.position.ranking
        self._expert_loaded = expert_loaded
        self._hint = hint(view, "expert" if expert_loaded else "hard")
        self.play = self._hint.play

    def text(self, spoken: bool = False) -> str:
        reason = REASONS[self._hint.reason](n=self._hint.number)
        line = _("{play}: {reason}.", play=sentence(play_name(self.play, spoken)), reason=reason)
        return (
            line
            if self._expert_loaded
            else line + " " + _("(From Hard: Expert's file is missing or damaged.)")
        )

    def draw(self, select: Callable[[int], None]) -> Node:
        cheapest = self._hint.cheapest
        anyway = cheapest is not None and button(
            "cheapest",
            partial(select, cheapest.cards),
            play_row(cheapest, self._ranking),
            look="choice",
            aria_label=_("Cheapest play: {play}", play=play_name(cheapest, spoken=True)),
            title=_("Cheapest play: {play}", play=play_name(cheapest)),
        )
        return el("div#advice.advice", el("p", self.text()), anyway, data_hint=str(self.play))
