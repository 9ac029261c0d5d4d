"""Wins that nobody can prevent."""

from math import comb, fsum

from bigtwo.ai.odds import Odds
from bigtwo.ai.plan import Planner
from bigtwo.rules import Play, View, penalty
from bigtwo.rules.cards import TWO, of_rank
from bigtwo.rules.scoring import last_play_doublings


def runs_out(view: View, move: Play, planner: Planner, odds: Odds) -> bool:
    """Whether a move starts a run of plays that ends the round before another card is played."""
    if move.cards == view.hand:
        return True
    if not move.size or odds.answers(move):
        return False
    if view.rules.last_card and 1 in view.position.counts:
        return False  # That rule may dictate the order of the singles.
    return sum(odds.answers(part) > 0 for part in planner.split(view.hand ^ move.cards)) <= 1


def final_doublings(view: View, move: Play, planner: Planner, odds: Odds) -> int:
    """How often the last play of a sure run can double the others' costs."""
    parts = planner.split(view.hand ^ move.cards) or [move]
    may_go_last = [part for part in parts if odds.answers(part)] or parts
    return max(len(last_play_doublings(view.rules, part.cards)) for part in may_go_last)


def usual_costs(view: View, odds: Odds) -> list[float]:
    """What each seat would pay if the round ended now, with the unseen 2s dealt at random."""
    rules, counts, cards = view.rules, view.position.counts, odds.unseen.bit_count()
    twos = of_rank(odds.unseen, TWO).bit_count() if rules.doublings else 0
    # Doubling for each 2 held is the same as paying once for each subset of the 2s that is held.
    return [
        penalty(rules, count, len(counts))
        * fsum(comb(twos, n) * comb(count, n) / comb(cards, n) for n in range(twos + 1))
        for count in counts
    ]
