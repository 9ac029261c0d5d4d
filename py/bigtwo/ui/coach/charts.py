"""Line charts that stretch to any box, while their dots stay round."""

from collections.abc import Sequence
from typing import NamedTuple

from bigtwo.ui.scene import Child, Node, el


class Scale(NamedTuple):
    low: float
    high: float

    @staticmethod
    def around(values: Sequence[float], least_span: float) -> Scale:
        middle, span = (min(values) + max(values)) / 2, max(max(values) - min(values), least_span)
        return Scale(middle - 0.62 * span, middle + 0.62 * span)

    def y(self, value: float) -> float:
        """From 0 at the top to 100 at the bottom."""
        return 100 * (self.high - value) / (self.high - self.low)


def percent(place: float) -> str:
    return f"{place:.1f}%"


def chart(points: Sequence[tuple[float, float]], label: str, *marks: Child) -> Node:
    """Points are in hundredths of the box. With no label, it is only decoration."""
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    area = f"{points[0][0]:.1f},100 {line} {points[-1][0]:.1f},100"
    stretched = el(
        "svg",
        el("polygon", points=area),
        el("polyline", points=line),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    if not label:
        return el("svg.chart", stretched, marks, aria_hidden=True)
    return el("svg.chart", stretched, marks, role="img", aria_label=label)


def evenly(values: Sequence[float], scale: Scale, left: float = 0) -> list[tuple[float, float]]:
    """A single value is drawn as a level line. `left` leaves room for the rules' names."""
    values = values if len(values) > 1 else [*values] * 2
    step = (100 - left) / (len(values) - 1)
    return [(left + n * step, scale.y(value)) for n, value in enumerate(values)]


def rule(y: float, label: str = "") -> Child:
    """A level line across a chart, named at its left end."""
    across = el("line.rule", x1=0, x2="100%", y1=percent(y), y2=percent(y))
    return across, label and el("text", label, x=0, y=percent(y), dy=-4)
