"""Grades a player's decisions on what that player could see at the time.

Results are gains: the chips won, or the others' mean points less one's own.
"""

from collections.abc import Generator, Sequence
from enum import StrEnum
from math import exp
from typing import Final, NamedTuple

from bigtwo.ai import expert, hard
from bigtwo.ai.coach.lines import Situation
from bigtwo.ai.coach.play_outs import play_out as play_out
from bigtwo.ai.coach.play_outs import priced, result_of
from bigtwo.ai.coach.reasons import Explanation, explain, justify
from bigtwo.ai.expert import Opinion
from bigtwo.ai.network import OUTPUT_ONE
from bigtwo.ai.stakes import unit
from bigtwo.rules import Play, Round, View

# Losses in `stakes.unit`s, which are 4 points in classic and 12 chips in hongkong.
MISTAKE_FROM: Final = 0.08
BLUNDER_FROM: Final = 0.5
# A move that Expert likes within this much, about a seventh as well, is a close call at any loss.
CLOSE_LIKING: Final = 2 * OUTPUT_ONE

# Work that pauses every few milliseconds, so that a page can draw. `at_once` does all of it.
type Steps[Result] = Generator[None, None, Result]


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"  # Expert would play otherwise, but little hangs on it.
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Decision(NamedTuple):
    made: Play
    better: Play  # Expert's choice; the same as `made` when the grade is BEST.
    grade: Grade
    loss: float  # What the difference was worth; never negative.
    view: View
    of_made: Opinion
    of_better: Opinion

    @property
    def turn(self) -> int:
        """Its index in the round's history."""
        return len(self.view.position.history)

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def units(self) -> float:
        """The loss, on a scale that all rules share."""
        return self.loss / unit_of(self.view)

    def explanation(self) -> Explanation:
        """Why Expert's choice is better than the move made, or else than its likeliest rival."""
        if self.made == self.better:
            return justify(self.view, self.made)
        return explain(self.view, self.better, self.made)


class Summary(NamedTuple):
    """`cards + play + luck == result`, each rounded to the one decimal that is shown."""

    result: float
    cards: float  # What Expert would expect from this hand, at its first turn.
    play: float  # The decisions' losses, as zero or less.
    luck: float  # The rest: how the hidden cards lay, and how the others played.
    quality: int


def at_once[Result](steps: Steps[Result]) -> Result:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def unit_of(view: View) -> int:
    return unit(view.rules, view.position.players)


def judge(view: View, made: Play) -> Decision:
    return at_once(judging(view, made))


def judging(view: View, made: Play, opinions: dict[Play, Opinion] | None = None) -> Steps[Decision]:
    """`opinions` saves asking Expert again, when several moves of one turn are judged."""
    opinions = opinions or expert.compare(view, made)
    better = best_of(view, opinions)
    of_made, of_better = opinions[made], opinions[better]
    clear = of_better.liking - of_made.liking >= CLOSE_LIKING
    at = Situation(view)
    if of_better.chance < 1 and at.sure_run(better):
        of_better = yield from priced(at, better, of_better.liking)
    if made == better:
        return Decision(made, made, Grade.BEST, 0.0, view, of_better, of_better)
    if of_made.chance < 1 and (of_better.chance == 1 or at.sure_run(made)):
        of_made, clear = (yield from priced(at, made, of_made.liking)), True
    loss = max(0.0, of_better.expected - of_made.expected)
    units = loss / unit_of(view)
    if units < MISTAKE_FROM or not clear:
        grade = Grade.CLOSE
    else:
        grade = Grade.MISTAKE if units < BLUNDER_FROM else Grade.BLUNDER
    return Decision(made, better, grade, loss, view, of_made, of_better)


def best_of(view: View, opinions: dict[Play, Opinion]) -> Play:
    return max(opinions, key=lambda play: (play.cards == view.hand, opinions[play].liking))


def decisions(played: Round, seat: int) -> Steps[list[Decision]]:
    """Each turn at which the seat had a choice, graded."""
    found = []
    for before, made in played.turns():
        view = before.view(seat)
        if before.position.turn == seat and len(view.legal_plays()) > 1:
            found.append((yield from judging(view, made)))
            yield
    return found


def missed_by_hard(decision: Decision) -> Steps[Decision | None]:
    """Hard's move at the same turn, if that is a mistake and the player's is Expert's equal."""
    if decision.units >= MISTAKE_FROM / 2:
        return None
    move = hard.choose(decision.view)
    if move in (decision.made, decision.better):
        return None
    by_hard = yield from judging(decision.view, move)
    return (
        by_hard if by_hard.is_mistake and by_hard.units - decision.units >= MISTAKE_FROM else None
    )


def quality(graded: Sequence[Decision]) -> int:
    """100 for playing as Expert would, falling towards 0 with the mean loss."""
    return round(100 * exp(-5 * sum(each.units for each in graded) / max(1, len(graded))))


def summary(played: Round, seat: int, graded: Sequence[Decision]) -> Summary:
    """How much of a finished round's result was the cards, and how much the play."""
    result = round(result_of(played, seat), 1)
    own_turns = (before for before, _ in played.turns() if before.position.turn == seat)
    if first := next(own_turns, None):
        view = first.view(seat)
        cards = round(judge(view, expert.choose(view)).of_better.expected, 1)
    else:  # A dragon, or a round that ended before this seat could move.
        cards = result
    play = round(-sum(decision.loss for decision in graded), 1)
    return Summary(result, cards, play, round(result - cards - play, 1), quality(graded))
