"""What fills the felt once a round is won, or a match."""

from functools import cache
from itertools import accumulate
from math import cos, sin, sqrt
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.game.scoreboard import Standing
from bigtwo.rules import Position
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.faces import art, avatar
from bigtwo.ui.language import _, signed
from bigtwo.ui.scene import Child, Node, classes, el, group
from bigtwo.ui.table.felt import lying
from bigtwo.ui.table.score_sheet import score_graph
from bigtwo.ui.table.seats import is_tablet, label_of, name_of
from bigtwo.ui.table.tricks import latest_turns
from bigtwo.ui.words.terms import figure

MEDALS: Final = ("gold-medal", "silver-medal", "bronze-medal")
LONGEST_NAME: Final = 14  # In a headline. A Chinese character counts as two letters.
CONFETTI_PIECES: Final = 54
CONFETTI_COLOURS: Final = 3
GOLDEN_ANGLE: Final = 2.39996  # Steps of it spread points evenly, with no pattern to be seen.


def round_headline(match: MatchView, position: Position) -> str:
    own, name = position.winner == match.seat, name_of(match, position.turn)
    if position.dragon:
        return _("You win with a dragon!") if own else _("{name} wins with a dragon", name=name)
    return _("You win the round") if own else _("{name} wins the round", name=name)


def match_headline(match: MatchView) -> str:
    if match.champion is None:
        return _("The match ends in a tie")
    if match.champion == match.me:
        return _("You win the match!")
    return _("{name} wins the match", name=label_of(match, match.champion))


def is_cheerful(match: MatchView) -> bool:
    """Whether this screen's player has won. A spectator cheers for anyone."""
    if match.match_over:
        return match.me in (None, match.champion)
    return match.position is not None and match.scoring_seat in (None, match.position.winner)


def celebration(match: MatchView, position: Position) -> Node:
    winner, cheerful = position.turn, is_cheerful(match)
    return el(
        classes("div.celebration", cheerful=cheerful),
        el("span#winner.crowned", cheerful and _confetti(), *_crowned(match.players[winner].face)),
        _gain(match, winner),
        _headline(match, round_headline(match, position), _standing(match)),
        _winning_cards(match, position),
    )


def finale(match: MatchView) -> Node:
    steps = (_step(match, standing) for standing in match.standings[: len(MEDALS)])
    return el(
        "div.finale",
        _headline(match, match_headline(match), ""),
        el("div#winner.podium", is_cheerful(match) and _confetti(), el("ol", steps)),
        score_graph(match),
    )


def _headline(match: MatchView, text: str, detail: str) -> Child:
    for player in match.everyone:
        name = label_of(match, player.id)
        text, detail = (each.replace(name, _shortened(name)) for each in (text, detail))
    return (
        is_tablet(match) and el("p.headline.turned", text, aria_hidden=True),
        el("div.headline", el("h2#result-title", text), detail and el("p", detail)),
    )


def _shortened(name: str) -> str:
    widths = accumulate(1 + (letter >= "\u2e80") for letter in name)
    fitting = sum(width <= LONGEST_NAME for width in widths)
    return name if fitting == len(name) else name[: fitting - 1] + "…"


def _crowned(face: str) -> tuple[Node, Node]:
    return avatar(face), art("crown")


def _gain(match: MatchView, winner: int) -> Child:
    """The player's own result, or for a spectator the winner's."""
    if not match.changes:
        return None
    seat = winner if match.scoring_seat is None else match.scoring_seat
    change = match.changes[seat]
    if match.rules.chips:
        unit = _("chips") if seat == winner else _("your chips this round")
    elif seat == winner:
        change, unit = sum(match.changes), _("points to the others")
    else:
        unit = _("your penalty points")
    text = signed(change)
    digits = (el(classes("span", digit=each.isdigit()), each) for each in text)
    number = el("b", digits, role="img", aria_label=text)
    bad = change < 0 if match.rules.chips else seat != winner and change > 0
    return el(classes("p.gain", loss=bad), number, el("small", unit))


def _standing(match: MatchView) -> str:
    standings = match.standings
    if match.number < 2 or len(standings) < 2 or not match.changes:
        return ""
    first, total = standings[0], figure(match.rules, standings[0].total)
    if _place(match, standings[1]) == 0:
        return _("Level at the top")
    if first.player == match.me:
        return _("You lead with {total}", total=total)
    return _("{name} leads with {total}", name=label_of(match, first.player), total=total)


def _winning_cards(match: MatchView, position: Position) -> Child:
    if turn := latest_turns(position).get(position.turn):
        return lying(match, position, turn, "final", "winner")
    dragon = match.revealed.dealt[position.turn] if match.revealed else 0
    return row(by_rank(dragon, position.ranking), "cards.spread")


def _place(match: MatchView, standing: Standing) -> int:
    """From 0. Those who are level share a place."""
    if match.rules.chips:
        return sum(other.total > standing.total for other in match.standings)
    return sum(other.per_round < standing.per_round for other in match.standings)


def _step(match: MatchView, standing: Standing) -> Node:
    player, place = standing.player, _place(match, standing)
    face, total = match.player(player).face, figure(match.rules, standing.total)
    return el(
        "li",
        el("span.crowned", _crowned(face) if player == match.champion else avatar(face)),
        el("bdi.name", label_of(match, player)),
        el(
            "p.step",
            art(MEDALS[place]),
            el("b", f"{standing.per_round:.1f}" if match.by_average else total),
        ),
        data_place=place + 1,
    )


@cache
def _confetti() -> Node:
    """One picture for each colour, so that only three things move."""
    paths = [""] * CONFETTI_COLOURS
    for piece in range(CONFETTI_PIECES):
        angle, distance = piece * GOLDEN_ANGLE, 24 + 76 * sqrt(piece / CONFETTI_PIECES)
        start = f"M{distance * cos(angle):.0f} {0.62 * distance * sin(angle):.0f}"
        paths[piece % CONFETTI_COLOURS] += (
            f"{start}l{5 * cos(piece * piece):.1f} {5 * sin(piece * piece):.1f}"
        )
    return group(
        el("svg.confetti", el("path", d=path), viewBox="-105 -70 210 140", aria_hidden=True)
        for path in paths
    )
