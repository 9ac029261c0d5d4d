"""Grades a player's decisions on what that player could see at the time.

Results are gains: the chips won, or the others' mean points less one's own.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from math import exp
from typing import Final, NamedTuple

from bigtwo.ai import choose, expert
from bigtwo.ai.network import OUTPUT_ONE
from bigtwo.ai.stakes import gains, unit
from bigtwo.rules import Play, View
from bigtwo.rules.replay import Round

# Losses in `stakes.unit`s, which are 4 points in classic and 12 chips in hongkong.
MISTAKE_FROM: Final = 0.08
BLUNDER_FROM: Final = 0.5
# A move that Expert likes within this much, about a seventh as well, is a close call at any loss.
CLOSE_LIKING: Final = 2 * OUTPUT_ONE


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"  # Expert would play otherwise, but little hangs on it.
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Decision(NamedTuple):
    turn: int  # Its index in the round's history.
    made: Play
    better: Play  # Expert's choice; the same as `made` when the grade is BEST.
    loss: float  # What the difference was worth; never negative.
    grade: Grade


class Summary(NamedTuple):
    """`cards + play + luck == result`."""

    result: float
    cards: float  # What Expert would expect from this hand, at its first turn.
    play: float  # The decisions' losses, as zero or less.
    luck: float  # The rest: how the hidden cards lay, and how the others played.
    quality: int  # 100 for playing as Expert would, falling towards 0 with the mean loss.


def decisions(played: Round, seat: int) -> Iterator[Decision]:
    """Each turn at which the seat had a choice, graded. A step takes a few milliseconds."""
    for turn, (before, made) in enumerate(played.turns()):
        view = before.view(seat)
        if before.position.turn == seat and len(view.legal_plays()) > 1:
            yield Decision(turn, made, *judge(view, made))


def judge(view: View, made: Play) -> tuple[Play, float, Grade]:
    """Expert's choice, what is lost by making another move, and its grade."""
    better = expert.choose(view)
    if made == better:
        return better, 0.0, Grade.BEST
    opinions = expert.compare(view, made)
    loss = max(0.0, opinions[better].expected - opinions[made].expected)
    units = loss / unit(view.rules, view.position.players)
    if units < MISTAKE_FROM or opinions[better].liking - opinions[made].liking < CLOSE_LIKING:
        return better, loss, Grade.CLOSE
    return better, loss, Grade.MISTAKE if units < BLUNDER_FROM else Grade.BLUNDER


def summary(played: Round, seat: int, graded: Iterable[Decision]) -> Summary:
    """How much of a finished round's result was the cards, and how much the play."""
    rules = played.position.rules
    losses = [decision.loss for decision in graded]
    first = next(before for before, _ in played.turns() if before.position.turn == seat).view(seat)
    best = expert.choose(first)
    cards = expert.compare(first, best)[best].expected
    result = gains(rules, played.changes())[seat]
    quality = round(
        100 * exp(-5 * sum(losses) / unit(rules, len(played.dealt)) / max(1, len(losses)))
    )
    return Summary(result, cards, -sum(losses), result - cards + sum(losses), quality)


def play_out(start: Round, levels: Sequence[str], seed: int = 0) -> Iterator[Round]:
    """The round after each further turn, with a machine of the given level in each seat."""
    while start.position.winner is None:
        seat = start.position.turn
        start = start.after(choose(start.view(seat), levels[seat], seed))
        yield start
