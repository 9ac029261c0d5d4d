"""The player's own mistakes as puzzles, and when each comes back."""

from datetime import date, timedelta
from typing import Final, NamedTuple

from bigtwo.ai.coach.puzzle import Puzzle
from bigtwo.game.deal import digest
from bigtwo.storage.collection import Collection
from bigtwo.storage.store import Store

KEPT: Final = 100
INTERVALS: Final = (1, 3, 7, 14, 30)  # Days after the first try, the second, and so on.
RIGHT_TO_SOLVE: Final = 2  # In a row: the first may be only a memory of the review.


class OwnPuzzle(NamedTuple):
    puzzle: Puzzle
    due: str  # A date.
    time: int  # Of the mistake, or of the last try.
    tries: int = 0
    right_in_a_row: int = 0

    @property
    def key(self) -> str:
        return digest("puzzle", self.puzzle.hand, *self.puzzle.turns)[:12]

    @property
    def is_solved(self) -> bool:
        return self.right_in_a_row >= RIGHT_TO_SOLVE

    @property
    def interval(self) -> int:
        """The days from its last try to its next."""
        return INTERVALS[min(self.tries, len(INTERVALS)) - 1]

    def after_try(self, is_right: bool, today: str, time: int) -> OwnPuzzle:
        in_a_row = self.right_in_a_row + 1 if is_right else 0
        tried = self._replace(time=time, tries=self.tries + 1, right_in_a_row=in_a_row)
        return tried._replace(due=str(date.fromisoformat(today) + timedelta(tried.interval)))


def _check(own: OwnPuzzle) -> None:
    own.puzzle.trap_in(own.puzzle.view())
    date.fromisoformat(own.due)
    if own.tries < 0:
        raise ValueError("tries cannot be negative")


def _further(here: OwnPuzzle, imported: OwnPuzzle) -> OwnPuzzle:
    return max(here, imported, key=lambda own: (own.is_solved, own.tries, own.time))


PUZZLES = Collection("puzzle", OwnPuzzle, lambda own: own.key, _further, _check)


def add_puzzle(store: Store, puzzle: Puzzle, today: str, time: int) -> None:
    """Solved ones stay while there is room, so that an older backup cannot bring them back."""
    PUZZLES.merge_in(store, OwnPuzzle(puzzle, today, time))
    if len(store.keys(f"{PUZZLES.name}/")) > KEPT:
        for old in sorted(PUZZLES.all(store), key=lambda own: (not own.is_solved, own.time))[
            :-KEPT
        ]:
            PUZZLES.remove(store, old.key)


def unsolved(store: Store) -> list[OwnPuzzle]:
    """Those that have waited longest first."""
    waiting = (own for own in PUZZLES.all(store) if not own.is_solved)
    return sorted(waiting, key=lambda own: (own.due, own.time))


def due_puzzles(store: Store, today: str) -> list[OwnPuzzle]:
    return [own for own in unsolved(store) if own.due <= today or not own.tries]
