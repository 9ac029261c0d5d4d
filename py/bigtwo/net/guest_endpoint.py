"""A guest's end of the network: claiming a seat, and then the line to the host."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bigtwo.game.codec import decode, encode
from bigtwo.game.entries import Status, Update, clean_name
from bigtwo.net.codes import Invitation, JoinProblem, Reply
from bigtwo.net.encrypted_channel import Box, Direct, Exchange, Letter, slowing
from bigtwo.net.messages import (
    Envelope,
    Hello,
    Message,
    Refused,
    Welcome,
    invitation_secret,
    seat_secret,
)
from bigtwo.net.peer_link import Line, Route
from bigtwo.net.ports import KeyPair, Transport
from bigtwo.net.relays import Connection
from bigtwo.session.guest_session import GuestSession

KNOCK_EVERY: Final = 1500
SLOWEST_KNOCK: Final = 6000
NO_ANSWER_AFTER: Final = 7000
_DISMISSAL: Final = Refused(JoinProblem.DISMISSED)


class SeatKeys(NamedTuple):
    link: str = ""  # The invitation that this device last claimed or is claiming.
    name: str = ""
    keys: KeyPair = KeyPair()
    admitted_by: str = ""  # The secret of the invitation that gave the seat,
    secret: str = ""  # and the one that only this device and the host know.
    relayed: bool = True


def slot_name(invitation: Invitation) -> str:
    return f"{invitation.table}-{invitation.seat}"


def saved_invitation(game: GuestSession) -> Invitation:
    return Invitation.parse(decode(SeatKeys, game.network).link)


class GuestEndpoint:
    """It claims nothing until `join`, unless this device has asked for the seat before."""

    def __init__(
        self,
        game: GuestSession,
        transport: Transport,
        invitation: Invitation,
        on_change: Callable[[], None],
    ) -> None:
        self.game, self.invitation = game, invitation
        self.problem: JoinProblem | None = None
        self.joining = False
        self.is_new = not game.seated
        self._transport, self._on_change = transport, on_change
        self._saved = decode(SeatKeys, game.network) if game.network else SeatKeys()
        self._line: Line | None = None
        self._door: Box | None = None
        self._answer: Direct | None = None
        self._shown: object = None
        self._closed = False
        self._exchange = Exchange(
            game.world, transport, invitation.table, invitation.seat, self._tick, self._announce
        )
        self._joined_at = self._knocked_at = self._exchange.now
        game.send = self._send
        if self._saved.secret:
            self._open_line()
        self._choose_relays()
        if game.network and self._saved.admitted_by != invitation.secret:
            self.join(self._saved.name)

    @property
    def route(self) -> Route:
        return self._line.route if self._line and not self.problem else Route.LOST

    @property
    def has_asked(self) -> bool:
        return self.joining or self._line is not None

    @property
    def is_serverless(self) -> bool:
        return self._exchange.relays is None

    @property
    def no_relay(self) -> bool:
        relays = self._exchange.relays
        return relays is not None and relays.down_for >= NO_ANSWER_AFTER

    @property
    def no_answer(self) -> bool:
        waited = self._exchange.now - self._joined_at >= NO_ANSWER_AFTER
        return waited and self.route is Route.LOST and self.has_asked

    @property
    def reply(self) -> str:
        """The code to carry back to the host, in serverless pairing."""
        if self._door and self._answer and self._answer.description:
            return Reply(self._door.tag, self._answer.description).code()
        return ""

    def join(self, name: str) -> None:
        if self.joining:
            return
        self.joining, self._joined_at = True, self._exchange.now
        self._saved = self._saved._replace(name=clean_name(name))
        if self._saved.keys.public:
            self._claim(self._saved.keys)
        else:
            self._transport.make_keys(self._claim)
        self._notice()

    def close(self) -> None:
        self._closed = True
        self.game.close()
        self._exchange.close()
        for connection in (self._line, self._answer):
            if connection:
                connection.close()

    def _save(self, keys: SeatKeys) -> None:
        self._saved = keys
        self.game.set_network(encode(keys))

    def _choose_relays(self) -> None:
        has_relayed_seat = bool(self._saved.secret) and self._saved.relayed
        by_link = not self.invitation.offer and self._saved.admitted_by != self.invitation.secret
        self._exchange.use_relays(has_relayed_seat or by_link)

    def _claim(self, keys: KeyPair) -> None:
        if self._closed:
            return
        invitation = self.invitation
        # Saved first: if the host's welcome is lost in a reload, the same key asks again.
        link = self._saved.link if self._saved.secret else invitation.fragment()
        self._save(self._saved._replace(keys=keys, link=link))
        self._door = Box(self._exchange, invitation.seat, invitation.secret, self._on_door)
        if invitation.offer:
            self._answer = Direct(
                self._exchange, invitation.offer, invitation.stun, self._on_answer
            )
        self._knock()

    def _on_answer(self, answer: Direct) -> None:
        if answer.is_closed and answer is self._answer:
            self._turned_away(JoinProblem.NO_ROUTE)
        self._knock()
        self._notice()

    def _knock(self, relay: Connection | None = None) -> None:
        if self._door and not self.problem and not self.game.closed:
            self._knocked_at = self._exchange.now
            hello = Hello(self._saved.keys.public, self.game.holder, self._saved.name)
            self._door.send(Envelope(hello), self._answer, not self._answer, relay)

    def _on_door(self, letter: Letter) -> None:
        message, own = letter.envelope.message, self._saved.keys
        if isinstance(message, Welcome) and message.guest == own.public:
            if invitation_secret(message.public, message.nonce) == self.invitation.secret:
                self._transport.agree(own.private, message.public, self._admitted)
        elif isinstance(message, Refused) and message.guest in ("", own.public):
            self._turned_away(message.problem)

    def _turned_away(self, problem: JoinProblem) -> None:
        if self._line:  # An old link, opened by a device that has the seat anyway.
            self._leave_door()
        else:
            self.problem = problem
        self._notice()

    def _leave_door(self) -> None:
        if self._door:
            self._door.close()
        if self._answer:
            self._answer.close()
        self._door = self._answer = None
        self.joining = False

    def _admitted(self, shared: str) -> None:
        if self._closed or not self._door:
            return
        invitation, direct = self.invitation, self._answer
        self._answer = self.problem = None
        self._leave_door()
        self._save(
            self._saved._replace(
                link=invitation.fragment(),
                admitted_by=invitation.secret,
                secret=seat_secret(shared, invitation.secret),
                relayed=not invitation.offer,
            )
        )
        self._choose_relays()
        self._open_line(direct)
        self._send(self.game.status())

    def _open_line(self, direct: Direct | None = None) -> None:
        if self._line:
            self._line.close()
        saved, seat = self._saved, self.invitation.seat
        self._line = Line(
            self._exchange, seat, saved.secret, saved.relayed, self.game.status, self._hear, direct
        )

    def _hear(self, message: Message) -> None:
        if isinstance(message, Update):
            self.problem = None
            self.game.receive(message)
        # A new invitation's claim retires the old key, which is no dismissal.
        elif isinstance(message, Refused) and not (self.joining and message == _DISMISSAL):
            self.problem = message.problem
            if message.problem in (JoinProblem.DISMISSED, JoinProblem.ENDED):
                self.game.discard()
        self._notice()

    def _send(self, status: Status) -> None:
        if self._line and not self.game.closed:
            self._line.send(status, asks=True)

    def _announce(self, relay: Connection | None) -> None:
        if self._line and not self.game.closed:
            self._line.announce(relay)
        self._knock(relay)
        self._notice()

    def _tick(self) -> None:
        if self.game.closed:
            self.close()
            return
        now = self._exchange.now
        if self._line:
            self._line.tick()
        if self._answer:
            self._answer.keep_trying()
        if now - self._knocked_at >= slowing(now - self._joined_at, 30, KNOCK_EVERY, SLOWEST_KNOCK):
            self._knock()
            if self._door and self._exchange.relays:
                self._exchange.relays.check()
        self._notice()

    def _notice(self) -> None:
        shown = self.route, self.problem, self.joining, self.no_relay, self.no_answer, self.reply
        if shown != self._shown:
            self._shown = shown
            self._on_change()
