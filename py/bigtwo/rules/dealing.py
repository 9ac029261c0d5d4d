"""From a shuffled deck to the hands, and from the hands to a round's first position."""

from collections.abc import Sequence

from bigtwo.rules.cards import (
    DIAMONDS,
    HAND_SIZE,
    MIN_PLAYERS,
    SEATS,
    TWO,
    card_set,
    hand_size,
    of_rank,
    ranks_in,
)
from bigtwo.rules.house import Rules
from bigtwo.rules.plays import ranking_of
from bigtwo.rules.position import Position


def deal_hands(
    rules: Rules, deck: Sequence[int], players: int = SEATS, last_winner: int | None = None
) -> tuple[int, ...]:
    """Deal the 52 cards of `deck` round the table. With three, the last one goes to the opener."""
    _check_players(players)
    dealt = deck[: players * hand_size(players)]
    hands = [card_set(dealt[seat::players]) for seat in range(players)]
    if players == 3:
        hands[opener(rules, hands, last_winner)] |= 1 << deck[-1]
    return tuple(hands)


def has_free_lead(rules: Rules, last_winner: int | None) -> bool:
    return rules.winner_leads and last_winner is not None


def opener(rules: Rules, hands: Sequence[int], last_winner: int | None = None) -> int:
    """The last winner where the rules say so, and otherwise the holder of the lowest card."""
    if rules.winner_leads and last_winner is not None:
        return last_winner
    return _holder(hands, ranking_of(rules).lowest(sum(hands)))


def is_dragon(hand: int) -> bool:
    return ranks_in(hand) == DIAMONDS and hand.bit_count() == HAND_SIZE


def best_dragon(rules: Rules, hands: Sequence[int]) -> int | None:
    """The seat with a dragon; of several, the one with the highest 2."""
    twos = sum(of_rank(hand, TWO) for hand in hands if is_dragon(hand))
    return _holder(hands, ranking_of(rules).highest(twos)) if twos else None


def first_position(rules: Rules, hands: Sequence[int], last_winner: int | None = None) -> Position:
    """Raises ValueError unless the hands could have been dealt."""
    players = len(hands)
    _check_players(players)
    sizes = tuple(hand.bit_count() for hand in hands)
    if sum(hands).bit_count() != sum(sizes):
        raise ValueError("a card is in two hands")
    if last_winner is not None and last_winner not in range(players):
        raise ValueError(f"last_winner must be a seat from 0 to {players - 1}")
    leader = opener(rules, hands, last_winner)
    position = Position.opening(rules, leader, has_free_lead(rules, last_winner), players)
    if sizes != position.counts:
        raise ValueError(f"the hands must have {position.counts} cards, not {sizes}")
    dragon = best_dragon(rules, hands) if rules.dragon else None
    return position if dragon is None else Position.won_by_dragon(rules, dragon, players)


def _check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= SEATS:
        raise ValueError(f"players must be {MIN_PLAYERS} to {SEATS}, not {players}")


def _holder(hands: Sequence[int], card: int) -> int:
    return next(seat for seat, hand in enumerate(hands) if hand >> card & 1)
