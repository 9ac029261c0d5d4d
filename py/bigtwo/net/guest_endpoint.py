"""A guest's end of the network: joining a table, and then the link to its host."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Final

from bigtwo.game.codec import encode
from bigtwo.game.messages import Status, Update
from bigtwo.net.encrypted_channel import Received
from bigtwo.net.invitations import Invitation
from bigtwo.net.joining import NO_ANSWER_AFTER, Joining, JoinState, version_problem
from bigtwo.net.keys import GuestKeys, device_of, pair_secret, proof_of
from bigtwo.net.messages import JoinRequest, Refused
from bigtwo.net.peer_link import PeerLink, Route
from bigtwo.net.ports import KeyPair, Transport
from bigtwo.net.problems import JoinProblem
from bigtwo.net.reactions import Reacted, Reactions
from bigtwo.net.relay_connection import RelayConnection
from bigtwo.net.router import HOST_INBOX, Router
from bigtwo.net.saved_keys import read_guest_keys
from bigtwo.net.webrtc import DataChannel
from bigtwo.session.guest_session import GuestSession

GONE_AFTER: Final = 25_000
LEAVING_TIME: Final = 3000  # For the host to hear that this person leaves.
_FINAL: Final = (JoinProblem.DISMISSED, JoinProblem.ENDED)


class Contact(StrEnum):
    """How this device stands with the host."""

    INVITED = "invited"  # It has asked for nothing yet.
    CONNECTING = "connecting"
    REPLYING = "replying"  # With no server: the host must be given `reply`.
    CONNECTED = "connected"
    OFFLINE = "offline"  # This device reaches no relay.
    HOST_AWAY = "host-away"  # The relays work, and the host does not answer.
    HOST_GONE = "host-gone"  # The same for so long that the table may have ended.
    UNPAIRED = "unpaired"  # With no server: only a new code from the host can connect it.
    PROBLEM = "problem"  # `problem` says which.


class GuestEndpoint:
    """It asks for nothing until `join`, unless this device has joined the table before.

    `on_change` is called whenever anything that a screen reads here may have changed.
    """

    def __init__(
        self,
        session: GuestSession,
        transport: Transport,
        invitation: Invitation,
        on_change: Callable[[], None],
    ) -> None:
        self.session, self.invitation, self.on_change = session, invitation, on_change
        self.reactions = Reactions(transport.milliseconds, self._react)
        if session.network and session.device:
            self._kept = read_guest_keys(session.network)
        elif invitation.is_of_version_1:
            self._kept = GuestKeys(str(invitation.place))
        else:
            self._kept = GuestKeys(session.world.entropy(6).hex())
        self._router = Router(
            session.world, transport, invitation.table, self._kept.inbox, self._tick, self._announce
        )
        self._link: PeerLink | None = None
        self._joining: Joining | None = None
        self._refusal: JoinProblem | None = None
        self._has_asked = bool(self._kept.keys.public)
        self._shown: object = None
        session.send = self._send
        self._router.use_relays(not invitation.offer or (self._has_joined and self._kept.relayed))
        if self._has_joined:
            self._open_link(None)
        if self._has_asked and not (self._has_joined and invitation.asks_the_same(self._way_in)):
            self._ask(invitation, invitation.place)

    @property
    def route(self) -> Route:
        return self._link.route if self._link and not self.problem else Route.LOST

    @property
    def problem(self) -> JoinProblem | None:
        if self._link and self._link.other_version:
            return version_problem(self._link.other_version)
        # What is said under an invitation's secret counts only for want of better.
        if self._refusal or not self._joining or (self._link and not self._link.is_silent):
            return self._refusal
        return self._joining.problem

    @property
    def contact(self) -> Contact:
        link, joining, relays = self._link, self._joining, self._router.relays
        if self.problem:
            return Contact.PROBLEM
        if self.route is not Route.LOST:
            return Contact.CONNECTED
        if not self._has_asked:
            return Contact.INVITED
        if joining and joining.invitation.offer:
            return Contact.REPLYING
        if link and not link.inbox and not link.has_channel:
            return Contact.UNPAIRED
        waited = link.silent_for if link else joining.waited if joining else 0
        if waited < NO_ANSWER_AFTER:
            return Contact.CONNECTING
        if relays and not relays.up:
            return Contact.OFFLINE
        return Contact.HOST_AWAY if waited < GONE_AFTER else Contact.HOST_GONE

    @property
    def is_serverless(self) -> bool:
        return self._router.relays is None

    @property
    def reply(self) -> str:
        """The code to carry back to the host, in serverless pairing."""
        return self._joining.reply if self._joining else ""

    @property
    def _has_joined(self) -> bool:
        return bool(self._kept.secret)

    @property
    def _way_in(self) -> Invitation:
        return Invitation.parse(self._kept.link)

    def join(self, name: str, face: str = "") -> None:
        """Sit down, come back after leaving, or try again after a refusal."""
        if self._kept.keys.public:
            self._introduce(name, face, self._kept.keys)
        elif not self._has_asked:
            self._router.transport.make_keys(partial(self._introduce, name, face))
        self._has_asked = True
        self._notice()

    def leave(self) -> None:
        """Free this person's seat, and close. The save is kept, for coming back as the same."""
        self.session.leave()
        self.on_change = lambda: None
        self.session.world.after(LEAVING_TIME, self.close)

    def close(self) -> None:
        self.session.close()
        self._router.close()
        self._stop_asking()
        if self._link:
            self._link.close()

    def _save(self, kept: GuestKeys) -> None:
        self._kept = kept
        self.session.set_network(encode(kept))

    def _introduce(self, name: str, face: str, keys: KeyPair) -> None:
        if self.session.closed:
            return
        # A device that joined under version 1 keeps the name that it had there.
        device = self.session.device if self._has_joined else device_of(keys.public)
        self.session.introduce(device, name, face)
        if not self._has_joined:
            self._save(self._kept._replace(keys=keys, link=self.invitation.fragment()))
        self._refusal = None
        # Saved first: if the host's welcome is lost in a reload, the same key asks again.
        if not (self._has_joined and self.invitation.offer and self.route is not Route.LOST):
            self.session.when_saved(partial(self._ask, self.invitation, self.invitation.place))

    def _ask(self, invitation: Invitation, place: int | None) -> None:
        self._stop_asking()
        kept = self._kept
        proof = kept.secret and proof_of(kept.secret, invitation.secret, place, kept.inbox)
        request = JoinRequest(kept.keys.public, kept.inbox, place, proof)
        if not self.session.closed:
            welcomed = partial(self._on_welcome, invitation)
            self._joining = Joining(self._router, invitation, request, welcomed, self._notice)

    def _stop_asking(self) -> None:
        if self._joining:
            self._joining.close()
        self._joining = None

    def _on_welcome(self, invitation: Invitation, public: str, channel: DataChannel | None) -> None:
        def agreed(shared: str) -> None:
            secret = self._kept.secret or pair_secret(shared, invitation.table)
            link, relayed = invitation.fragment(), not invitation.offer
            self._joining = None
            if not self.session.closed:
                self._save(self._kept._replace(link=link, secret=secret, relayed=relayed))
                self._router.use_relays(relayed)
                self._open_link(channel)
                self._notice()

        self._router.transport.agree(self._kept.keys.private, public, agreed)

    def _open_link(self, channel: DataChannel | None) -> None:
        inbox = HOST_INBOX if self._kept.relayed else None
        if self._link is None or channel or self._link.inbox != inbox:
            if self._link:
                self._link.close()
            self._link = PeerLink(
                self._router, self._kept.secret, inbox, self._state, self._receive, channel
            )
        self._link.call()

    def _receive(self, received: Received) -> None:
        match received.message:
            case Update() as update:
                self._refusal = None
                if self._joining and self._joining.state is JoinState.REFUSED:
                    self._stop_asking()
                self.session.receive(update)
            case Refused(problem):
                self._refusal = problem
                if problem in _FINAL:
                    self.session.discard()
            case Reacted() as reacted:
                self.reactions.on_reaction(reacted)
        self._notice()

    def _state(self) -> Status | None:
        status = self.session.heartbeat()
        if status is None:
            self.session.when_saved(lambda: self._send(self.session.heartbeat()))
        return status

    def _send(self, status: Status | None) -> None:
        if self._link and status:
            self._link.send(status, asks=True)

    def _react(self, reacted: Reacted) -> None:
        me = self.session.match_view.me if self.session.seated else None
        if self._link and me is not None:
            self._link.send_aside(reacted)
            self.reactions.on_reaction(reacted._replace(by=me))

    def _announce(self, relay: RelayConnection | None) -> None:
        if self._link:
            self._link.announce(relay)
        if self._joining and (relay is None or relay.is_up):
            self._joining.ask(relay)
        self._notice()

    def _tick(self) -> None:
        if self.session.closed:
            self.close()
            return
        if link := self._link:
            link.tick()
            # A host that has lost its last writes may have lost this device's key with them.
            if link.is_silent and link.inbox and not self._joining:
                self._ask(self._way_in, None)
        if self._joining:
            self._joining.tick()
        self._notice()

    def _notice(self) -> None:
        shown = self.contact, self.route, self.problem, self.reply
        if shown != self._shown:
            self._shown = shown
            self.on_change()
