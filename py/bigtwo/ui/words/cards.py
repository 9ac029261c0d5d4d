"""Names of cards and plays, and why a play is refused."""

from collections.abc import Iterable
from dataclasses import replace

from bigtwo.rules import Kind, Play, Refusal, View
from bigtwo.rules.cards import RANKS, SUIT_SYMBOLS
from bigtwo.rules.house import Flushes
from bigtwo.rules.plays import ranking_of
from bigtwo.ui.words import Phrase, listed

SUITS = (
    Phrase("diamonds", "階磚"),
    Phrase("clubs", "梅花"),
    Phrase("hearts", "紅心"),
    Phrase("spades", "葵扇"),
)
FACES = {
    "J": Phrase("jack", "J"),
    "Q": Phrase("queen", "Q"),
    "K": Phrase("king", "K"),
    "A": Phrase("ace", "A"),
}
CARD = Phrase("{rank} of {suit}", "{suit}{rank}")
CARDS = Phrase("{n} card|{n} cards", "{n} 張")

KINDS = {
    Kind.PASS: Phrase("pass", "過牌"),
    Kind.SINGLE: Phrase("single", "單張"),
    Kind.PAIR: Phrase("pair", "一對"),
    Kind.TRIPLE: Phrase("triple", "三條"),
    Kind.STRAIGHT: Phrase("straight", "蛇"),
    Kind.FLUSH: Phrase("flush", "同花"),
    Kind.FULL_HOUSE: Phrase("full house", "夫佬"),
    Kind.FOUR_OF_A_KIND: Phrase("four of a kind", "四條"),
    Kind.STRAIGHT_FLUSH: Phrase("straight flush", "同花順"),
}
PLAYS = {
    Kind.PASS: KINDS[Kind.PASS],
    Kind.SINGLE: Phrase("{card}", "{card}"),
    Kind.PAIR: Phrase("pair of {rank}s", "一對 {rank}"),
    Kind.TRIPLE: Phrase("three {rank}s", "三條 {rank}"),
    Kind.STRAIGHT: Phrase("straight, {card} high", "蛇（{card} 大）"),
    Kind.FLUSH: Phrase("flush, {card} high", "同花（{card} 大）"),
    Kind.FULL_HOUSE: Phrase("full house, {rank}s", "{rank} 夫佬"),
    Kind.FOUR_OF_A_KIND: Phrase("four {rank}s", "四條 {rank}"),
    Kind.STRAIGHT_FLUSH: Phrase("straight flush, {card} high", "同花順（{card} 大）"),
}

NOT_A_PLAY = Phrase("These cards make no play", "這些牌不成牌型")
NOT_A_SET = Phrase("{n} cards must share a rank", "{n} 張牌要同一點數")
FOUR_CARDS = Phrase("Four cards are never a play", "四張牌不能出")
TOO_MANY = Phrase("Five cards at most", "最多出五張")
NO_TRIPLES = Phrase("No triples in these rules", "這套規則不能出三條")
NO_FLUSHES = Phrase("No flushes in these rules", "這套規則不計同花")
MUST_INCLUDE = Phrase("Must include {card}", "必須包括 {card}")
NEEDS_SIZE = Phrase("Needs a single card|Needs {n} cards", "要出 {n} 張")
NEEDS_HIGHER = Phrase("Needs a higher {kind}", "要出更大的{kind}")
NEEDS_KIND = Phrase("Needs a {kind} or better", "要出{kind}或更大的牌型")
PLAIN_REFUSALS = {
    Refusal.ROUND_OVER: Phrase("The round is over", "這局已經結束"),
    Refusal.NOT_YOUR_TURN: Phrase("Wait for your turn", "未輪到你"),
    Refusal.NOT_HELD: Phrase("You do not hold these cards", "你沒有這些牌"),
    Refusal.MUST_LEAD: Phrase("You lead, so you cannot pass", "由你先出，不能過牌"),
    Refusal.MUST_BEAT: Phrase(
        "Next player has one card: you must beat this", "下家只剩一張：你必須頂大"
    ),
    Refusal.MUST_PLAY_HIGHEST: Phrase(
        "Next player has one card: play your highest", "下家只剩一張：要出最大的單張"
    ),
}


def card_symbol(card: int) -> str:
    return RANKS[card // 4] + SUIT_SYMBOLS[card % 4]


def _rank_name(rank: str) -> str:
    return FACES[rank]() if rank in FACES else rank


def card_name(card: int) -> str:
    return CARD(rank=_rank_name(RANKS[card // 4]), suit=SUITS[card % 4]())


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
    if refusal is Refusal.MUST_OPEN:
        return MUST_INCLUDE(card=card_symbol(position.ranking.lowest_card))
    if refusal is Refusal.WRONG_SIZE:
        return NEEDS_SIZE(n=position.pile.size)
    if refusal is Refusal.TOO_LOW:
        play = position.ranking.play(cards)
        phrase = NEEDS_HIGHER if play and play.kind == position.pile.kind else NEEDS_KIND
        return phrase(kind=KINDS[position.pile.kind]())
    if refusal is Refusal.NOT_A_PLAY:
        return _why_no_play(view, cards)
    return PLAIN_REFUSALS[refusal]()


def _why_no_play(view: View, cards: int) -> str:
    size = cards.bit_count()
    if ranking_of(replace(view.rules, triples=True, flushes=Flushes.BY_SUIT)).play(cards):
        return NO_TRIPLES() if size == 3 else NO_FLUSHES()
    if size <= 3:
        return NOT_A_SET(n=size)
    return {4: FOUR_CARDS, 5: NOT_A_PLAY}.get(size, TOO_MANY)()
