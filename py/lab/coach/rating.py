"""Fits the rating to the levels' own play, and checks it on other rounds."""

from collections import defaultdict
from itertools import count, pairwise
from random import Random
from statistics import median

from bigtwo.ai import LEVELS, review
from bigtwo.ai.coach import rating
from bigtwo.ai.coach.evidence import evidence_of
from bigtwo.ai.coach.rating import Evidence
from lab.coach.rounds import TABLES, UNSEEN_SEEDS, SeatRound, one_round
from lab.native import SOURCE

ROUNDS = 50


def evidence(played: SeatRound) -> Evidence:
    return review.at_once(evidence_of(played.decisions))


def _pooled(rounds: list[Evidence]) -> Evidence:
    decisions, gaps, spreads = zip(*rounds, strict=True)
    sums = (tuple(map(sum, zip(*rows, strict=True))) for rows in (gaps, spreads))
    return Evidence(sum(decisions), *sums)


def _typical_cost(rounds: list[Evidence], usual: list[float]) -> float:
    random = Random(0)
    samples = (_pooled(random.choices(rounds, k=ROUNDS)) for _ in range(500))
    return median(rating.mean_cost(*sample, usual) for sample in samples)


def fit(rounds: int) -> None:
    found = defaultdict(list)
    for seed in range(1, rounds + 1):
        for played in one_round(*TABLES[seed % len(TABLES)], LEVELS, seed):
            found[played.level].append(evidence(played))
    # The references are measured at everyone's turns, so that they all meet the same ones.
    whole = _pooled([each for level in LEVELS for each in found[level]])
    usual = [(whole.cost - gap) / whole.decisions for gap in whole.gaps]
    fitted = {level: _typical_cost(found[level], usual) for level in LEVELS}
    fitted |= zip(rating.REFERENCES, usual, strict=True)
    means = tuple(round(mean, 1) for mean in fitted.values())
    print(means)
    if any(weaker <= stronger for weaker, stronger in pairwise(means)):
        raise SystemExit("A level loses no less than the one below it, so nothing was written.")
    path = SOURCE / "bigtwo/ai/coach/fitted.py"
    path.write_text(f"{path.read_text().partition(' = ')[0]} = {means}\n")


def report(players_of_each_level: int) -> None:
    """Each player keeps to one preset and one number of seats, as a person would."""
    found, seeds = defaultdict(list), count(UNSEEN_SEEDS)
    for player in range(players_of_each_level):
        played: dict[str, list[Evidence]] = {level: [] for level in LEVELS}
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
