"""Cards on screen."""

import re
from collections.abc import Iterable
from functools import cache

from bigtwo.rules import Kind, Play, Ranking
from bigtwo.rules.cards import DECK, NAMES, RANKS, SUIT_SYMBOLS, SUITS, cards_in, of_rank
from bigtwo.ui.scene import Node, el, group
from bigtwo.ui.words.cards import card_names


@cache
def face(card: int) -> Node:
    return _face(card)


@cache
def two_way_face(card: int) -> Node:
    """With a second index, for those who sit opposite."""
    return _face(card, el("span.turned", el("b", RANKS[card // 4])))


def _face(card: int, more: Node | None = None) -> Node:
    rank = RANKS[card // 4]
    return el(f"span.card.{SUITS[card % 4]}.{rank}", el("b", rank), more, aria_hidden=True)


def suited(text: str) -> Node:
    """A text that names cards, with each suit in its colour."""
    html = re.sub(f"[{SUIT_SYMBOLS}]", lambda found: _suit(found[0]), group(text).html)
    return Node(html)


@cache
def _suit(symbol: str) -> str:
    return el(f"span.suit.{SUITS[SUIT_SYMBOLS.index(symbol)]}", symbol).html


def by_rank(cards: int, ranking: Ranking) -> list[int]:
    return sorted(cards_in(cards), key=ranking.power.__getitem__)


def laid_out(play: Play, ranking: Ranking) -> list[int]:
    """A play's cards as a person lays them down: runs in order, the larger set first."""
    cards = by_rank(play.cards, ranking)
    if play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        run = next(run for run, _ in ranking.runs if all(of_rank(play.cards, r) for r in run))
        return sorted(cards, key=lambda card: run.index(card // 4))
    return sorted(cards, key=lambda card: -of_rank(play.cards, card // 4).bit_count())


def row(cards: Iterable[int], look: str = "cards", dimmed: int = 0, marked: int = 0) -> Node:
    """Cards to look at, read out as one picture."""
    cards = list(cards)
    return el(
        f"span.{look}",
        (
            el(
                "span.slot",
                face(card),
                data_shown=NAMES[card],
                data_dim=bool(dimmed >> card & 1),
                data_mark=bool(marked >> card & 1),
            )
            for card in cards
        ),
        role="img" if cards else None,
        aria_label=card_names(card for card in cards if not dimmed >> card & 1) or None,
    )


def play_row(play: Play, ranking: Ranking) -> Node:
    return row(laid_out(play, ranking))


def twos() -> Node:
    """The game's emblem."""
    return el("div.twos", (el("span.slot", face(card)) for card in cards_in(of_rank(DECK, 12))))
