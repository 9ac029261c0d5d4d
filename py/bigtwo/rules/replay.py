"""A round with every hand known: for the host, and for everyone once it is over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bigtwo.rules.cards import SEATS
from bigtwo.rules.dealing import first_position
from bigtwo.rules.house import PAYS, Rules
from bigtwo.rules.last_card import lets_out
from bigtwo.rules.match import add_scores
from bigtwo.rules.plays import Play
from bigtwo.rules.position import Position
from bigtwo.rules.scoring import Ending, score_changes
from bigtwo.rules.view import View


class Round(NamedTuple):
    dealt: tuple[int, ...]
    position: Position
    scores: tuple[int, ...] = (0,) * SEATS  # Match totals before this round.
    number: int = 1

    @staticmethod
    def start(
        rules: Rules,
        dealt: Sequence[int],
        scores: Sequence[int] = (),
        number: int = 1,
        last_winner: int | None = None,
    ) -> Round:
        """The round before its first turn, or already over if a dragon was dealt."""
        position = first_position(rules, dealt, last_winner)
        return Round(tuple(dealt), position, tuple(scores) or (0,) * len(dealt), number)

    def hand(self, seat: int) -> int:
        return self.dealt[seat] & ~self.position.played

    def view(self, seat: int) -> View:
        return View(self.position, seat, self.hand(seat), self.scores, self.number)

    def after(self, play: Play) -> Round:
        """The round after the next turn; raises ValueError if the play is not legal."""
        if refusal := self.view(self.position.turn).refusal(play.cards):
            raise ValueError(f"{play} is refused: {refusal}")
        return self._replace(position=self.position.after(play))

    def rewound(self) -> Round:
        """This round before its first turn."""
        position = self.position
        if not position.history:
            return self
        leader = position.history[0][0]
        opening = Position.opening(position.rules, leader, position.free_lead, position.players)
        counts = tuple(hand.bit_count() for hand in self.dealt)
        return self._replace(position=opening._replace(counts=counts))

    def turns(self) -> Iterator[tuple[Round, Play]]:
        """Each turn so far: the round as it stood, and the play that was made."""
        before = self.rewound()
        for _, play in self.position.history:
            yield before, play
            before = before._replace(position=before.position.after(play))

    def ending(self) -> Ending:
        """How the round ended; raises ValueError while it goes on."""
        position = self.position
        if position.winner is None:
            raise ValueError("the round is not over")
        hands = tuple(self.hand(seat) if left else 0 for seat, left in enumerate(position.counts))
        if position.dragon:
            return Ending(position.counts, hands, dragon=True)
        return Ending(position.counts, hands, position.history[-1][1].cards, self._at_fault())

    def changes(self) -> tuple[int, ...]:
        """What the finished round adds to each seat's score."""
        return score_changes(self.position.rules, self.ending())

    def totals(self) -> tuple[int, ...]:
        """The match totals, with this round once it is over."""
        over = self.position.winner is not None
        return add_scores(self.scores, self.changes()) if over else self.scores

    def _at_fault(self) -> int | None:
        if self.position.rules.last_card != PAYS:
            return None
        *_, (before, play), (_, last_play) = self.turns()
        seat = before.position.turn
        return seat if lets_out(before.position, before.hand(seat), play, last_play.top) else None
