"""A few of the matches and evenings that tests/soak/simulate.py plays by the thousand."""

import pytest

from support.simulation import Simulation


@pytest.mark.parametrize("seed", range(8))
def test_a_match_outlasts_every_fault(seed):
    counts = Simulation(seed, is_evening=False).run()
    assert counts["matches"] == 1 and counts["rounds"] >= 1


@pytest.mark.parametrize("seed", range(4))
def test_an_evening_outlasts_every_fault(seed):
    counts = Simulation(seed, is_evening=True).run()
    assert counts["matches"] >= 2
