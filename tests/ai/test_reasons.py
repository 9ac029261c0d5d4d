"""The coach's reasons, against a referee that shares no code with it."""

from random import Random

import pytest

from bigtwo.ai import review
from bigtwo.ai.coach.facts import Idea, Reason
from bigtwo.ai.coach.play_outs import imagined
from bigtwo.ai.coach.reasons import explain
from bigtwo.ai.hint import hint
from bigtwo.rules import CLASSIC, HONGKONG, PASS, TAIWAN
from lab.coach.fact_check import holds
from lab.coach.reasons import mistakes
from support.positions import endgame, explained_pairs, rounds_in_play

ABOUT_ONE_MOVE = {Reason.NO_PLAY, Reason.ONLY_PLAY, Reason.JUDGEMENT}
MIDDLING = "3C 5C 6S 7D 8H 9D 10C JH QC KS AS"


def move(view, cards):
    [found] = (play for play in view.legal_plays() if set(str(play).split()) == set(cards.split()))
    return found


def test_every_reason_is_true_of_one_move_and_false_of_the_other():
    for view, explanation in explained_pairs():
        assert holds(view, explanation), (view, explanation)
    met = {explanation.fact.reason for _view, explanation in explained_pairs()}
    assert met | ABOUT_ONE_MOVE == set(Reason)


def test_the_referee_refuses_a_reason_that_is_turned_round_or_miscounted():
    for view, given in explained_pairs():
        better, worse, fact = given
        if fact.reason not in ABOUT_ONE_MOVE:
            assert not holds(view, given._replace(better=worse, worse=better)), given
        if fact.of_worse:
            miscounted = fact._replace(of_worse=fact.of_worse + 1)
            assert not holds(view, given._replace(fact=miscounted)), given


def test_nine_mistakes_in_ten_have_a_specific_reason():
    found = zip(range(120), mistakes(), strict=False)
    ideas = [mistake.explanation().fact.idea for _number, (_round, mistake) in found]
    assert ideas.count(None) <= 12


def test_the_hidden_cards_change_no_grade_reason_or_hint():
    def said(now):
        view = now.view(now.position.turn)
        decision = review.judge(view, view.legal_plays()[0])
        return decision, decision.explanation(), hint(view)

    random, redealt = Random(0), 0
    for now in [*rounds_in_play(range(6))][::3]:
        other = imagined(now.view(now.position.turn), random)
        other = other._replace(scores=now.scores)
        redealt += other.dealt != now.dealt
        assert said(other) == said(now)
    assert redealt > 50


@pytest.mark.parametrize(
    ("rules", "hand", "counts", "pile", "better", "worse", "reason"),
    [
        (CLASSIC, "4D 2S", (1, 5, 5), "3H", "2S", "pass", Reason.RUNS_OUT),
        (CLASSIC, "4D 4C 6H 9H", (1, 5, 5), "", "4D 4C", "4D", Reason.STARVES),
        (CLASSIC, "4D 6H KD", (1, 5, 5), "", "KD", "4D", Reason.BLOCKS),
        (CLASSIC, "4D 5D 6D 7H 8S JD", (3, 4, 4), "3H", "JD", "6D", Reason.KEEPS_FIVE),
        (CLASSIC, "4D 6H KD 2S", (3, 4, 4), "3H", "KD", "2S", Reason.KEEPS_SURE_TRICK),
        (HONGKONG, "3D 4D 6H 8S 9H JD QD KD", (3, 4, 4), "3H", "4D", "pass",
         Reason.LOWERS_MULTIPLIER),
        (TAIWAN, "4D 6H 8S 2D", (3, 4, 4), "3H", "2D", "6H", Reason.SPENDS_A_TWO),
    ],
)  # fmt: skip
def test_the_plainest_idea_is_named(rules, hand, counts, pile, better, worse, reason):
    view = endgame(rules, hand, MIDDLING, counts, pile)
    assert explain(view, move(view, better), move(view, worse)).fact.reason is reason


def test_a_card_is_not_called_alone_beside_its_pair():
    for view, (_better, worse, fact) in explained_pairs():
        if fact.reason in (Reason.SHEDS_WEAK_CARD, Reason.STRANDS_NOTHING):
            rank = 15 << fact.plays[0].top // 4 * 4
            assert (view.hand & ~worse.cards & rank).bit_count() == 1


def test_a_full_house_with_another_pair_breaks_the_straight_and_not_itself():
    hand, unseen = "3D 4D 4H 5C 5H 6S 7C 8S KD KS 2D 2H 2S", "9D 9C 9H 10D 10C 10H JD JC JH QD QH"
    view = endgame(CLASSIC, hand, unseen, (3, 4, 4), "3C 8C QC AC 2C")
    fact = explain(view, PASS, move(view, "4D 4H 2D 2H 2S")).fact
    assert (fact.idea, fact.plays[0].kind.name) == (Idea.COMBINATIONS, "STRAIGHT")
