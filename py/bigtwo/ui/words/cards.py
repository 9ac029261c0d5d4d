"""Names of cards and plays, and why a play is refused."""

from collections.abc import Iterable
from dataclasses import replace

from bigtwo.rules import Kind, Play, Refusal, View
from bigtwo.rules.cards import RANKS, SUIT_SYMBOLS, cards_in
from bigtwo.rules.house import Flushes
from bigtwo.rules.plays import ranking_of
from bigtwo.ui.language import Phrase, _, listed, ngettext

SUITS = (
    Phrase("diamonds"),
    Phrase("clubs"),
    Phrase("hearts"),
    Phrase("spades"),
)
FACES = {
    "J": Phrase("jack"),
    "Q": Phrase("queen"),
    "K": Phrase("king"),
    "A": Phrase("ace"),
}
KINDS = {
    Kind.PASS: Phrase("pass"),
    Kind.SINGLE: Phrase("single"),
    Kind.PAIR: Phrase("pair"),
    Kind.TRIPLE: Phrase("triple"),
    Kind.STRAIGHT: Phrase("straight"),
    Kind.FLUSH: Phrase("flush"),
    Kind.FULL_HOUSE: Phrase("full house"),
    Kind.FOUR_OF_A_KIND: Phrase("four of a kind"),
    Kind.STRAIGHT_FLUSH: Phrase("straight flush"),
}
PLAYS = {
    Kind.PASS: KINDS[Kind.PASS],
    Kind.SINGLE: Phrase("{card}"),
    Kind.PAIR: Phrase("pair of {rank}s"),
    Kind.TRIPLE: Phrase("three {rank}s"),
    Kind.STRAIGHT: Phrase("straight, {card} high"),
    Kind.FLUSH: Phrase("flush, {card} high"),
    Kind.FULL_HOUSE: Phrase("full house, {rank}s"),
    Kind.FOUR_OF_A_KIND: Phrase("four {rank}s"),
    Kind.STRAIGHT_FLUSH: Phrase("straight flush, {card} high"),
}
PLAIN_REFUSALS = {
    Refusal.ROUND_OVER: Phrase("The round is over"),
    Refusal.NOT_YOUR_TURN: Phrase("Wait for your turn"),
    Refusal.NOT_HELD: Phrase("You do not hold these cards"),
    Refusal.MUST_LEAD: Phrase("You lead, so you cannot pass"),
    Refusal.MUST_BEAT: Phrase("Next player has one card: you must beat this"),
    Refusal.MUST_PLAY_HIGHEST: Phrase("Next player has one card: play your highest"),
}


def card_symbol(card: int) -> str:
    return RANKS[card // 4] + SUIT_SYMBOLS[card % 4]


def _rank_name(rank: str) -> str:
    return FACES[rank]() if rank in FACES else rank


def card_name(card: int) -> str:
    return _("{rank} of {suit}", rank=_rank_name(RANKS[card // 4]), suit=SUITS[card % 4]())


def card_names(cards: Iterable[int]) -> str:
    return listed(map(card_name, cards))


def read_aloud(text: str) -> str:
    """A text with its cards in words, since voices stumble on suit symbols."""
    for card in range(52):
        text = text.replace(card_symbol(card), card_name(card))
    return text


def play_name(play: Play, spoken: bool = False) -> str:
    card = card_name(play.top) if spoken else card_symbol(play.top)
    return PLAYS[play.kind](card=card, rank=_rank_name(RANKS[play.top // 4]))


def refusal_text(view: View, cards: int, refusal: Refusal) -> str:
    position = view.position
    if refusal in (Refusal.MUST_OPEN, Refusal.MUST_OPEN_LOWEST):
        return _("Must include {card}", card=card_symbol(cards_in(view.required)[0]))
    if refusal is Refusal.WRONG_KIND:
        return _("Needs a higher {kind}", kind=KINDS[position.pile.kind]())
    if refusal is Refusal.WRONG_SIZE:
        return ngettext("Needs a single card", "Needs {n} cards", n=position.pile.size)
    if refusal is Refusal.TOO_LOW:
        play = position.ranking.play(cards)
        phrase = (
            Phrase("Needs a higher {kind}")
            if play and play.kind == position.pile.kind
            else Phrase("Needs a {kind} or better")
        )
        return phrase(kind=KINDS[position.pile.kind]())
    if refusal is Refusal.NOT_A_PLAY:
        return _why_no_play(view, cards)
    return PLAIN_REFUSALS[refusal]()


def _why_no_play(view: View, cards: int) -> str:
    size = cards.bit_count()
    if ranking_of(replace(view.rules, triples=True, flushes=Flushes.BY_SUIT)).play(cards):
        return _("No triples in these rules") if size == 3 else _("No flushes in these rules")
    if size <= 3:
        return _("{n} cards must share a rank", n=size)
    return {4: Phrase("Four cards are never a play"), 5: Phrase("These cards make no play")}.get(
        size, Phrase("Five cards at most")
    )()
