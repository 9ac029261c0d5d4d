"""Messages between the host and whoever knows one secret, by relay or data channel alike.

Inside a frame's encryption is one part of a message: `PROTOCOL SENDER NUMBER PART PARTS TEXT`.
Every version must keep the tag, the keys and that first word, so that each can tell the other's.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final, NamedTuple

from bigtwo.game.codec import decode, encode
from bigtwo.game.deal import digest
from bigtwo.net.messages import PROTOCOL, Envelope, Message, OtherVersion
from bigtwo.net.pacing import RateLimit
from bigtwo.net.relay_connection import RelayConnection
from bigtwo.net.router import TAG_LENGTH, Connection, Router

PART: Final = 2800  # Encrypted, it fits a frame.
MAX_PARTS: Final = 64
BURST: Final = 200
FRAMES_A_SECOND: Final = 40


class Received(NamedTuple):
    message: Message | OtherVersion
    source: Connection
    asks: bool = False
    sender: str = ""  # Changes whenever the other page is loaded.
    is_new: bool = True  # Not a copy, nor overtaken by a later message of its kind.


class EncryptedChannel:
    def __init__(self, router: Router, secret: str, heard: Callable[[Received], None]) -> None:
        self._router, self._heard = router, heard
        self._tag = digest("tag", secret)[:TAG_LENGTH]
        keys = digest("to the host", secret), digest("to the guest", secret)
        self._key_in, self._key_out = keys if router.is_host else keys[::-1]
        self._sender = router.world.entropy(4).hex()
        self._sent = 0
        self._latest: dict[tuple[str, str], int] = {}
        self._parts: dict[tuple[str, int, int], dict[int, str]] = {}
        self._allowances: dict[RelayConnection | None, RateLimit] = {}
        router.readers[self._tag] = self._receive

    @property
    def is_open(self) -> bool:
        return self._router.readers.get(self._tag) == self._receive

    def send(
        self, message: Message, inbox: str, connections: Iterable[Connection], asks: bool = False
    ) -> None:
        """`inbox` is where the reader listens on the relays."""
        topic, connections = self._router.topic(inbox), list(connections)

        def post(ciphertext: str) -> None:
            for each in connections:
                if isinstance(each, RelayConnection):
                    each.publish(topic, self._tag + ciphertext)
                else:
                    each.send(self._tag + ciphertext)

        text = encode(Envelope(message, asks)) if connections else ""
        parts = [text[start : start + PART] for start in range(0, len(text), PART)]
        self._sent += 1
        for index, part in enumerate(parts):
            header = f"{PROTOCOL} {self._sender} {self._sent} {index} {len(parts)}"
            self._router.transport.encrypt(self._key_out, f"{header} {part}", post)

    def close(self) -> None:
        if self.is_open:
            del self._router.readers[self._tag]

    def _receive(self, source: Connection, ciphertext: str) -> None:
        # Each relay has its own allowance, so that a flood on one leaves the other ways open.
        relay = source if isinstance(source, RelayConnection) else None
        if relay not in self._allowances:
            self._allowances[relay] = RateLimit(BURST, 1000 // FRAMES_A_SECOND)
        if self._allowances[relay].take(self._router.now):
            self._router.transport.decrypt(self._key_in, ciphertext, partial(self._read, source))

    def _read(self, source: Connection, text: str) -> None:
        if not self.is_open:
            return
        if isinstance(source, RelayConnection):
            source.has_carried = True
        try:
            received = self._parse(source, text)
        except ValueError:
            return
        if received:
            self._heard(received)

    def _parse(self, source: Connection, text: str) -> Received | None:
        """None until all of a message's parts are here. Raises ValueError."""
        protocol, _, rest = text.partition(" ")
        if int(protocol) != PROTOCOL:
            return Received(OtherVersion(is_newer=int(protocol) > PROTOCOL), source)
        sender, count, index, total, part = rest.split(" ", 4)
        number = int(count)
        whole = self._assemble((sender, number, int(total)), int(index), part)
        if whole is None:
            return None
        message, asks = decode(Envelope, whole)
        stream = sender, message.kind
        is_new = number > self._latest.get(stream, 0)
        if is_new:
            _keep_recent(self._latest, stream, number, 64)
        return Received(message, source, asks, sender, is_new)

    def _assemble(self, message: tuple[str, int, int], index: int, part: str) -> str | None:
        total = message[2]
        if not 0 <= index < total <= MAX_PARTS:
            raise ValueError("no such part")
        parts = self._parts.pop(message, {}) | {index: part}
        if len(parts) == total:
            return "".join(parts[each] for each in range(total))
        _keep_recent(self._parts, message, parts, 4)
        return None


def _keep_recent[Key, Value](recent: dict[Key, Value], key: Key, value: Value, most: int) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]
