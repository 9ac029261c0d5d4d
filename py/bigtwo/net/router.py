"""A device's connections to one table. It hands each frame that arrives to its reader.

A frame is a tag, which names an encrypted channel, and then ciphertext.
"""

from collections.abc import Callable
from typing import Final

from bigtwo.game.deal import digest
from bigtwo.net.ports import MAX_FRAME, Transport
from bigtwo.net.relay_connection import Inbox, RelayConnection
from bigtwo.net.relays import Relays
from bigtwo.net.sdp import Description
from bigtwo.net.webrtc import DataChannel
from bigtwo.session.world import World

TICK: Final = 500
TAG_LENGTH: Final = 8
HOST_INBOX: Final = "host"

Connection = RelayConnection | DataChannel


class Router:
    def __init__(
        self,
        world: World,
        transport: Transport,
        table: str,
        inbox: str,
        on_tick: Callable[[], None],
        on_relay: Callable[[RelayConnection | None], None],
    ) -> None:
        """`on_relay` is given one that has come up or gone down, or None when the page wakes."""
        self.world, self.transport = world, transport
        self.is_host = inbox == HOST_INBOX
        self.relays: Relays | None = None
        self.readers: dict[str, Callable[[Connection, str], None]] = {}  # By tag.
        self._table, self._inbox = table, inbox
        self._on_tick, self._on_relay = on_tick, on_relay
        self._stop_waking = transport.on_wake(self._wake)
        self._stop_ticking = world.after(TICK, self._tick)

    @property
    def now(self) -> int:
        return self.transport.milliseconds()

    @property
    def relays_are_down(self) -> bool:
        return self.relays is not None and self.relays.are_down

    def topic(self, inbox: str) -> str:
        return digest("topic", self._table, inbox)[:32]

    def use_relays(self, wanted: bool) -> None:
        if wanted and not self.relays:
            echo = self.world.entropy(8).hex()
            inbox = Inbox(self.topic(self._inbox), echo, self._deliver, self._on_relay)
            self.relays = Relays(self.transport, self._table, inbox)
        elif self.relays and not wanted:
            self.relays.close()
            self.relays = None

    def open_channel(
        self,
        stun: bool,
        changed: Callable[[DataChannel], None],
        offer: Description | None = None,
        repeats: Description | None = None,
    ) -> DataChannel:
        return DataChannel(self.transport, offer, repeats, stun, self._deliver, changed)

    def close(self) -> None:
        self._stop_ticking()
        self._stop_waking()
        self.use_relays(False)
        self.readers.clear()

    def _deliver(self, source: Connection, frame: str) -> None:
        reader = self.readers.get(frame[:TAG_LENGTH])
        if reader and len(frame) <= MAX_FRAME:
            reader(source, frame[TAG_LENGTH:])

    def _tick(self) -> None:
        self._stop_ticking = self.world.after(TICK, self._tick)
        if self.relays:
            self.relays.tick()
        self._on_tick()

    def _wake(self) -> None:
        if self.relays:
            self.relays.reopen()
        self._on_relay(None)
