"""The host's end of the network: invitations, claims, and a line to each guest."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.codec import decode, encode
from bigtwo.game.entries import Occupant, Status, Update
from bigtwo.net.codes import Invitation, JoinProblem
from bigtwo.net.encrypted_channel import Box, Direct, Exchange, Letter
from bigtwo.net.invitations import Door, HostKeys, Offers
from bigtwo.net.messages import (
    Envelope,
    Hello,
    Message,
    Ping,
    Refused,
    Welcome,
    invitation_secret,
    seat_secret,
)
from bigtwo.net.peer_link import Line, Route
from bigtwo.net.ports import KeyPair, Transport
from bigtwo.net.relays import Connection
from bigtwo.rules.cards import SEATS
from bigtwo.session.host_session import HostSession

CLOSED_DOORS_KEPT: Final = 12  # To tell whoever still knocks why nobody opens.
NO_RELAY_AFTER: Final = 6000
FAREWELL_TIME: Final = 500


class HostEndpoint:
    """Every seat that nobody has claimed has an open door, as does one that is invited again."""

    def __init__(
        self,
        game: HostSession,
        transport: Transport,
        on_change: Callable[[], None],
        serverless: bool = False,
    ) -> None:
        self.game, self.serverless = game, serverless
        self.stun = False  # Whether a serverless invitation may ask a STUN server.
        self._on_change, self._transport = on_change, transport
        self._keys, doors = decode(HostKeys, game.network) if game.network else HostKeys()
        # An offer does not outlive the page that made it.
        self._doors = {d.nonce: d for d in doors if d.guest or not d.serverless}
        self._again = {door.seat for door in doors if not door.guest and not door.closed}
        self._boxes: dict[str, list[Box]] = {}
        self._lines: dict[int, Line] = {}
        self._shown: object = None
        self._closed = False
        table = game.host.ledger.opening.table
        self._exchange = Exchange(game.world, transport, table, None, self._tick, self._announce)
        self.offers = Offers(self._exchange, on_change)
        game.send = self._send
        if self._keys.public:
            self._start(self._keys)
        else:
            transport.make_keys(self._start)

    @property
    def no_relay(self) -> bool:
        relays = self._exchange.relays
        return relays is not None and relays.down_for >= NO_RELAY_AFTER

    @property
    def has_serverless_guest(self) -> bool:
        return any(door.guest and door.serverless for door in self._doors.values())

    def is_open(self, seat: int) -> bool:
        return seat in self._again or not self.game.host.ledger.occupants[seat].holder

    def route(self, seat: int) -> Route | None:
        return self._lines[seat].route if seat in self._lines else None

    def invitation(self, seat: int) -> Invitation | None:
        door, ledger = self._open_door(seat), self.game.host.ledger
        offer = self.offers.description(self._tag(door.nonce)) if door and door.serverless else None
        if door is None or (door.serverless and offer is None):
            return None
        head = ledger.opening.table, seat, self._secret(door), ledger.opening.mode
        return Invitation(*head, ledger.terms, offer, self.stun or not door.serverless)

    def invite_again(self, seat: int) -> None:
        """The seat and its hand go to whoever opens the new link, unless its device returns."""
        self._again.add(seat)
        self._tend()

    def free(self, seat: int) -> None:
        """Give a guest's seat to a machine, and to whoever claims it next."""
        self._close_doors(seat)
        self._seat(seat, Occupant())
        self._tend()

    def choose_way(self, serverless: bool, stun: bool = False) -> None:
        """Also makes fresh offers, with whatever addresses the browser will now reveal."""
        self.serverless, self.stun = serverless, stun
        for door in list(self._doors.values()):
            if door.serverless and not door.guest:
                self._drop(door.nonce)
        self._tend()

    def end(self) -> None:
        """Tell the guests that the host has given up the match."""
        for line in self._lines.values():
            line.send(Refused(JoinProblem.ENDED))
        self.game.discard()
        self._closed = True
        self.game.world.after(FAREWELL_TIME, self._hang_up)

    def close(self) -> None:
        if not self._closed:
            self.game.close()
            self._hang_up()

    def _hang_up(self) -> None:
        self._closed = True
        self._exchange.close()
        for line in self._lines.values():
            line.close()
        self.offers.close()

    def _start(self, keys: KeyPair) -> None:
        self._keys = keys
        self._tend()

    def _secret(self, door: Door) -> str:
        return invitation_secret(self._keys.public, door.nonce)

    def _tag(self, nonce: str) -> str:
        return self._boxes[nonce][0].tag

    def _open_door(self, seat: int) -> Door | None:
        wanted = Door(seat, "", self.serverless)
        return next((d for d in self._doors.values() if d._replace(nonce="") == wanted), None)

    def _tend(self) -> None:
        """Bring doors, boxes, lines and relays in step with the seats, and save the keys."""
        if not self._keys.public or self.game.closed:
            return
        for seat in range(SEATS):
            if self.is_open(seat) and not self._open_door(seat):
                nonce = self.game.world.entropy(16).hex()
                self._doors[nonce] = Door(seat, nonce, self.serverless)
        for door in [door for door in self._doors.values() if door.closed][:-CLOSED_DOORS_KEPT]:
            self._drop(door.nonce)
        if (network := self._saved()) != self.game.network:
            self.game.set_network(network)
        relayed = (door for door in self._doors.values() if not door.serverless)
        self._exchange.use_relays(
            not self.serverless or any(door.guest and not door.closed for door in relayed)
        )
        for door in self._doors.values():
            if door.nonce not in self._boxes:
                self._listen(door)
        self._on_change()

    def _seat(self, seat: int, occupant: Occupant) -> None:
        self.game.network = self._saved()  # One save holds both the seat and its key.
        self.game.seat(seat, occupant)

    def _saved(self) -> str:
        return encode(HostKeys(self._keys, tuple(self._doors.values())))

    def _listen(self, door: Door, direct: Direct | None = None) -> None:
        exchange, seat = self._exchange, door.seat
        boxes = [Box(exchange, seat, self._secret(door), partial(self._on_knock, door.nonce))]
        if door.guest and door.closed:
            boxes.append(Box(exchange, seat, door.secret, lambda it: _dismiss(boxes[1], it)))
        elif door.guest:
            state, heard = partial(self._state, seat), partial(self._on_message, seat)
            relayed = not door.serverless
            self._lines[seat] = Line(exchange, seat, door.secret, relayed, state, heard, direct)
        elif door.serverless:
            self.offers.make(boxes[0].tag, self.stun)
        self._boxes[door.nonce] = boxes

    def _drop(self, nonce: str) -> None:
        del self._doors[nonce]
        for box in self._boxes.pop(nonce, ()):
            box.close()
            if offer := self.offers.release(box.tag):
                offer.close()

    def _close_doors(self, seat: int, unclaimed_only: bool = False) -> None:
        self._again.discard(seat)
        if not unclaimed_only and (line := self._lines.pop(seat, None)):
            line.close()
        for door in list(self._doors.values()):
            if door.seat == seat and not door.closed and not (unclaimed_only and door.guest):
                self._drop(door.nonce)
                if not door.serverless:
                    self._doors[door.nonce] = door._replace(closed=True)

    def _on_knock(self, nonce: str, letter: Letter) -> None:
        door, message = self._doors[nonce], letter.envelope.message
        box = self._boxes[nonce][0]
        if message == Refused(JoinProblem.OTHER_VERSION):
            box.answer(letter, letter.envelope)
        elif not isinstance(message, Hello) or not 0 < len(message.public) <= 200:
            return
        elif door.closed:
            box.answer(letter, Envelope(Refused(JoinProblem.STALE, message.public)))
        elif door.guest == message.public:
            box.answer(letter, Envelope(Welcome(door.guest, self._keys.public, nonce)))
        elif door.guest:
            box.answer(letter, Envelope(Refused(JoinProblem.USED, message.public)))
        elif len(message.holder) == 12:
            claim = partial(self._claim, door, message, letter)
            self._transport.agree(self._keys.private, message.public, claim)

    def _claim(self, door: Door, hello: Hello, letter: Letter, shared: str) -> None:
        if self.game.closed or door.nonce not in self._doors:
            return
        if self._doors[door.nonce] == door:
            direct = self.offers.release(self._tag(door.nonce))
            self._close_doors(door.seat)
            claimed = door._replace(
                guest=hello.public, secret=seat_secret(shared, self._secret(door))
            )
            self._doors[door.nonce] = claimed
            self._listen(claimed, direct)
            occupant = self.game.host.ledger.occupants[door.seat]
            if occupant.holder != hello.holder:
                self._seat(door.seat, Occupant(hello.holder, hello.name or occupant.name, False))
            self._tend()
        if not self.game.closed:
            self._on_knock(door.nonce, letter)

    def _on_message(self, seat: int, message: Message) -> None:
        if isinstance(message, Status):
            # Its player is back, so a link on show to the table must not give the hand away.
            if seat in self._again:
                self._close_doors(seat, unclaimed_only=True)
                self._tend()
            self.game.receive(seat, message)
            self._notice()

    def _state(self, seat: int) -> Message:
        update = None if self.game.closed else self.game.host.update_for(seat, even_if_empty=True)
        return update or Ping()

    def _send(self, seat: int, update: Update) -> None:
        # To a silent guest it would only load the relays: on its return, it asks.
        if (line := self._lines.get(seat)) and not line.is_silent:
            line.send(update)

    def _announce(self, relay: Connection | None) -> None:
        for line in self._lines.values():
            line.announce(relay)
        self._notice()

    def _tick(self) -> None:
        if self.game.closed:
            self.close()
            return
        for line in self._lines.values():
            line.tick()
        self.offers.tick()
        self._notice()

    def _notice(self) -> None:
        seats = range(SEATS)
        self.game.set_missing(sum(1 << s for s, line in self._lines.items() if line.is_silent))
        shown = self.no_relay, self.offers.is_stuck, [self.route(seat) for seat in seats]
        if shown != self._shown:
            self._shown = shown
            self._on_change()


def _dismiss(box: Box, letter: Letter) -> None:
    if letter.is_new:
        box.answer(letter, Envelope(Refused(JoinProblem.DISMISSED)))
