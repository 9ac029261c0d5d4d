from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from bigtwo.ui.screens.puzzles import supply
from builder.pyodide import run_on_site
from builder.site import make_site

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _small_stock_of_puzzles(monkeypatch):
    """In memory, each look at the screen waits for the whole search."""
    monkeypatch.setattr(supply, "ROUNDS_TO_STOCK_UP", 0)


@pytest.fixture(scope="session")
def built_site():
    """The folder of the site, built from the sources as they are now."""
    return make_site()


@pytest.fixture(scope="session")
def in_pyodide(built_site):
    """`in_pyodide(code, data)` runs code on the Python files that the browser gets."""
    return partial(run_on_site, built_site)
