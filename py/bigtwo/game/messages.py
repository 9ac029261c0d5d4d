"""The two messages that carry the log. Each says all that its sender has, so any may be lost."""

from enum import StrEnum
from typing import Literal, NamedTuple

from bigtwo.game.entries import Entry, Move
from bigtwo.game.match_view import Stage
from bigtwo.game.people import Presence
from bigtwo.game.report import Report


class Dismissal(StrEnum):
    """Why the host has no place for a device."""

    FULL = "full"
    REMOVED = "removed"


class Proposal(NamedTuple):
    """A move for one turn of one round, so that a repeat or a double tap changes nothing."""

    serial: int
    turn: int
    move: Move


class Receipt(NamedTuple):
    """What a guest keeps for its host, in case the host loses its last writes."""

    mac: str  # Of the log so far, under a key that only the host has.
    epoch: int = 0  # Rises each time that the host reopens and goes on.
    secrets: tuple[str, ...] = ()  # Those of a round in play, encrypted under that key.


class Wishes(NamedTuple):
    """What a person asks of the host."""

    name: str | None = None  # None keeps the name.
    face: str = ""
    presence: Presence = Presence.HERE


class Status(NamedTuple):
    """Client to host: all that the client has and wants."""

    serial: int = -1
    length: int = 0
    digest: str = ""
    wishes: Wishes = Wishes()
    halt: Report | None = None
    seal: str = ""
    secret: str = ""
    proposal: Proposal | None = None
    ready: Stage | None = None  # The ending that the player has finished reading.
    receipt: Receipt | None = None
    copy: tuple[Entry, ...] = ()  # The client's log, if the host has asked for it.
    kind: Literal["status"] = "status"

    @property
    def reach(self) -> tuple[int, int]:
        return self.serial, self.length


class Halt(NamedTuple):
    person: int
    report: Report


class Attendance(NamedTuple):
    """What the host knows of people's devices just now. It is no part of the log."""

    missing: tuple[int, ...] = ()
    awaited: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    halts: tuple[Halt, ...] = ()
    recovering: bool = False


class Update(NamedTuple):
    """Host to client: one part of the log, from `start` to its end."""

    serial: int
    start: int = 0
    after: str = ""  # The digest of the entries before `start`.
    entries: tuple[Entry, ...] = ()
    hand: int = 0  # As dealt to this client's seat.
    attendance: Attendance = Attendance()
    receipt: Receipt | None = None
    replaces: str = ""  # The digest of a client's log, if these entries do not follow from it.
    asks_for: str = ""  # The digest of a client's log that the host has lost.
    kind: Literal["update"] = "update"
