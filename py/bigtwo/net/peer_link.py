"""The line between the host and one seated guest: heartbeats, and the best route there is.

Every message states all that its sender has, so one that is lost needs no more than the next
heartbeat, and a connection can be dropped and replaced at any moment.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Final

from bigtwo.net.codes import JoinProblem
from bigtwo.net.encrypted_channel import REMIND_EVERY, Box, Direct, Exchange, Letter, slowing
from bigtwo.net.messages import Envelope, Message, Refused, Signal
from bigtwo.net.relays import Connection
from bigtwo.net.sdp import Description

DIRECT_BEAT: Final = 1500
RELAY_BEAT: Final = 4000
HOST_PATIENCE: Final = 1500  # The guest beats; the host only does if the guest's timers sleep.
RETRY: Final = 1000
SLOWEST_RETRY: Final = 20_000
DIRECT_STALE: Final = 4000
LOST: Final = 8500
FIRST_ATTEMPT: Final = 8000
LONGEST_ATTEMPT: Final = 120_000


class Route(StrEnum):
    DIRECT = "direct"
    RELAY = "relay"
    LOST = "lost"


class Line:
    def __init__(
        self,
        exchange: Exchange,
        seat: int,
        secret: str,
        relayed: bool,
        state: Callable[[], Message],
        heard: Callable[[Message], None],
        direct: Direct | None = None,
    ) -> None:
        self._exchange, self._relayed, self._state, self._heard = exchange, relayed, state, heard
        self._box = Box(exchange, seat, secret, self._on_letter)
        self._direct = direct
        self._relay: Connection | None = None  # The quickest, if the last word came by relay.
        self._sender = ""
        self._heard_at = self._sent_at = self._direct_at = exchange.now
        self._asked_at: int | None = None
        self._answered = True
        self._next_answer = 0
        self._trial: tuple[str, Direct] | None = None
        self._next_trial, self._trial_time = 0, FIRST_ATTEMPT

    @property
    def is_silent(self) -> bool:
        return self._exchange.now - self._heard_at >= LOST

    @property
    def route(self) -> Route:
        if self.is_silent or not self._sender:
            return Route.LOST
        if self._direct and self._direct.is_open and (self._is_direct or not self._relay):
            return Route.DIRECT
        return Route.RELAY if self._relayed else Route.LOST

    @property
    def _is_direct(self) -> bool:
        fresh = self._exchange.now - self._direct_at < DIRECT_STALE
        return fresh and self._direct is not None and self._direct.is_open

    def send(self, message: Message, asks: bool = False, everywhere: bool = False) -> None:
        relayed = self._relayed and (everywhere or bool(self._relay) or not self._is_direct)
        only = None if everywhere else self._relay
        self._box.send(Envelope(message, asks), self._direct, relayed, only)
        self._sent_at, self._answered = self._exchange.now, True
        if asks:
            self._asked_at = self._sent_at

    def announce(self, relay: Connection | None) -> None:
        """This device is back, or has one more relay."""
        has_another = self._relay is not relay and self._relay is not None and self._relay.up
        is_in_touch = has_another and self._exchange.now - self._heard_at < RETRY
        if not self._is_direct and not is_in_touch:
            self._next_trial, self._trial_time = 0, FIRST_ATTEMPT
            self._asked_at = self._exchange.now
            self._box.send(Envelope(self._state(), True), self._direct, self._relayed, relay)

    def tick(self) -> None:
        now = self._exchange.now
        # With no relay to signal through, this channel is the only one there will be.
        if self._direct and self.is_silent and not self._relayed:
            self._direct.revive(slowing(now - self._heard_at, 30, RETRY, REMIND_EVERY))
        if self._asked_at is None:
            beat = DIRECT_BEAT if self._is_direct else RELAY_BEAT
            beat += HOST_PATIENCE * self._exchange.hosting
            last = self._heard_at if self._exchange.hosting else min(self._heard_at, self._sent_at)
            if now - last >= beat:
                self.send(self._state(), asks=True)
        # Whoever has been away announces itself, so calling after it can slow down.
        elif now - self._asked_at >= slowing(now - self._heard_at, 6, RETRY, SLOWEST_RETRY):
            self.send(self._state(), asks=True, everywhere=True)
            if self._relayed and self._exchange.relays:
                self._exchange.relays.check()

    def close(self) -> None:
        self._box.close()
        self._end_trial()
        if self._direct:
            self._direct.close()

    def _on_letter(self, letter: Letter) -> None:
        (message, asks), source, now = letter.envelope, letter.source, self._exchange.now
        if message == Refused(JoinProblem.OTHER_VERSION):
            if self._exchange.hosting:
                self._box.answer(letter, letter.envelope)
            self._heard(message)
            return
        if isinstance(source, Direct) and not source.is_closed:
            self._adopt(source)
        if not letter.is_new:
            return
        if letter.sender != self._sender or self.is_silent:
            self._next_trial, self._trial_time = 0, FIRST_ATTEMPT
            if isinstance(source, Connection):
                self._direct_at = now - DIRECT_STALE
        if isinstance(source, Connection):
            self._relay = source
        self._sender, self._heard_at, self._asked_at = letter.sender, now, None
        self._answered = not asks
        if isinstance(message, Signal):
            self._on_signal(message)
        else:
            self._heard(message)
        if not self._answered:
            self.send(self._state())
        if self._relayed and not self._exchange.hosting and not self._is_direct:
            self._offer_channel()

    def _adopt(self, direct: Direct) -> None:
        if self._trial and self._trial[1] is direct:
            self._trial = None
        if self._direct and self._direct is not direct:
            self._direct.close()
        self._direct, self._direct_at, self._relay = direct, self._exchange.now, None
        self._next_trial, self._trial_time = 0, FIRST_ATTEMPT

    def _offer_channel(self) -> None:
        if self._exchange.now >= self._next_trial and self._box.is_open:
            self._next_trial = self._exchange.now + self._trial_time
            self._trial_time = min(self._trial_time * 2, LONGEST_ATTEMPT)
            self._start_trial(self._exchange.world.entropy(4).hex(), None)

    def _on_signal(self, signal: Signal) -> None:
        with suppress(ValueError):
            description = Description.unpack(bytes.fromhex(signal.description))
            if not self._exchange.hosting:
                if self._trial and self._trial[0] == signal.attempt:
                    self._trial[1].accept(description)
            # A connection is costly to make, so a flood of offers gets two a second.
            elif self._relayed and self._exchange.now >= self._next_answer:
                self._next_answer = self._exchange.now + RETRY // 2
                self._start_trial(signal.attempt[:8], description)

    def _start_trial(self, attempt: str, offer: Description | None) -> None:
        def changed(direct: Direct) -> None:
            if direct.is_open:
                self._box.send(Envelope(self._state(), asks=True), direct)
            elif direct.description and not direct.is_closed:
                self.send(Signal(attempt, direct.description.pack().hex()))

        self._end_trial()
        self._trial = attempt, Direct(self._exchange, offer, True, changed)

    def _end_trial(self) -> None:
        if self._trial:
            self._trial[1].close()
            self._trial = None
