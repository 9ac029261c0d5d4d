"""The public facts of a round: everything that a spectator knows."""

from enum import StrEnum
from typing import NamedTuple

from bigtwo.rules.cards import DECK, HAND_SIZE, SEATS, hand_size
from bigtwo.rules.house import Rules
from bigtwo.rules.plays import PASS, Play, Ranking, ranking_of


class Refusal(StrEnum):
    """Why some cards may not be played now."""

    ROUND_OVER = "the round is over"
    NOT_YOUR_TURN = "it is another player's turn"
    NOT_HELD = "the player does not hold those cards"
    NOT_A_PLAY = "those cards are not a play"
    MUST_OPEN = "the first play must include the lowest 3"
    MUST_OPEN_LOWEST = "the first play must include the opener's lowest card"
    MUST_LEAD = "the player who leads may not pass"
    WRONG_SIZE = "an answer needs the same number of cards"
    WRONG_KIND = "five cards are answered only by the same kind of hand"
    TOO_LOW = "it does not beat the pile"
    MUST_BEAT = "the next player holds one card, so a single that can be beaten must be"
    MUST_PLAY_HIGHEST = "the next player holds one card, so a single must be the highest held"


class Position(NamedTuple):
    rules: Rules
    ranking: Ranking
    turn: int  # Once the round is over, its winner.
    required: int  # The card that everyone knows the next play must include, as a set.
    history: tuple[tuple[int, Play], ...] = ()  # (seat, play) for every turn so far.
    counts: tuple[int, ...] = (HAND_SIZE,) * SEATS
    played: int = 0
    pile: Play = PASS  # The play to beat; PASS on a lead.
    owner: int = -1  # Whose the pile is.
    passed: int = 0  # A bit for each seat whose pass still stands.
    free_lead: bool = True  # Whether the round's first play could be any play.

    @staticmethod
    def opening(
        rules: Rules, leader: int, free_lead: bool = False, players: int = SEATS
    ) -> Position:
        """The start of a round. Without a free lead, `leader` holds the lowest card in play.

        That is the lowest 3, except with two players, when only the leader knows which it is.
        """
        ranking = ranking_of(rules)
        required = 0 if free_lead or players == 2 else 1 << ranking.lowest_card
        counts = [hand_size(players)] * players
        if players == 3:
            counts[leader] += 1
        return Position(rules, ranking, leader, required, (), tuple(counts), free_lead=free_lead)

    @staticmethod
    def won_by_dragon(rules: Rules, winner: int, players: int = SEATS) -> Position:
        """A round that is over before its first turn."""
        counts = tuple(0 if seat == winner else HAND_SIZE for seat in range(players))
        return Position(rules, ranking_of(rules), winner, 0, (), counts)

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def winner(self) -> int | None:
        return None if self.counts[self.turn] else self.turn

    @property
    def dragon(self) -> bool:
        """Whether a dragon won the round."""
        return not self.history and not self.counts[self.turn]

    @property
    def undealt(self) -> int:
        """Cards known to be in neither of two hands: those below the opener's lowest."""
        if len(self.counts) > 2 or self.free_lead or not self.history:
            return 0
        lowest = self.ranking.lowest(self.history[0][1].cards)
        return DECK ^ self.ranking.above[lowest] ^ 1 << lowest

    def has_passed(self, seat: int) -> bool:
        return bool(self.passed >> seat & 1)

    def next_seat(self) -> int:
        """Who follows the player to move, if that player plays."""
        locked_out = self.passed if self.rules.pass_locks else 0
        return _seat_after(self.turn, locked_out, len(self.counts))

    def refusal(self, play: Play) -> Refusal | None:
        """What anyone at the table could object to this play, without seeing a hand."""
        if not self.counts[self.turn]:
            return Refusal.ROUND_OVER
        if play.cards & (self.played | self.undealt) or play.size > self.counts[self.turn]:
            return Refusal.NOT_HELD
        if self.required & ~play.cards:
            return Refusal.MUST_OPEN
        if not self.pile.size:
            return None if play.size else Refusal.MUST_LEAD
        if not play.size or self.ranking.beats(play, self.pile):
            return None
        if play.size != self.pile.size:
            return Refusal.WRONG_SIZE
        other_kind = play.kind is not self.pile.kind and not self.ranking.is_bomb(play)
        return Refusal.WRONG_KIND if self.rules.same_kind and other_kind else Refusal.TOO_LOW

    def after(self, play: Play) -> Position:
        """The position after a play that has been checked."""
        seat, counts, pile, owner = self.turn, self.counts, self.pile, self.owner
        if play.size:
            counts = (*counts[:seat], counts[seat] - play.size, *counts[seat + 1 :])
            pile, owner = play, seat
            passed = self.passed if self.rules.pass_locks else 0
        else:
            passed = self.passed | 1 << seat
        turn = _seat_after(seat, passed, len(counts)) if counts[seat] else seat
        if turn == owner and counts[seat]:
            pile, owner, passed = PASS, -1, 0
        history = (*self.history, (seat, play))
        played = self.played | play.cards
        return Position(
            self.rules,
            self.ranking,
            turn,
            0,
            history,
            counts,
            played,
            pile,
            owner,
            passed,
            self.free_lead,
        )


def _seat_after(seat: int, skipped: int, players: int) -> int:
    seat = (seat + 1) % players
    while skipped >> seat & 1:
        seat = (seat + 1) % players
    return seat
