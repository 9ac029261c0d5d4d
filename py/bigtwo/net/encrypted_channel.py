"""A device's post room: encrypted boxes, reached through relays or data channels alike.

A frame is a box's tag and then ciphertext. Inside is one part of a message, with a header.
"""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from bigtwo.game.codec import decode, encode
from bigtwo.game.deal import digest
from bigtwo.net.codes import JoinProblem
from bigtwo.net.messages import PROTOCOL, Envelope, Refused
from bigtwo.net.ports import Event, Transport
from bigtwo.net.relays import Connection, Relays
from bigtwo.net.sdp import Description
from bigtwo.session.world import Cancel, World

TICK: Final = 500
PART: Final = 2800  # Encrypted, it fits the 4,096 characters that some Nostr relays allow.
MAX_FRAME: Final = 4096
MAX_PARTS: Final = 64
TAG: Final = 8
BURST: Final = 200
FRAMES_A_SECOND: Final = 40
REMIND_EVERY: Final = 10_000


def slowing(waited: int, share: int, least: int, most: int) -> int:
    """The pause between two tries: one `share`th of the time waited so far, within bounds."""
    return min(max(least, waited // share), most)


class Direct:
    """A data channel. Only what arrives through it, encrypted, shows who is at its far end."""

    def __init__(
        self,
        exchange: "Exchange",
        offer: Description | None,
        stun: bool,
        changed: Callable[["Direct"], None],
    ) -> None:
        self.description: Description | None = None
        self.remote = offer
        self.is_open = self.is_closed = False
        self._exchange, self._changed = exchange, changed
        self._reminders = 1
        self._reminded_at = exchange.now
        sdp = offer.sdp(is_offer=True) if offer else None
        self._channel = exchange.transport.open_channel(sdp, stun, self._on_event)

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
        if self.remote and not self.is_closed and self._exchange.now - self._reminded_at >= every:
            self._reminded_at = self._exchange.now
            self._reminders += 1
            for line in self.remote.candidate_lines(self._reminders):
                self._channel.add_candidate(line)

    def send(self, frame: str) -> None:
        if self.is_open:
            self._channel.send(frame)

    def close(self) -> None:
        if not self.is_closed:
            self.is_open, self.is_closed = False, True
            self._channel.close()

    def _on_event(self, event: Event, text: str) -> None:
        if event == "message":
            self.is_open = True
            self._exchange.deliver(self, text)
            return
        if event == "described":
            self.description = Description.of(text)
        elif event == "open":
            self.is_open = True
        else:
            self.close()
        self._changed(self)


Source = Connection | Direct


class Letter(NamedTuple):
    envelope: Envelope
    source: Source
    sender: str  # Changes whenever the other page is loaded.
    is_new: bool  # Not a copy, nor overtaken by a later one of its kind.


class Exchange:
    def __init__(
        self,
        world: World,
        transport: Transport,
        table: str,
        seat: int | None,
        tick: Callable[[], None],
        announce: Callable[[Connection | None], None],
    ) -> None:
        """`seat` is None on the host. `announce` is called with a relay that has come up."""
        self.world, self.transport, self.table = world, transport, table
        self.hosting = seat is None
        self.relays: Relays | None = None
        self.boxes: dict[str, Box] = {}
        self._inbox = self.topic(seat)
        self._tick, self._announce = tick, announce
        self._stop_waking = transport.on_wake(self._wake)
        self._stop_ticking: Cancel = world.after(TICK, self._on_tick)

    @property
    def now(self) -> int:
        return self.transport.milliseconds()

    def topic(self, seat: int | None) -> str:
        return digest("topic", self.table, "host" if seat is None else seat)[:32]

    def use_relays(self, wanted: bool) -> None:
        if wanted and not self.relays:
            echo = self.world.entropy(8).hex()
            self.relays = Relays(
                self.transport, self.table, self._inbox, echo, self.deliver, self._announce
            )
        elif self.relays and not wanted:
            self.relays.close()
            self.relays = None

    def deliver(self, source: Source, frame: str) -> None:
        box = self.boxes.get(frame[:TAG])
        if box and len(frame) <= MAX_FRAME:
            box.receive(source, frame[TAG:])

    def close(self) -> None:
        self._stop_ticking()
        self._stop_waking()
        self.use_relays(False)
        self.boxes.clear()

    def _on_tick(self) -> None:
        self._stop_ticking = self.world.after(TICK, self._on_tick)
        if self.relays:
            self.relays.tick()
        self._tick()

    def _wake(self) -> None:
        if self.relays:
            self.relays.reopen()
        self._announce(None)


class Box:
    """Messages between the host and whoever knows one secret."""

    def __init__(
        self, exchange: Exchange, seat: int, secret: str, heard: Callable[[Letter], None]
    ) -> None:
        self.tag = digest("tag", secret)[:TAG]
        self._exchange, self._heard = exchange, heard
        self._topic = exchange.topic(seat if exchange.hosting else None)
        keys = digest("to the host", secret), digest("to the guest", secret)
        self._key_in, self._key_out = keys if exchange.hosting else keys[::-1]
        self._sender = exchange.world.entropy(4).hex()
        self._sent = 0
        self._latest: dict[tuple[str, str], int] = {}
        self._parts: dict[tuple[str, int, int], dict[int, str]] = {}
        self._busy_until: dict[Connection | None, int] = {}
        exchange.boxes[self.tag] = self

    @property
    def is_open(self) -> bool:
        return self._exchange.boxes.get(self.tag) is self

    def send(
        self,
        envelope: Envelope,
        direct: Direct | None = None,
        relayed: bool = False,
        only: Connection | None = None,
    ) -> None:
        def post(ciphertext: str) -> None:
            if direct:
                direct.send(self.tag + ciphertext)
            if relayed and self._exchange.relays:
                self._exchange.relays.publish(self._topic, self.tag + ciphertext, only)

        text = encode(envelope)
        parts = [text[start : start + PART] for start in range(0, len(text), PART)]
        self._sent += 1
        for index, part in enumerate(parts):
            header = f"{PROTOCOL} {self._sender} {self._sent} {index} {len(parts)}"
            self._exchange.transport.encrypt(self._key_out, f"{header} {part}", post)

    def answer(self, letter: Letter, envelope: Envelope) -> None:
        """Back the way that a letter came."""
        if isinstance(letter.source, Direct):
            self.send(envelope, letter.source)
        else:
            self.send(envelope, relayed=True, only=letter.source)

    def receive(self, source: Source, ciphertext: str) -> None:
        if self._admits(source):
            self._exchange.transport.decrypt(self._key_in, ciphertext, partial(self._read, source))

    def close(self) -> None:
        if self.is_open:
            del self._exchange.boxes[self.tag]

    def _admits(self, source: Source) -> bool:
        """Each way in has its own allowance, so that a flood on one leaves the others open."""
        way = source if isinstance(source, Connection) else None
        now, cost = self._exchange.now, 1000 // FRAMES_A_SECOND
        busy_until = max(self._busy_until.get(way, now), now) + cost
        if busy_until - now > BURST * cost:
            return False
        self._busy_until[way] = busy_until
        return True

    def _read(self, source: Source, text: str) -> None:
        if not self.is_open:
            return
        protocol, _, rest = text.partition(" ")
        if protocol != str(PROTOCOL):
            if protocol.isdecimal():
                self._heard(Letter(Envelope(Refused(JoinProblem.OTHER_VERSION)), source, "", True))
            return
        try:
            sender, count, index, total, part = rest.split(" ", 4)
            number = int(count)
            whole = self._assemble((sender, number, int(total)), int(index), part)
            envelope = decode(Envelope, whole)
        except ValueError:
            return
        stream = sender, envelope.message.kind
        is_new = number > self._latest.get(stream, 0)
        if is_new:
            self._latest.pop(stream, None)
            self._latest[stream] = number
            if len(self._latest) > 64:
                del self._latest[next(iter(self._latest))]
        self._heard(Letter(envelope, source, sender, is_new))

    def _assemble(self, message: tuple[str, int, int], index: int, part: str) -> str:
        """The whole message. Raises ValueError until all of its parts are here."""
        total = message[2]
        if not 0 <= index < total <= MAX_PARTS:
            raise ValueError("no such part")
        parts = self._parts.pop(message, {}) | {index: part}
        if len(parts) == total:
            return "".join(parts[each] for each in range(total))
        self._parts[message] = parts
        if len(self._parts) > 4:
            del self._parts[next(iter(self._parts))]
        raise ValueError("more parts are to come")
