"""Differences between two moves in the fight for the lead: high cards spent, or saved.

Each function gives a fact that tells the better line from the worse, or None.
"""

from functools import reduce
from operator import or_
from typing import Final

from bigtwo.ai.coach.facts import Fact, Reason
from bigtwo.ai.coach.lines import Line, Situation
from bigtwo.ai.odds import ONE
from bigtwo.rules import Play

FEW: Final = 4  # A card is high if no more than this many unseen cards beat it.
HIGH_CARDS: Final = 3  # How many of a hand's highest cards a sentence names.
UNLIKELY: Final = ONE // 3  # Expected answers, which the chance of being beaten cannot exceed.


def keeps_sure_trick(at: Situation, better: Line, worse: Line) -> Fact | None:
    sure = [single for single in at.singles if at.is_sure(single)]
    kept = [single for single in sure if better.keeps(single)]
    beatable = sum(not at.is_sure(play) for play in worse.plan)
    has_another = any(map(worse.keeps, sure)) or beatable < len(worse.plan)
    if kept and beatable > 1 and not has_another:
        return Fact(Reason.KEEPS_SURE_TRICK, beatable, plays=(kept[-1],))
    return None


def keeps_highest(at: Situation, better: Line, worse: Line) -> Fact | None:
    highest = at.singles[-1]
    if better.keeps(highest) and not worse.keeps(highest) and at.higher(highest) <= FEW:
        return Fact(Reason.KEEPS_HIGHEST, len(worse.plan), plays=(highest,))
    return None


def keeps_high_cards(at: Situation, better: Line, worse: Line) -> Fact | None:
    high = [single for single in at.singles[-HIGH_CARDS:] if at.higher(single) <= 2 * FEW]
    spent = sum(not worse.keeps(single) for single in high)
    if len(high) > 1 and spent and all(map(better.keeps, high)):
        return Fact(Reason.KEEPS_HIGH_CARDS, spent, plays=tuple(high))
    return None


def cheaper(at: Situation, better: Line, worse: Line) -> Fact | None:
    """Of two plays of one size, the better spends lower cards."""
    if better.move.size != worse.move.size:
        return None
    saved, spent = (
        at.ranking.highest(one.left & ~other.left)
        for one, other in ((better, worse), (worse, better))
    )
    if saved // 4 > spent // 4 and (at.pile.size or better.move.size == 5):
        return Fact(Reason.CHEAPER, plays=at.as_singles(1 << saved))
    return None


def keeps_best_of_size(at: Situation, better: Line, worse: Line) -> Fact | None:
    move = worse.move
    is_best = all(
        play.strength <= move.strength for play in at.planner.plays if play.size == move.size
    )
    if move.size > 1 and better.keeps(move) and is_best and at.is_strong(move):
        return Fact(Reason.KEEPS_BEST_OF_SIZE)
    return None


def takes_lead(at: Situation, better: Line, worse: Line) -> Fact | None:
    if at.is_sure(better.move) and not at.is_sure(worse.move):
        return Fact(Reason.TAKES_LEAD, plays=(_next_lead(at, better),))
    if _is_top(at, better.move) and not at.is_sure(better.move) and _has_higher(at, worse.move):
        return Fact(Reason.ONLY_A_BOMB, plays=(_next_lead(at, better),))
    return None


def likely_holds(at: Situation, better: Line, worse: Line) -> Fact | None:
    move, other = better.move, worse.move
    gives_way = not other.size or (other.size == 1 and at.odds.answers(other) >= 2 * ONE)
    if move.size > 1 and gives_way and at.odds.answers(move) <= UNLIKELY:
        return Fact(Reason.LIKELY_HOLDS, plays=(_next_lead(at, better),))
    return None


def contests(at: Situation, better: Line, worse: Line) -> Fact | None:
    move = better.move
    if worse.move.size or move.size > 2:
        return None
    higher = at.as_singles(reduce(or_, (play.cards for play in at.higher_plays(move)), 0))
    if move.size == 1:
        return Fact(Reason.CONTESTS, 0, len(higher)) if 0 < len(higher) <= FEW else None
    return Fact(Reason.HIGH_PAIR, plays=higher) if 0 < len(higher) <= FEW + 2 else None


def much_harder_to_beat(at: Situation, better: Line, worse: Line) -> Fact | None:
    fact = harder_to_beat(at, better, worse)
    return (
        fact if fact and fact.of_worse and fact.of_better <= max(FEW, fact.of_worse / 2) else None
    )


def harder_to_beat(at: Situation, better: Line, worse: Line) -> Fact | None:
    move, other = better.move, worse.move
    if move.size != other.size or not at.ranking.beats(move, other):
        return None
    if move.size > 1:
        return Fact(Reason.STRONGER) if at.odds.answers(move) < at.odds.answers(other) else None
    more, fewer = at.higher(other), at.higher(move)
    return Fact(Reason.FEWER_BEAT_IT, more, fewer) if 0 < fewer <= 0.8 * more else None


def wins_it_back(at: Situation, better: Line, worse: Line) -> Fact | None:
    if at.pile.size or better.move.size == worse.move.size or at.is_sure(worse.move):
        return None
    backing = _best_follow_up(at, better)
    if backing and at.is_strong(backing) and not _best_follow_up(at, worse):
        return Fact(Reason.WINS_IT_BACK, plays=(backing,))
    return None


def _is_top(at: Situation, move: Play) -> bool:
    return 0 < move.size < 5 and not at.higher(move)


def _has_higher(at: Situation, move: Play) -> bool:
    """Whether more than a bomb can take the trick from us. It can after any pass."""
    return not move.size or (move.size == 1 and at.higher(move) > 0)


def _best_follow_up(at: Situation, line: Line) -> Play | None:
    """The strongest play left in the hand that beats the move and is of its size."""
    move = line.move
    held = (play for play in reversed(at.planner.plays) if line.keeps(play))
    return next((p for p in held if p.size == move.size and at.ranking.beats(p, move)), None)


def _next_lead(at: Situation, line: Line) -> Play:
    """The play that most needs a lead: the longest that can be beaten, and of those the weakest."""
    leads = at.leads(line.left)
    planned = [play for play in line.plan if play in leads] or leads
    return min(planned, key=lambda play: (at.is_sure(play), -play.size, play.strength))
