"""Many rounds played side by side, as words for the networks. This module is compiled."""

from typing import Final

from bigtwo.ai.bits import gauge
from bigtwo.ai.blocking import blameless
from bigtwo.ai.features import HAND_WORDS, Sight, forced_move
from bigtwo.ai.odds import Odds
from bigtwo.ai.plan import Planner
from bigtwo.ai.seats import PLACES, seat_at
from bigtwo.ai.table_words import Terms, match_word, terms_of
from bigtwo.ai.tells import Tells
from bigtwo.rules.cards import DECK
from bigtwo.rules.plays import Play
from bigtwo.rules.replay import Round
from bigtwo.rules.view import View
from lab.partners import Partner

# What only the critic sees: the other hands, who plays them, and who holds the best plays.
SECRET_WORDS: Final = (PLACES - 1) * HAND_WORDS + 1
# The learner is asked at one forced turn in this many, so that it can foresee results there too.
FORCED_TURNS: Final = 17


class Question:
    """The decisions that are due from one network at one step, at most one for each table."""

    def __init__(self) -> None:
        self.tables: list[int] = []
        self.seats: list[int] = []
        self.choices: list[int] = []  # How many moves each has.
        self.states: list[int] = []
        self.moves: list[int] = []
        self.secrets: list[int] = []
        self.holders: list[int] = []  # The unseen cards that are in no hand, then in each place.


class Table:
    def __init__(self, start: Round, partners: list[Partner | None]) -> None:
        self.partners = partners
        self.position = position = start.position
        self.moves: list[Play] = []
        self._start = start
        self._players = players = len(partners)
        self._alone = not any(partners)
        self._hands = [start.hand(seat) for seat in range(players)]
        self._planners = [Planner(hand, position.ranking) for hand in self._hands]
        self._tells = Tells(players, position.history)
        self._terms: Terms = terms_of(position.rules, players)
        self._matches = [
            match_word(position.rules, start.scores, start.number, seat) for seat in range(players)
        ]
        self._in_play: int = DECK ^ position.played ^ position.undealt

    def round(self) -> Round:
        return self._start._replace(position=self.position)

    def play(self, play: Play) -> None:
        seat, opens = self.position.turn, not self.position.played
        self.position = self.position.after(play)
        self._tells.note(seat, play)
        if play.size:
            self._hands[seat] ^= play.cards
            self._planners[seat].discard(play.cards)
            self._in_play ^= play.cards | (self.position.undealt if opens else 0)

    def advance(self, with_forced: bool) -> bool:
        """Play on to a network's next choice among `moves`. False if the round ends first."""
        while True:
            seat = self.position.turn
            if not self.position.counts[seat]:
                return False
            hand, planner, partner = self._hands[seat], self._planners[seat], self.partners[seat]
            view = View(self.position, seat, hand, (), 0)
            self.moves = blameless(view, view.legal_among(planner.plays))
            forced = forced_move(self.moves, hand)
            if forced is not None:
                sampled = with_forced and self._alone and self._in_play % FORCED_TURNS == seat
                if sampled and forced.cards != hand:
                    return True
                self.play(forced)
            elif partner is not None and not partner.is_network:
                self.play(partner.choose(view, planner))
            else:
                return True

    def ask(self, question: Question) -> None:
        seat = self.position.turn
        sight = self._sight(seat)
        self.moves = moves = sight.shortlist(self.moves)
        question.seats.append(seat)
        question.choices.append(len(moves))
        match = self._matches[seat]
        sight.describe(question.states, question.moves, self.position, self._tells, match, moves)

    def tell_secrets(self, question: Question) -> None:
        mover, undealt, company = self.position.turn, self._in_play, 0
        for hand in self._hands:
            undealt ^= hand
        question.holders.append(undealt)
        for place in range(1, PLACES):
            seat = seat_at(place, mover, self._players)
            partner, hand = self.partners[seat], self._hands[seat]
            company = company << 3 | (0 if partner is None else partner.kind)
            question.holders.append(hand if place < self._players else 0)
            if place < self._players:
                self._sight(seat).add_hand(question.secrets, hand)
            else:
                question.secrets.extend(question.secrets[-HAND_WORDS:])
        question.secrets.append(company << 52 | self._contest(mover))

    def _sight(self, seat: int) -> Sight:
        position, hand = self.position, self._hands[seat]
        odds = Odds(position.ranking, self._in_play ^ hand, position.counts, seat)
        return Sight(self._planners[seat], hand, odds, self._terms)

    def _contest(self, mover: int) -> int:
        """For each place and size, how many seats its best play beats; and who can answer."""
        pile, word = self.position.pile, 0
        best = [0] * (self._players * 6)
        for seat in range(self._players):
            size = 0
            for play in reversed(self._planners[seat].plays):
                if play.size != size:
                    size = play.size
                    best[seat * 6 + size] = play.strength
                    if size == 1:
                        break
        for place in range(PLACES):
            seat = seat_at(place, mover, self._players)
            word = word << 1 | (best[seat * 6 + pile.size] > pile.strength)
            for size in (1, 2, 3, 5):
                own, above = best[seat * 6 + size], 0
                for other in range(self._players if own else 0):
                    above += best[other * 6 + size] > own
                word = word << 3 | (gauge(max(1, 3 - above), 3) if own else 0)
        return word


class Room:
    """Each step has two questions: one for the learner, and one for the partners' network."""

    def __init__(self, tables: list[Table], with_secrets: bool) -> None:
        self.for_player, self.for_rival = Question(), Question()
        self._tables = tables
        self._with_secrets = with_secrets
        self._playing = list(range(len(tables)))

    def ask(self) -> bool:
        """Prepare the next step's questions. False once every round is over."""
        self.for_player, self.for_rival = Question(), Question()
        playing = []
        for index in self._playing:
            table = self._tables[index]
            if table.advance(self._with_secrets):
                own = table.partners[table.position.turn] is None
                question = self.for_player if own else self.for_rival
                playing.append(index)
                question.tables.append(index)
                table.ask(question)
                if own and self._with_secrets:
                    table.tell_secrets(question)
        self._playing = playing
        return bool(playing)

    def answer(self, question: Question, picks: list[int]) -> None:
        for index, pick in zip(question.tables, picks, strict=True):
            table = self._tables[index]
            table.play(table.moves[pick])
