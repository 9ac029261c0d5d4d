"""Facts about the play so far, all of them public."""

from typing import NamedTuple

from bigtwo.ai.odds import odds_of
from bigtwo.rules import Play, Position, View


class Turn(NamedTuple):
    number: int  # From 0, through the round.
    seat: int
    play: Play


def tricks(position: Position) -> list[list[Turn]]:
    """The turns from each lead up to the next."""
    found: list[list[Turn]] = []
    owner = None
    for number, (seat, play) in enumerate(position.history):
        if play.size:
            if owner in (None, seat):  # Only a lead follows its own player's play.
                found.append([])
            owner = seat
        found[-1].append(Turn(number, seat, play))
    return found


def latest_turns(position: Position) -> dict[int, Turn]:
    """Each seat's last turn in the trick that is on the table, or has just been swept."""
    return {turn.seat: turn for trick in tricks(position)[-1:] for turn in trick}


def is_unbeatable(position: Position) -> bool:
    """Whether a spectator, who sees no hand, can tell that the pile will stand."""
    if not position.pile.size or position.winner is not None:
        return False
    return not odds_of(View(position, position.owner, hand=0)).answers(position.pile)
