"""The rules, the counts, the match and the opponents' tells, as words for the network."""

from functools import cache
from typing import Final

from bigtwo.ai.bits import gauge, reached
from bigtwo.ai.seats import PLACES, seat_at
from bigtwo.ai.stakes import nears_end, unit
from bigtwo.ai.tells import Tell
from bigtwo.rules.cards import HAND_SIZE, hand_size
from bigtwo.rules.house import PAIRWISE, Flushes, Rules, Straights
from bigtwo.rules.scoring import held_doublings, multiplier

_TO_TARGET_MARKS: Final = [4, 7, 10, 15, 20, 27, 36]
_LEAD_MARKS: Final = [-20, -12, -7, -3, 0, 1, 4, 8, 13, 21]
_COST_MARKS: Final = [2, 3, 4, 6, 8, 11, 15, 21, 30, 45, 70]
_POT_MARKS: Final = [6, 10, 15, 22, 32, 45, 64, 90, 128]


class Terms:
    """What the network is told of one set of rules, for one number of players."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules = rules
        self._doublings = rules.doublings
        self._each = [multiplier(rules, n, players) for n in range(hand_size(players) + 2)]
        _, triple, quadruple = rules.cost_steps
        # Pairwise chips, and any chips between two, reward the same play as points do.
        winner_takes_all = bool(rules.chips) and rules.chips != PAIRWISE and players > 2
        self.common_switches = _flags(
            winner_takes_all,
            quadruple > 0,
            triple > 0 and not quadruple,
            rules.straights is Straights.TWO_ON_TOP,
            rules.flushes is Flushes.NONE,
            not rules.triples,
            rules.bombs,
            rules.pass_locks,
            bool(rules.last_card),
        )
        self.other_switches = _flags(
            players == 3,
            players == 2,
            rules.chips == PAIRWISE,
            rules.doublings,
            rules.same_kind,
            not any(rules.cost_steps),
            rules.flushes is Flushes.BY_TOP_CARD,
            rules.straights in (Straights.SPLIT_WRAPS, Straights.HIGH_WRAPS),
            rules.straights is Straights.BOTH_ENDS,
            rules.straights is Straights.NO_TWOS,
        )

    def debt_bits(self, cards: int, count: int) -> int:
        """27 bits: what being left with these cards would cost, and how soon that falls."""
        each, to_shed = self._each[count], 0
        while each > 1 and self._each[count - to_shed] == each:
            to_shed += 1
        doublings = len(held_doublings(self._rules, cards)) if self._doublings else 0
        word = gauge(reached(count * each << doublings, _COST_MARKS), 11)
        word = word << 3 | gauge(each - 1, 3)
        word = word << 4 | gauge(doublings, 4)
        word = word << 4 | gauge(to_shed, 4)
        return word << 5 | gauge(count - HAND_SIZE, 5)

    def pot_bits(self, counts: list[int]) -> int:
        """33 bits: what the opponents stand to pay, and their cards beyond thirteen."""
        word = pot = 0
        for count in counts:
            word = word << 3 | gauge(self._each[count] - 1, 3)
            word = word << 5 | gauge(count - HAND_SIZE, 5)
            pot += count * self._each[count]
        return word << 9 | gauge(reached(pot, _POT_MARKS), 9)


terms_of: Final = cache(Terms)


def counts_word(counts: list[int]) -> int:
    """The cards in the three opponents' places."""
    word, fewest, total = 0, HAND_SIZE, 0
    for count in counts:
        word = word << 12 | gauge(count - 1, 12)
        fewest, total = min(fewest, count), total + count
    word = word << 10 | gauge(fewest - 1, 10)
    return word << 12 | gauge(total // 3 - 1, 12)


def match_word(rules: Rules, scores: tuple[int, ...], round_number: int, seat: int) -> int:
    """The standings, once they matter."""
    if not nears_end(rules, scores, round_number):
        return 0
    word = gauge(rules.rounds - round_number, 2) << 1 | 1 if rules.chips else 0
    usual = unit(rules, len(scores))
    for place in range(PLACES):
        score = scores[seat_at(place, seat, len(scores))]
        room = 0 if rules.chips else 7 - reached(rules.target - score, _TO_TARGET_MARKS)
        word = word << 7 | gauge(room, 7)
        if place:
            lead = scores[seat] - score if rules.chips else score - scores[seat]
            word = word << 10 | gauge(reached(4 * lead // usual, _LEAD_MARKS), 10)
    return word << 1 | 1


def add_tell(words: list[int], tell: Tell) -> None:
    word = tell.singles_led << 13 | tell.singles_answered
    word = word << 13 | tell.sets
    word = word << 13 | tell.in_fives
    word = word << 5 | tell.five_kinds
    word = word << 2 | gauge(tell.fives, 2)
    words.append(word << 3 | tell.last_lead)
    word = tell.singles_passed << 13 | tell.singles_skipped
    word = word << 13 | tell.pairs_passed
    word = word << 13 | tell.last_single
    word = word << 6 | tell.kinds_passed
    words.append(word << 4 | tell.last_size)


def habit_bits(tell: Tell) -> int:
    """20 bits."""
    word = gauge(tell.leads, 3) << 4 | gauge(tell.answers, 4)
    word = word << 3 | gauge(tell.passes_on_singles, 3)
    word = word << 2 | gauge(tell.singles_held_back, 2)
    word = word << 2 | gauge(tell.sets_held_back, 2)
    word = word << 2 | gauge(tell.ranks_split, 2)
    word = word << 2 | gauge(tell.overspent, 2)
    word = word << 1 | gauge(tell.led_downwards, 1)
    return word << 1 | gauge(tell.early_twos, 1)


def _flags(*switches: bool) -> int:
    word = 0
    for switch in switches:
        word = word << 1 | switch
    return word
