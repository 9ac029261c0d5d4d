"""The secrets of a table: how they are derived, and what each end saves with its match."""

from typing import NamedTuple

from bigtwo.game.deal import digest
from bigtwo.net.ports import KeyPair
from bigtwo.net.problems import JoinProblem


class Link(NamedTuple):
    """One invitation's secret, as the host keeps it. The group's has only a nonce."""

    nonce: str
    person: int | None = None  # Whose hand and score it gives to the one device that uses it.
    seat: int | None = None  # Version 1 made a link for each seat, which one device could use.
    closed: JoinProblem | None = None  # What a newcomer is told.

    @property
    def is_for_group(self) -> bool:
        return self.person is None and self.seat is None


class KnownGuest(NamedTuple):
    public: str
    device: str  # Its name in the match.
    secret: str  # Only it and the host know this.
    inbox: str
    relayed: bool = True
    is_replaced: bool = False  # The host has let another device take over its person.


class HostKeys(NamedTuple):
    keys: KeyPair = KeyPair()
    links: tuple[Link, ...] = ()
    guests: tuple[KnownGuest, ...] = ()


class GuestKeys(NamedTuple):
    inbox: str
    link: str = ""  # The invitation that last let this device in, or else the one it is trying.
    keys: KeyPair = KeyPair()
    secret: str = ""
    relayed: bool = True


def invitation_secret(host_public: str, nonce: str) -> str:
    """A link's secret vouches for the host's key, so whoever saw it cannot pose as the host."""
    return digest("invitation", host_public, nonce)[:32]


def pair_secret(shared: str, table: str) -> str:
    """It does not depend on the link, so a host that has lost it can derive it again."""
    return digest("pair", shared, table)


def device_of(public: str) -> str:
    """Names are public, so each follows from a key, and nobody can claim another's."""
    return digest("device", public)[:16]


def proof_of(secret: str, invitation: str, place: int | None, inbox: str) -> str:
    """That a request to join again, which any holder of the link could forge, is the guest's."""
    return digest("proof", secret, invitation, str(place), inbox)[:16]
