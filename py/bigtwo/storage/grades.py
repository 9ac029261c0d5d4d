"""What Expert made of each of the player's latest rounds, and the rating that follows from that."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import Final, NamedTuple

from bigtwo.ai import LEVELS, level_number
from bigtwo.ai.coach import rating
from bigtwo.ai.coach.facts import Idea
from bigtwo.game.deal import digest
from bigtwo.rules import Round
from bigtwo.storage.collection import Collection
from bigtwo.storage.store import Store

KEPT: Final = 1000
RECENT: Final = 50  # Rounds in which the commonest mistake is looked for.
CHANGE_OVER: Final = 10  # Rounds over which the rating's change is shown.


class Mark(StrEnum):
    """One decision."""

    GOOD = "g"
    MISTAKE = "m"
    BLUNDER = "b"
    HINTED = "h"


class GradedRound(NamedTuple):
    cards: str  # From `name_of_cards`.
    time: int
    marks: str  # A `Mark` for each decision.
    evidence: rating.Evidence  # Of those that were not hinted.
    quality: int
    mistakes: tuple[Idea, ...] = ()

    @property
    def key(self) -> str:
        """Keys sort by time, so the latest rounds can be found without reading the others."""
        return f"{self.time:011}-{self.cards}"

    @property
    def unaided(self) -> int:
        return self.evidence.decisions

    @property
    def slips(self) -> int:
        return self.marks.count(Mark.MISTAKE) + self.marks.count(Mark.BLUNDER)


def _check(graded: GradedRound) -> None:
    in_range = 0 <= graded.unaided <= len(graded.marks) and 0 <= graded.quality <= 100
    in_range &= graded.evidence.is_possible
    if not (in_range and 0 <= graded.time < 10**11 and set(graded.marks) <= set(Mark)):
        raise ValueError("no round can be graded so")


GRADES = Collection("grade", GradedRound, lambda each: each.key, check=_check)


def name_of_cards(played: Round, seat: int) -> str:
    """The same for every try with these cards, of which only the first is graded."""
    return digest("cards", *played.dealt, seat)[:12]


def grade_of(store: Store, played: Round, seat: int) -> GradedRound | None:
    cards = name_of_cards(played, seat)
    return next((GRADES.get(store, key) for key in _keys(store) if key.endswith(cards)), None)


def add_grade(store: Store, graded: GradedRound) -> None:
    """A first try goes last, even if the clock has been put back. Any other is left out."""
    keys = _keys(store)
    if any(key.endswith(graded.cards) for key in keys):
        return
    after_last = int(keys[-1].partition("-")[0]) + 1 if keys else 0
    GRADES.put(store, graded._replace(time=max(graded.time, after_last)))
    for key in keys[: 1 - KEPT]:
        GRADES.remove(store, key)


class Progress:
    """How the player stands. It reads only as many rounds as are asked for."""

    def __init__(self, store: Store, rounds: int = rating.ROUNDS_THAT_COUNT) -> None:
        # The same cards may have been played on two devices. The earlier try counts.
        first_tries = {key.partition("-")[2]: key for key in reversed(_keys(store))}
        latest = (GRADES.get(store, key) for key in sorted(first_tries.values())[-rounds:])
        self.rounds: Sequence[GradedRound] = [each for each in latest if each and each.unaided]
        self.has_older_rounds = len(first_tries) > rounds
        # The first is from before any of these rounds.
        self.ratings = rating.ratings(each.evidence for each in self.rounds)
        self.rating = self.ratings[-1]

    @property
    def is_settled(self) -> bool:
        return sum(each.unaided for each in self.rounds) >= rating.SETTLED_AFTER

    @property
    def recent_change(self) -> int:
        return self.rating - self.ratings[-CHANGE_OVER - 1 :][0]

    def change_by(self, graded: GradedRound) -> int:
        if graded not in self.rounds:
            return 0
        place = self.rounds.index(graded)
        return self.ratings[place + 1] - self.ratings[place]

    def next_level(self, level: str) -> str | None:
        """The level to move up to, once the player decides better than this one does."""
        is_ready = self.is_settled and self.rating > rating.rating_of(level)
        return LEVELS[level_number(level)] if is_ready else None

    def mistakes(self) -> list[tuple[Idea, int]]:
        """Those of the recent rounds, the commonest first."""
        recent = self.rounds[-RECENT:]
        return Counter(idea for each in recent for idea in each.mistakes).most_common()


def _keys(store: Store) -> list[str]:
    return sorted(key.partition("/")[2] for key in store.keys(f"{GRADES.name}/"))
