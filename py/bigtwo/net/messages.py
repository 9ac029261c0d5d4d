"""What devices say to each other, besides a match's `Status` and `Update`."""

from typing import Final, Literal, NamedTuple

from bigtwo.game.messages import Status, Update
from bigtwo.net.problems import JoinProblem
from bigtwo.net.reactions import Reacted

PROTOCOL: Final = 2


class JoinRequest(NamedTuple):
    """Sent under an invitation's secret, so everyone who holds the link can read or forge one."""

    public: str
    inbox: str  # Where the guest listens on the relays.
    place: int | None = None
    proof: str = ""  # From a device that has joined before, that it is the one asking.
    kind: Literal["join"] = "join"


class Welcome(NamedTuple):
    """The host's key, and the nonce with which the invitation's secret vouches for it."""

    guest: str  # The public key that it answers.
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


Message = Status | Update | JoinRequest | Welcome | Refused | Signal | Reacted | Ping


class Envelope(NamedTuple):
    message: Message
    asks: bool = False  # For an answer, to know that the other is there.


class OtherVersion(NamedTuple):
    """Stands for a message that this version cannot read."""

    is_newer: bool
