"""A match's totals, its end, and settling up."""

from collections.abc import Sequence
from typing import Final

from bigtwo.rules.house import Rules
from bigtwo.rules.scoring import Payment

MAX_SEARCHED: Final = 12  # The search for the fewest payments doubles with each person.


def add_scores(scores: Sequence[int], changes: Sequence[int]) -> tuple[int, ...]:
    return tuple(score + change for score, change in zip(scores, changes, strict=True))


def leaders(rules: Rules, scores: Sequence[int]) -> list[int]:
    """The seats with the most chips, or the fewest points."""
    best = max(scores) if rules.chips else min(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


def limit_reached(rules: Rules, scores: Sequence[int], rounds_played: int) -> bool:
    """Whether the match has run its length, so that only a tie keeps it going."""
    return 0 < rules.rounds <= rounds_played if rules.chips else max(scores) >= rules.target


def match_winner(rules: Rules, scores: Sequence[int], rounds_played: int) -> int | None:
    """The seat that has won the match, or None while it goes on, as it does through a tie."""
    ahead = leaders(rules, scores)
    return ahead[0] if len(ahead) == 1 and limit_reached(rules, scores, rounds_played) else None


def fewest_payments(balances: Sequence[int]) -> list[Payment]:
    """Payments that cancel what each person has won or lost, between their places in the list.

    With more than MAX_SEARCHED people to settle, they are only fewer than the people.
    """
    if sum(balances):
        raise ValueError("balances must add up to 0")
    people = [person for person, balance in enumerate(balances) if balance]
    groups = _most_groups(people, balances) if len(people) <= MAX_SEARCHED else [people]
    payments = []
    for group in groups:
        left = {person: balances[person] for person in group}
        while any(left.values()):
            payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            amount = min(-left[payer], left[payee])
            payments.append(Payment(payer, payee, amount))
            left[payer] += amount
            left[payee] -= amount
    return sorted(payments)


def _most_groups(people: list[int], balances: Sequence[int]) -> list[list[int]]:
    """The most groups that can each settle among themselves: every group saves one payment."""
    sums = [0]  # Of each subset of the people, at the index that has their bits.
    for person in people:
        sums += [total + balances[person] for total in sums]
    best: dict[int, list[int]] = {0: []}
    for subset, total in enumerate(sums):
        if subset and not total:
            part = max((part for part in best if part & subset == part), key=lambda p: len(best[p]))
            best[subset] = [*best[part], subset ^ part]
    return [
        [person for bit, person in enumerate(people) if group >> bit & 1]
        for group in best[len(sums) - 1]
    ]
