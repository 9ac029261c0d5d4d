"""What a round is worth to a player, and how near the match is to its end."""

from typing import Final

from bigtwo.rules.cards import SEATS
from bigtwo.rules.house import Penalties, Rules
from bigtwo.rules.settling import settle

NEAR_POINTS: Final = 35
NEAR_ROUNDS: Final = 3


def gains(rules: Rules, cards_left: tuple[int, ...]) -> list[float]:
    """Each seat's result: the chips that it wins, or the others' mean points less its own."""
    changes = settle(rules, cards_left)
    if rules.chips:
        return [float(change) for change in changes]
    return [(sum(changes) - own) / (SEATS - 1) - own for own in changes]


def unit(rules: Rules) -> int:
    """The size of a usual result. The network counts in these, so all scorings look alike."""
    points = 6 if rules.penalties is Penalties.HONGKONG else 4
    return 2 * points if rules.chips else points


def nears_end(rules: Rules, scores: tuple[int, ...], round_number: int) -> bool:
    """Whether winning the match may call for other play than winning the most this round."""
    if rules.chips:
        return rules.rounds > 0 and round_number > rules.rounds - NEAR_ROUNDS
    return max(scores) >= rules.target - NEAR_POINTS
