"""What the coach stores: grades, hinted turns and puzzles."""

import pytest

from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty, Puzzle
from bigtwo.ai.coach.rating import Evidence
from bigtwo.rules import HONGKONG, View
from bigtwo.storage import grades, hints, puzzles
from bigtwo.storage.backup import Backup
from bigtwo.storage.grades import GRADES, GradedRound, Progress, add_grade
from bigtwo.storage.puzzles import PUZZLES, OwnPuzzle, add_puzzle
from support.positions import views
from support.world import World

VIEW = View.parse(HONGKONG, "3D 4C 5H 6S 7D 9C 9H JD JS QH KC AS 2S")
PUZZLE = Puzzle.of(VIEW, VIEW.legal_plays()[0], Idea.COMBINATIONS, Difficulty.EASY)
OWN = OwnPuzzle(PUZZLE, "2027-01-04", 0)


def graded(number, cost=0, time=0, mistakes=()):
    evidence = Evidence.of([(cost, 170, 140, 120, 0)] * 8)
    return GradedRound(f"{number:012}", time, "gggggggg", evidence, 80, mistakes)


def test_only_the_latest_grades_are_kept_even_if_the_clock_goes_back(monkeypatch):
    monkeypatch.setattr(grades, "KEPT", 5)
    store = World().store
    for number in range(9):
        add_grade(store, graded(number, time=1000 - number))
    assert [int(each.cards) for each in GRADES.all(store)] == [4, 5, 6, 7, 8]


def test_of_two_devices_tries_at_the_same_cards_the_earlier_counts():
    store, first = World().store, graded(1, cost=500, time=10)
    for each in (graded(1, cost=0, time=20), first):
        GRADES.merge_in(store, each)
    assert Progress(store).rounds == [first]


def test_the_commonest_mistake_is_that_of_recent_rounds():
    store = World().store
    for number in range(grades.RECENT):
        add_grade(store, graded(number, mistakes=(Idea.LOSSES,) * 3))
    for number in range(grades.RECENT):
        add_grade(store, graded(100 + number, mistakes=(Idea.THE_LEAD,) * (number % 2)))
    assert Progress(store).mistakes() == [(Idea.THE_LEAD, grades.RECENT // 2)]


def test_old_hints_are_forgotten_and_new_ones_kept(monkeypatch):
    monkeypatch.setattr(hints, "KEPT", 3)
    store, asked = World().store, views([0])[:7]
    for time, view in enumerate(asked):
        hints.note_hint(store, view, time)
    hints.forget_old_hints(store)
    assert [hints.was_hinted(store, view) for view in asked] == [False] * 4 + [True] * 3


def test_a_solved_puzzle_makes_room_before_an_older_unsolved_one(monkeypatch):
    monkeypatch.setattr(puzzles, "KEPT", 2)
    store = World().store
    PUZZLES.put(store, OWN)
    PUZZLES.put(store, OwnPuzzle(PUZZLE._replace(hand="solved"), "2027-01-04", 5, 2, 2))
    add_puzzle(store, PUZZLE._replace(hand="new"), "2027-01-05", 9)
    assert {own.puzzle.hand for own in PUZZLES.all(store)} == {PUZZLE.hand, "new"}


@pytest.mark.parametrize(
    ("collection", "whole", "damaged"),
    [
        (GRADES, graded(1), graded(2, cost=5000)),
        (GRADES, graded(1), graded(2)._replace(marks="g?")),
        (PUZZLES, OWN, OWN._replace(due="soon")),
        (PUZZLES, OWN, OWN._replace(puzzle=PUZZLE._replace(trap="2H"))),
        (PUZZLES, OWN, OWN._replace(puzzle=PUZZLE._replace(hand="3D"))),
    ],
)
def test_an_import_leaves_out_an_item_that_no_screen_could_show(collection, whole, damaged):
    written, read = Backup(), Backup()
    written.items[collection.name] = [whole, damaged]
    list(read.read("\n".join(written.lines()).encode()))
    assert (read.items[collection.name], read.unknown) == ([whole], 1)
