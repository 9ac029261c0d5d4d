"""A guest's request to join, repeated until the host answers.

    ASKING --Welcome--> DONE
       |--Refused--> REFUSED --Welcome--> DONE

Anyone who holds the link can forge a refusal, so a true welcome still counts after one.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final

from bigtwo.net.encrypted_channel import EncryptedChannel, Received
from bigtwo.net.invitations import Invitation, Reply, offer_id
from bigtwo.net.keys import invitation_secret
from bigtwo.net.messages import JoinRequest, OtherVersion, Refused, Welcome
from bigtwo.net.pacing import slowing
from bigtwo.net.problems import JoinProblem
from bigtwo.net.relay_connection import RelayConnection
from bigtwo.net.router import HOST_INBOX, Connection, Router
from bigtwo.net.webrtc import DataChannel

ASK_EVERY: Final = 1500
SLOWEST_ASKING: Final = 6000
NO_ANSWER_AFTER: Final = 7000
_MAY_PASS: Final = (JoinProblem.BUSY, JoinProblem.HOST_IS_OLDER, JoinProblem.HOST_IS_NEWER)


class JoinState(Enum):
    ASKING = auto()
    REFUSED = auto()
    DONE = auto()


def version_problem(host: OtherVersion) -> JoinProblem:
    return JoinProblem.HOST_IS_NEWER if host.is_newer else JoinProblem.HOST_IS_OLDER


class Joining:
    def __init__(
        self,
        router: Router,
        invitation: Invitation,
        request: JoinRequest,
        welcomed: Callable[[str, DataChannel | None], None],
        changed: Callable[[], None],
    ) -> None:
        """`welcomed` is given the host's public key, and the channel of a serverless pairing."""
        self.state = JoinState.ASKING
        self.problem: JoinProblem | None = None
        self.invitation = invitation
        self._router, self._request, self._welcomed = router, request, welcomed
        self._changed = changed
        self._channel = EncryptedChannel(router, invitation.secret, self._receive)
        self._began_at = self._asked_at = router.now
        self._answer: DataChannel | None = None
        if invitation.offer:
            self._answer = router.open_channel(invitation.stun, self._on_answer, invitation.offer)
        self.ask()

    @property
    def waited(self) -> int:
        return self._router.now - self._began_at

    @property
    def reply(self) -> str:
        """The code to carry back to the host, in serverless pairing."""
        answer, offer = self._answer, self.invitation.offer
        if offer and answer and answer.local and not answer.is_closed:
            return Reply(offer_id(offer), answer.local).code()
        return ""

    def ask(self, relay: RelayConnection | None = None, is_repeat: bool = False) -> None:
        connections: list[Connection] = []
        if self._answer:
            connections.append(self._answer)
        elif self._router.relays:
            connections += [relay] if relay else self._router.relays.choose(None, is_repeat)
        if self.state is JoinState.ASKING:
            self._asked_at = self._router.now
            self._channel.send(self._request, HOST_INBOX, connections)

    def tick(self) -> None:
        pause = slowing(self.waited, 30, ASK_EVERY, SLOWEST_ASKING)
        if self.state is not JoinState.ASKING or self._router.now - self._asked_at < pause:
            return
        self.ask(is_repeat=True)
        if self._answer:
            self._answer.keep_trying()
        elif relays := self._router.relays:
            relays.doubt()
            if self.waited >= NO_ANSWER_AFTER:
                relays.search()

    def close(self) -> None:
        self.state = JoinState.DONE
        self._channel.close()
        if self._answer:
            self._answer.close()

    def _on_answer(self, answer: DataChannel) -> None:
        if self.state is not JoinState.DONE:
            if answer.is_closed:
                self._refuse(JoinProblem.NO_ROUTE)
            self.ask()
            self._changed()

    def _receive(self, received: Received) -> None:
        match received.message:
            case Welcome(guest, public, nonce) if guest == self._request.public:
                if invitation_secret(public, nonce) == self.invitation.secret:
                    answer, self._answer = self._answer, None
                    self.close()
                    self._welcomed(public, answer)
            case Refused(problem, guest) if guest == self._request.public:
                self._refuse(problem)
            case OtherVersion() as host:
                self._refuse(version_problem(host))

    def _refuse(self, problem: JoinProblem) -> None:
        self.problem = problem
        if problem not in _MAY_PASS:
            self.state = JoinState.REFUSED
        self._changed()
