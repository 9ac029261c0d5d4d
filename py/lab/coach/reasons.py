"""How many mistakes get a reason, whether each is true, and how well the chances hold."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean

from bigtwo.ai import review
from bigtwo.ai.coach.facts import Reason
from bigtwo.ai.coach.play_outs import imagined
from bigtwo.ai.review import Decision
from bigtwo.rules import Round
from bigtwo.rules.cards import format_cards
from bigtwo.session.practice import lone_match
from bigtwo.ui.words.reasons import sentences_of, title_of
from lab.coach.fact_check import holds
from lab.coach.rounds import TABLES, one_round, seat_rounds

ERRING = ("easy", "normal", "hard")


def mistakes(first_seed: int = 0) -> Iterator[tuple[Round, Decision]]:
    for played in seat_rounds(ERRING, first_seed):
        yield from ((played.finished, each) for each in played.decisions if each.is_mistake)


def report(count: int) -> None:
    reasons: Counter[Reason] = Counter()
    untrue = changed = 0
    for _finished, mistake in islice(mistakes(), count):
        explanation, view = mistake.explanation(), mistake.view
        reasons[explanation.fact.reason] += 1
        if not holds(view, explanation):
            untrue += 1
            print("Untrue:", explanation, format_cards(view.hand), view.position.counts)
        redealt = imagined(view, Random(count)).view(view.seat)
        changed += review.judge(redealt, mistake.made).explanation() != explanation
    for reason, times in reasons.most_common():
        print(f"{times:5}  {reason.name}")
    print(f"{1 - reasons[Reason.JUDGEMENT] / count:.1%} of {count} have a specific reason.")
    print(f"{untrue} are untrue, and {changed} change with the hidden cards.")


def print_some(count: int) -> None:
    for finished, mistake in islice(mistakes(5000), 0, 5 * count, 5):
        view, explanation = mistake.view, mistake.explanation()
        position, match = view.position, lone_match(finished, view.seat, "hard")
        others = (*position.counts[view.seat + 1 :], *position.counts[: view.seat])
        print(f"{view.rules.preset} {others} on {position.pile}: {format_cards(view.hand)}")
        print(f"  {title_of(explanation)}. {sentences_of(explanation, match, position.ranking)}")


def report_chance(rounds: int) -> None:
    """The chance is for a table of Experts, so they play the rounds."""
    forecasts = sorted(
        (decision.of_made.chance, played.finished.position.winner == played.seat)
        for seed in range(rounds)
        for played in one_round(*TABLES[seed % len(TABLES)], ["expert"], seed)
        for decision in played.decisions
    )
    size = len(forecasts) // 5
    fifths = {
        "of the forecasts": [forecasts[size * n : size * (n + 1)] for n in range(5)],
        "of the scale": [[f for f in forecasts if min(int(5 * f[0]), 4) == n] for n in range(5)],
    }
    for name, parts in fifths.items():
        print(f"By fifths {name}, said → happened")
        for part in filter(None, parts):
            said, happened = (fmean(column) for column in zip(*part, strict=True))
            print(f"  {said:6.1%} → {happened:6.1%} in {len(part):,} decisions")
