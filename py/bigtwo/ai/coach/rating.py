"""A rating on the levels' scale: level 1 is 1,100, and each level adds 100.

It compares what a player's decisions lose with what machines would have lost at the same turns.
Winning and losing play no part, and nor does the luck of meeting easy or hard turns.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import Final, NamedTuple

from bigtwo.ai.coach.fitted import MEAN_COSTS
from bigtwo.ai.levels import LEVELS, level_number

LOWEST: Final = 1000
PER_LEVEL: Final = 100
MAX_COST: Final = 1000
REFERENCES: Final = ("easy", "normal", "hard", "expert")
HALF_LIFE: Final = 200  # In decisions: about thirty rounds.
ROUNDS_THAT_COUNT: Final = 200  # Older ones have next to no weight left.
SETTLED_AFTER: Final = 60  # Decisions. Until then the rating is provisional.
_FIRST_GUESS: Final = "normal"
_WEIGHT_OF_GUESS: Final = 16  # In decisions.
_USUAL_SPREAD: Final = 60  # Of one decision.


class Evidence(NamedTuple):
    """Some decisions, against each of the REFERENCES."""

    decisions: int
    gaps: tuple[int, ...]  # The sum of the player's cost less the machine's.
    spreads: tuple[int, ...]  # The sum of those differences' squares, over MAX_COST.

    @staticmethod
    def of(costs: Sequence[Sequence[int]]) -> Evidence:
        """Each row has the player's cost at one turn, and then those of the REFERENCES."""
        columns = [[row[0] - row[1 + n] for row in costs] for n in range(len(REFERENCES))]
        spreads = (sum(gap * gap for gap in column) // MAX_COST for column in columns)
        return Evidence(len(costs), tuple(map(sum, columns)), tuple(spreads))

    @property
    def is_possible(self) -> bool:
        most = MAX_COST * self.decisions
        in_range = all(abs(gap) <= most for gap in self.gaps)
        in_range &= all(0 <= spread <= most for spread in self.spreads)
        return in_range and len(self.gaps) == len(self.spreads) == len(REFERENCES)

    @property
    def cost(self) -> int:
        """The player's own, since Expert's moves cost nothing."""
        return self.gaps[-1]


def cost(units_lost: float) -> int:
    """A decision's loss as the rating counts it: the root, so that no one blunder outweighs all."""
    return round(MAX_COST * sqrt(min(units_lost, 1)))


def rating_of(level: int | str) -> int:
    return LOWEST + PER_LEVEL * level_number(level)


def level_reached(rating: int) -> int:
    """The number of the highest level that plays no better; 0 if even the first does."""
    return min((rating - LOWEST) // PER_LEVEL, len(LEVELS))


def ratings(rounds: Iterable[Evidence]) -> list[int]:
    """The rating at the start, and after each round. A faultless round never lowers it."""
    usual = [MEAN_COSTS[LEVELS.index(level)] for level in REFERENCES]
    guess, weight = MEAN_COSTS[LEVELS.index(_FIRST_GUESS)], float(_WEIGHT_OF_GUESS)
    gaps, spreads = (
        [weight * (guess - mean) for mean in usual],
        [weight * _USUAL_SPREAD] * len(usual),
    )
    found = [rating_of(_FIRST_GUESS)]
    for each in rounds:
        fading = 0.5 ** (each.decisions / HALF_LIFE)
        weight = weight * fading + each.decisions
        gaps = [old * fading + new for old, new in zip(gaps, each.gaps, strict=True)]
        spreads = [old * fading + new for old, new in zip(spreads, each.spreads, strict=True)]
        rating = _rating_at(mean_cost(weight, gaps, spreads, usual))
        found.append(rating if each.cost else max(rating, found[-1]))
    return found


def mean_cost(
    decisions: float, gaps: Sequence[float], spreads: Sequence[float], usual: Sequence[float]
) -> float:
    """What the player would lose at a usual turn.

    Each reference gives an estimate: its own `usual` cost, and the player's gap to it. The closer
    their play, the less luck there is in that gap, so the estimates are weighted by precision.
    """
    total = precision = 0.0
    for gap, spread, mean in zip(gaps, spreads, usual, strict=True):
        total += (mean + gap / decisions) / (1 + spread)
        precision += 1 / (1 + spread)
    return total / precision


def _rating_at(mean: float) -> int:
    """Straight lines between the levels' own mean costs, and on for a level below the first."""
    below_first = 1.5 * MEAN_COSTS[0]
    for number, (weaker, stronger) in enumerate(pairwise((below_first, *MEAN_COSTS))):
        if mean > stronger:
            part = max(0, weaker - mean) / (weaker - stronger)
            return round(LOWEST + PER_LEVEL * (number + part))
    return rating_of(LEVELS[-1])
