"""Prices moves by Experts' play-outs, with the unseen cards dealt at random."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import torch

from bigtwo.ai import expert, review
from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.play_outs import imagined, result_of
from bigtwo.ai.coach.puzzle import Puzzle
from bigtwo.ai.coach.puzzle_making import from_mistake, from_new_round, is_clearly_wrong
from bigtwo.rules import Play, Round, View
from lab.coach.reasons import ERRING, mistakes
from lab.coach.rounds import TABLES, UNSEEN_SEEDS, seat_rounds
from lab.export import read_player
from lab.model import FAST, Player
from lab.selfplay import play_greedily
from lab.tables import Table

BATCH, MOST_DEALS = 64, 1024
SETTLED = 2.5  # Standard errors from the threshold, at which a move needs no more deals.


@cache
def _player() -> Player:
    """Expert's network in PyTorch, which plays many rounds side by side."""
    torch.set_num_threads(1)
    player = read_player(Path(expert.WEIGHTS))
    player.to(FAST)
    return player


def _results(starts: list[Round], move: Play) -> list[float]:
    tables = [Table(start.after(move), [None] * len(start.dealt)) for start in starts]
    return [result_of(end, starts[0].position.turn) for end in play_greedily(tables, _player())]


def losses(view: View, best: Play, others: list[Play], random: Random) -> dict[Play, float]:
    """In units, on the same deals. A move is priced until it is clear whether it is a mistake."""
    gaps: dict[Play, list[float]] = {move: [] for move in others}
    for _ in range(MOST_DEALS // BATCH):
        starts = [imagined(view, random) for _ in range(BATCH)]
        of_best = _results(starts, best)
        for move in others:
            pairs = zip(of_best, _results(starts, move), strict=True)
            gaps[move] += ((one - other) / review.unit_of(view) for one, other in pairs)
        others = [move for move in others if not _is_settled(gaps[move])]
        if not others:
            break
    return {move: fmean(found) for move, found in gaps.items()}


def _is_settled(gaps: list[float]) -> bool:
    """A few deals can all miss a rare disaster, so the spread is taken as half a unit or more."""
    error = max(stdev(gaps), 0.5) / sqrt(len(gaps))
    return abs(fmean(gaps) - review.MISTAKE_FROM) > SETTLED * error


def puzzles() -> Iterator[Puzzle]:
    """One from each round that has any, with each idea wanted in turn."""
    for seed, idea in enumerate(cycle(Idea), UNSEEN_SEEDS):
        if found := review.at_once(from_new_round(*TABLES[seed % len(TABLES)], seed, idea)):
            yield Random(seed).choice(found)


def own_puzzles() -> Iterator[Puzzle]:
    every_third = islice(mistakes(UNSEEN_SEEDS), 0, None, 3)
    return filter(None, (review.at_once(from_mistake(each)) for _finished, each in every_third))


def report_puzzles(wanted: int) -> None:
    _report(puzzles(), wanted)


def report_own(wanted: int) -> None:
    _report(own_puzzles(), wanted)


def _report(source: Iterator[Puzzle], wanted: int) -> None:
    random, sound, with_wrong = Random(0), 0, 0
    kinds: Counter[str] = Counter()
    for number, puzzle in enumerate(islice(source, wanted), start=1):
        view = puzzle.view()
        graded = [review.judge(view, move) for move in view.legal_plays()]
        wrong = [decision.made for decision in graded if is_clearly_wrong(decision)]
        priced = losses(view, graded[0].better, wrong, random)
        with_wrong += bool(wrong)
        kinds.update((str(puzzle.idea), puzzle.difficulty.name, f"{puzzle.players} players"))
        if wrong and min(priced.values()) >= review.MISTAKE_FROM:
            sound += 1
        elif wrong:
            move = min(priced, key=priced.__getitem__)
            [said] = (each.units for each in graded if each.made == move)
            table = f"{view.rules.preset}, {view.position.counts}, {puzzle.idea}"
            print(f"{number}: {table}: {move} loses {priced[move]:.2f}, not {said:.2f}", flush=True)
    print(dict(kinds))
    print(f"Of {wanted} puzzles, {with_wrong} have a wrong move, and in {sound} the answer")
    print(f"is ahead of every wrong move by {review.MISTAKE_FROM} units or more.")


def report_sure_wins(wanted: int) -> None:
    random = Random(0)
    decisions = (each for played in seat_rounds(ERRING) for each in played.decisions)
    thrown = (each for each in decisions if each.of_made.chance < each.of_better.chance == 1)
    pairs = [
        (each.units, losses(each.view, each.better, [each.made], random)[each.made])
        for each in islice(thrown, wanted)
    ]
    said, priced = (fmean(column) for column in zip(*pairs, strict=True))
    print(
        f"{wanted} thrown-away sure wins lose {said:.2f} units by the review, {priced:.2f} priced"
    )
