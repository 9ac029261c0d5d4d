"""A WebRTC data channel, from its offer or answer until it closes."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final

from bigtwo.net.ports import ChannelEvent, ChannelStart, Transport
from bigtwo.net.sdp import Description

REMIND_EVERY: Final = 10_000


class ChannelState(Enum):
    CONNECTING = auto()
    OPEN = auto()
    CLOSED = auto()


class DataChannel:
    """Only what arrives through it, encrypted, shows who is at its far end."""

    def __init__(
        self,
        transport: Transport,
        offer: Description | None,
        repeats: Description | None,
        stun: bool,
        deliver: Callable[[DataChannel, str], None],
        changed: Callable[[DataChannel], None],
    ) -> None:
        """It answers `offer`, or `repeats` an offer of this page's, or else makes a new one."""
        self.state = ChannelState.CONNECTING
        self.local: Description | None = None
        self.remote = offer
        self._transport, self._deliver, self._changed = transport, deliver, changed
        self._reminders, self._reminded_at = 1, transport.milliseconds()
        credentials = (repeats.user, repeats.password) if repeats else None
        start = ChannelStart(offer.sdp(is_offer=True) if offer else "", credentials)
        self._channel = transport.open_channel(start, stun, self._on_event)

    @property
    def is_open(self) -> bool:
        return self.state is ChannelState.OPEN

    @property
    def is_closed(self) -> bool:
        return self.state is ChannelState.CLOSED

    def accept(self, answer: Description) -> None:
        if self.remote is None:
            self.remote = answer
            self._channel.accept(answer.sdp(is_offer=False))

    def keep_trying(self) -> None:
        """ICE gives up on a pair of addresses long before a person has carried a reply across."""
        if not self.is_open:
            self.revive(REMIND_EVERY)

    def revive(self, every: int) -> None:
        """Offer ICE the same addresses as if they were new, which needs no word from the other."""
        now = self._transport.milliseconds()
        if self.remote and not self.is_closed and now - self._reminded_at >= every:
            self._reminders, self._reminded_at = self._reminders + 1, now
            for line in self.remote.candidate_lines(self._reminders):
                self._channel.add_candidate(line)

    def send(self, frame: str) -> None:
        if self.is_open:
            self._channel.send(frame)

    def close(self) -> None:
        if not self.is_closed:
            self.state = ChannelState.CLOSED
            self._channel.close()

    def _on_event(self, event: ChannelEvent, text: str) -> None:
        if event == "message":
            self.state = ChannelState.OPEN
            self._deliver(self, text)
            return
        if event == "described":
            self.local = Description.of(text)
        elif event == "open":
            self.state = ChannelState.OPEN
        else:
            self.close()
        self._changed(self)
