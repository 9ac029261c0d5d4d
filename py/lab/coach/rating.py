"""Fits the rating to the levels' own play, and checks it on other rounds."""

from collections import defaultdict
from itertools import count, pairwise
from statistics import median

from bigtwo.ai import LEVELS
from bigtwo.ai.coach import rating
from lab.coach.rounds import TABLES, SeatRound, one_round
from lab.native import SOURCE

ROUNDS = 50
UNSEEN_SEEDS = 10**6


def evidence(played: SeatRound) -> tuple[int, int]:
    return len(played.decisions), sum(rating.cost(each.units) for each in played.decisions)


def fit(rounds: int) -> None:
    found = defaultdict(list)
    for seed in range(rounds):
        for played in one_round(*TABLES[seed % len(TABLES)], LEVELS, seed):
            found[played.level].append(evidence(played))
    totals = ([*map(sum, zip(*found[level], strict=True))] for level in LEVELS)
    means = tuple(round(costs / decisions, 1) for decisions, costs in totals)
    print(means)
    if any(weaker <= stronger for weaker, stronger in pairwise(means)):
        raise SystemExit("A level loses no less than the one below it, so nothing was written.")
    path = SOURCE / "bigtwo/ai/coach/fitted.py"
    path.write_text(f"{path.read_text().partition(' = ')[0]} = {means}\n")


def report(players_of_each_level: int) -> None:
    """Each player keeps to one preset and one number of seats, as a person would."""
    found, seeds = defaultdict(list), count(UNSEEN_SEEDS)
    for player in range(players_of_each_level):
        played: dict[str, list[tuple[int, int]]] = {level: [] for level in LEVELS}
        while short := [level for level in LEVELS if len(played[level]) < ROUNDS]:
            for each in one_round(*TABLES[player % len(TABLES)], short, next(seeds)):
                played[each.level].append(evidence(each))
        for level in LEVELS:
            found[level].append(rating.ratings(played[level][:ROUNDS])[-1])
    every = []
    for level, ratings in found.items():
        own = rating.rating_of(level)
        near = [abs(each - own) <= rating.PER_LEVEL for each in ratings]
        spread = f"{min(ratings)} to {max(ratings)}, median {median(ratings):.0f}"
        print(f"{level:7}{own}: {spread}; {sum(near)} of {len(near)} within one level")
        every += near
    print(f"In all {sum(every)} of {len(every)}, {sum(every) / len(every):.1%}")
