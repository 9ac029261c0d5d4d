"""A card is rank * 4 + suit, and a set of cards is the int with those bits."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

RANKS: Final = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS: Final = "DCHS"
SUIT_SYMBOLS: Final = "♦♣♥♠"
NAMES: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)

MIN_PLAYERS: Final = 2
SEATS: Final = 4  # The most players, and the usual number.
HAND_SIZE: Final = 13  # With two or four players.
TWO: Final = 12  # The highest rank.
DECK: Final = (1 << 52) - 1
DIAMONDS: Final = DECK // 15

MAX_TEXT: Final = 1000
_SUIT_LETTERS: Final = str.maketrans(SUIT_SYMBOLS + "♢♧♡♤", SUITS * 2, "\ufe0e\ufe0f\u200b\ufeff")


def hand_size(players: int) -> int:
    """The cards dealt to each player. With three, the opener also takes the spare."""
    return 17 if players == 3 else HAND_SIZE


def cards_in(cards: int) -> list[int]:
    """The cards of a set, lowest first."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def card_set(cards: Iterable[int]) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


def of_rank(cards: int, rank: int) -> int:
    return cards & (15 << 4 * rank)


def of_suit(cards: int, suit: int) -> int:
    return cards & (DIAMONDS << suit)


def ranks_in(cards: int) -> int:
    """The diamond of each rank among the cards."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & DIAMONDS


def fours_in(cards: int) -> int:
    """The diamond of each rank that is there in all four suits."""
    return cards & cards >> 1 & cards >> 2 & cards >> 3 & DIAMONDS


def format_cards(cards: int) -> str:
    return " ".join(NAMES[card] for card in cards_in(cards))


def parse_cards(text: str) -> int:
    """Read cards as people type them: any case, commas, T for 10, suit symbols, either order."""
    if len(text) > MAX_TEXT:
        raise ValueError(f"cards are limited to {MAX_TEXT} characters")
    plain = unicodedata.normalize("NFKC", text).translate(_SUIT_LETTERS).upper()
    rank = r"(?:10|[2-9TJQKA])"
    cards = 0
    for word in re.findall(rf"{rank}\s?[DCHS]|[DCHS]{rank}|[^\s,;、]+", plain):
        name = "".join(word.split()).replace("T", "10")
        if name[0] in SUITS:
            name = name[1:] + name[0]
        if name not in NAMES:
            raise ValueError(f"{word!r} is not a card; write a rank and a suit, such as 10H")
        card = 1 << NAMES.index(name)
        if cards & card:
            raise ValueError(f"{name} is given twice")
        cards |= card
    return cards
