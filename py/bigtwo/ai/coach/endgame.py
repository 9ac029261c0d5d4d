"""Differences between two moves that matter when someone is about to go out.

Each function gives a fact that tells the better line from the worse, or None.
"""

from typing import Final

from bigtwo.ai.coach.facts import Fact, Reason
from bigtwo.ai.coach.lines import Line, Situation
from bigtwo.rules import Play, multiplier
from bigtwo.rules.cards import TWO, of_rank

# How few cards make another player a threat: at once, soon, and within a few turns.
ALMOST_OUT: Final = 2
SHORT: Final = 4
ONE_LONG_PLAY_AWAY: Final = 6


def sure_win(at: Situation, better: Line, worse: Line) -> Fact | None:
    if not better.left:
        return Fact(Reason.GOES_OUT)
    run = at.sure_run(better.move)
    return running_out(run) if run and not at.sure_run(worse.move) else None


def running_out(run: tuple[Play, ...]) -> Fact:
    return Fact(Reason.RUNS_OUT, of_better=len(run) - 1, plays=run)


def keeps_the_rule(at: Situation, better: Line, worse: Line) -> Fact | None:
    view = at.view
    if view.last_card_breach(worse.move) and not view.last_card_breach(better.move):
        return Fact(Reason.KEEPS_THE_RULE, seat=view.position.next_seat())
    return None


def last_card(at: Situation, better: Line, worse: Line) -> Fact | None:
    return _feeding(at, better, worse, 1)


def last_pair(at: Situation, better: Line, worse: Line) -> Fact | None:
    return _feeding(at, better, worse, 2)


def _feeding(at: Situation, better: Line, worse: Line, size: int) -> Fact | None:
    """The worse move leaves a pile that someone could answer with their whole hand."""
    position, left_lying = at.view.position, worse.move if worse.move.size else at.pile
    seats = [seat for seat, held in at.others.items() if held == size and at.may_answer(seat)]
    if not worse.move.size:
        seats = [seat for seat in seats if seat != position.owner and not position.has_passed(seat)]
    if not seats or not better.move.size or left_lying.size != size or not at.higher(left_lying):
        return None
    seat, before = seats[0], at.higher(left_lying)
    after = at.higher(better.move) if better.move.size == size else 0
    if not worse.move.size:
        return Fact(Reason.RAISES, size, plays=(at.pile,), seat=seat) if after < before else None
    if not after:
        return Fact(Reason.STARVES, size, seat=seat)
    return Fact(Reason.BLOCKS, before, after, seat=seat) if size == 1 and after < before else None


def overtakes(at: Situation, better: Line, worse: Line) -> Fact | None:
    owner = at.view.position.owner
    if not worse.move.size and at.others[owner] <= SHORT:
        return Fact(Reason.OVERTAKES, at.others[owner], seat=owner)
    return None


def shuts_out(at: Situation, better: Line, worse: Line) -> Fact | None:
    if at.pile.size or worse.move.size > SHORT or not at.higher(worse.move):
        return None
    for seat, held in sorted(at.others.items(), key=lambda other: other[1]):
        if worse.move.size <= held < better.move.size:
            return Fact(Reason.SHUTS_OUT, held, held, seat=seat)
    return None


def lowers_multiplier(at: Situation, better: Line, worse: Line) -> Fact | None:
    rules, players = at.view.rules, at.view.position.players
    high, low = (multiplier(rules, line.left.bit_count(), players) for line in (worse, better))
    if low < high and at.others[at.shortest] <= ONE_LONG_PLAY_AWAY:
        return Fact(Reason.LOWERS_MULTIPLIER, high, low, seat=at.shortest)
    return None


def spends_a_two(at: Situation, better: Line, worse: Line) -> Fact | None:
    more, fewer = (of_rank(line.left, TWO).bit_count() for line in (worse, better))
    if at.view.rules.doublings and fewer < more and at.others[at.shortest] <= ONE_LONG_PLAY_AWAY:
        return Fact(Reason.SPENDS_A_TWO, 2**more, 2**fewer, seat=at.shortest)
    return None


def cuts_loss(at: Situation, better: Line, worse: Line) -> Fact | None:
    more, fewer = worse.left.bit_count(), better.left.bit_count()
    if fewer < more and at.others[at.shortest] <= ALMOST_OUT:
        return Fact(Reason.CUTS_LOSS, more, fewer, seat=at.shortest)
    return None
