"""The host's invitations: what is saved of them, and the offers of the serverless ones."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bigtwo.net.codes import CodeError, JoinProblem, Reply
from bigtwo.net.encrypted_channel import Direct, Exchange
from bigtwo.net.ports import KeyPair
from bigtwo.net.sdp import Description

SLOW_PAIRING: Final = 12_000


class Door(NamedTuple):
    """One link to one seat. It lets in one device."""

    seat: int
    nonce: str
    serverless: bool
    guest: str = ""  # The public key of the device that came in,
    secret: str = ""  # and the secret that only it and the host know.
    closed: bool = False


class HostKeys(NamedTuple):
    keys: KeyPair = KeyPair()
    doors: tuple[Door, ...] = ()


class Offers:
    """Data channels that wait, by their doors' tags, for a person to bring the reply."""

    def __init__(self, exchange: Exchange, on_change: Callable[[], None]) -> None:
        self._exchange, self._on_change = exchange, on_change
        self._channels: dict[str, Direct] = {}
        self._replied_at: dict[str, int] = {}

    @property
    def is_pairing(self) -> bool:
        return bool(self._replied_at)

    @property
    def is_stuck(self) -> bool:
        """It goes on trying even so: the guest may still be in the app that sent the reply."""
        slow = any(self._exchange.now - at >= SLOW_PAIRING for at in self._replied_at.values())
        return slow or any(channel.is_closed for channel in self._channels.values())

    def make(self, tag: str, stun: bool) -> None:
        self._channels[tag] = Direct(self._exchange, None, stun, lambda _: self._on_change())

    def description(self, tag: str) -> Description | None:
        return self._channels[tag].description

    def take_reply(self, text: str) -> None:
        """Raises CodeError."""
        reply = Reply.parse(text)
        channel = self._channels.get(reply.door)
        if channel is None:
            raise CodeError(JoinProblem.OLD_REPLY)
        if channel.remote not in (None, reply.answer):
            raise CodeError(JoinProblem.SECOND_REPLY)
        channel.accept(reply.answer)
        self._replied_at.setdefault(reply.door, self._exchange.now)
        self._on_change()

    def release(self, tag: str) -> Direct | None:
        self._replied_at.pop(tag, None)
        return self._channels.pop(tag, None)

    def tick(self) -> None:
        for channel in self._channels.values():
            channel.keep_trying()

    def close(self) -> None:
        for channel in self._channels.values():
            channel.close()
