"""The play that a machine would make with your cards, and one true thing that speaks for it."""

from typing import NamedTuple

from bigtwo.ai import choose
from bigtwo.ai.coach.facts import Reason
from bigtwo.ai.coach.reasons import justify
from bigtwo.rules import Play, View

__all__ = ["Hint", "Reason", "cheapest_instead", "hint"]


class Hint(NamedTuple):
    play: Play
    reason: Reason
    number: int = 0  # What the reason counts of this play, such as the cards that beat it.
    cheapest: Play | None = None


def hint(view: View, level: int | str = "expert") -> Hint:
    """`coach.reasons.justify` has the reason in full, with its cards."""
    play = choose(view, level)
    fact = justify(view, play).fact
    return Hint(play, fact.reason, fact.of_better, cheapest_instead(view, play))


def cheapest_instead(view: View, play: Play) -> Play | None:
    """The weakest legal play, when the hint is to pass by choice."""
    weakest = view.legal_plays()[0]
    return weakest if weakest.size and not play.size else None
