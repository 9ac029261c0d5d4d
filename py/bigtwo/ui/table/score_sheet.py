"""The match so far, as a table and as a graph."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import in_turn_order, label_of
from bigtwo.ui.widgets import scrolling
from bigtwo.ui.words.terms import figure

# The graph's own units.
WIDTH: Final = 360
HEIGHT: Final = 120
FACE: Final = 22
LINES_END: Final = WIDTH - 74  # The rest is for the faces and totals.
MOST_LINES: Final = HEIGHT // FACE


def score_sheet(match: MatchView) -> Node:
    totals = {match.owners[seat]: match.totals[seat] for seat in in_turn_order(match)}
    totals |= {standing.player: standing.total for standing in match.standings}

    def line(label: Child, scores: dict[int, int], best: int | None) -> Node:
        cells = (
            el(
                classes("td", won=each == best),
                each in scores and figure(match.rules, scores[each]),
            )
            for each in totals
        )
        return el("tr", el("th", label, scope="row"), cells)

    names = (
        el(
            "th",
            avatar(match.player(each).face),
            el("bdi.name", label_of(match, each)),
            scope="col",
        )
        for each in totals
    )
    sheet = el(
        "table",
        el("thead", el("tr", el("th", _("Round"), scope="col"), names)),
        el("tbody", (line(row.number, row.changes, row.winner) for row in match.score_sheet())),
        el("tfoot", line(_("Total"), totals, match.champion)),
    )
    return scrolling("div.score-sheet", _("Score sheet"), sheet)


def score_graph(match: MatchView) -> Child:
    """Up is winning, so points go downwards."""
    rows, direction = match.score_sheet(), -1 if match.rules.chips else 1
    if len(rows) < 2:
        return None
    courses = {}
    for standing in match.standings[:MOST_LINES]:
        changes = [row.changes.get(standing.player, 0) for row in rows]
        courses[standing.player] = list(accumulate(changes, initial=standing.total - sum(changes)))
    depths = [direction * total for course in courses.values() for total in (0, *course)]
    top, span = min(depths), max(depths) - min(depths) or 1

    def y_of(total: int) -> int:
        return FACE // 2 + round((direction * total - top) * (HEIGHT - FACE) / span)

    ends = sorted(courses, key=lambda player: y_of(courses[player][-1]))
    label_ys = _kept_apart([y_of(courses[player][-1]) for player in ends])

    def draw(player: int, label_y: int) -> Node:
        course, face = courses[player], match.player(player).face
        points = (f"{4 + n * LINES_END // len(rows)},{y_of(t)}" for n, t in enumerate(course))
        box = {"x": LINES_END + 10, "y": label_y - FACE // 2, "width": FACE, "height": FACE}
        return el(
            classes("g", own=player == match.me),
            el("polyline", points=" ".join(points)),
            el("foreignObject", avatar(face), **box),
            el("text", figure(match.rules, course[-1]), x=LINES_END + FACE + 14, y=label_y + 4),
        )

    return el(
        "svg.score-graph",
        el("path", d=f"M4 {y_of(0)}h{LINES_END}"),
        map(draw, ends, label_ys, strict=True),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=_("A graph of the scores, round by round"),
    )


def _kept_apart(heights: list[int]) -> Iterator[int]:
    """Heights from the top down, moved so that a face at each covers no other."""
    least = FACE // 2
    for place, height in enumerate(heights):
        most = HEIGHT + FACE // 2 - FACE * (len(heights) - place)
        height = min(max(height, least), most)
        yield height
        least = height + FACE
