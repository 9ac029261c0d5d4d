"""Differences between two moves in the hand that they leave: its plays and its weak cards.

Each function gives a fact that tells the better line from the worse, or None.
"""

from bigtwo.ai.coach.facts import Fact, Reason
from bigtwo.ai.coach.lines import Line, Situation
from bigtwo.rules import Play
from bigtwo.rules.cards import of_rank


def costly_break(at: Situation, better: Line, worse: Line) -> Fact | None:
    """A break that makes the hand take more plays."""
    return any_break(at, better, worse) if len(worse.plays) > len(better.plays) else None


def any_break(at: Situation, better: Line, worse: Line) -> Fact | None:
    broken = [play for play in better.plays if worse.breaks(play)]
    if not broken or len(worse.plays) < len(better.plays):
        return None
    # Trading one five-card hand for another, or for most of itself, breaks nothing worth naming.
    fives = [play for play in broken if play.size == 5 and not _is_traded(play, worse.move)]
    if fives and _fives(worse) < _fives(better):
        return Fact(Reason.KEEPS_FIVE, plays=(fives[-1],))
    sets = [play for play in broken if play.size < 5 and not _can_remake(play, worse)]
    return Fact(Reason.KEEPS_SET, plays=(sets[-1],)) if sets else None


def fewer_plays(at: Situation, better: Line, worse: Line) -> Fact | None:
    more, fewer = len(worse.plan), len(better.plan)
    return Fact(Reason.FEWER_PLAYS, more, fewer) if worse.move.size and fewer < more else None


def sheds_freely(at: Situation, better: Line, worse: Line) -> Fact | None:
    more, fewer = len(worse.plan), len(better.plan)
    return Fact(Reason.SHEDS_FREELY, more, fewer) if not worse.move.size and fewer < more else None


def weak_card(at: Situation, better: Line, worse: Line) -> Fact | None:
    """The worse line leaves more weak singles than the better, or a weaker one."""
    stranded, others = (_weak_singles(at, line) for line in (worse, better))
    only_there = [single for single in stranded if single not in others]
    only_here = [single for single in others if single not in stranded]
    if not only_there or len(only_here) > len(only_there):
        return None
    single = only_there[0]
    if len(only_here) == len(only_there) and only_here[0].top // 4 <= single.top // 4:
        return None
    if of_rank(worse.left, single.top // 4) != single.cards:
        return None  # It is not plainly on its own while it could make a pair.
    if not better.keeps(single):
        return Fact(Reason.SHEDS_WEAK_CARD, at.higher(single), plays=(single,))
    [home] = (play for play in better.plan if play.cards & single.cards)
    return Fact(Reason.STRANDS_NOTHING, at.higher(single), plays=(single,), kept_in=home)


def weak_play(at: Situation, better: Line, worse: Line) -> Fact | None:
    """A lead is the one chance to play a combination that would seldom beat anyone's."""
    move, other = better.move, worse.move
    can_wait = other.size == 1 or (other.size == move.size and other.strength > move.strength)
    is_weak_lead = move.size > 1 and not at.pile.size and not at.is_strong(move)
    if is_weak_lead and can_wait and worse.keeps(move):
        return Fact(Reason.SHEDS_WEAK_PLAY)
    return None


def sheds_more(at: Situation, better: Line, worse: Line) -> Fact | None:
    more, fewer = worse.left.bit_count(), better.left.bit_count()
    # Any play sheds more than a pass, so that is worth saying only of five cards at once.
    is_notable = worse.move.size or better.move.size == 5
    return Fact(Reason.SHEDS_MORE, more, fewer) if fewer < more and is_notable else None


def sheds_at_no_cost(at: Situation, better: Line, worse: Line) -> Fact | None:
    """The play splits the hand another way, which is no longer than the old."""
    if not worse.move.size and len(better.plan) <= len(worse.plan):
        return Fact(Reason.SHEDS_AT_NO_COST, worse.left.bit_count(), better.left.bit_count())
    return None


def _can_remake(play: Play, line: Line) -> bool:
    """Whether other cards of its rank would make the pair or the triple again."""
    return of_rank(line.left, play.top // 4).bit_count() >= play.size


def _is_traded(five: Play, move: Play) -> bool:
    return move.kind is five.kind and (move.cards & five.cards).bit_count() >= 3


def _fives(line: Line) -> int:
    return sum(play.size == 5 for play in line.plays)


def _weak_singles(at: Situation, line: Line) -> list[Play]:
    """Those that a third or more of the unseen cards beat."""
    unseen = at.odds.unseen.bit_count()
    return [single for single in line.planned(1) if 3 * at.higher(single) >= unseen]
