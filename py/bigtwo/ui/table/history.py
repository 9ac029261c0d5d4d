"""The round so far, trick by trick."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Ranking
from bigtwo.ui.cards import play_row, suited
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _, sentence
from bigtwo.ui.scene import Node, classes, el
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.table.tricks import Turn, tricks
from bigtwo.ui.words.cards import play_name


def play_so_far(match: MatchView) -> Node:
    """The latest trick comes first."""
    position = match.position
    if position is None or not position.history:
        return el("p.quiet", _("Nothing has been played yet."))
    lists = (
        el("ol", (_line(match, position.ranking, turn) for turn in trick))
        for trick in reversed(tricks(position))
    )
    return el("div.tricks", lists)


def _line(match: MatchView, ranking: Ranking, turn: Turn) -> Node:
    seat, play = turn.seat, turn.play
    return el(
        classes("li", no_play=not play.size, own=seat == match.seat),
        avatar(match.players[seat].face),
        el("bdi.name", name_of(match, seat)),
        play.size != 1 and el("span", suited(sentence(play_name(play)))),
        play.size > 0 and play_row(play, ranking),
    )
