"""Splitting a hand into the fewest plays."""

from typing import Final

from bigtwo.ai.bits import at_least, rank_gauges, tally, total
from bigtwo.rules.plays import PASS, Kind, Play, Ranking, has_long_suit

_EACH_PLAY: Final = 1024
_LOWNESS: Final = 0x0123456789ABC  # A tally that falls from 12 for the threes to 0 for the twos.
_CROWD: Final = 24  # With more five-card hands than this, trying every two of them is slow.


class Planner:
    """The plays of one hand, and the best split of any part of it."""

    def __init__(self, hand: int, ranking: Ranking) -> None:
        self.ranking = ranking
        self.plays = ranking.plays(hand, every_flush=False)
        self._hand = hand
        self._fives = [play for play in self.plays if play.size == 5]

    def discard(self, cards: int) -> None:
        """Take cards out of the hand."""
        if has_long_suit(self._hand):  # Flushes that were left out may count now.
            self.plays = self.ranking.plays(self._hand ^ cards, every_flush=False)
        else:
            self.plays = [play for play in self.plays if not play.cards & cards]
        self._hand ^= cards
        if self._fives:
            self._fives = [play for play in self.plays if play.size == 5]

    def split(self, cards: int) -> list[Play]:
        """Some cards as the fewest plays; among equals, the split that strands fewest low cards."""
        five = self._best_five(cards, _within(self._fives, cards))[1] if self._fives else PASS
        if not five.size:
            return self._by_rank(cards)
        parts = self.split(cards ^ five.cards)
        parts.append(five)
        return parts

    def cost(self, cards: int) -> int:
        """What `split` makes as small as it can."""
        return self._best_five(cards, _within(self._fives, cards))[0]

    def _best_five(self, cards: int, fives: list[Play]) -> tuple[int, Play]:
        """The cost of the best split, and one of its five-card hands, or PASS if it has none."""
        least, best = self._cost_by_rank(cards), PASS
        crowded, room_for_two = len(fives) > _CROWD, total(tally(cards)) >= 10
        for index, five in enumerate(_distinct(fives) if crowded else fives):
            rest = cards ^ five.cards
            others = _within(fives if crowded else fives[:index], rest) if room_for_two else None
            cost = self._best_five(rest, others)[0] if others else self._cost_by_rank(rest)
            cost += _cost_of_five(five)
            if cost < least:
                least, best = cost, five
        return least, best

    def _by_rank(self, cards: int) -> list[Play]:
        parts, row = [], 0
        while cards:
            suits = cards & 15
            if not suits:
                cards, row = cards >> 4, row + 16
                continue
            # Four cards make two pairs; a triple that is not allowed, a pair and a single.
            if suits == 15:
                suits = 3
            play = self.ranking.sets[row + suits]
            while play is None:
                suits &= suits - 1
                play = self.ranking.sets[row + suits]
            parts.append(play)
            cards ^= suits
        return parts

    def _cost_by_rank(self, cards: int) -> int:
        gauges = rank_gauges(cards)
        held = at_least(1, gauges)
        lone = held ^ at_least(2, gauges)
        plays = total(held + at_least(4 if self.ranking.triples else 3, gauges))
        return _EACH_PLAY * plays + _lowness(held) + 2 * _lowness(lone)


def split(hand: int, ranking: Ranking) -> list[Play]:
    """A hand as the fewest plays: singles, pairs, triples, then five-card hands, each rising."""
    return sorted(Planner(hand, ranking).split(hand), key=lambda play: play.strength)


def _within(plays: list[Play], cards: int) -> list[Play]:
    return [play for play in plays if play.cards & cards == play.cards]


def _distinct(fives: list[Play]) -> list[Play]:
    """Every flush, but of other hands with the same ranks only the strongest."""
    kept: dict[int, Play] = {}
    for five in fives:
        suited = five.kind is Kind.FLUSH or five.kind is Kind.STRAIGHT_FLUSH
        kept[-five.cards if suited else tally(five.cards)] = five
    return list(kept.values())


def _lowness(ranks: int) -> int:
    return total((ranks << 4) - ranks & _LOWNESS)


def _cost_of_five(five: Play) -> int:
    return _EACH_PLAY + (9 * 64 - five.strength) // 24
