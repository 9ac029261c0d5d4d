"""What devices say to each other, besides a match's `Status` and `Update`."""

from typing import Final, Literal, NamedTuple

from bigtwo.game.deal import digest
from bigtwo.game.entries import Status, Update
from bigtwo.net.codes import JoinProblem

PROTOCOL: Final = 1


class Hello(NamedTuple):
    """Claims the seat of an invitation."""

    public: str
    holder: str
    name: str
    kind: Literal["hello"] = "hello"


class Welcome(NamedTuple):
    guest: str  # The public key of the device that has the seat.
    public: str
    nonce: str
    kind: Literal["welcome"] = "welcome"


class Refused(NamedTuple):
    problem: JoinProblem
    guest: str = ""
    kind: Literal["refused"] = "refused"


class Signal(NamedTuple):
    """A guest's offer of a data channel, or the host's answer."""

    attempt: str
    description: str
    kind: Literal["signal"] = "signal"


class Ping(NamedTuple):
    kind: Literal["ping"] = "ping"


Message = Status | Update | Hello | Welcome | Refused | Signal | Ping


class Envelope(NamedTuple):
    message: Message
    asks: bool = False  # For an answer, to know that the other is there.


def invitation_secret(host_public: str, nonce: str) -> str:
    """A link's secret vouches for the host's key, so whoever saw it cannot pose as the host."""
    return digest("invitation", host_public, nonce)[:32]


def seat_secret(shared: str, invitation: str) -> str:
    return digest("seat", shared, invitation)
