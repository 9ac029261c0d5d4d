"""The rating and the next level, as the player meets them."""

from dataclasses import replace

from bigtwo import choose
from bigtwo.rules import HONGKONG
from bigtwo.storage.hints import was_hinted
from support.learning import DatedDevice, follow_hints, moved_to, play_as, rating, with_history
from support.screens import Person


def at_home(person):
    person.app.go("")
    return person


def test_a_newcomer_is_offered_the_tour_and_no_rating():
    person = Person()
    assert person.find(data_action="tour")
    assert person.find(data_rating=None) == person.find(data_action="step-up") == []


def test_better_decisions_earn_a_higher_rating_with_the_same_cards():
    easy, hard, expert = (rating(with_history(level, 14)) for level in ("easy", "hard", "expert"))
    assert easy < hard < expert


def test_a_rounds_result_shows_its_grade_and_what_it_did_to_the_rating():
    person = with_history("easy", 14)
    before = rating(person)
    person.tap("start")
    play_as(person, "expert")
    row = person.control("grade").text
    gain = rating(at_home(person)) - before
    assert (row, gain > 0) == (f"Play quality 100No mistakesRating +{gain}", True)


def test_a_first_round_shows_no_swing_of_a_rating_that_is_still_a_guess():
    person = Person("#solo")
    play_as(person, "easy")
    assert "Rating" not in person.control("grade").text
    assert "Still settling" in at_home(person).control("rating").text


def test_hinted_moves_do_not_raise_the_rating_even_after_a_reload():
    person = with_history("easy", 6)
    before = rating(person)
    person.tap("start")
    person.wait("turn")
    person.tap("hint")
    assert person.find(data_hint=None)
    person = person.reloaded()
    person.wait("turn")
    person.tap("hint")
    follow_hints(person)
    assert "Hinted moves are not rated" in person.control("grade").text
    assert rating(at_home(person)) == before


def test_the_next_level_is_offered_once_this_one_is_outgrown():
    assert with_history("expert", 2, level="hard").find(data_action="step-up") == []
    assert with_history("easy", 14, level="hard").find(data_action="step-up") == []
    person = with_history("expert", 14, level="hard", rules=replace(HONGKONG, rounds=1))
    assert "You are ready for Level 5" in person.control("step-up").text
    person.tap("start")
    play_as(person, "expert")
    while person.scene.state != "match-over":  # A tie takes another round.
        person.tap("next")
        play_as(person, "expert")
    person.tap("step-up")
    person.tap("start")
    assert person.match_view.level == "5"


def test_nothing_is_offered_above_expert():
    assert with_history("expert", 14, level="expert").find(data_action="step-up") == []


def test_any_level_can_be_chosen_on_the_ladder():
    person = Person("#learn")
    person.tap("level", "6")
    assert (person.app.settings.level, "Level 6, rated 1,600" in person.text) == ("6", True)


def test_the_rating_travels_in_an_export_and_no_round_counts_twice():
    old, new = with_history("normal", 8), with_history("normal", 3, DatedDevice(1))
    for _time in range(2):
        moved_to(old, new)
        assert rating(at_home(new)) == rating(at_home(old))


def test_a_hint_that_is_made_ahead_counts_only_once_it_is_asked_for():
    person = Person("#solo")
    person.wait("turn")
    person.tap("hint")
    assert person.find(data_hint=None)
    person.move()
    person.wait("turn")
    person.app.screens[-1].table.dock.hint.prepare(person.match_view)
    assert not was_hinted(person.device.store, person.match_view.view)
    person.tap("hint")
    assert person.find(data_hint=str(choose(person.match_view.view)))
    assert was_hinted(person.device.store, person.match_view.view)
