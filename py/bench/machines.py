"""Times the machines. `library` runs this file in CPython, and its text in the page."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from time import perf_counter

from bigtwo import View, choose
from bigtwo.ai import LEVELS, expert, review
from bigtwo.ai.hint import hint
from bigtwo.rules import HONGKONG
from bigtwo.rules.replay import Round

# Leads with the most five-card hands that there can be, of each kind.
CROWDED = [
    "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S",
    "4S 5S 6S 7S 8S 9S 10S JS QS KS 4H 5H 6H",
    "4S 5S 6S 7S 8S 9S 10S JS 4H 5H 6H 7H 8H",
    "4D 4C 4H 5D 5C 5H 6D 6C 6H 7D 7C 8D 8C",
    "4D 4C 4H 4S 5D 5C 5H 5S 6D 6C 6H 6S 7D",
]


def time_machines(weights: bytes, deals: list[list[int]]) -> dict[str, list[float]]:
    """Milliseconds for each call of each job."""
    times = {"step of loading Expert": _steps(expert.load_steps(weights))}
    rounds = [
        list(review.play_out(Round.start(HONGKONG, hands), ["normal"] * 4))[-1] for hands in deals
    ]
    views = [before.view(before.position.turn) for each in rounds for before, _ in each.turns()]
    choices = [view for view in views if len(view.legal_plays()) > 1]
    crowded = [_lead_from(hand) for hand in CROWDED]
    for level in reversed(LEVELS):
        # Expert is first, and so pays for sorting the five-card hands that it has not met.
        times[f"{level}, crowded lead"] = [_time(partial(choose, v, level)) for v in crowded]
        times[level] = [_time(partial(choose, view, level)) for view in choices]
    times["hint"] = [_time(partial(hint, view)) for view in choices]
    times["review of a round"] = [sum(_steps(review.decisions(each, 0))) for each in rounds]
    return times


def _lead_from(hand: str) -> View:
    view = View.parse(HONGKONG, hand, ["3D"])
    return view._replace(position=view.position.opening(HONGKONG, view.seat, free_lead=True))


def _time(job: Callable[[], object]) -> float:
    started = perf_counter()
    job()
    return 1000 * (perf_counter() - started)


def _steps(job: Iterable[object]) -> list[float]:
    times, started = [], perf_counter()
    for _ in job:
        times.append(1000 * (perf_counter() - started))
        started = perf_counter()
    return times


def megabytes_of_weights() -> float:
    layers = expert.loaded().layers.values()
    return sum(sys.getsizeof(row) for layer in layers for row in layer.rows) / 1e6
