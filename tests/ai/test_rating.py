from itertools import pairwise

import pytest

from bigtwo.ai import LEVELS
from bigtwo.ai.coach.fitted import MEAN_COSTS
from bigtwo.ai.coach.rating import LOWEST, MAX_COST, PER_LEVEL, level_reached, rating_of, ratings
from lab.coach.rating import evidence
from lab.coach.rounds import TABLES, one_round


@pytest.mark.parametrize("number", range(1, 9))
def test_a_levels_own_mean_loss_earns_its_rating(number):
    rating = ratings([(10, round(10 * MEAN_COSTS[number - 1]))] * 200)[-1]
    assert rating == pytest.approx(rating_of(number), abs=3)
    assert level_reached(rating_of(number)) == number


def test_a_greater_loss_never_earns_a_higher_rating():
    found = [ratings([(8, 8 * cost)] * 200)[-1] for cost in range(0, MAX_COST + 1, 10)]
    assert all(better >= worse for better, worse in pairwise(found))
    assert (found[0], found[-1]) == (rating_of("expert"), LOWEST)


@pytest.mark.parametrize("level", LEVELS)
def test_the_fit_is_that_of_the_present_machines(level):
    """If this fails after a change to a level, run `python -m lab.coach fit-rating`."""
    rounds = (one_round(*TABLES[seed], [level], seed) for seed in range(20))
    seats = [evidence(played) for each in rounds for played in each]
    assert abs(ratings(seats)[-1] - rating_of(level)) <= 1.5 * PER_LEVEL
