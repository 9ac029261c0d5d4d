"""The entries of a match's log, and the two messages that carry it.

The log is cut into chapters: the lobby, and then one for each round. A chapter's `Opening`
sums up all before it, so nothing ever has to read more than one chapter.
"""

from typing import Final, Literal, NamedTuple

from bigtwo.game.match_view import Mode

MAX_NAME: Final = 20
_JOINERS: Final = "\u200c\u200d"  # Unprintable, but part of many emoji and of Persian.


def clean_name(typed: str) -> str:
    """One short line, with nothing that could hide or reorder the text around it."""
    spaced = " ".join(typed[: MAX_NAME * 10].split())
    kept = "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
    return kept.strip(" " + _JOINERS)[:MAX_NAME].rstrip()


class Occupant(NamedTuple):
    holder: str = ""  # Names the device that has claimed the seat.
    name: str = ""
    machine: bool = True  # With a holder: a machine stands in for that person.


class Terms(NamedTuple):
    """What is played. The host may change it in the lobby only."""

    rules: str
    level: str
    hints: bool
    kind: Literal["terms"] = "terms"


class Opening(NamedTuple):
    table: str  # Lasts through rematches.
    chapter: int
    mode: Mode
    terms: Terms
    started: int
    occupants: tuple[Occupant, ...]
    results: str  # The match's earlier rounds: a hex digit for the cards left by each seat.
    scores: tuple[int, ...]
    version: str  # Of the machines.
    kind: Literal["open"] = "open"


class Seated(NamedTuple):
    seat: int
    occupant: Occupant
    kind: Literal["seat"] = "seat"


class Machines(NamedTuple):
    """The machines change mid-round: the game was updated, or Expert could not be loaded."""

    level: str
    version: str
    kind: Literal["machines"] = "machines"


class Sealed(NamedTuple):
    seals: tuple[str, ...]  # By seat, "" for a machine, and then the host's own.
    kind: Literal["seal"] = "seal"


class Dealt(NamedTuple):
    leader: int
    kind: Literal["deal"] = "deal"


class Move(NamedTuple):
    cards: int
    proof: str = ""  # A mark that only the player's own device can make or recognise.
    kind: Literal["move"] = "move"


class Revealed(NamedTuple):
    secrets: tuple[str, ...]
    kind: Literal["reveal"] = "reveal"


Entry = Opening | Terms | Seated | Machines | Sealed | Dealt | Move | Revealed


class Proposal(NamedTuple):
    """A move for one turn of one round, so that a repeat or a double tap changes nothing."""

    chapter: int
    turn: int
    move: Move


class Status(NamedTuple):
    """Client to host: all that the client has and wants. Only the latest matters."""

    chapter: int = -1
    length: int = 0
    digest: str = ""
    halted: bool = False
    seal: str = ""
    secret: str = ""
    proposal: Proposal | None = None
    wants_next: bool = False
    kind: Literal["status"] = "status"


class Update(NamedTuple):
    """Host to client: a chapter's entries from `start` to its end."""

    chapter: int
    start: int
    entries: tuple[Entry, ...]
    hand: int  # As dealt to this client's seat.
    missing: int = 0  # A bit for each seat.
    awaited: int = 0  # A bit for each seat that the deal waits for.
    disowns: str = ""  # The digest of a client's log that is no part of the host's.
    kind: Literal["update"] = "update"
