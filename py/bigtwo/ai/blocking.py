"""Not handing the round to a player who holds one card."""

from bigtwo.rules import PAYS, Play, View
from bigtwo.rules.last_card import breach


def blameless(view: View, legal: list[Play]) -> list[Play]:
    """The moves that cannot leave this player paying for everyone. No machine takes that risk."""
    position = view.position
    if position.rules.last_card != PAYS or 1 not in position.counts:
        return legal
    return [move for move in legal if breach(position, view.hand, move) is None]


def blocking(view: View, legal: list[Play]) -> list[Play]:
    """The blameless moves, less those that needlessly offer a last card a single to beat."""
    if 1 not in view.position.counts or view.position.counts[view.seat] == 1:
        return legal
    return [move for move in blameless(view, legal) if not _feeds(view, move)]


def _feeds(view: View, move: Play) -> bool:
    position = view.position
    above, on_top = position.ranking.above, move if move.size else position.pile
    if on_top.size != 1 or not view.unseen & above[on_top.top]:
        return False
    if position.pile.size:
        return breach(position, view.hand, move) is not None
    return view.hand & above[move.top] != 0
