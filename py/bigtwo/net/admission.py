"""The host's invitations, and its answers to the devices that ask to join by them."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from bigtwo.game.codec import encode
from bigtwo.game.messages import Dismissal
from bigtwo.game.seating import place_of
from bigtwo.net.encrypted_channel import EncryptedChannel, Received
from bigtwo.net.keys import KnownGuest, Link, device_of, invitation_secret, pair_secret, proof_of
from bigtwo.net.messages import JoinRequest, Message, OtherVersion, Ping, Refused, Welcome
from bigtwo.net.pacing import RateLimit
from bigtwo.net.ports import KeyPair
from bigtwo.net.problems import JoinProblem
from bigtwo.net.router import Router
from bigtwo.net.saved_keys import read_host_keys
from bigtwo.net.webrtc import DataChannel
from bigtwo.rules.cards import SEATS
from bigtwo.session.host_session import HostSession

JOIN_BURST: Final = 12
JOIN_EVERY: Final = 3000
CLOSED_LINKS_KEPT: Final = 12  # To tell whoever still uses one why it lets nobody in.
STRANGERS_KEPT: Final = 24  # Keys of devices that the match does not know.
_PROBLEMS: Final = {Dismissal.FULL: JoinProblem.FULL, Dismissal.REMOVED: JoinProblem.DISMISSED}
_MAX_KEY: Final = 200
_MAX_INBOX: Final = 16


class Admission:
    def __init__(self, router: Router, session: HostSession, on_change: Callable[[], None]) -> None:
        """`on_change` is called when `guests` or the links on show may have changed."""
        self._router, self._session, self._on_change = router, session, on_change
        self._kept = read_host_keys(session.network, session.match_view.players)
        self._saved_links = self._kept.links
        self._channels: dict[str, EncryptedChannel] = {}  # By nonce.
        self._joins = RateLimit(JOIN_BURST, JOIN_EVERY)
        self._answers = RateLimit(2 * JOIN_BURST, 250)  # To all but those who are let in.

    @property
    def guests(self) -> tuple[KnownGuest, ...]:
        return self._kept.guests

    @property
    def invited_again(self) -> list[int]:
        return [it.person for it in self._kept.links if it.person is not None and not it.closed]

    def start(self) -> None:
        if self._kept.keys.public:
            self._save()
        else:
            self._router.transport.make_keys(self._take_keys)

    def secret(self, person: int | None = None) -> str | None:
        """Of the group's link or of one person's, once a crash could no longer undo it."""
        for link in self._kept.links:
            if link in self._saved_links and link == Link(link.nonce, person):
                return self._secret_of(link)
        return None

    def refusal(self, guest: KnownGuest) -> JoinProblem | None:
        if self._has_lost_its_person(guest):
            return JoinProblem.DISMISSED
        dismissal = self._session.refusal(guest.device)
        return _PROBLEMS[dismissal] if dismissal else None

    def invite_again(self, person: int) -> None:
        if not any(link == Link(link.nonce, person) for link in self._kept.links):
            self._kept = self._kept._replace(links=(*self._kept.links, self._new_link(person)))
            self._save()

    def withdraw(self, people: Collection[int]) -> None:
        self._close_links(lambda link: link.person in people, JoinProblem.STALE)

    def replace_links(self) -> None:
        """A key that was agreed by an old link, and kept in reserve, goes with it."""
        self._forget([guest for guest in self._strangers() if not guest.is_replaced])
        self._close_links(lambda link: True, JoinProblem.STALE)

    def _strangers(self) -> list[KnownGuest]:
        """Those whose device the match does not know, the oldest first."""
        known = {player.device for player in self._session.match_view.everyone}
        return [guest for guest in self._kept.guests if guest.device not in known]

    def _forget(self, guests: Collection[KnownGuest]) -> None:
        rest = tuple(guest for guest in self._kept.guests if guest not in guests)
        self._kept = self._kept._replace(guests=rest)

    def _has_lost_its_person(self, guest: KnownGuest) -> bool:
        return guest.is_replaced and guest in self._strangers()

    def _take_keys(self, keys: KeyPair) -> None:
        self._kept = self._kept._replace(keys=keys)
        self._save()

    def _new_link(self, person: int | None = None) -> Link:
        return Link(self._router.world.entropy(16).hex(), person)

    def _secret_of(self, link: Link) -> str:
        return invitation_secret(self._kept.keys.public, link.nonce)

    def _close_links(self, is_due: Callable[[Link], bool], problem: JoinProblem) -> None:
        old = self._kept.links
        links = tuple(it._replace(closed=it.closed or problem) if is_due(it) else it for it in old)
        if links != old:
            self._kept = self._kept._replace(links=links)
            self._save()

    def _save(self) -> None:
        keys, links, _ = self._kept
        if self._session.closed or not keys.public:
            return
        if not any(link.is_for_group and not link.closed for link in links):
            links += (self._new_link(),)
        self._forget(self._strangers()[:-STRANGERS_KEPT])
        old_links = [link for link in links if link.closed][:-CLOSED_LINKS_KEPT]
        links = tuple(link for link in links if link not in old_links)
        self._kept = kept = self._kept._replace(links=links)
        for link in old_links:
            if channel := self._channels.pop(link.nonce, None):
                channel.close()
        for link in kept.links:
            if link.nonce not in self._channels:
                heard = partial(self._receive, link.nonce)
                secret = self._secret_of(link)
                self._channels[link.nonce] = EncryptedChannel(self._router, secret, heard)
        if (text := encode(kept)) != self._session.network:
            self._session.set_network(text)
        self._session.when_saved(partial(self._note_saved, kept.links))
        self._on_change()

    def _note_saved(self, links: tuple[Link, ...]) -> None:
        self._saved_links = links
        self._on_change()

    def _link(self, nonce: str) -> Link | None:
        return next((link for link in self._kept.links if link.nonce == nonce), None)

    def _guest(self, public: str) -> KnownGuest | None:
        return next((guest for guest in self._kept.guests if guest.public == public), None)

    def _receive(self, nonce: str, received: Received) -> None:
        link, request = self._link(nonce), received.message
        if link is None or not received.is_new or self._session.closed:
            return
        if isinstance(request, OtherVersion):
            # Any frame tells it our version. Version 1 listens at its seat's inbox.
            self._refuse(link, received, Ping(), str(link.seat))
        elif isinstance(request, JoinRequest) and _is_well_formed(request):
            if guest := self._guest(request.public):
                if self._answers.take(self._router.now):
                    self._meet_again(link, received, request, guest)
            elif problem := link.closed or self._take_turn():
                self._refuse(link, received, Refused(problem, request.public), request.inbox)
            else:
                admit = partial(self._meet, nonce, received, request)
                self._router.transport.agree(self._kept.keys.private, request.public, admit)

    def _take_turn(self) -> JoinProblem | None:
        return None if self._joins.take(self._router.now) else JoinProblem.BUSY

    def _meet(self, nonce: str, received: Received, request: JoinRequest, shared: str) -> None:
        """A newcomer's key has been agreed."""
        link = self._link(nonce)
        if link and not self._guest(request.public) and not self._session.closed:
            secret = pair_secret(shared, self._session.table_id)
            guest = KnownGuest(request.public, device_of(request.public), secret, request.inbox)
            problem = link.closed or self._admit(link, received, request, guest)
            self._answer(link, received, request, problem)

    def _meet_again(
        self, link: Link, received: Received, request: JoinRequest, guest: KnownGuest
    ) -> None:
        """Even a closed link welcomes a known key. Only its owner's request changes anything."""
        proof = proof_of(guest.secret, self._secret_of(link), request.place, request.inbox)
        problem = self._admit(link, received, request, guest) if request.proof == proof else None
        self._answer(link, received, request, problem)

    def _admit(
        self, link: Link, received: Received, request: JoinRequest, guest: KnownGuest
    ) -> JoinProblem | None:
        session, place = self._session, request.place
        if link.seat is not None and place is not None:
            place = place_of(session.match_view.rules, link.seat, SEATS)
        guests = self._kept.guests
        if link.person is not None and not link.closed:
            old = session.match_view.player(link.person).device
            guests = tuple(
                it._replace(is_replaced=True) if it.device == old else it for it in guests
            )
            session.hand_over(link.person, guest.device)
        elif self._has_lost_its_person(guest):
            return JoinProblem.DISMISSED
        elif dismissal := session.admit(guest.device, None if link.closed else place):
            return _PROBLEMS[dismissal]
        relayed = not isinstance(received.source, DataChannel)
        guest = guest._replace(inbox=request.inbox, relayed=relayed, is_replaced=False)
        by_key = {each.public: each for each in (*guests, guest)}
        self._kept = self._kept._replace(guests=tuple(by_key.values()))
        self._close_links(lambda each: each == link and not link.is_for_group, JoinProblem.USED)
        self._save()
        return None

    def _answer(
        self, link: Link, received: Received, request: JoinRequest, problem: JoinProblem | None
    ) -> None:
        if problem:
            self._refuse(link, received, Refused(problem, request.public), request.inbox)
        else:
            welcome = Welcome(request.public, self._kept.keys.public, link.nonce)
            send = self._channels[link.nonce].send
            self._session.when_saved(partial(send, welcome, request.inbox, [received.source]))

    def _refuse(self, link: Link, received: Received, message: Message, inbox: str) -> None:
        if self._answers.take(self._router.now):
            self._channels[link.nonce].send(message, inbox, [received.source])


def _is_well_formed(request: JoinRequest) -> bool:
    is_place = request.place in (None, *range(SEATS))
    return is_place and len(request.public) <= _MAX_KEY and 0 < len(request.inbox) <= _MAX_INBOX
