"""A player as the others see them: face, name, count, cost and notes."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import multiplier
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import icon
from bigtwo.ui.words.terms import figure, score_text


def plate(match: MatchView, seat: int, extra: Child, seconds_left: int | None) -> Node:
    position, total = match.position, match.totals[seat]
    count = position.counts[seat] if position else 0
    playing = position is not None and not match.round_over
    return el(
        "div.plate",
        portrait(match, seat, seconds_left),
        el(
            "div.who",
            el("bdi.name", name_of(match, seat)),
            el("span.score", figure(match.rules, total), aria_hidden=True),
            el("span.unseen", score_text(match.rules, total)),
            playing and count == 1 and el("span.tag.last", _("Last card")),
        ),
        playing and _count(count),
        playing and times_badge(multiplier(match.rules, count, len(match.players))),
        extra,
    )


def portrait(match: MatchView, seat: int, seconds_left: int | None) -> Node:
    """The face, with the turn clock round it and any note of absence on it."""
    player, position = match.players[seat], match.position
    to_play = position is not None and position.turn == seat and not match.round_over
    standing_in = player.machine and player.is_person
    absence = _("Missing") if player.missing else _("Machine") if standing_in else ""
    return el(
        classes(f"span#face-{seat}.portrait", absent=absence),
        avatar(player.face),
        to_play and seconds_left is not None and _clock(seconds_left, match.clock),
        absence and el("span.tag.absence", standing_in and icon("machine"), absence),
    )


def times_badge(times: int) -> Child:
    label = _("Each card costs {n}", n=times)
    return times > 1 and el("b.times", f"×{times}", role="img", aria_label=label, title=label)


def _count(count: int) -> Node:
    return el(
        classes("b.count", few=count <= 3),
        count,
        role="img",
        aria_label=ngettext("{n} card", "{n} cards", n=count),
        data_count=count,
        data_unit=ngettext("card", "cards", n=count),
    )


def _clock(seconds_left: int, seconds: int) -> Node:
    ring = el(
        "circle", cx=20, cy=20, r=19, pathLength=seconds, stroke_dasharray=f"{seconds_left} 999"
    )
    return el("svg.clock", ring, viewBox="0 0 40 40", aria_hidden=True)
