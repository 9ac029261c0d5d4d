"""The player's decisions as the review tells them: mistakes, good finds and turns of luck."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bigtwo.ai import review
from bigtwo.ai.coach.reasons import explain
from bigtwo.ai.review import Decision, Grade, Steps
from bigtwo.game.match_view import MatchView
from bigtwo.rules import Round
from bigtwo.storage.hints import was_hinted
from bigtwo.storage.store import Store
from bigtwo.ui.coach.comparison import (
    Choice,
    amount_text,
    reason_panel,
    side_by_side,
    situation,
    verdict_panel,
)
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, el
from bigtwo.ui.words.reasons import cards_text, joined, sentences_of, title_of

SWING: Final = 0.75  # In units: how far the others' play must move the hand's worth to be marked.
GRADES: Final = {
    Grade.BEST: Phrase("Best move"),
    Grade.CLOSE: Phrase("Close call"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
}


class Move(NamedTuple):
    decision: Decision
    by_hard: Decision | None  # The mistake that Hard would have made here, and the player did not.
    swing: float  # A large change in the hand's worth since the last decision, or 0.
    is_hinted: bool

    @property
    def name(self) -> str:
        return _("Well spotted") if self.by_hard else GRADES[self.decision.grade]()

    @property
    def look(self) -> str:
        if self.decision.is_mistake:
            return self.decision.grade
        return "praised" if self.by_hard else "swing" if self.swing else "plain"

    @property
    def is_turning_point(self) -> bool:
        return self.look != "plain"

    @property
    def weight(self) -> tuple[bool, float]:
        """The review opens on the greatest: the costliest mistake, or else the best find."""
        if self.decision.is_mistake:
            return True, self.decision.loss
        return False, self.by_hard.loss if self.by_hard else 0


def moves_of(store: Store, finished: Round, seat: int) -> Steps[list[Move]]:
    moves: list[Move] = []
    for decision in (yield from review.decisions(finished, seat)):
        is_hinted = was_hinted(store, decision.view)
        by_hard = None if is_hinted else (yield from review.missed_by_hard(decision))
        before = moves[-1].decision.of_made if moves else decision.of_better
        swing = decision.of_better.expected - before.expected
        is_large = abs(swing) >= SWING * review.unit_of(decision.view)
        moves.append(Move(decision, by_hard, swing if is_large else 0, is_hinted))
        yield
    return moves


def move_panels(match: MatchView, move: Move) -> Iterator[Child]:
    decision, by_hard, view = move.decision, move.by_hard, move.decision.view
    own = Choice(_("You played"), "good", decision.made, decision.of_made)
    best = Choice(_("Better"), "good", decision.better, decision.of_better)
    swing = _swing_note(move)
    yield situation(match, view)
    if decision.is_mistake:
        yield side_by_side(view, own._replace(look="bad"), best)
        yield reason_panel(match, view, decision.explanation(), swing)
    elif by_hard:
        yield side_by_side(
            view, own, Choice(_("Hard would play"), "bad", by_hard.made, by_hard.of_made)
        )
        yield reason_panel(match, view, explain(view, decision.made, by_hard.made), swing)
    elif decision.grade is Grade.CLOSE:
        yield side_by_side(view, own, best._replace(label=_("Expert plays"), look="plain"))
        yield verdict_panel(
            _("Either will do"), _("Expert would play otherwise, but little hangs on it."), swing
        )
    else:
        label = _("You took the hint") if move.is_hinted else _("You played as Expert would")
        yield side_by_side(view, own._replace(label=label))
        yield _why_best(match, decision, swing)


def _why_best(match: MatchView, decision: Decision, more: Child) -> Child:
    """The reason speaks of a rival move that is not on the screen, so that is named first."""
    explanation, ranking = decision.explanation(), decision.view.position.ranking
    sentences, rival = sentences_of(explanation, match, ranking), explanation.worse
    if rival and rival.size:
        other = _("You could have played {cards} instead.", cards=cards_text(rival, ranking))
        sentences = joined(other, sentences)
    return verdict_panel(title_of(explanation), sentences, more)


def _swing_note(move: Move) -> Child:
    amount = amount_text(move.decision.view.rules, f"{abs(move.swing):.1f}")
    if move.swing > 0:
        return el("p.quiet", _("The others' last plays had added {amount}.", amount=amount))
    if move.swing < 0:
        return el("p.quiet", _("The others' last plays had taken off {amount}.", amount=amount))
    return None
