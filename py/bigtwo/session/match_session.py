"""A match in progress on this device: what a screen holds, whoever the host is."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.client import Client
from bigtwo.game.match_view import MatchView
from bigtwo.game.people import Presence, clean_name
from bigtwo.game.terms import Mode
from bigtwo.session.machine_driver import DEFAULT_PACE
from bigtwo.session.timers import Timers
from bigtwo.session.turn_clock import TurnClock, move_for_the_clock
from bigtwo.session.world import World
from bigtwo.storage.saves import Slot
from bigtwo.storage.store import Trouble

# With people, an automatic pass takes as long as a chosen one might.
_HESITATION: Final = range(900, 2900)


class Session:
    """`on_change` is called whenever `match_view` or `trouble` may have changed.

    A change shows at once, and is sent only when its write has completed or failed.
    """

    match_view: MatchView

    def __init__(self, world: World, slot: Slot, client: Client, network: str) -> None:
        self.world = world
        self.on_change: Callable[[], None] = lambda: None
        self.pace = DEFAULT_PACE
        self.network = network  # The network's keys, saved along with the match.
        self.timed_out = ""  # The moment at which the clock last moved for this player.
        self._slot, self._client, self._timers = slot, client, Timers(world)
        self._writes = 0  # Those under way.
        self._clock = TurnClock(world, self._timers, self._run_out)
        slot.on_change = self._storage_changed

    @property
    def closed(self) -> bool:
        return self._timers.closed

    @property
    def trouble(self) -> Trouble | None:
        return self._slot.trouble

    @property
    def seconds_left(self) -> int | None:
        """On the clock of whoever is to move."""
        return self._clock.seconds_left

    def play(self, cards: int) -> None:
        """Play these cards, or pass with none. An illegal move or a double tap does nothing."""
        if not self.closed and self._client.play(cards):
            self._timers.cancel("pass")
            self._changed(speak=True)

    def pass_soon(self) -> None:
        """Pass for a player who has no legal play. Asking again for one turn does nothing."""
        if "pass" not in self._timers:
            drawn = _HESITATION[int.from_bytes(self.world.entropy(4)) % len(_HESITATION)]
            delay = self.pace if self.match_view.mode is Mode.SOLO else drawn
            self._timers.set("pass", delay, partial(self._pass_at, self.match_view.moment))

    def next_round(self) -> None:
        """This player is ready. The next deal comes when all who sit in it are."""
        self._client.get_ready()
        self._changed(speak=True)

    def rename(self, name: str, face: str | None = None) -> None:
        wishes = self._client.state.wishes
        self._client.wish(wishes._replace(name=clean_name(name), face=face or wishes.face))
        self._changed(speak=True)

    def step_away(self) -> None:
        """A machine finishes this player's hand, and they sit out until they come back."""
        self._wish_to_be(Presence.AWAY)

    def come_back(self) -> None:
        self._wish_to_be(Presence.HERE)

    def play_on(self) -> None:
        """Go on with the host's log after `match_view.halted`."""
        self._client.play_on()
        self._changed(speak=True)

    def set_network(self, network: str) -> None:
        self.network = network
        self._changed()

    def when_saved(self, callback: Callable[[], None]) -> None:
        """Call back once every change so far has been written, or has failed to be."""
        self._slot.when_saved(callback)

    def discard(self) -> None:
        """Give the match up for good."""
        self._slot.discard()
        self.close()

    def close(self) -> None:
        self._timers.close()
        self._slot.release()

    def _changed(self, speak: bool = False) -> None:
        """Save, show and send. `speak`: the host should hear this device's client."""
        raise NotImplementedError

    def _send_news(self) -> None:
        """Called when no write is under way."""
        raise NotImplementedError

    def _save(self, text: str, over: bool) -> None:
        self._writes += 1
        self._slot.save(text, over)
        self._slot.when_saved(self._written)

    def _written(self) -> None:
        self._writes -= 1
        if self._may_send:
            self._send_news()

    @property
    def _may_send(self) -> bool:
        return not self._writes and not self.closed

    def _show(self) -> None:
        match = self._client.match_view()
        if match and match != getattr(self, "match_view", None):
            self.match_view = match
            self._clock.follow(match)
            self.on_change()

    def _storage_changed(self) -> None:
        if not self._slot.is_ours():
            self.close()
        self.on_change()

    def _wish_to_be(self, presence: Presence) -> None:
        self._client.wish(self._client.state.wishes._replace(presence=presence))
        self._changed(speak=True)

    def _pass_at(self, moment: str) -> None:
        if moment == self.match_view.moment:
            self.play(0)
        else:
            self.on_change()  # The screen may have asked for a later turn meanwhile.

    def _run_out(self) -> None:
        match, view = self.match_view, self.match_view.view
        if view is None or view.position.turn != view.seat or match.proposed is not None:
            return
        if not match.players[view.seat].machine:
            self.timed_out = match.moment
            self.play(move_for_the_clock(view))
