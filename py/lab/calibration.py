"""Expert's forecasts, against what happened when the rounds were played out."""

from collections import defaultdict
from random import Random
from statistics import fmean, linear_regression
from typing import NamedTuple

from bigtwo.ai import expert
from bigtwo.ai.stakes import gains
from bigtwo.rules import Rules
from bigtwo.rules.cards import SEATS
from lab.deals import dealt_round


class Forecast(NamedTuple):
    round_id: int
    at_random: bool
    expected: float
    result: float
    chance: float
    went_out: bool


def forecasts(rules: Rules, seed: int, players: int = SEATS) -> list[Forecast]:
    """Experts play a round, but for one random move. The forecasts from that move on."""
    random = Random(seed)
    played, random_turn = dealt_round(rules, random, players), random.randrange(-10, 10 * players)
    made: list[tuple[int, bool, expert.Opinion]] = []
    while played.position.winner is None:
        view = played.view(played.position.turn)
        legal = view.legal_plays()
        play = legal[0]
        if len(legal) > 1:
            at_random = 0 <= random_turn <= len(played.position.history)
            play = random.choice(legal) if at_random else expert.choose(view)
            if random_turn < 0 or at_random:
                made.append((view.seat, at_random, expert.compare(view, play)[play]))
                random_turn = -1
        played = played.after(play)
    results, winner = gains(rules, played.changes()), played.position.winner
    return [
        Forecast(seed, at_random, opinion.expected, results[seat], opinion.chance, seat == winner)
        for seat, at_random, opinion in made
    ]


def report(variants: dict[str, Rules], players: int, seeds: range) -> None:
    print("Each line sorts the forecasts into fifths, as forecast → what happened")
    for name, rules in variants.items():
        every = [forecast for seed in seeds for forecast in forecasts(rules, seed, players)]
        for at_random, moves in ((False, "Expert's moves"), (True, "random moves")):
            chosen = [forecast for forecast in every if forecast.at_random == at_random]
            print(f"{name}, {len(chosen):,} {moves}")
            _print_fifths("result", [(f.expected, f.result, f.round_id) for f in chosen])
            _print_fifths(
                "chance", [(100 * f.chance, 100 * f.went_out, f.round_id) for f in chosen]
            )


def _print_fifths(title: str, rows: list[tuple[float, float, int]]) -> None:
    """A row is a forecast, what happened, and the round."""
    rows = sorted(rows, key=lambda row: row[0])
    slope = linear_regression([row[0] for row in rows], [row[1] for row in rows]).slope
    cells = []
    for fifth in range(5):
        chosen = rows[fifth * len(rows) // 5 : (fifth + 1) * len(rows) // 5]
        # The forecasts of one round share its luck, so the error is taken over rounds.
        misses: defaultdict[int, float] = defaultdict(float)
        for forecast, happened, round_id in chosen:
            misses[round_id] += happened - forecast
        error = sum(miss**2 for miss in misses.values()) ** 0.5 / len(chosen)
        means = fmean(row[0] for row in chosen), fmean(row[1] for row in chosen)
        cells.append(f"{means[0]:+.1f} → {means[1]:+.1f} ± {error:.1f}")
    print(f"  {title}: slope {slope:.2f} | {' | '.join(cells)}", flush=True)
