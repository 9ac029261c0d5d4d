"""Who sits where in the next round.

A place is a side of the table, counted clockwise from the south. A seat is a position in the turn
order. They are the same until play goes anticlockwise: people then keep their places.
"""

from collections.abc import Collection, Iterable
from typing import Final

from bigtwo.game.people import Person, Presence, is_machine, machine_at
from bigtwo.game.terms import Rotation
from bigtwo.rules import Rules

_FILLING_ORDER: Final = {2: (0, 1), 3: (0, 1, 2), 4: (0, 2, 1, 3)}  # Two people face each other.


def place_of(rules: Rules, seat: int, seats: int) -> int:
    """Also the seat of a place."""
    return seat if rules.clockwise else -seat % seats


def first_open(places: tuple[int, ...], wish: int | None = None) -> int | None:
    """A place that a machine would fill: the one wished for, if it can be."""
    free = [place for place in _FILLING_ORDER[len(places)] if is_machine(places[place])]
    return wish if wish in free else next(iter(free), None)


def line_up(
    people: Iterable[Person], seated: Collection[int], size: int, rotation: Rotation, loser: int
) -> tuple[int, ...]:
    """The player for each place. People come before machines, and newcomers first of the bench."""
    here = [person for person in people if person.presence is Presence.HERE]
    sitting = sorted((each for each in here if each.id in seated), key=lambda each: -each.since)
    bench = sorted((each for each in here if each.id not in seated), key=lambda each: each.since)
    queue = bench + sitting if rotation is Rotation.IN_TURN else sitting + bench
    if rotation is Rotation.LOSER:
        queue.sort(key=lambda each: each.id == loser)
    chosen = sorted(queue[:size], key=lambda each: each.id not in seated)

    places = [machine_at(place) for place in range(size)]
    for person in chosen:
        if person.place is not None and first_open(tuple(places), person.place) == person.place:
            places[person.place] = person.id
    for person in chosen:
        if person.id not in places:
            places[first_open(tuple(places)) or 0] = person.id
    return tuple(places)
