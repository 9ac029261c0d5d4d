"""Hard counts the cards that are still out, and weighs each move by a short list of concerns."""

from operator import mul
from typing import Final

from bigtwo.ai.blocking import blocking
from bigtwo.ai.odds import ONE, odds_of, survival
from bigtwo.ai.plan import Planner
from bigtwo.ai.sure import runs_out
from bigtwo.rules import Play, View
from bigtwo.rules.scoring import held_doublings, penalty

# What each concern counts for with three or four players, and with two, as fitted to Expert's
# choices by `python -m lab fit-hard`. The concerns overlap, so no weight means much alone.
WEIGHTS: Final = {
    "plays left": (54, 104),
    "weak singles left": (-273, -382),
    "weak singles left, under threat": (154, 389),
    "weak sets left": (-164, -226),
    "weak fives left": (-261, -278),
    "weakest play can go last": (100, 197),
    "strong singles left": (84, 12),
    "chance to run out": (417, 477),
    "penalty, under threat": (-43, -7),
    "survives": (-210, -391),
    "survives, under threat": (387, 575),
    "survives, with few plays left": (-231, 222),
    "leads more than they hold": (132, 475),
    "leads a single": (-96, -65),
    "breaks up the plan": (-236, -225),
    "passes": (-200, -544),
    "passes, under threat": (-93, -651),
    "passes on five cards": (-39, -88),
}


def choose(view: View) -> Play:
    scales = Scales(view, Planner(view.hand, view.position.ranking))
    return scales.best(weights_for(view.position.players))


def weights_for(players: int) -> dict[str, int]:
    return {concern: two if players == 2 else more for concern, (more, two) in WEIGHTS.items()}


class Scales:
    """Weighs the moves of one position. Chances are in 256ths."""

    def __init__(self, view: View, planner: Planner) -> None:
        position = view.position
        self._view = view
        self._planner = planner
        self._odds = odds_of(view)
        self._others = [count for seat, count in enumerate(position.counts) if seat != view.seat]
        self._threat = 2 * ONE // (1 + min(self._others))
        self._planned = len(planner.split(view.hand))
        self._known: dict[int, tuple[int, int]] = {}

    def moves(self) -> list[Play]:
        """The legal moves; or only one, if it goes out or starts a run that cannot be stopped."""
        legal = self._view.legal_among(self._planner.plays)
        out = [move for move in legal if move.cards == self._view.hand]
        sure = [move for move in legal if runs_out(self._view, move, self._planner, self._odds)]
        return out or sure[:1] or blocking(self._view, legal)

    def best(self, weights: dict[str, int]) -> Play:
        moves = self.moves()
        if len(moves) == 1:
            return moves[0]
        merits = [
            sum(map(mul, weights.values(), self.concerns(move).values(), strict=True))
            for move in moves
        ]
        return moves[merits.index(max(merits))]

    def concerns(self, move: Play) -> dict[str, int]:
        """How much a move has of each concern, in the order of WEIGHTS."""
        view, threat = self._view, self._threat
        left = self._planner.split(view.hand ^ move.cards)
        survives = self._outlook(move)[0] if move.size else 0
        singles = sets = fives = weakest = strong = 0
        run, least_safe = survives, ONE
        for part in left:
            safety, weakness = self._outlook(part)
            singles += weakness if part.size == 1 else 0
            sets += weakness if 1 < part.size < 5 else 0
            fives += weakness if part.size == 5 else 0
            strong += safety if part.size == 1 else 0
            weakest = max(weakest, weakness)
            # Every play but the least safe, which can go last, has to survive.
            run, least_safe = run * max(safety, least_safe) // ONE, min(safety, least_safe)
        rules, counts = view.position.rules, view.position.counts
        cost = penalty(rules, counts[view.seat] - move.size, len(counts))
        cost <<= len(held_doublings(rules, view.hand ^ move.cards))
        leads, passes = not view.position.pile.size, not move.size
        return {
            "plays left": ONE * len(left),
            "weak singles left": singles,
            "weak singles left, under threat": singles * threat // ONE,
            "weak sets left": sets,
            "weak fives left": fives,
            "weakest play can go last": weakest,
            "strong singles left": strong,
            "chance to run out": run,
            "penalty, under threat": cost * threat // 4,
            "survives": survives,
            "survives, under threat": survives * threat // ONE,
            "survives, with few plays left": survives // len(left),
            "leads more than they hold": threat * (leads and move.size > min(self._others)),
            "leads a single": ONE * (leads and move.size == 1),
            "breaks up the plan": ONE * (not passes and len(left) >= self._planned),
            "passes": ONE * passes,
            "passes, under threat": threat * passes,
            "passes on five cards": ONE * (passes and view.position.pile.size == 5),
        }

    def _outlook(self, play: Play) -> tuple[int, int]:
        """The chance that a play would survive, and how hard it is to get rid of."""
        known = self._known.get(play.strength)
        if known is None:
            answers = self._odds.answers(play)
            survives = survival(answers)
            weak = min(ONE, answers // self._odds.out) if play.size == 1 else ONE - survives
            known = self._known[play.strength] = survives, weak
        return known
