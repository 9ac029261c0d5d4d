from itertools import pairwise

import pytest

from bigtwo.ai import LEVELS
from bigtwo.ai.coach.fitted import MEAN_COSTS
from bigtwo.ai.coach.rating import (
    LOWEST,
    MAX_COST,
    PER_LEVEL,
    REFERENCES,
    Evidence,
    level_reached,
    rating_of,
    ratings,
)
from lab.coach.rating import evidence
from lab.coach.rounds import TABLES, one_round

USUAL = [round(MEAN_COSTS[LEVELS.index(level)]) for level in REFERENCES]


def rating_for(cost, machines=USUAL):
    return ratings([Evidence.of([(cost, *machines)] * 8)] * 200)[-1]


@pytest.mark.parametrize("number", range(1, 9))
def test_a_levels_own_mean_loss_earns_its_rating(number):
    assert rating_for(round(MEAN_COSTS[number - 1])) == pytest.approx(rating_of(number), abs=15)
    assert level_reached(rating_of(number)) == number


def test_a_greater_loss_never_earns_a_higher_rating():
    found = [rating_for(cost) for cost in range(0, MAX_COST + 1, 20)]
    assert all(better >= worse for better, worse in pairwise(found))
    assert found[0] == pytest.approx(rating_of("expert"), abs=15)
    assert found[-1] == LOWEST


@pytest.mark.parametrize("hardness", [2, 6])
def test_playing_as_hard_does_earns_its_rating_at_easy_turns_and_at_hard_ones(hardness):
    """At 4, the machines lose as much as they usually do."""
    machines = [hardness * cost for cost in USUAL]
    each_round = Evidence.of([(machines[2], *machines), *[(0, 0, 0, 0, 0)] * 3] * 2)
    assert ratings([each_round] * 200)[-1] == pytest.approx(rating_of("hard"), abs=15)


def test_a_faultless_round_never_lowers_the_rating():
    strong, trivial = Evidence.of([(10, *USUAL)] * 8), Evidence.of([(0, 0, 0, 0, 0)] * 8)
    *_, before, after = ratings([strong] * 20 + [trivial])
    assert after >= before


@pytest.mark.parametrize("level", ["2", "hard", "5", "7"])
def test_the_fit_is_that_of_the_present_machines(level):
    """If this fails after a change to a level, run `python -m lab.coach fit-rating`."""
    rounds = (one_round(*TABLES[seed], [level], seed) for seed in range(1, 17))
    seats = [evidence(played) for each in rounds for played in each]
    assert abs(ratings(seats)[-1] - rating_of(level)) <= 1.5 * PER_LEVEL
