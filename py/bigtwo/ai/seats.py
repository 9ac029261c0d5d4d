"""The network always sees four places. With fewer players, the last opponent fills the rest."""

from typing import Final

PLACES: Final = 4


def seat_at(place: int, seat: int, players: int) -> int:
    """Who is in a place, counting in turn order from `seat` in place 0."""
    return (seat + min(place, players - 1)) % players


def seats_from(seat: int, players: int) -> list[int]:
    return [seat_at(place, seat, players) for place in range(PLACES)]
