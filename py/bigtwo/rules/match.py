"""A match's totals, and its end."""

from collections.abc import Sequence

from bigtwo.rules.house import Rules


def add_scores(scores: Sequence[int], changes: Sequence[int]) -> tuple[int, ...]:
    return tuple(score + change for score, change in zip(scores, changes, strict=True))


def leaders(rules: Rules, scores: Sequence[int]) -> list[int]:
    """The seats with the most chips, or the fewest points."""
    best = max(scores) if rules.chips else min(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


def limit_reached(rules: Rules, scores: Sequence[int], rounds_played: int) -> bool:
    """Whether the match has run its length, so that only a tie keeps it going."""
    return 0 < rules.rounds <= rounds_played if rules.chips else max(scores) >= rules.target


def match_winner(rules: Rules, scores: Sequence[int], rounds_played: int) -> int | None:
    """The seat that has won the match, or None while it goes on, as it does through a tie."""
    ahead = leaders(rules, scores)
    return ahead[0] if len(ahead) == 1 and limit_reached(rules, scores, rounds_played) else None
