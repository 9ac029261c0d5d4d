"""The play that a machine would make with your cards, and one true thing that speaks for it."""

from typing import NamedTuple

from bigtwo.ai import choose
from bigtwo.ai.coach.facts import Reason
from bigtwo.ai.coach.reasons import Explanation, justify
from bigtwo.rules import Play, View

__all__ = ["Hint", "Reason", "hint"]


class Hint(NamedTuple):
    play: Play
    reason: Reason
    explanation: Explanation  # The reason's cards and numbers, and the move that it is set against.
    cheapest: Play | None = None  # The weakest legal play, when the hint is to pass by choice.


def hint(view: View, level: int | str = "expert") -> Hint:
    play = choose(view, level)
    explanation, weakest = justify(view, play), view.legal_plays()[0]
    cheapest = weakest if weakest.size and not play.size else None
    return Hint(play, explanation.fact.reason, explanation, cheapest)
