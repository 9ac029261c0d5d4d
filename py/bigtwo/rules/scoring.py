"""What a round costs, with the arithmetic that leads to it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bigtwo.rules.cards import HAND_SIZE, SEATS, TWO, fours_in, hand_size, of_rank
from bigtwo.rules.house import PAIRWISE, Rules
from bigtwo.rules.plays import PASS, Kind, ranking_of


class Ending(NamedTuple):
    """How a round ended: all that its score depends on, besides the rules."""

    counts: tuple[int, ...]  # The winner's is 0, even with a dragon.
    hands: tuple[int, ...] = ()  # The cards left. Only the doublings need them.
    last_play: int = 0  # Its cards.
    at_fault: int | None = None  # Who broke the last-card rule, and pays for the others.
    dragon: bool = False

    @property
    def winner(self) -> int:
        return self.counts.index(0)


class Doubling(StrEnum):
    """Why a cost doubles."""

    TWO_HELD = "two-held"  # Once for each.
    FOUR_OF_A_KIND_HELD = "four-of-a-kind-held"
    STRAIGHT_FLUSH_HELD = "straight-flush-held"
    BOMB_LAST = "bomb-last"
    TWO_LAST = "two-last"


class Cost(NamedTuple):
    cards: int
    multiplier: int  # What each card costs in a hand of this size.
    doublings: tuple[Doubling, ...] = ()

    @property
    def total(self) -> int:
        return self.cards * self.multiplier << len(self.doublings)


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int


class Settlement(NamedTuple):
    """A round's score, step by step. All but the payments are by seat."""

    costs: tuple[Cost, ...]
    payments: tuple[Payment, ...]  # In chips, before any fault. There are none for points.
    taken_over: tuple[int, ...]  # The loss that the player at fault then bears for each seat.
    changes: tuple[int, ...]


def multiplier(rules: Rules, cards_left: int, players: int = SEATS) -> int:
    """What each card costs in a hand of this size, before any doubling."""
    count = cards_left - (hand_size(players) - HAND_SIZE)  # Larger hands rise that much later.
    double, triple, quadruple = rules.cost_steps
    if 0 < quadruple <= count:
        return 4
    if 0 < triple <= count:
        return 3
    return 2 if 0 < double <= count else 1


def penalty(rules: Rules, cards_left: int, players: int = SEATS) -> int:
    """What a hand of this size costs, before any doubling."""
    return cards_left * multiplier(rules, cards_left, players)


def bands(rules: Rules, players: int = SEATS) -> list[tuple[int, int]]:
    """(from this many cards, the cost of each), lowest first."""
    starts: dict[int, int] = {}
    for count in range(1, hand_size(players) + 1):
        starts.setdefault(multiplier(rules, count, players), count)
    return [(count, each) for each, count in starts.items()]


def held_doublings(rules: Rules, hand: int) -> list[Doubling]:
    """The doublings for being left with these cards."""
    if not rules.doublings:
        return []
    found = [Doubling.TWO_HELD] * of_rank(hand, TWO).bit_count()
    if fours_in(hand):
        found.append(Doubling.FOUR_OF_A_KIND_HELD)
    if ranking_of(rules).has_straight_flush(hand):
        found.append(Doubling.STRAIGHT_FLUSH_HELD)
    return found


def last_play_doublings(rules: Rules, cards: int) -> list[Doubling]:
    """The doublings of every loser's cost for going out with these cards."""
    if not rules.doublings:
        return []
    play = ranking_of(rules).play(cards) or PASS
    found = [Doubling.BOMB_LAST] if play.kind >= Kind.FOUR_OF_A_KIND else []
    if play.top // 4 == TWO:
        found.append(Doubling.TWO_LAST)
    return found


def score_changes(rules: Rules, ending: Ending) -> tuple[int, ...]:
    """The change in each seat's score: points taken, or chips won and paid."""
    return settlement(rules, ending).changes


def settlement(rules: Rules, ending: Ending) -> Settlement:
    costs = _costs(rules, ending)
    totals = [cost.total for cost in costs]
    payments = _payments(rules, totals)
    changes = _net(payments, len(totals)) if rules.chips else totals
    taken_over = [0] * len(totals)
    at_fault = ending.at_fault
    if at_fault is not None:
        worse = -1 if rules.chips else 1
        for seat in range(len(changes)):
            if seat != at_fault and changes[seat] * worse > 0:
                taken_over[seat] = abs(changes[seat])
                changes[at_fault] += changes[seat]
                changes[seat] = 0
    return Settlement(tuple(costs), tuple(payments), tuple(taken_over), tuple(changes))


def _costs(rules: Rules, ending: Ending) -> list[Cost]:
    if rules.doublings and not ending.hands:
        raise ValueError("these rules double for cards held, so they need the cards, not counts")
    players = len(ending.counts)
    hands = ending.hands or (0,) * players
    shared = last_play_doublings(rules, ending.last_play)
    costs = []
    for count, hand in zip(ending.counts, hands, strict=True):
        doublings = held_doublings(rules, hand) + shared if count else []
        costs.append(Cost(count, multiplier(rules, count, players), tuple(doublings)))
    return costs


def _payments(rules: Rules, costs: list[int]) -> list[Payment]:
    if not rules.chips:
        return []
    seats = list(range(len(costs)))
    payees = seats if rules.chips == PAIRWISE else [costs.index(0)]
    return [
        Payment(payer, payee, costs[payer] - costs[payee])
        for payer in seats
        for payee in payees
        if costs[payer] > costs[payee]
    ]


def _net(payments: Sequence[Payment], players: int) -> list[int]:
    changes = [0] * players
    for payer, payee, amount in payments:
        changes[payer] -= amount
        changes[payee] += amount
    return changes
