"""The round so far, trick by trick."""

from bigtwo.game.match_view import MatchView
from bigtwo.ui.cards import play_row
from bigtwo.ui.language import _, sentence
from bigtwo.ui.scene import Node, classes, el
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.words.cards import play_name


def play_so_far(match: MatchView) -> Node:
    """The latest trick comes first."""
    position = match.position
    if position is None or not position.history:
        return el("p.quiet", _("Nothing has been played yet."))
    tricks: list[list[Node]] = []
    owner = position.history[0][0]
    for seat, play in position.history:
        if play.size:
            if seat == owner:
                tricks.append([])
            owner = seat
        line = el(
            classes("li", passed=not play.size, own=seat == match.seat),
            el("bdi.name", name_of(match, seat)),
            el("span", sentence(play_name(play))) if play.size != 1 else None,
            play_row(play, position.ranking) if play.size else None,
        )
        tricks[-1].append(line)
    return el("div.tricks", (el("ol", trick) for trick in reversed(tricks)))
