"""Rounds between mixed levels, under every preset and with two to four players."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from bigtwo.ai import review
from bigtwo.ai.coach.play_outs import play_out
from bigtwo.ai.review import Decision
from bigtwo.rules import PRESETS, Round, Rules
from lab.deals import dealt_round

TABLES = [(rules, players) for players in (4, 3, 4, 2, 4) for rules in PRESETS.values()]
UNSEEN_SEEDS = 10**6  # From here on, rounds have chosen no fit and no threshold.


class SeatRound(NamedTuple):
    level: str
    seat: int
    finished: Round
    decisions: list[Decision]


def one_round(rules: Rules, players: int, levels: Sequence[str], seed: int) -> list[SeatRound]:
    random = Random(seed)
    seated = random.choices(levels, k=players)
    *_, finished = play_out(dealt_round(rules, random, players), seated, seed)
    return [
        SeatRound(level, seat, finished, review.at_once(review.decisions(finished, seat)))
        for seat, level in enumerate(seated)
    ]


def seat_rounds(levels: Sequence[str], first_seed: int = 0) -> Iterator[SeatRound]:
    for seed in count(first_seed):
        yield from one_round(*TABLES[seed % len(TABLES)], levels, seed)
