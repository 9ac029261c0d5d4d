"""One level against a table of another, with each deal played once from every seat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from bigtwo.ai.review import play_out
from bigtwo.ai.stakes import gains
from bigtwo.rules import CLASSIC, Round, Rules
from bigtwo.rules.cards import SEATS
from bigtwo.rules.house import SWITCHES
from lab.deals import dealt_round


def finished(start: Round, levels: Sequence[str]) -> Round:
    return [start, *play_out(start, levels)][-1]


def duplicate(challenger: str, field: str, rules: Rules, seed: int, players: int = SEATS) -> float:
    """The challenger's mean result over every seat of one deal."""
    start = dealt_round(rules, Random(seed), players, last_winner=seed % players)
    results = []
    for seat in range(players):
        end = finished(start, [challenger if other == seat else field for other in range(players)])
        results.append(gains(rules, end.changes())[seat])
    return fmean(results)


def single_switches() -> dict[str, Rules]:
    """Classic, with one switch changed. The direction of play only changes the drawing."""
    return {
        f"{name} = {choice}": replace(CLASSIC, **{name: choice})
        for name, choices in SWITCHES.items()
        for choice in choices
        if choice != getattr(CLASSIC, name) and name != "clockwise"
    }


def report(
    levels: tuple[str, str], variants: dict[str, Rules], players: int, seeds: range, cores: int
) -> None:
    print(f"{levels[0]} against {players - 1} of {levels[1]}, on {len(seeds)} deals")
    with Pool(cores) as pool:
        for name, rules in variants.items():
            results = pool.map(partial(duplicate, *levels, rules, players=players), seeds)
            print_result(name, rules, results)


def print_result(name: str, rules: Rules, results: list[float]) -> None:
    """The mean, and one standard error."""
    error = stdev(results) / len(results) ** 0.5
    counted_in = "chips" if rules.chips else "points"
    print(f"{name:32}{fmean(results):+.2f} ± {error:.2f} {counted_in} a round", flush=True)
