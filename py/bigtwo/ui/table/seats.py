"""Where each seat is drawn, and what it is called."""

from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.rules.cards import SEATS
from bigtwo.ui.words import common as say

_PLACES: Final = ("bottom", "left", "top", "right")
_COMPASS: Final = (say.SOUTH, say.WEST, say.NORTH, say.EAST)


def _clockwise(table: MatchView, steps: int) -> int:
    return (steps if table.rules.clockwise else -steps) % SEATS


def place_of(table: MatchView, seat: int) -> str:
    return _PLACES[_clockwise(table, seat - (table.seat or 0))]


def compass_name(table: MatchView, seat: int) -> str:
    return _COMPASS[_clockwise(table, seat)]()


def name_of(table: MatchView, seat: int) -> str:
    if seat == table.seat:
        return say.YOU()
    return table.players[seat].name or compass_name(table, seat)


def in_turn_order(table: MatchView) -> list[int]:
    """The seats, this screen's first."""
    return [((table.seat or 0) + step) % SEATS for step in range(SEATS)]
