from random import Random
from statistics import fmean

import pytest

from bigtwo.ai import choose, expert, review
from bigtwo.ai.review import Grade
from bigtwo.rules import CLASSIC, HONGKONG, PASS, settle
from bigtwo.rules.replay import Round
from lab.arena import finished
from lab.deals import deal, training_round
from support.positions import endgame


def played_by(level, seed):
    return finished(Round.start(HONGKONG, deal(Random(seed))), [level, "hard", "hard", "hard"])


def graded_in(played, seat=0):
    return review.at_once(review.decisions(played, seat))


def test_experts_own_moves_are_all_best():
    played = played_by("expert", 0)
    graded = graded_in(played)
    assert {(decision.grade, decision.loss) for decision in graded} == {(Grade.BEST, 0)}
    assert review.summary(played, 0, graded).quality == 100


@pytest.mark.parametrize("seed", range(12))
def test_each_real_choice_is_graded_and_the_summary_adds_up(seed):
    played = finished(training_round(Random(seed)), ["easy"] * 4)
    seat = seed % played.position.players
    turns = list(played.turns())
    graded = graded_in(played, seat)
    assert [decision.turn for decision in graded] == [
        turn for turn, (before, _) in enumerate(turns) if len(before.view(seat).legal_plays()) > 1
    ]
    for each in graded:
        assert played.position.history[each.turn] == (seat, each.made)
        assert each.better in turns[each.turn][0].view(seat).legal_plays()
        assert (each.grade is Grade.BEST) == (each.made == each.better)
        assert each.loss == max(0, each.of_better.expected - each.of_made.expected)
        assert 0 <= each.of_made.chance <= 1
    result, cards, play, luck, quality = review.summary(played, seat, graded)
    assert sum(round(10 * part) for part in (cards, play, luck)) == round(10 * result)
    assert 0 <= quality <= 100


def test_the_result_is_the_seats_chips():
    played = played_by("normal", 3)
    assert review.summary(played, 0, []).result == settle(HONGKONG, played.position.counts)[0]


def test_quality_rises_with_the_level():
    def quality(level):
        rounds = [played_by(level, seed) for seed in range(20)]
        return fmean(review.summary(r, 0, graded_in(r)).quality for r in rounds)

    assert quality("easy") < quality("hard") < quality("expert")


def test_throwing_away_a_sure_win_is_flagged():
    view = endgame(HONGKONG, "4D 2S", "3C 5C 6S 7D 8H 9D 10C JH QC KS AS", (1, 5, 5), pile="3H")
    decision = review.judge(view, PASS)
    assert (str(decision.better), decision.is_mistake) == ("2S", True)
    assert decision.loss > 1
    assert decision.of_better[1:] == (11, 1)
    assert decision.of_made.chance < 1
    assert expert.expected(view)[decision.better] == 11


def test_praise_is_for_a_move_as_good_as_experts_where_hard_would_err():
    praised = 0
    for seed in range(12):
        for decision in graded_in(played_by("hard", seed)):
            assert review.at_once(review.missed_by_hard(decision)) is None
        for decision in graded_in(played_by("expert", seed)):
            by_hard = review.judge(decision.view, choose(decision.view, "hard"))
            missed = review.at_once(review.missed_by_hard(decision))
            assert missed == (by_hard if by_hard.is_mistake else None)
            praised += by_hard.is_mistake
    assert praised


def test_a_choice_between_equal_cards_is_no_mistake():
    view = endgame(CLASSIC, "5D 5C 5H", "3C 4C 7D 8H 9D 10C JH QC", (2, 3, 3), pile="4D 4H")
    grades = {review.judge(view, play).grade for play in view.legal_plays() if play.size}
    assert grades == {Grade.BEST, Grade.CLOSE}


def test_play_out_yields_each_turn():
    start = Round.start(CLASSIC, deal(Random(0)))
    steps = list(review.play_out(start, ["expert", "easy", "normal", "hard"]))
    assert [len(step.position.history) for step in steps] == list(range(1, len(steps) + 1))
    assert steps[-1].position.winner is not None
    assert list(review.play_out(steps[-1], ["easy"] * 4)) == []
