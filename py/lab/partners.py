"""Sparring partners. A network that met only itself would take every player to think as it does."""

from random import Random
from typing import Final

from bigtwo.ai import easy, hard, normal
from bigtwo.ai.plan import Planner
from bigtwo.rules import Play, View
from bigtwo.rules.cards import SEATS

# As the critic sees them, in three bits.
EASY: Final = 1
NORMAL: Final = 2
HARD: Final = 4
JUNIOR: Final = 6  # The network as it was in its first minutes. It moves in batches.


class Partner:
    """Easy, Normal, a junior, or a Hard with tastes of its own."""

    def __init__(self, random: Random, junior: bool) -> None:
        draw = random.random()
        level = EASY if draw < 0.06 else NORMAL if draw < 0.25 else HARD
        self.level = JUNIOR if junior else level
        self._weights = {
            concern: int(weight * (0.55 + 0.9 * random.random()))
            for concern, weight in hard.WEIGHTS.items()
        }
        self._weights["passes"] += int(80 - 280 * random.random())

    def choose(self, view: View, planner: Planner) -> Play:
        if self.level == HARD:
            return hard.Scales(view, planner).best(self._weights)
        return normal.cheapest(view, planner) if self.level == NORMAL else easy.choose(view, 0)


def company(random: Random) -> list[Partner | None]:
    """Who sits at a table. None is the network, which has one, two or all four seats."""
    own = random.sample(range(SEATS), random.choice((1, 1, 1, 2, 2, 4)))
    juniors = random.random() < 0.5
    return [None if seat in own else Partner(random, juniors) for seat in range(SEATS)]
