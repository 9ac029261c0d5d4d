"""Figures and a chart from match summaries."""

from bigtwo.storage.record import Summary
from bigtwo.ui.coach.charts import Scale, chart, evenly, rule
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.widgets import figures

MAX_POINTS = 40


def headline_figures(summaries: list[Summary]) -> Node:
    ended = [each for each in summaries if each.won is not None]
    grades = [each.quality for each in summaries if each.quality is not None]
    won = sum(bool(each.won) for each in ended)
    rounds_won = sum(each.rounds_won for each in summaries)
    return figures(
        {
            _("Matches"): str(len(summaries)),
            _("Matches won"): _share(won, len(ended)),
            _("Rounds won"): _share(rounds_won, sum(each.rounds for each in summaries)),
            _("Play quality"): f"{sum(grades) / len(grades):.0f}" if grades else "–",
        }
    )


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def trend(summaries: list[Summary]) -> list[float]:
    """Play quality, oldest first. In a long record each point is the mean of a few matches."""
    grades = [each.quality for each in reversed(summaries) if each.quality is not None]
    count = min(len(grades), MAX_POINTS)
    runs = (grades[len(grades) * n // count : len(grades) * (n + 1) // count] for n in range(count))
    return [sum(run) / len(run) for run in runs]


def quality_chart(summaries: list[Summary]) -> Child:
    values = trend(summaries)
    if len(values) < 2:
        return None
    floor = min(80, int(min(values)) // 20 * 20)
    scale = Scale(floor, 100 + (100 - floor) / 5)
    levels = (rule(scale.y(level), str(level)) for level in (floor, (floor + 100) // 2, 100))
    label = _(
        "Play quality went from {first} to {last}", first=round(values[0]), last=round(values[-1])
    )
    return el("h2", _("Play quality over time")), chart(
        evenly(values, scale, left=8), label, levels
    )
