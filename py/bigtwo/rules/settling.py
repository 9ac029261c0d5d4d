"""`settle`: a round's score from a caller's own account of its end, which is checked first."""

from collections.abc import Sequence
from numbers import Real

from bigtwo.rules.arguments import cards_of, ordered, whole_number
from bigtwo.rules.cards import HAND_SIZE, MIN_PLAYERS, SEATS, format_cards, hand_size
from bigtwo.rules.dealing import best_dragon, is_dragon
from bigtwo.rules.house import Rules
from bigtwo.rules.plays import Play, ranking_of
from bigtwo.rules.scoring import Ending, score_changes


def settle(
    rules: Rules | str,
    cards_left: Sequence[int | str | Sequence[str]],
    last_play: str | Play | Sequence[str] | None = None,
    at_fault: int | None = None,
    dragon: int | None = None,
) -> tuple[int, ...]:
    """The change in each seat's score: points taken, or chips won and paid.

    `cards_left` has a count or the cards for each player. `at_fault` and `dragon` are seats.
    An impossible ending raises ValueError.
    """
    rules = Rules.of(rules)
    counts, hands = _read_hands(cards_left)
    last = 0 if last_play is None else _read_last_play(rules, last_play)
    _check_apart([*hands, last])
    if dragon is not None:
        winner = whole_number("dragon", dragon, 0, len(counts) - 1)
        _check_dragon(rules, counts, hands, winner)
        counts[winner] = hands[winner] = last = 0
    if counts.count(0) != 1:
        raise ValueError("cards_left must have exactly one empty hand, the winner's")
    if at_fault is not None:
        at_fault = whole_number("at_fault", at_fault, 0, len(counts) - 1)
        if dragon is not None:
            raise ValueError("at_fault cannot go with dragon, which wins before anyone plays")
        if not counts[at_fault]:
            raise ValueError(f"at_fault must be a loser, and seat {at_fault} won")
    if rules.doublings:
        if counts != [hand.bit_count() for hand in hands]:
            raise ValueError(
                "these rules double for cards held: give cards_left as cards, not counts"
            )
        if not last and dragon is None:
            raise ValueError("these rules can double for the winner's last play: give last_play")
    ending = Ending(tuple(counts), tuple(hands), last, at_fault, dragon is not None)
    return score_changes(rules, ending)


def _read_hands(cards_left: object) -> tuple[list[int], list[int]]:
    """Each seat's count, and its cards where they are given."""
    entries = ordered("cards_left", cards_left, "a list with a count or the cards for each player")
    players = len(entries)
    if not MIN_PLAYERS <= players <= SEATS:
        raise ValueError(f"cards_left must have {MIN_PLAYERS} to {SEATS} players, not {players}")
    most = hand_size(players)
    counts, hands = [], []
    for seat, entry in enumerate(entries):
        name = f"cards_left[{seat}]"
        is_count = isinstance(entry, Real) or (isinstance(entry, str) and entry.strip().isdigit())
        hand = 0 if is_count else cards_of(name, entry)
        count = entry if is_count else hand.bit_count()
        counts.append(whole_number(f"with {players} players, the count in {name}", count, 0, most))
        hands.append(hand)
    return counts, hands


def _read_last_play(rules: Rules, value: object) -> int:
    cards = value.cards if isinstance(value, Play) else cards_of("last_play", value)
    if ranking_of(rules).play(cards) is None:
        raise ValueError(f"last_play ({format_cards(cards)}) is not a play under these rules")
    return cards


def _check_apart(groups: list[int]) -> None:
    seen = 0
    for cards in groups:
        if twice := seen & cards:
            raise ValueError(f"{format_cards(twice)} is given twice in cards_left and last_play")
        seen |= cards


def _check_dragon(rules: Rules, counts: list[int], hands: list[int], winner: int) -> None:
    if len(counts) == 3:
        raise ValueError("there is no dragon with three players")
    for seat, count in enumerate(counts):
        if count != HAND_SIZE and (seat != winner or count):
            raise ValueError(f"a dragon wins at once, so cards_left[{seat}] must be a full hand")
    if hands[winner] and not is_dragon(hands[winner]):
        raise ValueError(f"cards_left[{winner}] is no dragon, which has one card of every rank")
    if hands[winner] and (best := best_dragon(rules, hands)) != winner:
        raise ValueError(f"dragon must be seat {best}, whose dragon has the higher 2")
