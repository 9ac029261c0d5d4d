"""Sparring partners. A network that met only itself would take every player to think as it does."""

from random import Random
from typing import Final

from bigtwo.ai import easy, hard, normal
from bigtwo.ai.plan import Planner
from bigtwo.rules import Play, View

# As the critic sees them, in three bits.
EASY: Final = 1
NORMAL: Final = 2
HARD: Final = 4
# These two are networks, which move in batches.
JUNIOR: Final = 6  # One that has only begun to learn.
ELDER: Final = 7  # The one that the run started from.


class Partner:
    """A level's way of playing. A Hard has tastes of its own."""

    def __init__(self, kind: int, random: Random, players: int) -> None:
        self.kind = kind
        self.is_network = kind >= JUNIOR
        self._weights: dict[str, int] = {}
        if kind == HARD:
            for concern, weight in hard.weights_for(players).items():
                self._weights[concern] = int(weight * (0.55 + 0.9 * random.random()))
            self._weights["passes"] += int(80 - 280 * random.random())

    def choose(self, view: View, planner: Planner) -> Play:
        if self.kind == HARD:
            return hard.Scales(view, planner).best(self._weights)
        return normal.cheapest(view, planner) if self.kind == NORMAL else easy.choose(view, 0)


def company(random: Random, players: int, network: int) -> list[Partner | None]:
    """Who sits at a table. None is the learner, which has one seat, two, or all of them."""
    draw = random.random()
    if draw < 0.25:
        return [None] * players
    networks = random.random() < 0.78
    seats: list[Partner | None] = []
    for _ in range(players):
        level = random.random()
        kind = network if networks else EASY if level < 0.06 else NORMAL if level < 0.25 else HARD
        seats.append(Partner(kind, random, players))
    for _ in range(1 if draw < 0.6 else 2):
        seats[int(players * random.random())] = None
    return seats
