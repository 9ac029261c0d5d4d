"""The host's end of the network: its invitations, and a link to each guest."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.match_view import Player
from bigtwo.game.messages import Status, Update
from bigtwo.game.terms import Mode
from bigtwo.net.admission import Admission
from bigtwo.net.encrypted_channel import Received
from bigtwo.net.invitations import ANYONE, Invitation, Preview, Target
from bigtwo.net.keys import KnownGuest
from bigtwo.net.messages import Message, OtherVersion, Refused
from bigtwo.net.pacing import RateLimit
from bigtwo.net.pairing import Pairing
from bigtwo.net.peer_link import PeerLink, Route
from bigtwo.net.ports import Transport
from bigtwo.net.problems import JoinProblem
from bigtwo.net.reactions import Allowance, Reacted, Reaction, Reactions
from bigtwo.net.relay_connection import RelayConnection
from bigtwo.net.router import HOST_INBOX, Router
from bigtwo.net.webrtc import DataChannel
from bigtwo.session.host_session import HostSession

FAREWELLS: Final = 3  # Nothing is answered after the end, so it is said more than once.
FAREWELL_EVERY: Final = 300


class HostEndpoint:
    """`on_change` is called whenever anything that a screen reads here may have changed."""

    def __init__(
        self,
        session: HostSession,
        transport: Transport,
        on_change: Callable[[], None],
        serverless: bool = False,
    ) -> None:
        self.session, self.on_change, self.serverless = session, on_change, serverless
        self.reactions = Reactions(transport.milliseconds, self._react)
        self._router = router = Router(
            session.world, transport, session.table_id, HOST_INBOX, self._tick, self._announce
        )
        self.pairing = Pairing(router)
        self._admission = Admission(router, session, self._tend)
        self._links: dict[KnownGuest, PeerLink] = {}
        self._allowances: dict[int | None, Allowance] = {}
        self._all_reactions = RateLimit(12, 400)
        self._shown: object = None
        self._farewells = 0
        session.send = self._send
        self._admission.start()

    @property
    def no_relay(self) -> bool:
        return self._router.relays_are_down

    @property
    def is_offline(self) -> bool:
        """Guests are missing, and it is this device that can reach nothing."""
        relays, links = self._router.relays, self._links_at_table()
        is_alone = bool(links) and all(link.is_silent for link in links.values())
        return is_alone and relays is not None and not relays.up

    @property
    def has_serverless_guest(self) -> bool:
        """Closing this endpoint would unpair a device."""
        return any(not link.inbox and link.has_channel for link in self._links_at_table().values())

    @property
    def invited_again(self) -> list[int]:
        return self._admission.invited_again

    def route(self, person: int) -> Route:
        link = self._links_at_table().get(person)
        return link.route if link else Route.LOST

    def other_version(self, person: int) -> OtherVersion | None:
        link = self._links_at_table().get(person)
        return link.other_version if link else None

    def needs_pairing(self, person: int) -> bool:
        """Their device was paired with no server, and cannot come back without a new code."""
        link = self._links_at_table().get(person)
        return link is not None and not link.inbox and not link.has_channel

    def invitation(self, target: Target = ANYONE) -> Invitation | None:
        """The group's, a place's, or that of a person who is invited again. None until ready."""
        secret = self._admission.secret(target.person)
        offer = self.pairing.offer(target)
        if secret is None or (self.serverless and offer is None):
            return None
        match = self.session.match_view
        host = Player() if match.me is None else match.player(match.me)
        preview = Preview(match.mode, match.next_terms, host.name, host.face)
        stun = self.pairing.stun or not self.serverless
        return Invitation(self.session.table_id, secret, preview, target.place, offer, stun)

    def invite_again(self, person: int) -> None:
        """Their hand and score go to whoever opens the new link, unless their device returns."""
        self._admission.invite_again(person)

    def replace_link(self) -> None:
        """Those at the table stay. Nobody else can join by any link that was made so far."""
        self._admission.replace_links()

    def choose_way(self, serverless: bool, stun: bool = False) -> None:
        """Also makes fresh offers, with whatever addresses the browser will now reveal."""
        self.serverless = serverless
        self.pairing.renew(stun)
        self._tend()

    def take_reply(self, text: str) -> Target:
        """Whose code a serverless reply answers. Raises CodeError."""
        target = self.pairing.take_reply(text)
        self._notice()
        return target

    def end(self) -> None:
        """Give the table up for good, and tell the guests."""
        self.session.discard()
        self._say_farewell(FAREWELLS)

    def close(self) -> None:
        self.session.close()
        if not self._farewells:
            self._router.close()
            self.pairing.close()
            for link in self._links.values():
                link.close()

    def _say_farewell(self, times: int) -> None:
        self._farewells = times
        if times:
            for link in self._links_at_table().values():
                link.send(Refused(JoinProblem.ENDED))
            self.session.world.after(FAREWELL_EVERY, partial(self._say_farewell, times - 1))
        else:
            self.close()

    def _links_at_table(self) -> dict[int, PeerLink]:
        """By person."""
        by_device = {guest.device: link for guest, link in self._links.items()}
        people = self.session.match_view.people
        return {each.id: by_device[each.device] for each in people if each.device in by_device}

    def _tend(self) -> None:
        """Bring links, offers and relays in step with the table."""
        if self.session.closed:
            return
        guests, match = self._admission.guests, self.session.match_view
        for guest in [guest for guest in self._links if guest not in guests]:
            self._links.pop(guest).close()
        for guest in [guest for guest in guests if guest not in self._links]:
            state, heard = partial(self._state, guest), partial(self._receive, guest)
            inbox = guest.inbox if guest.relayed else None
            self._links[guest] = PeerLink(self._router, guest.secret, inbox, state, heard)
        places = match.open_places if match.mode is Mode.TABLE else ()
        targets = [ANYONE, *map(Target, places), *(Target(person=it) for it in self.invited_again)]
        self.pairing.show(targets if self.serverless else [])
        has_relayed_guest = any(link.inbox for link in self._links_at_table().values())
        self._router.use_relays(has_relayed_guest or not self.serverless)
        self._notice()

    def _state(self, guest: KnownGuest) -> Message | None:
        if self._farewells:
            return Refused(JoinProblem.ENDED)
        problem = self._admission.refusal(guest)
        return Refused(problem) if problem else self.session.heartbeat(guest.device)

    def _send(self, device: str, update: Update) -> None:
        for guest, link in self._links.items():
            # To a silent guest it would only load the relays: on its return, it asks.
            if guest.device == device and link.route is not Route.LOST:
                link.send(update)

    def _receive(self, guest: KnownGuest, received: Received) -> None:
        if isinstance(received.source, DataChannel):
            self.pairing.release(received.source)
        if self.session.closed or self._admission.refusal(guest):
            return
        people = [each.id for each in self.session.match_view.people if each.device == guest.device]
        if isinstance(received.message, Status):
            # Its player is back, so a link on show to the table must not give the hand away.
            self._admission.withdraw(people)
            self.session.receive(guest.device, received.message)
        elif isinstance(received.message, Reacted) and people:
            self._pass_on(received.message._replace(by=people[0]))
        self._notice()

    def _react(self, reacted: Reacted) -> None:
        self._pass_on(reacted._replace(by=self.session.match_view.me))

    def _pass_on(self, reacted: Reacted) -> None:
        people, now = [person.id for person in self.session.match_view.people], self._router.now
        allowance = self._allowances.setdefault(reacted.by, Allowance(slack=1))
        is_aimed_well = reacted.to in (people if reacted.reaction is Reaction.NUDGE else [None])
        limits = allowance.of(reacted.reaction), self._all_reactions
        if is_aimed_well and all(limit.take(now) for limit in limits):
            for person, link in self._links_at_table().items():
                if person != reacted.by and not link.is_silent:
                    link.send_aside(reacted)
            self.reactions.on_reaction(reacted)

    def _announce(self, relay: RelayConnection | None) -> None:
        for link in self._links_at_table().values():
            link.announce(relay)
        self._notice()

    def _tick(self) -> None:
        if self.session.closed:
            self.close()
            return
        at_table = self._links_at_table().values()
        for link in self._links.values():
            if link in at_table or link.route is not Route.LOST:
                link.tick()
        self.pairing.tick()
        self._tend()

    def _notice(self) -> None:
        if self.session.closed:
            return
        links, match = self._links_at_table(), self.session.match_view
        here = {person for person, link in links.items() if not link.is_silent}
        guests = (each for each in match.people if each.device and each.id != match.me)
        self.session.set_missing(frozenset(each.device for each in guests if each.id not in here))
        shown = (
            self.no_relay,
            self.is_offline,
            [self._admission.secret(person) for person in (None, *self.invited_again)],
            self.pairing.summary(),
            [(link.route, link.has_channel, link.other_version) for link in links.values()],
        )
        if shown != self._shown:
            self._shown = shown
            self.on_change()
