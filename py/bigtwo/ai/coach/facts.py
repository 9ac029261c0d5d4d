"""What the coach can say. `ui/words/reasons.py` has the sentences."""

from enum import StrEnum
from typing import Final, NamedTuple

from bigtwo.rules import PASS, Play


class Idea(StrEnum):
    """A thing to learn. Puzzles and the record of mistakes go by these, and store them."""

    SURE_WIN = "sure-win"
    SHORT_HAND = "short-hand"
    LOSSES = "losses"
    COMBINATIONS = "combinations"
    HIGH_CARDS = "high-cards"
    THE_LEAD = "the-lead"
    WEAK_CARDS = "weak-cards"


class Reason(StrEnum):
    """Why a move is better than another. Each value says what is true of the better move."""

    GOES_OUT = "it is the whole hand"
    RUNS_OUT = "it starts a run of plays that nobody can stop"

    KEEPS_THE_RULE = "it keeps the last-card rule, and so cannot make you pay for everyone"
    STARVES = "a player who is nearly out cannot go out on it"
    BLOCKS = "a player holds one card, and fewer cards beat this one"
    RAISES = "it makes the pile harder to beat for a player who could go out on it"
    OVERTAKES = "it beats a player who is nearly out and might lead next"
    SHUTS_OUT = "a player holds too few cards to answer it"

    LOWERS_MULTIPLIER = "each card that it leaves costs less"
    SPENDS_A_TWO = "it leaves fewer 2s to double a loss"
    CUTS_LOSS = "a player is nearly out, and it leaves fewer cards"

    KEEPS_FIVE = "it does not break up a five-card hand"
    KEEPS_SET = "it does not break up a pair or a triple"
    FEWER_PLAYS = "the rest of the hand goes out in fewer plays"

    KEEPS_SURE_TRICK = "it keeps a card that nothing can beat"
    KEEPS_HIGHEST = "it keeps the highest card"
    KEEPS_HIGH_CARDS = "it spends none of the highest cards"
    CHEAPER = "it is lower, and does the same job"
    KEEPS_BEST_OF_SIZE = "it keeps the best pair, triple or five-card hand"

    TAKES_LEAD = "nothing can beat it"
    ONLY_A_BOMB = "only a bomb can beat it"
    LIKELY_HOLDS = "it is likely to win the trick"
    HIGH_PAIR = "few pairs can beat it, and passing gives up the trick"
    FEWER_BEAT_IT = "fewer cards can beat it"
    CONTESTS = "few cards can beat it, and passing gives up the trick"
    STRONGER = "it is the stronger of two plays of one size"
    WINS_IT_BACK = "it keeps a strong play of the same size, to win the lead back"

    SHEDS_FREELY = "it gets rid of a play without breaking another"
    SHEDS_WEAK_CARD = "it gets rid of a weak single"
    STRANDS_NOTHING = "it does not leave a weak card on its own"
    SHEDS_WEAK_PLAY = "it leads a combination that others can beat"
    SHEDS_MORE = "it gets rid of more cards"
    SHEDS_AT_NO_COST = "it gets rid of cards, and the rest takes no more plays than before"

    # These are not about a difference between two moves.
    NO_PLAY = "nothing in the hand beats the pile"
    ONLY_PLAY = "it is the only legal move"
    JUDGEMENT = "it has the best prospects"


_REASONS: Final = {
    Idea.SURE_WIN: (Reason.GOES_OUT, Reason.RUNS_OUT),
    Idea.SHORT_HAND: (
        Reason.KEEPS_THE_RULE,
        Reason.STARVES,
        Reason.BLOCKS,
        Reason.RAISES,
        Reason.OVERTAKES,
        Reason.SHUTS_OUT,
    ),
    Idea.LOSSES: (Reason.LOWERS_MULTIPLIER, Reason.SPENDS_A_TWO, Reason.CUTS_LOSS),
    Idea.COMBINATIONS: (Reason.KEEPS_FIVE, Reason.KEEPS_SET, Reason.FEWER_PLAYS),
    Idea.HIGH_CARDS: (
        Reason.KEEPS_SURE_TRICK,
        Reason.KEEPS_HIGHEST,
        Reason.KEEPS_HIGH_CARDS,
        Reason.CHEAPER,
        Reason.KEEPS_BEST_OF_SIZE,
    ),
    Idea.THE_LEAD: (
        Reason.TAKES_LEAD,
        Reason.ONLY_A_BOMB,
        Reason.LIKELY_HOLDS,
        Reason.HIGH_PAIR,
        Reason.FEWER_BEAT_IT,
        Reason.CONTESTS,
        Reason.STRONGER,
        Reason.WINS_IT_BACK,
    ),
    Idea.WEAK_CARDS: (
        Reason.SHEDS_FREELY,
        Reason.SHEDS_WEAK_CARD,
        Reason.STRANDS_NOTHING,
        Reason.SHEDS_WEAK_PLAY,
        Reason.SHEDS_MORE,
        Reason.SHEDS_AT_NO_COST,
    ),
}
IDEA_OF: Final = {reason: idea for idea, reasons in _REASONS.items() for reason in reasons}


class Fact(NamedTuple):
    """A reason, with the cards and numbers that its sentences name."""

    reason: Reason
    of_worse: int = 0  # The number in the sentence about the worse move.
    of_better: int = 0
    plays: tuple[Play, ...] = ()
    seat: int | None = None  # The other player whom it concerns.
    kept_in: Play = PASS  # The combination that the named card stays in.

    @property
    def idea(self) -> Idea | None:
        return IDEA_OF.get(self.reason)
