"""Reads the keys that were saved with a match, by this version or by version 1."""

from collections.abc import Sequence
from typing import NamedTuple

from bigtwo.game.codec import decode
from bigtwo.game.match_view import Player
from bigtwo.net.invitations import Invitation
from bigtwo.net.keys import GuestKeys, HostKeys, KnownGuest, Link, device_of
from bigtwo.net.ports import KeyPair
from bigtwo.net.problems import JoinProblem


class _SeatLinkOfVersion1(NamedTuple):
    seat: int
    nonce: str
    serverless: bool
    guest: str = ""
    secret: str = ""
    closed: bool = False


class _HostKeysOfVersion1(NamedTuple):
    keys: KeyPair = KeyPair()
    links: tuple[_SeatLinkOfVersion1, ...] = ()


class _GuestKeysOfVersion1(NamedTuple):
    link: str = ""
    name: str = ""
    keys: KeyPair = KeyPair()
    admitted_by: str = ""
    secret: str = ""
    relayed: bool = True


def read_host_keys(text: str, seated: Sequence[Player]) -> HostKeys:
    """`seated` is who is in each seat, which is how version 1 knew its guests."""
    if not text.startswith("["):
        return decode(HostKeys, text or "{}")
    keys, old_links = decode(_HostKeysOfVersion1, text)
    links, guests = [], []
    for old in old_links:
        player = Player() if old.closed else seated[old.seat]
        if old.guest:
            device = player.device or device_of(old.guest)
            inbox, relayed = str(old.seat), not old.serverless
            guests.append(KnownGuest(old.guest, device, old.secret, inbox, relayed, old.closed))
        if not old.serverless:  # An offer does not outlive the page that made it.
            closed = JoinProblem.STALE if old.closed else JoinProblem.USED if old.guest else None
            links.append(Link(old.nonce, player.id if player.is_person else None, old.seat, closed))
    return HostKeys(keys, tuple(links), tuple(guests))


def read_guest_keys(text: str) -> GuestKeys:
    if not text.startswith("["):
        return decode(GuestKeys, text)
    old = decode(_GuestKeysOfVersion1, text)
    inbox = str(Invitation.parse(old.link).place)
    return GuestKeys(inbox, old.link, old.keys, old.secret, old.relayed)
