"""Many rounds played side by side, as words for the networks. This module is compiled."""

from typing import Final

from bigtwo.ai.bits import gauge
from bigtwo.ai.features import HAND_WORDS, TABLE_WORDS, Sight, forced_move, match_word
from bigtwo.ai.odds import Odds
from bigtwo.ai.plan import Planner
from bigtwo.ai.tells import Tells
from bigtwo.rules.cards import DECK, SEATS
from bigtwo.rules.plays import Play
from bigtwo.rules.replay import Round
from bigtwo.rules.view import View
from lab.partners import JUNIOR, Partner

# What only the critic sees: the other three hands, who plays them, and who holds the best plays.
SECRET_WORDS: Final = 3 * HAND_WORDS + 1
SHARED_WORDS: Final = HAND_WORDS + TABLE_WORDS


class Question:
    """The decisions that are due at one step, one from each table still in play."""

    def __init__(self) -> None:
        self.tables: list[int] = []
        self.seats: list[int] = []
        self.choices: list[int] = []  # How many moves each has.
        self.states: list[int] = []
        self.moves: list[int] = []
        self.secrets: list[int] = []


class Table:
    def __init__(self, start: Round, partners: list[Partner | None]) -> None:
        self.partners = partners
        self.position = position = start.position
        self.hands = [start.hand(seat) for seat in range(SEATS)]
        self.planners = [Planner(hand, position.ranking) for hand in self.hands]
        self.tells = Tells(position.history)
        self.matches = [
            match_word(position.rules, start.scores, start.number, seat) for seat in range(SEATS)
        ]
        self.moves: list[Play] = []

    def play(self, play: Play) -> None:
        seat = self.position.turn
        self.position = self.position.after(play)
        self.tells.note(seat, play)
        if play.size:
            self.hands[seat] ^= play.cards
            self.planners[seat].discard(play.cards)

    def ask(self, question: Question, with_secrets: bool) -> bool:
        """Play on to the network's next choice, and ask it. False if the round ends first."""
        while True:
            seat = self.position.turn
            hand = self.hands[seat]
            if not hand:
                return False
            view = View(self.position, seat, hand, (), 0)
            legal = view.legal_among(self.planners[seat].plays)
            forced = forced_move(legal, hand)
            partner = self.partners[seat]
            if forced is not None:
                self.play(forced)
            elif partner is not None and partner.level != JUNIOR:
                self.play(partner.choose(view, self.planners[seat]))
            else:
                break
        sight = self._sight(seat)
        self.moves = sight.shortlist(legal)
        question.seats.append(seat)
        question.choices.append(len(self.moves))
        sight.add_state(question.states, view, self.tells, self.matches[seat])
        sight.add_moves(question.moves, view, self.moves)
        if with_secrets:
            for step in range(1, SEATS):
                other = self._sight((seat + step) % SEATS)
                other.add_hand(question.secrets, other.hand)
            question.secrets.append(self._company(seat) << 52 | self._contest(seat))
        return True

    def _sight(self, seat: int) -> Sight:
        position, hand = self.position, self.hands[seat]
        odds = Odds(position.ranking, DECK ^ hand ^ position.played, position.counts, seat)
        return Sight(self.planners[seat], hand, odds)

    def _company(self, mover: int) -> int:
        """Which kind of sparring partner, if any, is in each other seat."""
        word = 0
        for step in range(1, SEATS):
            partner = self.partners[(mover + step) % SEATS]
            word = word << 3 | (0 if partner is None else partner.level)
        return word

    def _contest(self, mover: int) -> int:
        """For each seat and size, how many seats its best play beats; and who can answer."""
        pile, word = self.position.pile, 0
        best = [0] * (SEATS * 6)
        for seat in range(SEATS):
            for play in self.planners[seat].plays:
                best[seat * 6 + play.size] = play.strength
        for step in range(SEATS):
            seat = (mover + step) % SEATS
            word = word << 1 | (best[seat * 6 + pile.size] > pile.strength)
            for size in (1, 2, 3, 5):
                own, above = best[seat * 6 + size], 0
                for other in range(SEATS):
                    above += best[other * 6 + size] > own
                word = word << 3 | (gauge(max(1, 3 - above), 3) if own else 0)
        return word


class Room:
    def __init__(self, tables: list[Table], with_secrets: bool) -> None:
        self.tables = tables
        self._with_secrets = with_secrets
        self._playing = list(range(len(tables)))

    def ask(self) -> Question:
        question = Question()
        for index in self._playing:
            if self.tables[index].ask(question, self._with_secrets):
                question.tables.append(index)
        self._playing = question.tables
        return question

    def answer(self, picks: list[int]) -> None:
        for index, pick in zip(self._playing, picks, strict=True):
            table = self.tables[index]
            table.play(table.moves[pick])
