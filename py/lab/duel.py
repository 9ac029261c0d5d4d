"""One file of weights against tables of another, in PyTorch: far faster than the arena."""

from pathlib import Path
from random import Random
from statistics import fmean

import torch

from bigtwo.ai.stakes import gains
from bigtwo.rules import Rules
from lab.arena import print_result
from lab.deals import dealt_round
from lab.export import read_player
from lab.model import FAST, Player
from lab.partners import ELDER, Partner
from lab.selfplay import play_greedily
from lab.tables import Table

DEALS_AT_ONCE = 128


def duplicates(one: Player, rest: Player, rules: Rules, players: int, seeds: range) -> list[float]:
    """For each deal, the mean result of `one` over every seat."""
    rival = Partner(ELDER, Random(), players)
    tables = [
        Table(start, [None if other == seat else rival for other in range(players)])
        for start in (dealt_round(rules, Random(seed), players) for seed in seeds)
        for seat in range(players)
    ]
    ends = play_greedily(tables, one, rest)
    results = [gains(rules, end.changes())[index % players] for index, end in enumerate(ends)]
    return [fmean(results[start : start + players]) for start in range(0, len(ends), players)]


def report(one: Path, rest: Path, variants: dict[str, Rules], players: int, seeds: range) -> None:
    torch.set_num_threads(1)
    networks = read_player(one).to(FAST), read_player(rest).to(FAST)
    for name, rules in variants.items():
        results = []
        for start in range(0, len(seeds), DEALS_AT_ONCE):
            results += duplicates(*networks, rules, players, seeds[start : start + DEALS_AT_ONCE])
        print_result(name, rules, results)
