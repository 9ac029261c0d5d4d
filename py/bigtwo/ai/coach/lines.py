"""What a player can work out about a move, from their own view alone."""

from functools import cached_property

from bigtwo.ai.odds import ONE, odds_of
from bigtwo.ai.plan import Planner
from bigtwo.rules import PASS, Play, View


class Situation:
    """One turn, before the player has chosen."""

    def __init__(self, view: View) -> None:
        position = view.position
        self.view, self.ranking, self.pile = view, position.ranking, position.pile
        self.planner = Planner(view.hand, self.ranking)
        self.odds = odds_of(view)
        self.singles = [play for play in self.planner.plays if play.size == 1]  # Lowest first.
        seats = ((view.seat + step) % position.players for step in range(1, position.players))
        self.others = {seat: position.counts[seat] for seat in seats}  # Cards held, in turn order.
        self.shortest = min(self.others, key=self.others.__getitem__)
        self._runs: dict[int, tuple[Play, ...]] = {}

    def is_sure(self, play: Play) -> bool:
        """Whether no other player can beat a play, however the unseen cards lie."""
        return play.size > 0 and not self.odds.answers(play)

    def higher(self, play: Play) -> int:
        """How many unseen singles, pairs or triples beat a play of that size."""
        return len(self.higher_plays(play))

    def higher_plays(self, play: Play) -> list[Play]:
        return [other for other in self._unseen_sets[play.size] if other.strength > play.strength]

    def is_strong(self, play: Play) -> bool:
        """Whether few plays in other hands should beat it."""
        return self.higher(play) <= 2 if play.size == 1 else self.odds.answers(play) <= ONE

    def as_singles(self, cards: int) -> tuple[Play, ...]:
        return tuple(self.ranking.plays(cards, 1))

    def may_answer(self, seat: int) -> bool:
        """Whether a seat is still in this trick, after a play of ours."""
        return not (self.view.rules.pass_locks and self.view.position.has_passed(seat))

    def sure_run(self, move: Play) -> tuple[Play, ...]:
        """Plays that empty the hand, from this move on, with all but the last sure; or none."""
        return self._run_from(move, self.view.hand)

    def _run_from(self, move: Play, hand: int) -> tuple[Play, ...]:
        left = hand ^ move.cards
        if not left:
            return (move,)
        if not self.is_sure(move):
            return ()
        if left not in self._runs:
            runs = (self._run_from(lead, left) for lead in self.leads(left))
            self._runs[left] = next(filter(None, runs), ())
        return self._runs[left] and (move, *self._runs[left])

    def leads(self, hand: int) -> list[Play]:
        """What some of the hand could lead once this trick is won, the longest first."""
        position = self.view.position._replace(pile=PASS, passed=0, required=0, free_lead=True)
        held = [play for play in self.planner.plays if play.cards & hand == play.cards]
        return View(position, self.view.seat, hand).legal_among(held)[::-1]

    @cached_property
    def _unseen_sets(self) -> dict[int, list[Play]]:
        return {size: self.ranking.plays(self.odds.unseen, size) for size in (1, 2, 3)}


class Line:
    """A move, and the hand that it leaves."""

    def __init__(self, at: Situation, move: Play) -> None:
        self.move = move
        self.left = at.view.hand ^ move.cards
        # The fewest plays that would empty the hand afterwards, weakest first.
        self.plan = sorted(at.planner.split(self.left), key=lambda play: play.strength)
        self.plays = [move, *self.plan] if move.size else self.plan  # With the move itself.

    def keeps(self, play: Play) -> bool:
        return self.left & play.cards == play.cards

    def breaks(self, play: Play) -> bool:
        """Whether the move takes some of a play's cards, and leaves others."""
        return 0 < self.left & play.cards < play.cards

    def planned(self, size: int) -> list[Play]:
        return [play for play in self.plan if play.size == size]
