"""Deals and turns as short texts, for links and the player's record."""

from bigtwo.rules.cards import HAND_SIZE, NAMES, SEATS, card_set, cards_in, format_cards
from bigtwo.rules.replay import Round


def hands_text(hands: tuple[int, ...]) -> str:
    """26 hex digits: two bits for the holder of each card."""
    holders = sum(seat << 2 * card for seat, hand in enumerate(hands) for card in cards_in(hand))
    return f"{holders:026x}"


def read_hands(text: str) -> tuple[int, ...]:
    holders = int(text, 16)
    hands = tuple(
        card_set(card for card in range(len(NAMES)) if holders >> 2 * card & 3 == seat)
        for seat in range(SEATS)
    )
    if any(hand.bit_count() != HAND_SIZE for hand in hands):
        raise ValueError(f"each hand needs {HAND_SIZE} cards")
    return hands


def turns_text(played: Round) -> str:
    """Each turn's cards and a comma; a pass is the comma alone."""
    return "".join(format_cards(play.cards) + "," for _, play in played.position.history)


def after_cards(played: Round, cards: int) -> Round:
    """Raises ValueError unless the cards are a legal play."""
    play = played.position.ranking.play(cards)
    if play is None:
        raise ValueError("those cards are not a play")
    return played.after(play)


def replay(start: Round, turns: str) -> Round:
    """Raises ValueError at an illegal turn."""
    for turn in turns.split(",")[:-1]:
        start = after_cards(start, card_set(map(NAMES.index, turn.split())))
    return start


def free_leader(played: Round) -> int | None:
    """The seat that opened with whatever it liked, if the rules let one."""
    opening = played.rewound().position
    return None if opening.required else opening.turn
