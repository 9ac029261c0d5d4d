"""The line above the hand: whose turn it is, and what the hand would cost."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import View, multiplier
from bigtwo.rules.scoring import held_doublings
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.table.plate import portrait, times_badge
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.words.terms import figure, score_text


def own_plate(match: MatchView, to_move: bool, seconds_left: int | None, extra: Child) -> Child:
    view = match.view
    face = portrait(match, view.seat, seconds_left) if view else _watcher(match)
    return (
        el("span.me", face, extra),
        el("b.whose-turn", _("Your turn") if to_move else _waiting_for(match)),
        seconds_left is not None and el("span.score", _("{n} s", n=seconds_left), role="timer"),
        view and _total(match, match.totals[view.seat]),
        view and times_badge(own_multiplier(view, view.hand)),
    )


def own_multiplier(view: View, hand: int) -> int:
    """What each card would cost if the player were left with these."""
    by_count = multiplier(view.rules, hand.bit_count(), view.position.players)
    return by_count << len(held_doublings(view.rules, hand))


def outlook(view: View, selected: int, to_move: bool) -> str:
    """What follows from playing the selection, if that is worth a word."""
    play = view.position.ranking.play(selected)
    if play is None or selected == view.hand:
        return ""
    if to_move and not view.refusal(selected) and view.last_card_breach(play):
        return _("This risks paying for all") if selected else _("A pass risks paying for all")
    after = own_multiplier(view, view.hand ^ selected)
    return _("×{n} after this", n=after) if after != own_multiplier(view, view.hand) else ""


def _watcher(match: MatchView) -> Child:
    return match.me is not None and el("span.portrait", avatar(match.player(match.me).face))


def _waiting_for(match: MatchView) -> str:
    if match.position is None:
        return _("Dealing…")
    if match.proposed is not None:
        return _("Your move is on its way")
    if match.position.turn == match.seat:
        return _("Your hand")
    mover, name = match.players[match.position.turn], name_of(match, match.position.turn)
    if mover.missing and not mover.machine:
        return _("Waiting for {names}", names=name)
    return _("{name} is thinking", name=name)


def _total(match: MatchView, total: int) -> Node:
    label = score_text(match.rules, total)
    return el("span.score", figure(match.rules, total), role="img", aria_label=label, title=label)
