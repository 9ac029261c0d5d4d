"""An evening's totals and payments, worked out again from its cards without the scoreboard."""

from collections import Counter
from itertools import combinations

from bigtwo.rules import settlement


def check_accounts(table, logs, last):
    """`logs` has each of the rounds that lead to the log `last`, whose view is `table`."""
    chips, points, match, owed = Counter(), Counter(), Counter(), Counter()
    rounds = [log for log in _history(logs, last) if log.revealed]
    for log in rounds:
        ending, owners = log.played.ending(), log.roster.owners
        settled = settlement(log.rules, ending)
        changes = dict(zip(owners, settled.changes, strict=True))
        (chips if log.rules.chips else points).update(changes)
        if log.serial > last.serial - last.number:
            match.update(changes)
        payments = settled.payments
        if ending.at_fault is not None and log.rules.chips:
            payments = [
                (ending.at_fault, s, won) for s, won in enumerate(settled.changes) if won > 0
            ]
        for payer, payee, amount in payments:
            if min(owners[payer], owners[payee]) >= 0:
                owed.update({owners[payer]: -amount, owners[payee]: amount})

    board = table.board
    assert board.rounds == len(rounds)
    for standings, totals in ((board.chips, chips), (board.points, points), (board.match, match)):
        assert {each.player: each.total for each in standings} == dict(totals)
    assert len(table.payments()) == fewest([amount for amount in owed.values() if amount])
    for payer, payee, amount in table.payments():
        assert amount > 0 and min(payer, payee) >= 0
        owed.update({payer: amount, payee: -amount})
    assert not any(owed.values()), "the payments leave debts"


def fewest(balances):
    """A group whose balances cancel needs one payment fewer than it has people."""
    if not balances:
        return 0
    first, *others = balances
    return min(
        size + fewest([each for place, each in enumerate(others) if place not in group])
        for size in range(1, len(balances))
        for group in combinations(range(len(others)), size)
        if first + sum(others[place] for place in group) == 0
    )


def _history(logs, log):
    yield log
    while log.serial > 1:
        log = next(each for each in logs if log.opening.previous in each.digests)
        yield log
