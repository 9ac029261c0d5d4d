"""The player's own arrangement of their cards: the order, and which are picked."""

from contextlib import suppress
from itertools import pairwise
from typing import Final

from bigtwo.ai.plan import split
from bigtwo.rules import Ranking
from bigtwo.rules.cards import NAMES, card_set
from bigtwo.storage.store import Store
from bigtwo.ui.cards import by_rank, laid_out

ONE_ROW: Final = 7  # On a phone, more cards than this take two rows.


class Hand:
    def __init__(self, store: Store, key: str) -> None:
        """With an empty `key`, nothing is stored."""
        self._store = store
        self._key = key
        self._deal = self._sort = ""
        self.order: list[int] = []
        self.selected = 0
        self.picked = 0  # The selection, if it was made card by card.
        self.joined = 0  # Cards that make a play with the next one, when sorted by plan.

    def follow(self, deal: str, cards: int, ranking: Ranking, sort: str) -> None:
        """Keep to the cards held in the deal of this name."""
        held = card_set(self.order)
        if deal != self._deal or cards & ~held:
            self._deal = deal
            self.selected = self.picked = 0
            self._arrange(cards, ranking, sort)
            self._recall(cards)
        elif cards != held:
            if self._splits_a_group(cards):
                self._arrange(cards, ranking, "plan")
            self.order = [card for card in self.order if cards >> card & 1]
            self.joined &= cards
            self.select(self.selected & cards)

    @property
    def first_row(self) -> int:
        """How many cards go in the upper of two rows: about half, but never part of a group."""
        order, count = self.order, len(self.order)
        longest = max(ONE_ROW, count // 2 + 2)

        def faults(end: int) -> tuple[bool, bool, bool, int]:
            left, right = order[end - 1], order[end]
            splits = self.joined >> left & 1 if self.joined else left // 4 == right // 4
            splits_suit = self._sort == "suit" and left % 4 == right % 4
            return bool(splits), max(end, count - end) > longest, splits_suit, abs(count - 2 * end)

        return count if count <= ONE_ROW else min(range(1, count), key=faults)

    def sort(self, ranking: Ranking, sort: str) -> None:
        self._arrange(card_set(self.order), ranking, sort)
        self._remember()

    def move(self, card: int, target: int) -> None:
        """Put a card where another lies, unless that one has just left the hand."""
        if target not in self.order:
            return
        place = self.order.index(target)
        self.order.remove(card)
        self.order.insert(place, card)
        self.joined = 0
        self._remember()

    def toggle(self, card: int) -> None:
        self.select(self.selected ^ 1 << card)
        self.picked = self.selected

    def select(self, cards: int) -> None:
        self.selected = cards
        self.picked = self.picked if cards & self.picked == self.picked else 0
        self._remember()

    def _splits_a_group(self, kept: int) -> bool:
        return any(
            self.joined >> card & 1 and kept >> card & 1 != kept >> right & 1
            for card, right in pairwise(self.order)
        )

    def _arrange(self, cards: int, ranking: Ranking, sort: str) -> None:
        self.order, self.joined, self._sort = by_rank(cards, ranking), 0, sort
        if sort == "suit":
            self.order.sort(key=lambda card: ranking.power[card] % 4)
        elif sort == "plan":
            plays = sorted(split(cards, ranking), key=lambda play: (-play.size, play.strength))
            groups = [laid_out(play, ranking) for play in plays]
            self.order = [card for cards in groups for card in cards]
            self.joined = card_set(card for cards in groups for card in cards[:-1])

    def _remember(self) -> None:
        if self._key:
            order = " ".join(NAMES[card] for card in self.order)
            self._store.set(self._key, f"{self._deal},{order},{self.selected},{self.joined}")

    def _recall(self, cards: int) -> None:
        with suppress(ValueError):
            deal, names, selected, joined = (self._store.get(self._key) or "").split(",")
            order = [card for card in map(NAMES.index, names.split()) if cards >> card & 1]
            if deal == self._deal and sorted(order) == sorted(self.order):
                self.order, self.selected, self.joined = order, int(selected) & cards, int(joined)
