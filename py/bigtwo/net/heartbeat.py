"""Notices that the other end of a link is absent, and says when to call it.

IN_TOUCH --asks for an answer--> WAITING --none comes--> SILENT
    ^------------------- hears anything ----------------------'
"""

from enum import Enum, auto
from typing import Final

from bigtwo.net.pacing import slowing

RETRY: Final = 1000
SLOWEST_RETRY: Final = 20_000
SILENT_AFTER: Final = 8500
# A page whose timers have slept must ask before it calls the other silent.
LEAST_WAIT: Final = 3000
HOST_PATIENCE: Final = 1500  # The guest beats; the host only does if the guest's timers sleep.


class Presence(Enum):
    IN_TOUCH = auto()
    WAITING = auto()
    SILENT = auto()


class Call(Enum):
    BEAT = auto()
    RETRY = auto()


class Heartbeat:
    def __init__(self, now: int, is_host: bool) -> None:
        self.state = Presence.IN_TOUCH
        self.heard_at = self._sent_at = self._first_asked_at = self._last_asked_at = now
        self._is_host = is_host

    def heard(self, now: int) -> None:
        self.state, self.heard_at = Presence.IN_TOUCH, now

    def sent(self, now: int, asks: bool) -> None:
        self._sent_at = now
        if asks:
            self._last_asked_at = now
            if self.state is Presence.IN_TOUCH:
                self.state, self._first_asked_at = Presence.WAITING, now

    def tick(self, now: int, interval: int) -> Call | None:
        """What is due, on a route whose heartbeats are `interval` apart."""
        if self.state is Presence.IN_TOUCH:
            if self._is_host:
                is_due = now - self.heard_at >= interval + HOST_PATIENCE
            else:
                is_due = now - min(self.heard_at, self._sent_at) >= interval
            return Call.BEAT if is_due else None
        waited = now - self._first_asked_at
        if now - self.heard_at >= SILENT_AFTER and waited >= max(LEAST_WAIT, interval // 2):
            self.state = Presence.SILENT
        # Whoever has been away announces itself, so calling after it can slow down.
        pause = slowing(waited, 6, RETRY, SLOWEST_RETRY)
        return Call.RETRY if now - self._last_asked_at >= pause else None
