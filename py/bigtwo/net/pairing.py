"""The host's side of serverless pairing: offers that wait for a person to bring the reply.

    PREPARING --> READY --a reply--> CONNECTING --> PAIRED
                                         '--> STUCK (it goes on trying)

A code on show is replaced once it has been answered, but older ones can still be answered.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import Final

from bigtwo.net.invitations import Reply, Target, offer_id
from bigtwo.net.problems import CodeError, JoinProblem
from bigtwo.net.router import Router
from bigtwo.net.sdp import Description
from bigtwo.net.webrtc import DataChannel

SLOW_PAIRING: Final = 12_000
OFFERS_KEPT: Final = 32


class PairingState(StrEnum):
    PREPARING = "preparing"
    READY = "ready"
    CONNECTING = "connecting"
    STUCK = "stuck"
    PAIRED = "paired"


class _Offer:
    def __init__(
        self, router: Router, target: Target, stun: bool, repeats: Description | None = None
    ) -> None:
        self.target, self.stun, self.description = target, stun, repeats
        self.answer: Description | None = None
        self.replied_at = 0
        self.is_paired = False
        self.channel = router.open_channel(stun, lambda _: self.advance(), repeats=repeats)
        self._router = router

    @property
    def id(self) -> str:
        return offer_id(self.description) if self.description else ""

    @property
    def state(self) -> PairingState:
        if self.is_paired:
            return PairingState.PAIRED
        if self.channel.is_closed:
            return PairingState.STUCK
        if self.answer is None:
            return PairingState.READY if self.description else PairingState.PREPARING
        is_slow = self._router.now - self.replied_at >= SLOW_PAIRING
        return PairingState.STUCK if is_slow else PairingState.CONNECTING

    def advance(self) -> None:
        self.description = self.description or self.channel.local
        if self.answer and self.channel.local:
            self.channel.accept(self.answer)


class Pairing:
    def __init__(self, router: Router) -> None:
        self.stun = False  # Whether the offers on show have asked a STUN server.
        self._router = router
        self._offers: list[_Offer] = []
        self._on_show: dict[Target, _Offer] = {}

    def offer(self, target: Target) -> Description | None:
        shown = self._on_show.get(target)
        return shown.description if shown and not shown.channel.is_closed else None

    def state(self, target: Target) -> PairingState:
        """Of the latest reply for the target while that is unpaired, and else of its code."""
        replied = [it for it in self._offers if it.target == target and it.answer]
        latest = max(replied, key=lambda it: it.replied_at, default=None)
        offer = latest if latest and not latest.is_paired else self._on_show.get(target)
        return offer.state if offer else PairingState.PREPARING

    def summary(self) -> object:
        """Changes whenever what `offer` or `state` say may have."""
        return [(offer.channel, offer.state) for offer in self._offers]

    def take_reply(self, text: str) -> Target:
        """Reading one reply twice does no harm. Raises CodeError."""
        reply = Reply.parse(text)
        offers = [it for it in self._offers if it.id == reply.offer_id]
        if not offers:
            raise CodeError(JoinProblem.OLD_REPLY)
        offer = offers[0]
        if all(it.answer != reply.answer for it in offers):
            if offer.answer:
                offer = self._repeat(offer)
            offer.answer, offer.replied_at = reply.answer, self._router.now
            offer.advance()
            if self._on_show.get(offer.target) is offer:
                self._make_offer(offer.target)
        return offer.target

    def show(self, targets: Collection[Target]) -> None:
        """Keep an offer on show for each of these, and for no other."""
        self._on_show = {key: it for key, it in self._on_show.items() if key in targets}
        for target in targets:
            if target not in self._on_show:
                self._make_offer(target)

    def renew(self, stun: bool) -> None:
        """Make fresh offers, with whatever addresses the browser will now reveal."""
        self.stun = stun
        for offer in [it for it in self._offers if it.state is PairingState.STUCK]:
            self._drop(offer)
        for target in self._on_show:
            self._make_offer(target)

    def release(self, channel: DataChannel) -> None:
        """The channel now belongs to a guest's link."""
        for offer in self._offers:
            offer.is_paired |= offer.channel is channel

    def tick(self) -> None:
        for offer in self._offers:
            if not offer.is_paired:
                offer.channel.keep_trying()

    def close(self) -> None:
        self._on_show.clear()
        for offer in list(self._offers):
            self._drop(offer)

    def _make_offer(self, target: Target) -> None:
        self._on_show[target] = self._keep(_Offer(self._router, target, self.stun))

    def _repeat(self, offer: _Offer) -> _Offer:
        """A connection takes one answer, so a second phone gets another that passes for it."""
        return self._keep(_Offer(self._router, offer.target, offer.stun, offer.description))

    def _keep(self, offer: _Offer) -> _Offer:
        if len(self._offers) >= OFFERS_KEPT:
            self._drop(next(it for it in self._offers if it not in self._on_show.values()))
        self._offers.append(offer)
        return offer

    def _drop(self, offer: _Offer) -> None:
        self._offers.remove(offer)
        if not offer.is_paired:
            offer.channel.close()
