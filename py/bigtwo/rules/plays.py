"""What counts as a play, and which play beats which."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import combinations, product
from typing import Final

from bigtwo.rules.cards import (
    SUITS,
    TWO,
    card_set,
    cards_in,
    format_cards,
    fours_in,
    of_rank,
    of_suit,
    ranks_in,
)
from bigtwo.rules.house import Flushes, Rules, Straights, SuitOrder


class Kind(IntEnum):
    PASS = 0
    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


@dataclass(frozen=True, slots=True)
class Play:
    cards: int
    size: int
    kind: Kind
    top: int  # The card that decides among plays of this kind.
    strength: int  # Higher beats lower, within a size.

    def __str__(self) -> str:
        return format_cards(self.cards) or "pass"

    def __repr__(self) -> str:
        return f"<Play {self}>"


PASS: Final = Play(0, 0, Kind.PASS, -1, 0)

# A run is its ranks as they are laid out, and the rank that decides a tie.
Run = tuple[tuple[int, ...], int]
_LONG_SUIT: Final = 9  # From here a suit holds over a hundred flushes.
_A2345: Final = (11, 12, 0, 1, 2)
_23456: Final = (12, 0, 1, 2, 3)
_JQKA2: Final = (8, 9, 10, 11, 12)
_PLAIN: Final[tuple[Run, ...]] = tuple((tuple(range(low, low + 5)), low + 4) for low in range(8))
RUNS: Final[dict[Straights, tuple[Run, ...]]] = {
    Straights.LOW_WRAPS: ((_A2345, 2), (_23456, 3), *_PLAIN),
    Straights.TWO_ON_TOP: (*_PLAIN, (_JQKA2, TWO)),
    Straights.SPLIT_WRAPS: ((_A2345, 2), *_PLAIN, (_23456, TWO)),
    Straights.HIGH_WRAPS: (*_PLAIN, (_23456, TWO), (_A2345, TWO)),
    Straights.BOTH_ENDS: ((_A2345, 2), (_23456, 3), *_PLAIN, (_JQKA2, TWO)),
    Straights.NO_TWOS: _PLAIN,
}


class Ranking:
    """The plays that one set of house rules allows, and their order."""

    def __init__(
        self,
        suits: SuitOrder,
        straights: Straights,
        flushes: Flushes,
        triples: bool,
        bombs: bool,
        same_kind: bool,
    ) -> None:
        self.runs = RUNS[straights]
        self.flushes = flushes
        self.triples = triples
        self.bombs = bombs
        self.same_kind = same_kind
        # Each card's place among the 52, under this order of suits.
        self.power = tuple(card // 4 * 4 + suits.index(SUITS[card % 4]) for card in range(52))
        self.lowest_card = self.power.index(0)
        # For each card, the set of cards that beat it.
        rising = sorted(range(52), key=self.power.__getitem__)
        self.above = tuple(card_set(rising[place + 1 :]) for place in self.power)
        self._run_places = {tuple(sorted(run)): place for place, (run, _) in enumerate(self.runs)}
        self._known = {0: PASS}
        # The single, pair or triple that some cards of one rank make, at 16 * rank + their suits.
        self.sets = [self.play(index % 16 << index // 16 * 4) for index in range(13 * 16)]
        self._run_cards = [card_set(4 * rank for rank in run) for run, _ in self.runs]
        suited = [self.play(cards << suit) for cards in self._run_cards for suit in range(4)]
        self.straight_flushes = [play for play in suited if play is not None]

    def play(self, cards: int) -> Play | None:
        """The play that these cards make, if any. No cards make a pass."""
        play = self._known.get(cards)
        if play is None:
            play = self._classify(cards)
            if play is not None:
                self._known[cards] = play
        return play

    def beats(self, play: Play, pile: Play) -> bool:
        if play.strength <= pile.strength:
            return False
        matches = play.kind is pile.kind if self.same_kind else play.size == pile.size
        return matches or self.is_bomb(play)

    def is_bomb(self, play: Play) -> bool:
        return self.bombs and play.kind >= Kind.FOUR_OF_A_KIND

    def lowest(self, cards: int) -> int:
        return min(cards_in(cards), key=self.power.__getitem__)

    def highest(self, cards: int) -> int:
        return max(cards_in(cards), key=self.power.__getitem__)

    def has_straight_flush(self, hand: int) -> bool:
        return any(hand & play.cards == play.cards for play in self.straight_flushes)

    def has_bomb(self, hand: int) -> bool:
        if not self.bombs or hand.bit_count() < 5:
            return False
        return fours_in(hand) != 0 or self.has_straight_flush(hand)

    def place_of_run(self, straight: Play) -> int:
        """Where a straight's ranks stand in `runs`."""
        return straight.strength % 64 // 4

    def plays(self, hand: int, size: int = 0, every_flush: bool = True) -> list[Play]:
        """Each play in a hand once, weakest first; given a size, only plays of that size.

        Without `every_flush`, a very long suit gives only a few flushes for each top card.
        """
        found: list[Play] = []
        for count in (size,) if size else (1, 2, 3, 5):
            found += self._fives(hand, every_flush) if count == 5 else self._sets(hand, count)
        return sorted(found, key=_order)

    def _sets(self, hand: int, size: int) -> list[Play]:
        found = []
        for rank in range(13):
            held = suits = hand >> 4 * rank & 15
            while suits:
                play = self.sets[16 * rank + suits]
                if play is not None and play.size == size:
                    found.append(play)
                suits = suits - 1 & held
        return found

    def _fives(self, hand: int, every_flush: bool) -> list[Play]:
        shapes: list[int] = []
        for suit in range(0 if self.flushes is Flushes.NONE else 4):
            suited = of_suit(hand, suit)
            if suited.bit_count() >= _LONG_SUIT and not every_flush:
                shapes += _some_flushes(_bits(suited))
            elif suited.bit_count() >= 5:
                shapes += _subsets(suited, 5)
        ranks = ranks_in(hand)
        for run in self._run_cards:
            if ranks & run == run:
                choices = [_bits(hand & 15 << card) for card in cards_in(run)]
                shapes += map(sum, product(*choices))
        for rank in range(13):
            group = of_rank(hand, rank)
            if group & group - 1 and group.bit_count() >= 3:
                pairs = self._sets(hand ^ group, 2)
                shapes += [three | two.cards for three in _subsets(group, 3) for two in pairs]
                shapes += [
                    four | card for four in _subsets(group, 4) for card in _bits(hand ^ four)
                ]
        return [play for cards in set(shapes) if (play := self.play(cards)) is not None]

    def _classify(self, cards: int) -> Play | None:
        held = sorted(cards_in(cards), key=self.power.__getitem__)
        ranks = tuple(card // 4 for card in held)
        size, top = len(held), held[-1]

        def made(kind: Kind, top: int, order: int) -> Play:
            return Play(cards, size, kind, top, kind * 64 + order)

        def highest_of(rank: int) -> int:
            return held[ranks.index(rank) + ranks.count(rank) - 1]

        if size <= 3:
            allowed = ranks[0] == ranks[-1] and (size < 3 or self.triples)
            return made(Kind(size), top, self.power[top]) if allowed else None
        if size != 5:
            return None
        one_suit = of_suit(cards, top % 4) == cards
        place = self._run_places.get(ranks)
        if place is not None:
            top = highest_of(self.runs[place][1])
            kind = Kind.STRAIGHT_FLUSH if one_suit else Kind.STRAIGHT
            return made(kind, top, place * 4 + self.power[top] % 4)
        if one_suit and self.flushes is Flushes.BY_SUIT:
            return made(Kind.FLUSH, top, self.power[top] % 4 * 13 + ranks[-1])
        if one_suit and self.flushes is Flushes.BY_TOP_CARD:
            return made(Kind.FLUSH, top, self.power[top])
        if len(set(ranks)) == 2:
            kind = Kind.FOUR_OF_A_KIND if ranks.count(ranks[2]) == 4 else Kind.FULL_HOUSE
            return made(kind, highest_of(ranks[2]), ranks[2])
        return None


_shared_ranking: Final = cache(Ranking)


def ranking_of(rules: Rules) -> Ranking:
    return _shared_ranking(
        rules.suit_order,
        rules.straights,
        rules.flushes,
        rules.triples,
        rules.bombs,
        rules.same_kind,
    )


def has_long_suit(hand: int) -> bool:
    """Whether `Ranking.plays` leaves some flushes out, unless it is asked for every one."""
    return any(of_suit(hand, suit).bit_count() >= _LONG_SUIT for suit in range(4))


def _bits(cards: int) -> list[int]:
    return [1 << card for card in cards_in(cards)]


def _subsets(cards: int, size: int) -> list[int]:
    return list(map(sum, combinations(_bits(cards), size)))


def _some_flushes(suit: list[int]) -> list[int]:
    """Any four neighbours in the suit, with any higher card."""
    return [sum(suit[low : low + 4]) | top for low in range(len(suit)) for top in suit[low + 4 :]]


def _order(play: Play) -> int:
    return play.strength << 52 | play.cards
