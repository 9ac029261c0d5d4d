"""One turn as its player saw it, and two moves side by side with the reason between them."""

from typing import NamedTuple

from bigtwo.ai.coach.reasons import Explanation
from bigtwo.ai.expert import Opinion
from bigtwo.ai.plan import split
from bigtwo.game.match_view import MatchView
from bigtwo.rules import Play, Rules, View
from bigtwo.ui.cards import by_rank, laid_out, play_row, row, suited
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _, ngettext, signed
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.words.reasons import sentences_of, title_of


class Choice(NamedTuple):
    label: str
    look: str  # "good", "bad" or "plain".
    move: Play
    opinion: Opinion


def situation(match: MatchView, view: View) -> Node:
    position, ranking = view.position, view.position.ranking
    if position.pile.size:
        who, what = position.owner, _("{name} played", name=name_of(match, position.owner))
    else:
        who, what = view.seat, _("Your lead")
    others = (_cards_held(match, view, seat) for seat in in_turn_order(match)[1:])
    return el(
        "section.panel.situation",
        el(
            "div",
            avatar(match.players[who].face),
            el("div", el("h2", what), el("p.held", others)),
            row(laid_out(position.pile, ranking), "cards.lying-here"),
        ),
        el("div", el("span.quiet", _("You held")), row(by_rank(view.hand, ranking), "cards.own")),
    )


def _cards_held(match: MatchView, view: View, seat: int) -> Node:
    count, name = view.position.counts[seat], name_of(match, seat)
    label = ngettext("{name} held {n} card", "{name} held {n} cards", count, name=name)
    face = avatar(match.players[seat].face)
    return el(classes("span", short=count <= 2), face, count, role="img", aria_label=label)


def side_by_side(view: View, *choices: Choice) -> Node:
    return el("div.candidates", (_candidate(view, choice) for choice in choices))


def _candidate(view: View, choice: Choice) -> Node:
    ranking, move, opinion = view.position.ranking, choice.move, choice.opinion
    plan = split(view.hand ^ move.cards, ranking)
    played = row(laid_out(move, ranking), "move") if move.size else el("b.move", _("Pass"))
    leaves = ngettext("leaves {n} play", "leaves {n} plays", len(plan)) if plan else _("goes out")
    percent = 100 if opinion.chance == 1 else min(max(round(100 * opinion.chance), 1), 99)
    return el(
        f"section.candidate.{choice.look}",
        el("h3", choice.label),
        played,
        el("small", leaves),
        el("div.plan", (play_row(play, ranking) for play in plan)),
        el(
            "p",
            _emphasised(_("{chance} go out first", chance=_FIGURE), f"{percent}%"),
            el("br"),
            _expected_result(view.rules, opinion.expected),
        ),
        data_move=str(move),
    )


_FIGURE = "\0"  # Stands for a figure until the sentence is translated.


def _emphasised(text: str, figure: str) -> Child:
    before, _found, after = text.partition(_FIGURE)
    return before, el("b", figure), after


def _expected_result(rules: Rules, gain: float) -> Child:
    """Points count against a player, so a sign would mislead."""
    if rules.chips:
        return _emphasised(amount_text(rules, _FIGURE), signed(gain, 1))
    ahead, behind = (
        _("{amount} pts ahead", amount=_FIGURE),
        _("{amount} pts behind", amount=_FIGURE),
    )
    return _emphasised(behind if gain < 0 else ahead, f"{abs(gain):.1f}")


def amount_text(rules: Rules, amount: str) -> str:
    return (
        _("{amount} chips", amount=amount) if rules.chips else _("{amount} points", amount=amount)
    )


def reason_panel(match: MatchView, view: View, explanation: Explanation, *more: Child) -> Node:
    sentences = sentences_of(explanation, match, view.position.ranking)
    return verdict_panel(title_of(explanation), sentences, *more)


def verdict_panel(title: str, sentences: str, *more: Child) -> Node:
    return el("section.panel.verdict", el("h2", title), el("p.why", suited(sentences)), more)
