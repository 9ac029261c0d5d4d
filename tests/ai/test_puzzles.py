from dataclasses import replace
from itertools import islice

import pytest

from bigtwo.ai import choose, review
from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Puzzle
from bigtwo.ai.coach.puzzle_making import (
    SOLVERS,
    from_mistake,
    from_new_round,
    ideas_for,
    is_clearly_wrong,
)
from bigtwo.game.codec import decode, encode
from bigtwo.rules import CANTON, CLASSIC, HONGKONG, PHILIPPINES, TAIWAN
from lab.coach.reasons import mistakes

HOUSE = replace(HONGKONG, bombs=True, pass_locks=True, last_card=True, winner_leads=True)


def made(rules, players, wanted=None):
    for seed in range(300):
        yield from review.at_once(from_new_round(rules, players, seed, wanted))


@pytest.mark.parametrize(("rules", "players"), [(CANTON, 4), (TAIWAN, 3), (CLASSIC, 2), (HOUSE, 4)])
def test_each_move_of_a_new_puzzle_is_right_or_clearly_wrong(rules, players):
    puzzles = [*islice(made(rules, players), 3)]
    assert puzzles
    for puzzle in puzzles:
        view = decode(Puzzle, encode(puzzle)).view()
        assert (view.rules, view.position.players) == (rules, players)
        graded = {move: review.judge(view, move) for move in view.legal_plays()}
        right = [move for move, each in graded.items() if each.units < review.MISTAKE_FROM]
        wrong = [move for move, each in graded.items() if is_clearly_wrong(each)]
        assert right
        assert len(right) + len(wrong) == len(graded)
        assert puzzle.trap_in(view) in wrong
        assert graded[puzzle.trap_in(view)].explanation().fact.idea is puzzle.idea


def test_a_puzzle_is_as_hard_as_the_number_of_simple_machines_that_fail_it():
    for puzzle in islice(made(HONGKONG, 4), 6):
        view = puzzle.view()
        failures = sum(review.judge(view, choose(view, level)).is_mistake for level in SOLVERS)
        assert puzzle.difficulty == failures


def test_an_idea_of_the_ending_is_found_when_it_is_wanted():
    assert any(puzzle.idea is Idea.SURE_WIN for puzzle in made(HONGKONG, 4, Idea.SURE_WIN))


def test_losses_are_not_taught_where_every_card_costs_the_same():
    assert ideas_for(HONGKONG) == list(Idea)
    assert Idea.LOSSES not in ideas_for(PHILIPPINES)


def test_every_clear_mistake_becomes_a_puzzle_of_the_same_turn():
    clear = 0
    for _round, mistake in islice(mistakes(), 60):
        puzzle = review.at_once(from_mistake(mistake))
        assert (puzzle is not None) == is_clearly_wrong(mistake)
        if puzzle:
            view, clear = puzzle.view(), clear + 1
            assert (view.hand, puzzle.trap_in(view)) == (mistake.view.hand, mistake.made)
            assert view.legal_plays() == mistake.view.legal_plays()
    assert clear > 2
