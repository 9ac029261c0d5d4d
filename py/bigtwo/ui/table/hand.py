"""The player's own arrangement of their cards: the order, and which are picked."""

from contextlib import suppress

from bigtwo.ai.plan import split
from bigtwo.rules import Ranking
from bigtwo.rules.cards import NAMES, card_set
from bigtwo.storage.store import Store
from bigtwo.ui.cards import by_rank, laid_out


class Hand:
    def __init__(self, store: Store, key: str) -> None:
        """With an empty `key`, nothing is stored."""
        self._store = store
        self._key = key
        self._deal = ""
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
            neighbours = zip(self.order, self.order[1:], strict=False)
            self.joined &= card_set(card for card, right in neighbours if cards >> right & 1)
            self.order = [card for card in self.order if cards >> card & 1]
            self.select(self.selected & cards)

    def sort(self, ranking: Ranking, sort: str) -> None:
        self._arrange(card_set(self.order), ranking, sort)
        self._remember()

    def move(self, card: int, target: int) -> None:
        """Put a card where another lies."""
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

    def _arrange(self, cards: int, ranking: Ranking, sort: str) -> None:
        self.order, self.joined = by_rank(cards, ranking), 0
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
