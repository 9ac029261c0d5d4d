"""Easy plays as a beginner does: low cards first, with no plan and little care for the others."""

from bigtwo.ai.blocking import blameless, blocking
from bigtwo.ai.whim import WHIMS, whim
from bigtwo.rules import Play, View


def choose(view: View, seed: int) -> Play:
    notices_last_card = whim(view, seed, "last card") < WHIMS // 2
    legal = (blocking if notices_last_card else blameless)(view, view.legal_plays())
    plays = [play for play in legal if play.size]
    if not plays:
        return legal[0]
    if plays[-1].cards == view.hand:
        return plays[-1]
    mood = whim(view, seed) % 8
    if view.position.pile.size:
        # Now and then a beginner spends more than is needed.
        return plays[min(1, len(plays) - 1)] if mood == 0 else plays[0]
    # The lowest card goes with as much company as it has, though five-card hands get overlooked.
    with_lowest = [play for play in plays if play.cards & plays[0].cards]
    noticed = [play for play in with_lowest if play.size < 5 or mood >= 3]
    return max(noticed or with_lowest, key=lambda play: play.size)
