"""The link between the host and one guest, by the best route there is.

Every message states all that its sender has, so one that is lost needs no more than the next
heartbeat, and a connection can be dropped and replaced at any moment.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Final

from bigtwo.net.direct_route import DirectRoute, DirectState
from bigtwo.net.encrypted_channel import EncryptedChannel, Received
from bigtwo.net.heartbeat import RETRY, Call, Heartbeat, Presence
from bigtwo.net.messages import Message, OtherVersion, Ping, Signal
from bigtwo.net.pacing import slowing
from bigtwo.net.reactions import Reacted
from bigtwo.net.relay_connection import MANNERS, RelayConnection
from bigtwo.net.router import Connection, Router
from bigtwo.net.webrtc import REMIND_EVERY, DataChannel

DIRECT_HEARTBEAT: Final = 1500


class Route(StrEnum):
    DIRECT = "direct"
    RELAY = "relay"
    LOST = "lost"


class PeerLink:
    def __init__(
        self,
        router: Router,
        secret: str,
        inbox: str | None,
        state: Callable[[], Message | None],
        heard: Callable[[Received], None],
        channel: DataChannel | None = None,
    ) -> None:
        """`inbox` is the other end's on the relays, or None to use no relay.

        `state` gives all that this end has to say, or None if that cannot be said yet.
        """
        self.inbox = inbox
        self.other_version: OtherVersion | None = None  # While the other end runs one.
        self._router, self._state, self._heard = router, state, heard
        self._channel = EncryptedChannel(router, secret, self._receive)
        self._heartbeat = Heartbeat(router.now, router.is_host)
        self._direct = DirectRoute(router, self.send, self._greet, channel)
        self._relay: RelayConnection | None = None  # The best, if the last word came by relay.
        self._sender = ""
        self._owes_answer = False

    @property
    def is_silent(self) -> bool:
        is_unpaired = self.inbox is None and self._direct.state is DirectState.NONE
        return is_unpaired or self._heartbeat.state is Presence.SILENT

    @property
    def silent_for(self) -> int:
        return self._router.now - self._heartbeat.heard_at if self.is_silent else 0

    @property
    def has_channel(self) -> bool:
        return self._direct.state is not DirectState.NONE

    @property
    def route(self) -> Route:
        if self.is_silent or not self._sender:
            return Route.LOST
        if self._is_direct or (self.has_channel and not self._relay):
            return Route.DIRECT
        return Route.RELAY

    @property
    def _is_direct(self) -> bool:
        return self._direct.state is DirectState.FRESH

    def send(self, message: Message, asks: bool = False) -> None:
        self._send(message, self._connections(), asks)

    def send_aside(self, reacted: Reacted) -> None:
        """It says nothing of the match, so it is no heartbeat and no answer."""
        self._channel.send(reacted, self.inbox or "", self._connections())

    def call(self) -> None:
        """Say all there is to say, by every way there is."""
        self._send_state(self._connections(everywhere=True))

    def announce(self, relay: RelayConnection | None = None) -> None:
        """This device is back, or has one relay more or less."""
        if relay and not relay.is_up:
            if relay is self._relay:  # The last message may have been lost with it.
                self.call()
            return
        has_another = self._relay is not None and self._relay is not relay and self._relay.is_up
        is_in_touch = has_another and self._heartbeat.state is Presence.IN_TOUCH
        if not self._is_direct and not (relay and is_in_touch):
            self._direct.start_afresh()
            if relay is None:
                self.call()
            elif self.inbox:
                self._send_state([relay])

    def tick(self) -> None:
        relays = self._router.relays if self.inbox else None
        manners = self._relay.manners if self._relay else MANNERS["mqtt"]
        interval = DIRECT_HEARTBEAT if self._is_direct else manners.heartbeat
        if self._owes_answer:
            self._send_state(self._connections(), asks=False)
        call = self._heartbeat.tick(self._router.now, interval)
        if call is Call.BEAT:
            self._send_state(self._connections(is_repeat=True))
        elif call is Call.RETRY:
            self._send_state(self._connections(is_repeat=True, everywhere=True))
            if relays:
                relays.doubt()
        if self.is_silent and relays:
            relays.search()
        elif self.is_silent and self._direct.channel:
            # With no relay to signal through, this channel is the only one there will be.
            self._direct.channel.revive(slowing(self.silent_for, 30, RETRY, REMIND_EVERY))

    def close(self) -> None:
        self._channel.close()
        self._direct.close()

    def _connections(self, is_repeat: bool = False, everywhere: bool = False) -> list[Connection]:
        chosen: list[Connection] = [self._direct.channel] if self._direct.channel else []
        relays = self._router.relays
        if relays and self.inbox and (everywhere or self._relay or not self._is_direct):
            chosen += relays.choose(None if everywhere else self._relay, is_repeat)
        return chosen

    def _send(self, message: Message, connections: list[Connection], asks: bool) -> None:
        self._channel.send(message, self.inbox or "", connections, asks)
        self._heartbeat.sent(self._router.now, asks)
        self._owes_answer = False

    def _send_state(self, connections: list[Connection], asks: bool = True) -> None:
        self._send(self._state() or Ping(), connections, asks)

    def _greet(self, channel: DataChannel) -> None:
        self._send_state([channel])

    def _receive(self, received: Received) -> None:
        message, source = received.message, received.source
        if isinstance(message, OtherVersion):
            self.other_version = message
            # Any frame tells it our version. Only the host answers, or it would never end.
            if self._router.is_host:
                self._channel.send(Ping(), self.inbox or "", [source])
            self._heard(received)
        elif isinstance(message, Reacted):
            if received.is_new:
                self._heard(received)
        else:
            self._note_route(received)
            if received.is_new:
                self._take(received)

    def _note_route(self, received: Received) -> None:
        source = received.source
        if isinstance(source, DataChannel):
            if not source.is_closed:
                self._direct.adopt(source)
                self._relay = None
        elif received.is_new:
            if received.sender != self._sender or self.is_silent:
                self._direct.start_afresh()
            self._relay = source
        elif self._relay and source.merit > self._relay.merit:
            self._relay = source

    def _take(self, received: Received) -> None:
        self._sender, self._owes_answer, self.other_version = received.sender, received.asks, None
        self._heartbeat.heard(self._router.now)
        if not isinstance(received.message, Signal):
            self._heard(received)
        elif self.inbox:
            self._direct.take(received.message)
        if not self._channel.is_open:
            return
        # With nothing to say yet, the news that follows a save is the answer, or else a tick is.
        if self._owes_answer and (state := self._state()):
            self.send(state)
        if self.inbox and not self._router.is_host:
            self._direct.offer_if_due()
