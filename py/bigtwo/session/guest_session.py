"""The session of a device that is a guest at another's table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from bigtwo.game.audit import (
    MachineTurn,
    check_cards,
    check_machine,
    machine_turns,
    note_latecomers,
)
from bigtwo.game.client import Client, ClientState
from bigtwo.game.deal import SEED_BYTES
from bigtwo.game.entries import Opening
from bigtwo.game.messages import Status, Update, Wishes
from bigtwo.game.people import Presence, clean_name
from bigtwo.game.report import Gap, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.game.terms import Mode
from bigtwo.session.match_session import Session
from bigtwo.session.saved_match import GuestSave, read_guest, save_text
from bigtwo.session.world import World
from bigtwo.storage.saves import SEAT_SLOTS, Slot, discard, saved_names

TABLES_KEPT: Final = 20


class GuestSession(Session):
    """It has a `match_view` only once it is `seated`, which may be on the bench."""

    def __init__(
        self,
        world: World,
        slot: Slot,
        saved: tuple[GuestSave, RoundLog | None],
        on_change: Callable[[], None],
    ) -> None:
        (state, network), log = saved
        super().__init__(world, slot, Client(state, log), network)
        self.send: Callable[[Status], None] = lambda status: None
        self._saved = self._contents()
        self._has_news = False
        self._auditing: RoundLog | None = None
        self._changed()
        self.on_change = on_change

    @staticmethod
    def start(world: World, name: str, on_change: Callable[[], None]) -> GuestSession:
        for old in saved_names(world.store, SEAT_SLOTS)[TABLES_KEPT - 1 :]:
            discard(world.store, old)
        save = GuestSave(ClientState(world.entropy(SEED_BYTES).hex()))
        return GuestSession(world, Slot(world, SEAT_SLOTS + name), (save, None), on_change)

    @staticmethod
    def resume(world: World, name: str, on_change: Callable[[], None]) -> GuestSession | None:
        """Raises UnreadableSaveError, having set the save aside."""
        slot = Slot(world, SEAT_SLOTS + name)
        return slot.read(lambda *save: GuestSession(world, slot, read_guest(*save), on_change))

    @property
    def seated(self) -> bool:
        return hasattr(self, "match_view")

    @property
    def device(self) -> str:
        return self._client.state.device

    @property
    def has_left(self) -> bool:
        return self._client.state.wishes.presence is Presence.LEFT

    def introduce(self, device: str, name: str, face: str = "") -> None:
        """With no name, a person whom the host hands over to this device keeps theirs."""
        wishes = Wishes(clean_name(name) or None, face)
        self._client.state = self._client.state._replace(device=device, wishes=wishes)
        self._changed(speak=True)

    def leave(self) -> None:
        """The save is kept, so that `come_back` finds the same person and totals."""
        self._wish_to_be(Presence.LEFT)

    def heartbeat(self) -> Status | None:
        return self._client.status() if self._may_send and self.device else None

    def receive(self, update: Update) -> None:
        is_solo = any(isinstance(it, Opening) and it.mode is Mode.SOLO for it in update.entries[:1])
        if self.device and not is_solo:
            self._changed(self._client.receive(update))

    def _contents(self) -> object:
        log = self._client.log
        return self._client.state, self.network, log and log.digest

    def _changed(self, speak: bool = False) -> None:
        if self.closed:
            return
        client, log = self._client, self._client.log
        self._has_news |= speak
        if (contents := self._contents()) != self._saved:
            self._saved = contents
            over = log is None or self.has_left
            self._save(save_text(GuestSave(client.state, self.network), [log] if log else []), over)
        elif self._may_send:
            self._send_news()
        if log and client.needs_audit and self._auditing is not log:
            self._auditing = log
            self._timers.set("audit", 0, partial(self._audit, log))
        self._show()

    def _send_news(self) -> None:
        if self._has_news and (status := self.heartbeat()):
            self._has_news = False
            self.send(status)

    def _audit(self, log: RoundLog) -> None:
        report = check_cards(log, self.device, self._client.state.hand)
        self._replay(log, note_latecomers(log, self.device, report), machine_turns(log))

    def _replay(self, log: RoundLog, report: Report, turns: Iterator[MachineTurn]) -> None:
        """One machine move a callback, so that the screen never waits."""
        client = self._client
        if client.log is not log or not client.needs_audit:
            return
        if not report.fault and (turn := next(turns, None)):
            self.world.prepare(turn.machines.level, partial(self._check, log, report, turn, turns))
            return
        client.conclude(client.with_own_gaps(log, report))
        self._changed(speak=True)

    def _check(
        self,
        log: RoundLog,
        report: Report,
        turn: MachineTurn,
        turns: Iterator[MachineTurn],
        loaded: bool,
    ) -> None:
        if loaded:
            report = check_machine(report, turn)
        else:
            report = report._replace(gap=Gap.NO_MACHINE)
            turns = (each for each in turns if each.machines.level != turn.machines.level)
        self._timers.set("audit", 0, partial(self._replay, log, report, turns))
