"""A rating on the levels' scale, from what a player's decisions lose against Expert's.

Level 1 is 1,100 and each level adds 100. Winning and losing play no part, so neither do the cards.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import sqrt
from typing import Final

from bigtwo.ai.coach.fitted import MEAN_COSTS
from bigtwo.ai.levels import LEVELS, level_number

LOWEST: Final = 1000
PER_LEVEL: Final = 100
MAX_COST: Final = 1000
HALF_LIFE: Final = 160  # In decisions: about twenty rounds.
ROUNDS_THAT_COUNT: Final = 200  # Older ones have no weight left.
SETTLED_AFTER: Final = 60  # Decisions. Until then the rating is provisional.
_FIRST_GUESS: Final = "normal"
_WEIGHT_OF_GUESS: Final = 16  # In decisions.


def cost(units_lost: float) -> int:
    """A decision's loss as the rating counts it: the root, so that no one blunder outweighs all."""
    return round(MAX_COST * sqrt(min(units_lost, 1)))


def rating_of(level: int | str) -> int:
    return LOWEST + PER_LEVEL * level_number(level)


def level_reached(rating: int) -> int:
    """The number of the highest level that plays no better; 0 if even the first does."""
    return min((rating - LOWEST) // PER_LEVEL, len(LEVELS))


def ratings(rounds: Iterable[tuple[int, int]]) -> list[int]:
    """The rating at the start and after each round, given its decisions and their total cost."""
    weight = float(_WEIGHT_OF_GUESS)
    total = weight * MEAN_COSTS[LEVELS.index(_FIRST_GUESS)]
    found = [_rating_at(total / weight)]
    for decisions, costs in rounds:
        fading = 0.5 ** (decisions / HALF_LIFE)
        weight, total = weight * fading + decisions, total * fading + costs
        found.append(_rating_at(total / weight))
    return found


def _rating_at(mean_cost: float) -> int:
    """Straight lines between the levels' own mean costs, and on for a level below the first."""
    below_first = 1.5 * MEAN_COSTS[0]
    for number, (weaker, stronger) in enumerate(pairwise((below_first, *MEAN_COSTS))):
        if mean_cost > stronger:
            part = max(0, weaker - mean_cost) / (weaker - stronger)
            return round(LOWEST + PER_LEVEL * (number + part))
    return rating_of(LEVELS[-1])
