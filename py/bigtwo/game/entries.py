"""The entries of a table's log.

The log is cut into parts, each with a serial number: 0 is the lobby, and then there is one for
each round. A part's `Opening` sums up all before it, so nothing ever reads more than one part.
"""

from typing import Literal, NamedTuple

from bigtwo.game.people import Person
from bigtwo.game.scoreboard import Scoreboard
from bigtwo.game.terms import Mode, Terms


class Opening(NamedTuple):
    table: str  # Lasts the evening.
    mode: Mode
    terms: Terms
    started: int  # When the match began, in seconds since 1970.
    version: str  # Of the machines.
    people: tuple[Person, ...] = ()
    serial: int = 0
    number: int = 0  # Of the round, in its match.
    seats: tuple[int, ...] = ()  # The players who are dealt in, in turn order.
    last_winner: int | None = None  # Their seat, if they are still in.
    board: Scoreboard = Scoreboard()
    next_terms: Terms | None = None  # If they differ.
    previous: str = ""  # The digest of the part before.
    kind: Literal["open"] = "open"


class Arranged(NamedTuple):
    """The host's choice of who sits where in the next round."""

    places: tuple[int | None, ...]
    kind: Literal["arranged"] = "arranged"


class HandGiven(NamedTuple):
    """The host gives a live hand to somebody on the bench."""

    seat: int
    person: int
    kind: Literal["given"] = "given"


class Machines(NamedTuple):
    """The machines change mid-round: the game was updated, or their weights did not load."""

    level: str
    version: str
    kind: Literal["machines"] = "machines"


class Sealed(NamedTuple):
    seals: tuple[str, ...]  # By seat, "" for a machine, and then the host's own.
    kind: Literal["seal"] = "seal"


class Dealt(NamedTuple):
    leader: int
    dragon: bool = False  # The leader has won already.
    kind: Literal["deal"] = "deal"


class Move(NamedTuple):
    cards: int
    mark: str = ""  # Only the player's own device can make or recognise it.
    kind: Literal["move"] = "move"


class Revealed(NamedTuple):
    """The secrets, and the result, which under some rules needs the hands that they deal."""

    secrets: tuple[str, ...]
    changes: tuple[int, ...]
    at_fault: int | None = None
    kind: Literal["reveal"] = "reveal"


class Finished(NamedTuple):
    """The host ends the match here."""

    kind: Literal["finished"] = "finished"


Entry = (
    Opening
    | Terms
    | Person
    | Arranged
    | HandGiven
    | Machines
    | Sealed
    | Dealt
    | Move
    | Revealed
    | Finished
)
