"""Totals that follow the player, and settling up."""

from hypothesis import given
from hypothesis import strategies as st

from bigtwo.game.scoreboard import MAX_SHEET, Feat, Highlight, Result, Scoreboard, Standing
from bigtwo.rules import CANTON, CLASSIC, HONGKONG, settle
from support.accounts import fewest

MACHINE = -1


def after(board, rules, players, counts, at_fault=None):
    changes = settle(rules, counts, at_fault=at_fault)
    return board.after(rules, Result(players, counts, changes, at_fault))


def test_only_chips_that_passed_between_people_are_owed():
    board = after(Scoreboard(), HONGKONG, (0, 1, MACHINE, 2), (0, 3, 7, 5))
    board = after(board, HONGKONG, (0, 1, MACHINE, 2), (6, 6, 0, 6))
    assert board.totals_of((0, 1, MACHINE, 2)) == (9, -9, 11, -11)
    assert board.payments() == [(2, 0, 5), (1, 0, 3)]


def test_in_canton_every_two_people_settle_the_difference():
    board = after(Scoreboard(), CANTON, (0, MACHINE, 1, 2), (2, 0, 3, 7))
    assert [each.balance for each in board.chips] == [6, 0, 3, -9]


def test_whoever_breaks_the_last_card_rule_owes_for_everyone():
    board = after(Scoreboard(), HONGKONG, (0, 1, MACHINE, 2), (0, 1, 2, 3), at_fault=3)
    assert board.payments() == [(2, 0, 6)]


def test_points_are_never_owed():
    assert after(Scoreboard(), CLASSIC, (0, 1), (0, 9)).payments() == []


@given(st.lists(st.integers(-6, 6), max_size=9))
def test_payments_cancel_any_debts_and_are_the_fewest(amounts):
    balances = dict(enumerate([*amounts, -sum(amounts)], 5))
    board = Scoreboard(chips=tuple(Standing(it, balance=due) for it, due in balances.items()))
    assert len(board.payments()) == fewest([due for due in balances.values() if due])
    for payer, payee, amount in board.payments():
        balances[payer] += amount
        balances[payee] -= amount
    assert not any(balances.values())


def test_highlights_span_the_matches_and_leave_the_machines_out():
    board, players = Scoreboard(), (0, 1, MACHINE, 2)
    for counts in ((0, 13, 2, 1), (0, 1, 1, 1), (13, 13, 0, 13)):
        board = after(board, HONGKONG, players, counts)
    board = board.for_new_match()
    for counts in ((4, 0, 1, 1), (4, 1, 0, 1), (4, 0, 1, 1)):
        board = after(board, CLASSIC, players, counts)
    assert board.highlights() == [
        Highlight(Feat.MOST_WINS, (0, 1), 2),
        Highlight(Feat.BEST_ROUND, (0,), 55),
        Highlight(Feat.LONGEST_STREAK, (0,), 2),
        Highlight(Feat.MOST_CAUGHT, (1,), 2),
    ]


def test_with_points_nobody_wins_by_playing_one_good_round_and_going_home():
    board = after(Scoreboard(), CLASSIC, (0, 1, 2), (0, 2, 9))
    board = after(board, CLASSIC, (3, 1, 2), (5, 0, 9))
    assert (board.leader(CLASSIC, [0, 1, 2, 3]), board.leader(CLASSIC, [1, 2, 3])) == (0, 1)


def test_the_oldest_rounds_drop_off_a_very_long_sheet_and_the_totals_stay():
    board, result = Scoreboard(), Result((0, 1), (0, 3), (3, -3))
    for _ in range(5000):
        board = board.after(HONGKONG, result)
    rows = board.rows(5000)
    assert board.is_sound and len(board.sheet) <= MAX_SHEET and 1000 < len(rows) < 5000
    assert (rows[-1], board.totals_of((0, 1))) == ((5000, 0, {0: 3, 1: -3}), (15_000, -15_000))
