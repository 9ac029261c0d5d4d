"""A position and its moves as the network sees them. Training compiles this same source."""

from typing import Final

from bigtwo.ai.bits import gauge, rank_gauges, reached, tally, total
from bigtwo.ai.odds import ONE, Odds, survival
from bigtwo.ai.plan import Planner
from bigtwo.ai.seats import PLACES, seat_at
from bigtwo.ai.table_words import Terms, add_tell, counts_word, habit_bits
from bigtwo.ai.tells import Tell, Tells
from bigtwo.rules.plays import Play
from bigtwo.rules.position import Position

HAND_WORDS: Final = 3
TABLE_WORDS: Final = 5
STATE_WORDS: Final = HAND_WORDS + TABLE_WORDS + 8
MOVE_WORDS: Final = HAND_WORDS + 2
MOST_MOVES: Final = 40

# A play's danger runs from 0, when nothing can beat it, to 9. These are its expected answers.
_SINGLE_MARKS: Final = [ONE * cards for cards in (2, 3, 4, 6, 8, 11, 15, 21)]
_OTHER_MARKS: Final = [16, 40, 80, 152, 280, 512, 896, 1536]
_SINGLE_DANGERS: Final = bytes(1 + reached(ONE * step, _SINGLE_MARKS) for step in range(22))
_OTHER_DANGERS: Final = bytes(1 + reached(8 * step, _OTHER_MARKS) for step in range(193))
_RUN_MARKS: Final = [2, 6, 14, 30, 60, 110, 180, ONE]
_SURVIVAL_MARKS: Final = [32, 64, 100, 140, 180, 220]


class Sight:
    """One hand, weighed against the cards that are still out."""

    def __init__(self, planner: Planner, hand: int, odds: Odds, terms: Terms) -> None:
        self.planner = planner
        self.hand = hand
        self.odds = odds
        self._terms = terms

    def describe(
        self,
        state: list[int],
        described: list[int],
        position: Position,
        tells: Tells,
        match: int,
        moves: list[Play],
    ) -> None:
        """Add STATE_WORDS words to `state`, and MOVE_WORDS for each move to `described`."""
        players, counts, others = len(position.counts), [], []
        for place in range(1, PLACES):
            seat = seat_at(place, position.turn, players)
            counts.append(position.counts[seat])
            others.append(tells.seats[seat])
        planned, prospects = self.add_hand(state, self.hand)
        state.append(counts_word(counts))
        state.append(self._pile_word(position))
        state.append(match)
        word = self._terms.other_switches << 33 | self._terms.pot_bits(counts)
        state.append(word << 16 | prospects)
        state.append(self._stakes_word(position))
        state.append(rank_gauges(self.odds.unseen))
        habits = 0
        for tell in others:
            add_tell(state, tell)
            habits = habits << 20 | habit_bits(tell)
        state.append(habits)
        self._add_moves(described, moves, position.pile, planned, counts, others)

    def add_hand(self, words: list[int], cards: int) -> tuple[int, int]:
        """Some of the hand: its ranks, split and strongest plays.

        Returns the split's length, and 16 bits for its chances of winning tricks and running out.
        """
        split = self.planner.split(cards)
        by_danger = fives = singles = sure = safe = held = tricks = 0
        run = least_safe = ONE
        for part in split:
            answers = self.odds.answers(part)
            danger, safety = _danger(part, answers), survival(answers)
            held += part.size
            sure += danger == 0
            safe += danger <= 2
            tricks += safety
            # Every play but the least safe, which can go last, has to survive.
            run, least_safe = run * max(safety, least_safe) // ONE, min(safety, least_safe)
            if part.size == 1:
                singles += 1
                by_danger = _raised(by_danger, 3 * danger, 3)
            elif part.size == 2:
                by_danger = _raised(by_danger, 30 + 2 * danger, 2)
            elif part.size == 3:
                by_danger |= 1 << 50 + danger // 2
            else:
                fives |= 1 << danger | (1 << 10 if fives else 0)
        parts = len(split)
        word = fives << 12 | gauge(held - 1, 12)
        word = word << 5 | gauge(parts - sure, 5)
        word = word << 2 | gauge(sure, 2)
        word = word << 5 | gauge(parts - 2 * safe + 1, 5)
        words.append(rank_gauges(cards) << 10 | gauge(parts, 10))
        words.append(by_danger << 7 | gauge(singles, 7))
        words.append(word << 27 | self._strongest(cards))
        return parts, gauge(2 * tricks // ONE, 8) << 8 | gauge(reached(run, _RUN_MARKS), 8)

    def danger(self, play: Play) -> int:
        return _danger(play, self.odds.answers(play))

    def _strongest(self, cards: int) -> int:
        """The best three singles, pair and five-card hand, however the cards are split."""
        word = singles = 0
        skipped = 0  # A bit for each size that has been dealt with.
        plays = self.planner.plays
        for index in range(len(plays) - 1, -1, -1):
            play = plays[index]
            if play.cards & cards != play.cards or skipped >> play.size & 1:
                continue
            if play.size == 1:
                word |= gauge(6 - self.danger(play), 6) >> singles << 6 * singles
                singles += 1
                if singles == 3:
                    break
            elif play.size != 3:
                word |= gauge(5 - self.danger(play) // 2, 5) << (17 if play.size == 2 else 22)
                skipped |= 1 << play.size
        return word

    def _pile_word(self, position: Position) -> int:
        pile, word = position.pile, self._terms.common_switches
        word = word << 1 | (not position.free_lead and not position.played)
        for place in range(1, PLACES):
            seat = seat_at(place, position.turn, len(position.counts))
            word = word << 2 | (position.owner == seat) << 1 | position.passed >> seat & 1
        word = word << 9 | 1 << pile.kind
        word = word << 12 | gauge(pile.top // 4, 12)
        return word << 9 | (gauge(self.danger(pile), 9) if pile.size else 0)

    def _stakes_word(self, position: Position) -> int:
        """The hand's cost, who has each ace and 2, and how near the next player is to going out."""
        power, tops = position.ranking.power, 0
        for card in range(44, 52):
            place = power[card] - 44
            tops |= (self.hand >> card & 1) << place + 8 | (self.odds.unseen >> card & 1) << place
        word = self._terms.debt_bits(self.hand, position.counts[position.turn]) << 16 | tops
        word = word << 5 | gauge(6 - position.counts[position.next_seat()], 5)
        return word << 3 | (gauge(power[position.pile.top] % 4, 3) if position.pile.size else 0)

    def _add_moves(
        self,
        words: list[int],
        moves: list[Play],
        pile: Play,
        planned: int,
        counts: list[int],
        others: list[Tell],
    ) -> None:
        """For each move: the hand that it leaves, the move itself, and what is then at stake."""
        held, size, in_plan = total(tally(self.hand)), 0, 0
        for index, move in enumerate(moves):
            left = self.hand ^ move.cards
            parts, prospects = self.add_hand(words, left)
            stakes = self._terms.debt_bits(left, held - move.size) << 16 | prospects
            if not move.size:
                words.append(1)
                words.append(stakes << 13)
                continue
            if move.size != size:
                size, in_plan = move.size, 0
            broken, answers = parts + 1 - planned, self.odds.answers(move)
            highest = index + 1 == len(moves) or moves[index + 1].size != size
            word = gauge(broken, 3) << 1 | highest
            word = word << 3 | gauge(in_plan, 3)
            in_plan += not broken
            for count in counts:
                word = word << 1 | (size > count)
            word = word << 12 | gauge(move.top // 4, 12)
            word = word << 9 | gauge(_danger(move, answers), 9)
            word = word << 6 | gauge(move.top // 4 - pile.top // 4 if pile.size else 0, 6)
            word = word << 11 | gauge(12 * answers // (ONE * self.odds.out) if size == 1 else 0, 11)
            words.append(word << 9 | 1 << move.kind)
            for tell in others:
                stakes = stakes << 1 | tell.let_go(move)
            stakes = stakes << 1 | (0 < pile.size < size)
            stakes = stakes << 3 | gauge(self.planner.ranking.power[move.top] % 4, 3)
            words.append(stakes << 6 | gauge(reached(survival(answers), _SURVIVAL_MARKS), 6))

    def shortlist(self, moves: list[Play]) -> list[Play]:
        """At most MOST_MOVES moves, in their order. Five-card hands that leave the worst go."""
        if len(moves) <= MOST_MOVES:
            return moves
        costs = [
            (self.planner.cost(self.hand ^ move.cards) if move.size == 5 else 0) << 16 | index
            for index, move in enumerate(moves)
        ]
        kept = sorted(cost & 0xFFFF for cost in sorted(costs)[:MOST_MOVES])
        return [moves[index] for index in kept]


def forced_move(legal: list[Play], hand: int) -> Play | None:
    """The only move, or the one that goes out. The network is asked about neither."""
    for play in legal:
        if play.cards == hand:
            return play
    return legal[0] if len(legal) == 1 else None


def _danger(play: Play, answers: int) -> int:
    if not answers:
        return 0
    if play.size == 1:
        return _SINGLE_DANGERS[min(answers // ONE, 21)]
    return _OTHER_DANGERS[min(answers // 8, 192)]


def _raised(word: int, start: int, width: int) -> int:
    """A word with one of its gauges raised by one."""
    mask = (1 << width) - 1 << start
    return word | ((word & mask) << 1 | 1 << start) & mask
