"""What a round's decisions tell the rating."""

from collections.abc import Iterable

from bigtwo.ai import choose
from bigtwo.ai.coach.rating import REFERENCES, Evidence, cost
from bigtwo.ai.review import Decision, Steps, judging


def evidence_of(decisions: Iterable[Decision]) -> Steps[Evidence]:
    rows = []
    for decision in decisions:
        view = decision.view
        costs = {decision.better: 0, decision.made: cost(decision.units)}
        row = [costs[decision.made]]
        for level in REFERENCES:
            move = decision.better if level == "expert" else choose(view, level)
            if move not in costs:
                costs[move] = cost((yield from judging(view, move)).units)
                yield
            row.append(costs[move])
        rows.append(row)
    return Evidence.of(rows)
