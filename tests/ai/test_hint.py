import doctest

from bigtwo import View, choose
from bigtwo.ai.coach.reasons import justify
from bigtwo.ai.hint import Reason, hint
from bigtwo.rules import CLASSIC, PASS
from builder.tools import ROOT
from lab.coach.fact_check import holds
from support.positions import endgame, views


def test_each_hint_is_the_levels_move_with_a_true_reason():
    reasons = []
    for view in views(range(300, 308)):
        for level in ("hard", "expert"):
            given, legal = hint(view, level), view.legal_plays()
            explanation = justify(view, choose(view, level))
            assert given[:2] == (explanation.better, explanation.fact.reason)
            assert holds(view, explanation), (view, explanation)
            assert given.cheapest == (legal[0] if given.play is PASS and legal[1:] else None)
            reasons += [given.reason] * (len(legal) > 1)
    assert reasons.count(Reason.JUDGEMENT) < len(reasons) / 10


def test_a_hint_is_called_as_in_release_1_1():
    view = View.parse("classic", "3D 4C 5H 6S 7D 9C 9H JD JS QH KC AS 2S")
    play, reason, number, cheapest = hint(view)
    assert (play, cheapest) == (choose(view), None)
    assert isinstance(reason, Reason)
    assert isinstance(number, int)
    assert reason.format(n=number)


def test_the_example_in_the_docs_runs():
    page = str(ROOT / "docs/learning.md")
    results = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


def test_a_hint_knows_that_the_two_of_hearts_is_sure_once_the_spade_is_gone():
    gone = endgame(CLASSIC, "4D 2H", "5C 6S 9D JH KS AS 2D", (1, 3, 3), pile="8D")
    assert hint(gone)[1:3] == (Reason.RUNS_OUT, 1)
    still_out = endgame(CLASSIC, "4D 2H", "5C 6S 9D JH KS AS 2S", (2, 2, 3), pile="8D")
    assert hint(still_out).reason not in (Reason.RUNS_OUT, Reason.TAKES_LEAD)
