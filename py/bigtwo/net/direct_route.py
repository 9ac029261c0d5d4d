"""The data channel of one link, and the attempts to open one by signalling through the relays.

    NONE --a message comes by a channel--> FRESH <--> STALE (nothing has come by it lately)

While it is not fresh, the guest offers a new channel, at growing intervals.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Final, NamedTuple

from bigtwo.net.messages import Signal
from bigtwo.net.pacing import RateLimit
from bigtwo.net.router import Router
from bigtwo.net.sdp import Description
from bigtwo.net.webrtc import DataChannel

STALE_AFTER: Final = 4000
FIRST_ATTEMPT: Final = 8000
LONGEST_ATTEMPT: Final = 120_000


class DirectState(Enum):
    NONE = auto()
    FRESH = auto()
    STALE = auto()


class _Attempt(NamedTuple):
    name: str
    channel: DataChannel


class DirectRoute:
    def __init__(
        self,
        router: Router,
        signal: Callable[[Signal], None],
        opened: Callable[[DataChannel], None],
        channel: DataChannel | None,
    ) -> None:
        """`opened` must send a message through the channel, by which the other end adopts it."""
        self.channel = channel
        self._router, self._signal, self._opened = router, signal, opened
        self._fresh_until = router.now + STALE_AFTER
        self._attempt: _Attempt | None = None
        self._next_attempt_at, self._attempt_time = 0, FIRST_ATTEMPT
        self._answers = RateLimit(1, 500)  # A connection is costly to make.

    @property
    def state(self) -> DirectState:
        if not self.channel or not self.channel.is_open:
            return DirectState.NONE
        return DirectState.FRESH if self._router.now < self._fresh_until else DirectState.STALE

    def adopt(self, channel: DataChannel) -> None:
        """A message of this link has come by the channel."""
        if self._attempt and self._attempt.channel is channel:
            self._attempt = None
        if self.channel and self.channel is not channel:
            self.channel.close()
        self.channel, self._fresh_until = channel, self._router.now + STALE_AFTER
        self._next_attempt_at, self._attempt_time = 0, FIRST_ATTEMPT

    def start_afresh(self) -> None:
        """One end has been away, so the channel is likely dead, and a new one may well work."""
        self._fresh_until = self._next_attempt_at = 0
        self._attempt_time = FIRST_ATTEMPT

    def offer_if_due(self) -> None:
        now = self._router.now
        if self.state is not DirectState.FRESH and now >= self._next_attempt_at:
            self._next_attempt_at = now + self._attempt_time
            self._attempt_time = min(self._attempt_time * 2, LONGEST_ATTEMPT)
            self._begin(self._router.world.entropy(4).hex(), None)

    def take(self, signal: Signal) -> None:
        try:
            description = Description.unpack(bytes.fromhex(signal.description))
        except ValueError:
            return
        if not self._router.is_host:
            if self._attempt and self._attempt.name == signal.attempt:
                self._attempt.channel.accept(description)
        elif self._answers.take(self._router.now):
            self._begin(signal.attempt[:8], description)

    def close(self) -> None:
        self._end_attempt()
        if self.channel:
            self.channel.close()

    def _begin(self, name: str, offer: Description | None) -> None:
        self._end_attempt()
        channel = self._router.open_channel(True, partial(self._on_change, name), offer)
        self._attempt = _Attempt(name, channel)

    def _on_change(self, name: str, channel: DataChannel) -> None:
        if channel.is_open:
            self._opened(channel)
        elif channel.local and not channel.is_closed:
            self._signal(Signal(name, channel.local.pack().hex()))

    def _end_attempt(self) -> None:
        if self._attempt:
            self._attempt.channel.close()
        self._attempt = None
