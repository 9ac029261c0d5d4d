from dataclasses import replace
from itertools import islice

import pytest

from bigtwo.ai import review
from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty, Puzzle
from bigtwo.ai.coach.puzzle_making import from_mistake, from_new_round, ideas_for, is_clearly_wrong
from bigtwo.game.codec import decode, encode
from bigtwo.rules import CANTON, CLASSIC, HONGKONG, PHILIPPINES, TAIWAN
from lab.coach.reasons import mistakes

HOUSE = replace(HONGKONG, bombs=True, pass_locks=True, last_card=True, winner_leads=True)


def made(rules, players, rounds):
    steps = (from_new_round(rules, players, seed) for seed in range(rounds))
    return [puzzle for each in steps for puzzle in review.at_once(each)]


@pytest.mark.parametrize(("rules", "players"), [(CANTON, 4), (TAIWAN, 3), (CLASSIC, 2), (HOUSE, 4)])
def test_each_move_of_a_new_puzzle_is_right_or_clearly_wrong(rules, players):
    puzzles = made(rules, players, 6)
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


def test_the_supply_has_every_difficulty_and_many_ideas():
    puzzles = made(HONGKONG, 4, 30)
    assert {puzzle.difficulty for puzzle in puzzles} == set(Difficulty)
    assert len({puzzle.idea for puzzle in puzzles}) >= 4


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
    assert clear > 5
