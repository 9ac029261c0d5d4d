import re

import pytest

from bigtwo.ai.coach.facts import Reason
from bigtwo.rules import CANTON, CLASSIC, HONGKONG, TAIWAN
from bigtwo.session.practice import lone_match
from bigtwo.ui import lazy
from bigtwo.ui.words.reasons import REASONS, cards_text, sentences_of
from support.learning import follow_hints, reviewing, round_by
from support.positions import explained_pairs
from support.screens import FakeDevice, Person


def moves(person):
    assert person.scene
    return [*person.app.screens[-1].moves.values()]


def review_with(wanted, level="easy", rules=HONGKONG):
    """The first review in which some move is as wanted, and that move."""
    for seed in range(40):
        person = reviewing(round_by(level, seed, rules))
        if found := [move for move in moves(person) if wanted(move)]:
            return person, found[0]
    raise AssertionError("no such round")


def after_a_round(device=None):
    person = Person("#solo", device)
    person.finish_round()
    person.tap("review")
    return person


def titles(person):
    return [e.text for e in person.elements if e.tag == "h1"]


def candidates(person):
    return {e["data-move"]: e.text for e in person.find(data_move=None)}


def test_it_opens_on_the_costliest_move_beside_the_better_one():
    person, _move = review_with(lambda move: move.decision.is_mistake)
    mistakes = [move.decision for move in moves(person) if move.decision.is_mistake]
    worst = max(mistakes, key=lambda decision: decision.loss)
    assert titles(person) == ["Your costliest move"]
    shown = candidates(person)
    assert [*shown] == [str(worst.made), str(worst.better)]
    for text, opinion in zip(shown.values(), (worst.of_made, worst.of_better), strict=True):
        chance, chips = re.search(r"(\d\d?)% go out first(\S+) chips", text).groups()
        assert int(chance) == pytest.approx(100 * opinion.chance % 100, abs=1)
        assert float(chips.replace("−", "-")) == pytest.approx(opinion.expected, abs=0.051)
    assert REASONS[worst.explanation().fact.reason].title() in person.text


def test_the_graph_marks_each_mistake_and_leads_to_each_decision():
    person, _move = review_with(lambda move: move.decision.is_mistake)
    marks = [e["data-turning"] for e in person.find(data_turning=None)]
    grades = [move.decision.grade for move in moves(person) if move.decision.is_mistake]
    assert [mark for mark in marks if mark in ("mistake", "blunder")] == grades
    for number, move in enumerate(moves(person), 1):
        person.tap("decision", move.decision.turn)
        assert next(iter(candidates(person))) == str(move.decision.made)
        assert f"{number} of {len(moves(person))}" in person.text


def test_a_good_move_that_hard_would_miss_is_praised():
    person, move = review_with(lambda move: move.by_hard, "expert")
    assert titles(person) == ["Well spotted"]
    person.tap("decision", move.decision.turn)
    assert "Hard would play" in candidates(person)[str(move.by_hard.made)]


def test_the_reason_for_a_best_move_first_names_the_rival_that_it_speaks_of():
    def has_rival(move):
        rival = move.decision.explanation().worse
        return move.name == "Best move" and rival and rival.size

    person, move = review_with(has_rival, "expert")
    person.tap("decision", str(move.decision.turn))
    rival = cards_text(move.decision.explanation().worse, move.decision.view.position.ranking)
    said = "".join(person.text.split())
    assert "".join(f"You could have played {rival} instead.".split()) in said


def test_a_hinted_move_is_not_praised():
    praised_unless_hinted = 0
    for seed in range(6):
        person = Person("#solo", FakeDevice(seed))
        follow_hints(person)
        finished = person.match_view.revealed
        person.tap("review")
        assert not any(move.by_hard for move in moves(person))
        assert "You took the hint" in person.text
        praised_unless_hinted += any(move.by_hard for move in moves(reviewing(finished)))
    assert praised_unless_hinted


def test_points_are_told_as_ahead_or_behind_and_never_with_a_sign():
    for text in candidates(reviewing(round_by("easy", 0, CLASSIC))).values():
        assert re.search(r"first\d+\.\d pts (ahead|behind)$", text)


@pytest.mark.parametrize(("rules", "players"), [(CLASSIC, 4), (CANTON, 3), (TAIWAN, 2)])
def test_the_cards_the_play_and_the_luck_add_up_to_the_result_as_shown(rules, players):
    for seed in range(3):
        person = reviewing(round_by("easy", seed, rules, players))
        shown = (e.text.replace("−", "-") for e in person.elements if e.tag == "dd")
        *parts, result = (round(10 * float(text)) for text in shown)
        assert (len(parts), sum(parts)) == (3, result)


def test_every_reason_has_whole_sentences_with_these_very_cards():
    assert set(REASONS) == set(Reason)
    for view, explanation in explained_pairs():
        match = lone_match(round_by("easy", 0, players=view.position.players), view.seat, "hard")
        text = sentences_of(explanation, match, view.position.ranking)
        assert re.fullmatch(r"[A-Z0-9][^{}]*\.", text)
        assert not re.search(r"[^.] Passing|  | [.,]|\b[01] (cards|plays)", text), text
        if explanation.better.size:
            assert cards_text(explanation.better, view.position.ranking) in text


def test_all_hands_step_through_every_turn_and_stop_at_the_ends():
    person = after_a_round()
    stops = len(person.app.screens[0].session.match_view.position.history) + 1
    person.tap("all-hands")
    assert len({card["data-shown"] for card in person.find(data_shown=None)}) == 52
    for _ in range(stops):
        person.app.handle("key", "ArrowLeft")
    assert f"1 of {stops}" in person.text
    for _ in range(stops):
        person.tap("forward")
    assert "the round" in person.text
    assert "aria-disabled" in person.control("retry")
    person.tap("own-moves")
    assert candidates(person)


def test_a_second_try_touches_neither_the_match_nor_the_rating():
    person = after_a_round()
    stored = dict(person.device.store.data), dict(person.device.archive)
    person.tap("retry")
    assert person.scene.state == "turn"
    person.finish_round()
    assert "First time" in person.text
    assert not re.search(r"\bnow [-+−\d]", person.text)
    person.tap("next")
    person.tap("back")
    assert (person.device.store.data, person.device.archive) == stored
    assert (person.scene.state, person.match_view.number) == ("round-over", 1)


def test_the_browsers_back_button_goes_one_screen_back():
    person = after_a_round()
    person.tap("retry")
    assert person.device.depth == 3
    person.app.back_to(2)
    assert person.find(id="review")
    person.app.back_to(1)
    assert person.scene.state == "round-over"


def test_a_tablet_steps_through_the_round_without_grades():
    person = Person()
    lazy.open_review(person.app, lone_match(round_by("easy", 0), 0, "hard")._replace(seat=None))
    person.tap("forward")
    assert "2 of " in person.text
    assert person.find(data_action="retry") == person.find(data_action="decision") == []


def test_without_expert_the_round_can_still_be_stepped_through():
    device = FakeDevice()
    device.weights = None
    person = after_a_round(device)
    assert "missing or damaged" in person.text
    person.tap("forward")
    assert "2 of " in person.text
