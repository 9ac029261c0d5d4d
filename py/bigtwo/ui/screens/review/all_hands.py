"""One turn of a finished round, with every hand open."""

from collections.abc import Iterator

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Play, Round
from bigtwo.ui.cards import by_rank, play_row, row, suited
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, classes, el
from bigtwo.ui.table.celebration import round_headline
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.words.cards import play_name


def turn_headline(match: MatchView, before: Round, play: Play) -> str:
    position = before.position
    if position.winner is not None:
        return round_headline(match, position)
    return _("{name}: {play}", name=name_of(match, position.turn), play=play_name(play))


def all_hands(match: MatchView, before: Round, play: Play) -> Iterator[Child]:
    position, ranking = before.position, before.position.ranking
    for seat in in_turn_order(match):
        cards = by_rank(before.dealt[seat], ranking)
        yield el(
            classes("div.open-hand", to_play=seat == position.turn),
            el("span", avatar(match.players[seat].face), el("bdi.name", name_of(match, seat))),
            row(cards, f"cards.of-{len(before.dealt)}", position.played, play.cards),
        )
    pile = position.pile.size and position.winner is None
    yield el(
        "div.to-beat",
        el("h2", suited(turn_headline(match, before, play))),
        (el("span.quiet", _("To beat")), play_row(position.pile, ranking)) if pile else None,
    )
