"""Where each seat is drawn, and what it is called."""

from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.rules.cards import SEATS
from bigtwo.ui.language import Phrase, _

_PLACES: Final = ("bottom", "left", "top", "right")
_COMPASS: Final = (Phrase("South"), Phrase("West"), Phrase("North"), Phrase("East"))


def _clockwise(match: MatchView, steps: int) -> int:
    return (steps if match.rules.clockwise else -steps) % SEATS


def place_of(match: MatchView, seat: int) -> str:
    return _PLACES[_clockwise(match, seat - (match.seat or 0))]


def compass_name(match: MatchView, seat: int) -> str:
    return _COMPASS[_clockwise(match, seat)]()


def name_of(match: MatchView, seat: int) -> str:
    if seat == match.seat:
        return _("You")
    return match.players[seat].name or compass_name(match, seat)


def in_turn_order(match: MatchView) -> list[int]:
    """The seats, this screen's first."""
    return [((match.seat or 0) + step) % SEATS for step in range(SEATS)]
