from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bigtwo.rules import CLASSIC, HONGKONG, fewest_payments, match_winner


def test_a_match_ends_unless_the_lead_is_tied():
    assert match_winner(CLASSIC, (49, 3, 9, 9), 7) is None
    assert match_winner(CLASSIC, (50, 3, 9, 9), 7) == 1
    assert match_winner(CLASSIC, (50, 3, 3, 9), 7) is None
    assert match_winner(HONGKONG, (-9, 1, 2, 6), 9) is None
    assert match_winner(HONGKONG, (-9, 1, 2, 6), 10) == 3
    assert match_winner(HONGKONG, (-9, 1, 4, 4), 10) is None
    assert match_winner(replace(HONGKONG, rounds=0), (-9, 1, 2, 6), 500) is None


def payments_needed(balances):
    """By brute force: the first person settles within some group, in one payment for each other."""
    if not balances:
        return 0
    first, *rest = balances
    return min(
        size + payments_needed([b for at, b in enumerate(rest) if at not in group])
        for size in range(len(balances))
        for group in combinations(range(len(rest)), size)
        if first + sum(rest[at] for at in group) == 0
    )


@pytest.mark.parametrize("people", [1, 2, 4, 6, 8, 12, 30])
def test_payments_cancel_the_balances_and_are_the_fewest(people):
    random = Random(people)
    for _ in range(30):
        balances = [random.randint(-9, 9) for _ in range(people - 1)]
        balances.append(-sum(balances))
        payments, left = fewest_payments(balances), list(balances)
        for payer, payee, amount in payments:
            assert balances[payer] < 0 < balances[payee] and amount > 0
            left[payer] += amount
            left[payee] -= amount
        assert not any(left)
        assert len(payments) == payments_needed(balances) if people <= 8 else len(payments) < people


def test_balances_that_cannot_cancel_are_refused():
    with pytest.raises(ValueError, match="add up to 0"):
        fewest_payments([3, -2])
