"""A match in progress on this device: what a screen holds, whoever the host is."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.client import Client
from bigtwo.game.match_view import MatchView, Mode
from bigtwo.session.world import Cancel, World
from bigtwo.storage.saves import Slot, Trouble

DEFAULT_PACE: Final = 700
# With people, an automatic pass takes as long as a chosen one might.
_HESITATION: Final = range(900, 2900)


class Session:
    """`on_change` is called whenever `table` or `trouble` may have changed."""

    table: MatchView

    def __init__(
        self, world: World, slot: Slot, client: Client, on_change: Callable[[], None]
    ) -> None:
        self.world = world
        self.on_change = on_change
        self.pace = DEFAULT_PACE  # Milliseconds that a machine seems to think.
        self.closed = False
        self._slot = slot
        self._client = client
        self._timers: dict[str, Cancel] = {}

    @property
    def trouble(self) -> Trouble | None:
        return self._slot.trouble

    def play(self, cards: int) -> None:
        """Play these cards, or pass with none. An illegal move or a double tap does nothing."""
        if not self.closed and self._client.play(cards):
            self._cancel("pass")
            self._settle(speak=True)

    def pass_soon(self) -> None:
        """Pass for a player who has no legal play. Asking again for one turn does nothing."""
        if "pass" not in self._timers:
            drawn = _HESITATION[int.from_bytes(self.world.entropy(4)) % len(_HESITATION)]
            delay = self.pace if self.table.mode is Mode.SOLO else drawn
            self._later("pass", delay, partial(self._pass_at, self._turn()))

    def next_round(self) -> None:
        """Deal again. After a match's end, start another with the same people and rules."""
        if not self.closed:
            self._client.ask_for_next()
            self._settle(speak=True)

    def play_on(self) -> None:
        """Go on with the host's log after `table.halted`."""
        if not self.closed:
            self._client.play_on()
            self._settle(speak=True)

    def check_owner(self) -> None:
        """Call when storage has changed, to stop at once if another tab has taken over."""
        if not self.closed and not self._slot.is_ours():
            self.close()
            self.on_change()

    def discard(self) -> None:
        """Give the match up for good."""
        self._slot.discard()
        self.close()

    def close(self) -> None:
        self.closed = True
        for name in list(self._timers):
            self._cancel(name)

    def _settle(self, speak: bool = False) -> None:
        """Save, then send, then show. `speak`: the host should hear this device's client."""
        raise NotImplementedError

    def _save(self, text: str) -> bool:
        """False if another tab owns the match, so that nothing may be sent."""
        ledger = self._client.ledger
        self._slot.save(text, over=ledger is None or ledger.match_over)
        self.check_owner()
        return not self.closed

    def _show(self) -> None:
        if table := self._client.table():
            self.table = table
        self.on_change()

    def _turn(self) -> tuple[int, int]:
        ledger = self._client.ledger
        return (ledger.chapter, len(ledger.movers)) if ledger else (-1, 0)

    def _pass_at(self, turn: tuple[int, int]) -> None:
        if turn == self._turn():
            self.play(0)
        else:
            self.on_change()  # The screen may have asked for a later turn meanwhile.

    def _later(self, name: str, milliseconds: int, callback: Callable[[], None]) -> None:
        def fire() -> None:
            del self._timers[name]
            callback()

        self._cancel(name)
        if not self.closed:
            self._timers[name] = self.world.after(milliseconds, fire)

    def _cancel(self, name: str) -> None:
        if cancel := self._timers.pop(name, None):
            cancel()
