"""How likely a play is to be beaten, from the cards that are still out."""

from typing import Final

from bigtwo.ai.bits import at_least, rank_gauges, tally, total
from bigtwo.rules.cards import DIAMONDS
from bigtwo.rules.house import Flushes
from bigtwo.rules.plays import Kind, Play, Ranking
from bigtwo.rules.view import View

ONE: Final = 256  # Expected numbers are in 256ths.


class Odds:
    """Counts answers as if the unseen cards were dealt at random among the other players."""

    def __init__(self, ranking: Ranking, unseen: int, counts: tuple[int, ...], seat: int) -> None:
        self.ranking = ranking
        self.unseen = unseen
        self.out = 0  # The cards in other hands. With two players, more than that are unseen.
        self._pool = total(tally(unseen))
        # How many sets of each size the other hands hold.
        self._twos = self._threes = self._fives = 0
        for other in range(len(counts)):
            if other != seat:
                count = counts[other]
                self.out += count
                self._twos += _choose(count, 2)
                self._threes += _choose(count, 3)
                self._fives += _choose(count, 5)
        # Tallies of the ways to make each set, by rank.
        gauges = rank_gauges(unseen)
        self._quads = at_least(4, gauges)
        self._triples = at_least(3, gauges) + (self._quads << 2) - self._quads
        self._pairs = at_least(2, gauges) + at_least(3, gauges) + self._triples
        self._straight_flushes: list[Play] | None = None
        self._last_five = self._last_answers = 0
        self._bombs = -1 if ranking.bombs else 0  # Those that beat any smaller play, once counted.

    def answers(self, play: Play) -> int:
        """The expected number of plays in other hands that beat this one; 0 only if none can."""
        if play.size == 5:
            if play.strength != self._last_five:
                ways = self._fives_above(play) if self._fives else 0
                self._last_five = play.strength
                self._last_answers = self._expected(ways, 5, self._fives)
            return self._last_answers
        if self._bombs < 0:
            ways = self._quads_above(play) + self._straight_flushes_above(play)
            self._bombs = self._expected(ways, 5, self._fives)
        bombs = self._bombs
        higher = self.unseen & self.ranking.above[play.top]
        if play.size == 1:
            held = total(tally(higher)) * ONE
            return bombs + (held if self.out == self._pool else -(-held * self.out // self._pool))
        own = play.top // 4 * 4
        lowest = own if higher >> own & 15 else own + 4
        if play.size == 2:
            return self._expected(total(self._pairs >> lowest), 2, self._twos) + bombs
        return self._expected(total(self._triples >> lowest), 3, self._threes) + bombs

    def _expected(self, ways: int, size: int, held: int) -> int:
        """How many of `ways` sets of unseen cards lie within one hand, rounded up."""
        return (ONE * ways * held - 1) // _choose(self._pool, size) + 1 if ways and held else 0

    def _fives_above(self, play: Play) -> int:
        kind, same_kind = play.kind, self.ranking.same_kind
        any_bomb, ways = self.ranking.bombs or not same_kind, 0
        if any_bomb or kind is Kind.FOUR_OF_A_KIND:
            ways += self._quads_above(play)
        if any_bomb or kind is Kind.STRAIGHT_FLUSH:
            ways += self._straight_flushes_above(play)
        if kind is Kind.FULL_HOUSE:
            ways += self._full_houses_from(play.top // 4 + 1)
        if kind is Kind.FLUSH and same_kind:
            ways += self._flushes_above(play)
        if (kind is Kind.FLUSH or kind is Kind.STRAIGHT) and not same_kind:
            ways += self._full_houses_from(0) + self._flushes_above(play)
        if kind is Kind.STRAIGHT:
            ways += self._straights_above(play)
        return ways

    def _straights_above(self, play: Play) -> int:
        runs, own, ways = self.ranking.runs, self.ranking.place_of_run(play), 0
        every = tally(self.unseen)
        top_rank = 15 << play.top // 4 * 4
        only_higher = tally(self.unseen & (~top_rank | self.ranking.above[play.top]))
        for place in range(own, len(runs)):
            held, product = only_higher if place == own else every, 1
            for rank in runs[place][0]:
                product *= held >> 4 * rank & 15
            ways += product
        return ways

    def _flushes_above(self, play: Play) -> int:
        ranking, ways = self.ranking, 0
        if ranking.flushes is Flushes.NONE:
            return 0
        for suit in range(4):
            cards = self.unseen >> suit & DIAMONDS
            if play.kind is not Kind.FLUSH:
                too_low = 0
            elif ranking.flushes is Flushes.BY_TOP_CARD or suit == play.top % 4:
                too_low = cards & ~ranking.above[play.top] >> suit
            else:
                too_low = cards if ranking.power[suit] < ranking.power[play.top % 4] else 0
            ways += _choose(total(cards), 5) - _choose(total(too_low), 5)
        return ways

    def _full_houses_from(self, rank: int) -> int:
        """Each triple goes with any pair but the 3, or out of four cards the 6, of its own rank."""
        triples, quads = total(self._triples >> 4 * rank), total(self._quads >> 4 * rank)
        return triples * (total(self._pairs) - 3) - 12 * quads

    def _quads_above(self, play: Play) -> int:
        if play.kind is Kind.STRAIGHT_FLUSH:
            return 0
        lowest = play.top // 4 if play.kind is Kind.FOUR_OF_A_KIND else 0
        return total(self._quads >> 4 * lowest) * (self._pool - 4)

    def _straight_flushes_above(self, play: Play) -> int:
        ways = 0
        if self._straight_flushes is None:
            possible = self.ranking.straight_flushes
            self._straight_flushes = [p for p in possible if p.cards & self.unseen == p.cards]
        for flush in self._straight_flushes:
            ways += flush.strength > play.strength
        return ways


def odds_of(view: View) -> Odds:
    position = view.position
    unseen = view.unseen & ~position.undealt
    return Odds(position.ranking, unseen, position.counts, view.seat)


def survival(answers: int) -> int:
    """Roughly the chance, in 256ths, that a play with this many expected answers wins its trick."""
    return ONE * ONE // (ONE + answers)


def _choose(cards: int, size: int) -> int:
    """`math.comb` for the sizes of plays, in a form that compiles to a few instructions."""
    ways = cards * (cards - 1)
    if size == 2:
        return ways // 2
    ways *= cards - 2
    return ways // 6 if size == 3 else ways * (cards - 3) * (cards - 4) // 120
