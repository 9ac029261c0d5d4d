"""What the hand was worth through the round, with a column to tap for each decision."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from bigtwo.ai.review import unit_of
from bigtwo.ui.coach.charts import Scale, chart, percent, rule
from bigtwo.ui.language import _, signed
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screens.review.moves import Move
from bigtwo.ui.words.cards import play_name

_SMALL, _LARGE, _CHOSEN = 3, 6, 11  # Radii.
_END: Final = 99  # Where the result is drawn, clear of the edge.


def worth_graph(
    moves: Sequence[Move], result: float, chosen: Move, choose: Callable[[int], None]
) -> Node:
    decisions = [move.decision for move in moves]
    start = decisions[0].of_better.expected
    values = [opinion.expected for each in decisions for opinion in (each.of_made, each.of_better)]
    scale = Scale.around([*values, result], unit_of(decisions[0].view))
    places = [100 * (n + 0.5) / (len(moves) + 0.5) for n in range(len(moves))]
    worths = [scale.y(each.of_made.expected) for each in decisions]
    points = [(0.0, scale.y(start)), *zip(places, worths, strict=True), (_END, scale.y(result))]
    label = _(
        "Your hand's worth went from {first} to {last}", first=signed(start, 1), last=signed(result)
    )
    marks = (_marks(move, x, scale, move is chosen) for move, x in zip(moves, places, strict=True))
    columns = (
        button(
            "decision",
            partial(choose, move.decision.turn),
            look=f"column.{move.look}",
            item=str(move.decision.turn),
            aria_pressed=move is chosen,
            aria_label=f"{play_name(move.decision.made, spoken=True)}: {move.name}",
        )
        for move in moves
    )
    return el(
        "div.graph",
        chart(points, label, scale.low < 0 < scale.high and rule(scale.y(0)), marks),
        el("div.columns", columns, role="group", aria_label=_("Your decisions")),
    )


def _marks(move: Move, x: float, scale: Scale, is_chosen: bool) -> Iterator[Child]:
    decision, at = move.decision, percent(x)
    made, better = (percent(scale.y(o.expected)) for o in (decision.of_made, decision.of_better))
    if decision.is_mistake:
        yield el(f"line.lost.{move.look}", x1=at, x2=at, y1=better, y2=made)
        yield el(f"circle.missed.{move.look}", cx=at, cy=better, r=_SMALL)
    if is_chosen:
        yield el("circle.chosen", cx=at, cy=made, r=_CHOSEN)
    if move.is_turning_point:
        yield el(f"circle.turning.{move.look}", cx=at, cy=made, r=_LARGE, data_turning=move.look)
    else:
        yield el("circle", cx=at, cy=made, r=_SMALL)
