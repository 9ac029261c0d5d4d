"""Why one move is better than another.

A reason is a fact that the player could have seen, true of one move and false of the other. It is
not the network's own reasoning, which nobody can read.
"""

from typing import Final, NamedTuple

from bigtwo.ai import hard, normal
from bigtwo.ai.bits import tally
from bigtwo.ai.coach import control, endgame, shape
from bigtwo.ai.coach.facts import Fact, Reason
from bigtwo.ai.coach.lines import Line, Situation
from bigtwo.rules import PASS, Play, View

# Several often hold at once. They are in the order in which they tend to decide a round.
_DIFFERENCES: Final = (
    endgame.sure_win,
    endgame.keeps_the_rule,
    endgame.last_card,
    endgame.spends_a_two,
    endgame.lowers_multiplier,
    shape.costly_break,
    endgame.last_pair,
    control.keeps_sure_trick,
    control.takes_lead,
    endgame.overtakes,
    endgame.shuts_out,
    endgame.cuts_loss,
    control.keeps_highest,
    control.likely_holds,
    shape.sheds_freely,
    control.contests,
    control.keeps_high_cards,
    control.wins_it_back,
    shape.fewer_plays,
    shape.weak_card,
    control.much_harder_to_beat,
    control.cheaper,
    shape.any_break,
    control.keeps_best_of_size,
    shape.weak_play,
    shape.sheds_more,
    control.harder_to_beat,
    shape.sheds_at_no_cost,
)
_JUDGEMENT: Final = Fact(Reason.JUDGEMENT)
_MAX_RIVALS: Final = 8


class Explanation(NamedTuple):
    better: Play
    worse: Play | None  # None if the fact is about the better move alone.
    fact: Fact


def explain(view: View, better: Play, worse: Play) -> Explanation:
    """The plainest difference between two legal moves that speaks for the first."""
    return _against(Situation(view), better, [worse]) or Explanation(better, worse, _JUDGEMENT)


def justify(view: View, move: Play) -> Explanation:
    """Why to make a move, rather than the one that a player would be likeliest to try instead."""
    at, legal = Situation(view), view.legal_plays()
    if move.cards == view.hand:
        return Explanation(move, None, Fact(Reason.GOES_OUT))
    if run := at.sure_run(move):
        return Explanation(move, None, endgame.running_out(run))
    if len(legal) == 1:
        return Explanation(move, None, Fact(Reason.ONLY_PLAY if move.size else Reason.NO_PLAY))
    tempting = [hard.choose(view), normal.choose(view), PASS, *Line(at, PASS).plan, *legal]
    rivals = [
        play
        for play in dict.fromkeys(tempting)
        if play in legal and tally(play.cards) != tally(move.cards) and play.cards != view.hand
    ]
    return _against(at, move, rivals[:_MAX_RIVALS]) or Explanation(move, None, _JUDGEMENT)


def _against(at: Situation, better: Play, rivals: list[Play]) -> Explanation | None:
    line = Line(at, better)
    for rival in rivals:
        other = Line(at, rival)
        for difference in _DIFFERENCES:
            if fact := difference(at, line, other):
                return Explanation(better, rival, fact)
    return None
