"""What a round is worth to a player, and how near the match is to its end."""

from collections.abc import Sequence
from typing import Final

from bigtwo.rules import PAIRWISE, Rules
from bigtwo.rules.cards import SEATS

NEAR_POINTS: Final = 35
NEAR_ROUNDS: Final = 3


def gains(rules: Rules, changes: Sequence[int]) -> list[float]:
    """Each seat's result, from the changes in the scores.

    A result is the chips won, or the others' mean points less one's own.
    """
    if rules.chips:
        return [float(change) for change in changes]
    return [(sum(changes) - own) / (len(changes) - 1) - own for own in changes]


def unit(rules: Rules, players: int = SEATS) -> int:
    """The size of a usual result. The network counts in these, so all scorings look alike."""
    steps = rules.cost_steps
    points = (6 if steps[2] else 4 if any(steps) else 3) * (2 if rules.doublings else 1)
    if rules.chips == PAIRWISE:
        return points * (players - 1)
    return points * players // 2 if rules.chips else points


def nears_end(rules: Rules, scores: tuple[int, ...], round_number: int) -> bool:
    """Whether winning the match may call for other play than winning the most this round."""
    if rules.chips:
        return rules.rounds > 0 and round_number > rules.rounds - NEAR_ROUNDS
    return max(scores) >= rules.target - NEAR_POINTS
