"""What a finished round was worth to each seat."""

from math import exp, sqrt

from bigtwo.ai.seats import PLACES
from bigtwo.ai.stakes import gains, nears_end, unit
from bigtwo.rules import Round, Rules, add_scores, match_winner

REWARDS = 3
RESULT, MATCH, OUT_FIRST = range(REWARDS)
# Near a match's end, a round's own result counts this much, beside the chance of the match.
RESULT_NEAR_END = 0.4


def rewards(end: Round) -> list[list[float]]:
    """Three rows by seat, each filled up to PLACES.

    They are the result and the change in the match's prospects, both in units, and who went out.
    """
    rules, changes = end.position.rules, end.changes()
    usual = unit(rules, len(changes))
    rows = (
        [gain / usual for gain in gains(rules, changes)],
        _prospects(end, changes) if nears_end(rules, end.scores, end.number) else [],
        [float(not count) for count in end.position.counts],
    )
    return [row + [0.0] * (PLACES - len(row)) for row in rows]


def _prospects(end: Round, changes: tuple[int, ...]) -> list[float]:
    rules = end.position.rules
    before = _chances(rules, end.scores, end.number - 1)
    after = _chances(rules, add_scores(end.scores, changes), end.number)
    # Between even players, this scale makes a unit of result worth about 0.7.
    scale = 3 * sqrt(_rounds_left(rules, end.scores, end.number - 1))
    return [scale * (new - old) for new, old in zip(after, before, strict=True)]


def _rounds_left(rules: Rules, scores: tuple[int, ...], played: int) -> float:
    if rules.chips:
        return max(1, rules.rounds - played)
    return 1 + max(0, rules.target - max(scores)) / (1.2 * unit(rules))


def _chances(rules: Rules, scores: tuple[int, ...], played: int) -> list[float]:
    """Each seat's chance of the match, taking the rounds to come as even noise."""
    winner = match_winner(rules, scores, played)
    if winner is not None:
        return [float(seat == winner) for seat in range(len(scores))]
    spread = unit(rules, len(scores)) * sqrt(_rounds_left(rules, scores, played))
    weights = [exp(score / spread if rules.chips else -score / (0.8 * spread)) for score in scores]
    return [weight / sum(weights) for weight in weights]
