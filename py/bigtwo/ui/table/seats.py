"""Where each seat is drawn, and what its player is called."""

from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.game.terms import Mode
from bigtwo.ui.faces import animal_name
from bigtwo.ui.language import Phrase, _

# By the number of players: the sides of the screen, clockwise from the player's own.
SIDES: Final = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}
_COMPASS: Final = {
    "bottom": Phrase("South"),
    "left": Phrase("West"),
    "top": Phrase("North"),
    "right": Phrase("East"),
}


def is_tablet(match: MatchView) -> bool:
    """Whether this screen lies between the players, who read it from all sides."""
    return match.mode is Mode.TABLE and match.me is None


def side_of(match: MatchView, seat: int) -> str:
    return _side(match, seat - (match.seat or 0))


def compass_name(match: MatchView, seat: int) -> str:
    return _COMPASS[_side(match, seat)]()


def label_of(match: MatchView, player: int) -> str:
    """What this screen calls a person or a machine, seated or not."""
    if player == match.me:
        return _("You")
    return match.labels(animal_name, [_("You")])[player]


def name_of(match: MatchView, seat: int) -> str:
    return label_of(match, match.players[seat].id)


def in_turn_order(match: MatchView) -> list[int]:
    """The seats, this screen's first."""
    seats = len(match.players)
    return [((match.seat or 0) + step) % seats for step in range(seats)]


def _side(match: MatchView, steps: int) -> str:
    sides = SIDES[len(match.players)]
    return sides[(steps if match.rules.clockwise else -steps) % len(sides)]
