"""One public relay: connecting to it, proving that it works, and backing off when it does not."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final, NamedTuple

from bigtwo.net.pacing import RateLimit
from bigtwo.net.ports import Relay, Socket, SocketEvent, Transport

ECHO_WAIT: Final = 2500
# On a quick network, a new attempt finds it back sooner than TCP's own retries would.
QUICK_ECHO: Final = 250
QUICK_CONNECT: Final = 2000
SLOW_CONNECT: Final = 10_000
ECHO_IN_DOUBT: Final = 4500
ECHO_WHEN_IDLE: Final = 50_000
FIRST_PAUSE: Final = 8000
LONGEST_PAUSE: Final = 64_000
RETIREMENT: Final = 600_000
FAILURES_BEFORE_REPLACING: Final = 2


class Manners(NamedTuple):
    """How much a kind of relay may be bothered. Times are in milliseconds."""

    heartbeat: int
    doubt_every: int  # The least time between echoes that are asked for when an answer is late.
    repeat_every: int  # The least time between messages that only repeat earlier ones.


# A common filter on Nostr relays allows one address 8 posts a minute.
MANNERS: Final = {"mqtt": Manners(4000, 0, 0), "nostr": Manners(20_000, 25_000, 15_000)}


class RelayState(Enum):
    CLOSED = auto()
    CONNECTING = auto()  # Until it has echoed a message: many relays listen but refuse to carry.
    UP = auto()
    CHECKING = auto()  # Still in use, but asked for an echo: a dead socket can look open.
    PAUSED = auto()  # It asked this device to slow down, and is only listened to.
    RETIRED = auto()  # It will not serve this device.


class Inbox(NamedTuple):
    """What all of a device's relays have in common."""

    topic: str
    echo: str
    deliver: Callable[[RelayConnection, str], None]
    changed: Callable[[RelayConnection], None]  # It has come up, or gone down.


class RelayConnection:
    def __init__(self, transport: Transport, relay: Relay, inbox: Inbox) -> None:
        self.relay, self.manners = relay, MANNERS[relay.protocol]
        self.state = RelayState.CLOSED
        self.is_quick = False
        self.has_carried = False  # A message from another device, which therefore uses it too.
        self.repeats = RateLimit(3, self.manners.repeat_every)
        self._doubts = RateLimit(1, self.manners.doubt_every)
        self._transport, self._inbox = transport, inbox
        self._socket: Socket | None = None
        self._failures = self._pauses = 0
        self._opened_at = self._asked_at = self._heard_at = self._deadline = 0

    @property
    def is_up(self) -> bool:
        return self.state in (RelayState.UP, RelayState.CHECKING)

    @property
    def merit(self) -> tuple[bool, bool]:
        """Of two relays that both reach a device, the one with more is used."""
        return self.is_up, self.relay.protocol == "mqtt"

    @property
    def needs_replacing(self) -> bool:
        if self.state in (RelayState.CLOSED, RelayState.CONNECTING):
            return self._failures >= FAILURES_BEFORE_REPLACING
        return not self.is_up

    @property
    def _now(self) -> int:
        return self._transport.milliseconds()

    def publish(self, topic: str, text: str) -> None:
        if self.is_up and self._socket:
            self._socket.publish(topic, text)

    def doubt(self) -> None:
        """An answer is late, so find out whether this relay still works."""
        if self._has_been_quiet(ECHO_IN_DOUBT) and self._doubts.take(self._now):
            self._check()

    def tick(self, longest_wait: int) -> None:
        """`longest_wait` bounds the time between two attempts to connect."""
        if self.state is RelayState.UP:
            if self._has_been_quiet(ECHO_WHEN_IDLE):
                self._check()
        elif self.state is RelayState.CLOSED:
            wait = min(500 << min(self._failures, 8), longest_wait)
            if not self._failures or self._now - self._opened_at >= wait:
                self._connect()
        elif self._now >= self._deadline:
            if self.state is RelayState.PAUSED:
                self._come_up()
            else:
                self._fail()
                self.tick(longest_wait)

    def start_afresh(self) -> None:
        """Forget the failures, which may have been those of this device's own network."""
        self.close()
        self._failures, self.is_quick = 0, False

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None
        if self.state is not RelayState.RETIRED:
            self.state = RelayState.CLOSED

    def _has_been_quiet(self, lasting: int) -> bool:
        return self.state is RelayState.UP and self._now - self._heard_at >= lasting

    def _check(self) -> None:
        self._ask_for_echo(RelayState.CHECKING, ECHO_WAIT if self.is_quick else SLOW_CONNECT)

    def _enter(self, state: RelayState, lasting: int) -> None:
        self.state, self._deadline = state, self._now + lasting

    def _connect(self) -> None:
        is_patient = not self.is_quick or self._failures % 16 == 15
        self._enter(RelayState.CONNECTING, SLOW_CONNECT if is_patient else QUICK_CONNECT)
        self._opened_at = self._now
        self._socket = self._transport.open_socket(self.relay, self._inbox.topic, self._on_event)

    def _on_event(self, event: SocketEvent, text: str) -> None:
        was_up = self.is_up
        if event == "open":
            self._ask_for_echo(RelayState.CONNECTING, SLOW_CONNECT)
        elif event == "message":
            self._on_message(text)
        elif event == "limited":
            self._pause()
        else:
            self._fail()
            if event == "refused":
                self._enter(RelayState.RETIRED, RETIREMENT)
        if was_up and not self.is_up:
            self._inbox.changed(self)

    def _on_message(self, text: str) -> None:
        is_echo, self._heard_at = text == self._inbox.echo, self._now
        if is_echo:
            self.is_quick = self._now - self._asked_at < QUICK_ECHO
        if self.is_up:
            self.state, self._failures = RelayState.UP, 0
        elif is_echo and self.state is RelayState.CONNECTING:
            self._come_up()
        if not is_echo:
            self._inbox.deliver(self, text)

    def _ask_for_echo(self, state: RelayState, wait: int) -> None:
        self._enter(state, wait)
        self._asked_at = self._now
        if self._socket:
            self._socket.publish(self._inbox.topic, self._inbox.echo)

    def _come_up(self) -> None:
        self.state = RelayState.UP
        self._inbox.changed(self)

    def _pause(self) -> None:
        if self.state is not RelayState.PAUSED:
            # The pauses lengthen only while one follows hard upon another.
            is_again = self._now - self._deadline < FIRST_PAUSE and self.state is RelayState.UP
            self._pauses = self._pauses + 1 if is_again else 0
            self._enter(RelayState.PAUSED, min(FIRST_PAUSE << min(self._pauses, 8), LONGEST_PAUSE))

    def _fail(self) -> None:
        self.close()
        self.state = RelayState.CLOSED
        self._failures += 1
