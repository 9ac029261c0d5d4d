"""Deals and turns as short texts, for links and the player's record."""

import re

from bigtwo.rules.cards import DECK, NAMES, SEATS, card_set, cards_in
from bigtwo.rules.replay import Round


def hands_text(hands: tuple[int, ...]) -> str:
    """26 hex digits: two bits for the holder of each card. Cards left out go to the fourth seat."""
    holders = sum(seat << 2 * card for seat, hand in enumerate(hands) for card in cards_in(hand))
    left_out = sum(3 << 2 * card for card in cards_in(DECK - sum(hands)))
    return f"{holders + left_out:026x}"


def read_hands(text: str) -> tuple[int, ...]:
    """The hands up to the first empty one. `Round.start` checks their sizes."""
    holders = int(text, 16)
    hands = tuple(
        card_set(card for card in range(len(NAMES)) if holders >> 2 * card & 3 == seat)
        for seat in range(SEATS)
    )
    return hands[: hands.index(0)] if 0 in hands else hands


def turns_text(played: Round) -> str:
    """Each turn's cards and a comma; a pass is the comma alone."""
    plays = (cards_in(play.cards) for _, play in played.position.history)
    return "".join("".join(NAMES[card] for card in cards) + "," for cards in plays)


def after_cards(played: Round, cards: int) -> Round:
    """Raises ValueError unless the cards are a legal play."""
    play = played.position.ranking.play(cards)
    if play is None:
        raise ValueError("those cards are not a play")
    return played.after(play)


def replay(start: Round, turns: str) -> Round:
    """Raises ValueError at an illegal turn."""
    for turn in turns.split(",")[:-1]:
        start = after_cards(start, card_set(map(NAMES.index, re.findall(r"1?\S\S?", turn))))
    return start


def free_leader(played: Round) -> int | None:
    """The seat that opened with whatever it liked, if the rules let one."""
    position = played.rewound().position
    return position.turn if position.free_lead and not position.dragon else None
