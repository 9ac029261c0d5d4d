import re
from random import Random

import pytest

from bigtwo.ai import review
from bigtwo.ai.coach.puzzle_making import is_clearly_wrong
from bigtwo.rules import TAIWAN
from bigtwo.storage.puzzles import PUZZLES
from bigtwo.ui.screens.puzzles import supply
from support.learning import DatedDevice, make, moved_to, solve, with_history
from support.screens import Person


def outcome(person):
    return [e.text for e in person.find(data_right=None)]


def attempt(person):
    person.wait("turn")
    return person.app.screens[-1].attempt


def with_one_puzzle():
    person = with_history("easy", 8)
    for other in PUZZLES.all(person.device.store)[1:]:
        PUZZLES.remove(person.device.store, other.key)
    return person


def is_due(person):
    person.app.go("")
    return "1 from your own rounds" in person.control("puzzles").text


def try_own(person, right):
    person.app.go("#puzzles")
    person.tap("own")
    solve(person, right)
    return person.text


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved():
    person, waits = with_one_puzzle(), []
    for right in (False, True, False, True, True):
        wait = 0
        while not is_due(person):
            person.device.pass_days(1)
            wait += 1
        waits.append(wait)
        said = try_own(person, right)
        assert outcome(person) == ["Right!" if right else "Not quite"]
        person.tap("next")
        assert person.find(id="puzzles")
    assert (waits, "Solved for good." in said) == ([0, 1, 3, 7, 14], True)
    person.device.pass_days(400)
    assert not is_due(person)


def test_a_puzzle_travels_in_an_export_which_cannot_unsolve_it():
    old, new = with_one_puzzle(), Person("", DatedDevice(1))
    moved_to(old, new)
    assert is_due(new)
    for _try in range(2):
        try_own(new, right=True)
        new.device.pass_days(1)
    moved_to(old, new)
    new.device.pass_days(60)
    assert not is_due(new)


def own_puzzle_with(wanted):
    """Someone at the first of their own puzzles that has such a move, and the move."""
    person = with_history("easy", 25)
    person.app.go("#puzzles")
    person.tap("own")
    while True:
        view = attempt(person).view
        if found := [move for move in view.legal_plays() if wanted(review.judge(view, move))]:
            return person, found[0]
        solve(person)
        person.tap("next")


def test_a_move_as_good_as_the_best_is_right():
    person, move = own_puzzle_with(lambda each: each.grade is review.Grade.CLOSE)
    make(person, move)
    assert outcome(person) == ["Right!"]


def test_a_move_that_is_only_a_little_worse_gets_another_try():
    person, move = own_puzzle_with(lambda each: each.is_mistake and not is_clearly_wrong(each))
    make(person, move)
    assert (outcome(person), "there is a better move" in person.text) == ([], True)
    solve(person)
    assert outcome(person) == ["Right!"]


def test_the_supply_goes_on_in_the_players_rules_without_hints_or_a_rating():
    person, hands = Person("#puzzles", rules=TAIWAN, players=3), set()
    person.tap("mixed")
    for _puzzle in range(3):
        view = attempt(person).view
        assert (view.rules, view.position.players) == (TAIWAN, 3)
        assert person.find(data_action="hint") == []
        hands.add(view.hand)
        solve(person)
        said = person.text
        person.tap("next")
    assert (len(hands), "3 in a row" in said) == (3, True)
    person.app.go("")
    assert person.find(data_rating=None) == []


def test_no_two_puzzles_come_from_one_round():
    person, deals = Person("#puzzles"), []
    person.tap("mixed")
    for _puzzle in range(6):
        view = attempt(person).view
        own = (play.cards for seat, play in view.position.history if seat == view.seat)
        deals.append(view.hand + sum(own))
        solve(person)
        person.tap("next")
    assert len(set(deals)) == len(deals)


def test_a_puzzle_is_of_the_idea_and_difficulty_that_were_chosen(monkeypatch):
    monkeypatch.setattr(supply, "ROUNDS_TO_STOCK_UP", 10)
    person = Person("#puzzles")
    person.tap("difficulty", 1)
    person.tap("idea", "combinations")
    assert attempt(person).puzzle[-2:] == ("combinations", 1)
    assert "Combinations · Gentle" in person.text


def test_the_stock_outlasts_a_reload_but_not_a_change_of_rules():
    person = Person("#puzzles").reloaded()
    person.app.handle("mixed")
    assert person.app.screens[-1].attempt, "it must not wait for a search"
    person.app.change_settings(rules=TAIWAN)
    person.app.go("#puzzles")
    person.tap("mixed")
    assert attempt(person).view.rules == TAIWAN


def test_the_commonest_mistake_leads_to_puzzles_about_it():
    person = with_history("easy", 8)
    person.app.go("#record")
    idea = person.find(data_idea=None)[0]["data-idea"]
    person.tap("practise")
    assert attempt(person).puzzle.idea == idea


@pytest.mark.parametrize("address", ["#puzzles/high-cards", "#puzzles"])
def test_without_expert_the_cause_is_named(address):
    device = DatedDevice()
    device.weights = None
    person = Person(address, device)
    if address == "#puzzles":
        person.tap("mixed")
    assert "missing or damaged" in person.text
    assert person.find(id="puzzles")


def test_no_run_of_taps_breaks_the_coachs_screens():
    random, seen = Random(2), set()
    person = with_history("easy", 3, players=3)
    person.app.go("#daily")
    person.finish_round()
    for step in range(200):
        if step % 25 == 0 or person.find(id="menu"):
            person.app.go(random.choice(["#puzzles", "#puzzles", "#calendar", "#learn", "#daily"]))
            person.device.pass_days(random.random() < 0.2)
        html = person.scene.sheet or person.scene.screen
        seen.update(re.findall(r'<main id="(\w+)"', html))
        controls = re.findall(r'data-action="([^"]+)"(?: data-value="([^"]*)")?', html)
        controls = [each for each in controls if each[0] not in ("idea", "import")]
        onward = [each for each in controls if each[0] in ("own", "mixed", "offer", "play", "pass")]
        person.tap(*random.choice(onward if onward and random.random() < 0.6 else controls))
        person.device.clock.run(random.choice([0, 700]))
    assert seen >= {"puzzles", "puzzle", "table"}
