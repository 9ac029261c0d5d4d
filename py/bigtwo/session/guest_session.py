"""The session of a device that sits at another's table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from bigtwo.game.audit import (
    MachineTurn,
    check_cards,
    check_machine,
    machine_turns,
    machine_version,
    note_latecomers,
)
from bigtwo.game.client import Client, ClientState
from bigtwo.game.codec import decode, encode
from bigtwo.game.deal import SEED_BYTES
from bigtwo.game.entries import Opening, Status, Update
from bigtwo.game.match_view import Gap, Mode, Report
from bigtwo.session.match_session import Session
from bigtwo.session.world import World
from bigtwo.storage.saves import SEAT_SLOTS, Slot, saved_names

SEATS_KEPT: Final = 20


class GuestSave(NamedTuple):
    client: ClientState
    network: str = ""


class GuestSession(Session):
    """It has a `table` only once it is `seated`."""

    def __init__(
        self, world: World, slot: Slot, save: GuestSave, on_change: Callable[[], None]
    ) -> None:
        super().__init__(world, slot, Client(save.client), on_change)
        self.network = save.network  # This seat's keys, saved along with the match.
        self.send: Callable[[Status], None] = lambda status: None
        self.holder = self._client.holder
        self._saved = save
        self._auditing = False
        if table := self._client.table():
            self.table = table
        self._start_audit()

    @staticmethod
    def start(world: World, name: str, seat: int, on_change: Callable[[], None]) -> "GuestSession":
        for old in saved_names(world.store, SEAT_SLOTS)[SEATS_KEPT:]:
            Slot(world, old).discard()
        save = GuestSave(ClientState(world.entropy(SEED_BYTES).hex(), seat))
        return GuestSession(world, Slot(world, SEAT_SLOTS + name), save, on_change)

    @staticmethod
    def resume(world: World, name: str, on_change: Callable[[], None]) -> "GuestSession | None":
        """Raises UnreadableSaveError, having set the save aside."""
        slot = Slot(world, SEAT_SLOTS + name)
        return slot.load(lambda text: GuestSession(world, slot, decode(GuestSave, text), on_change))

    @property
    def seated(self) -> bool:
        return hasattr(self, "table")

    def status(self) -> Status:
        return self._client.status()

    def set_network(self, network: str) -> None:
        self.network = network
        self._settle()

    def receive(self, update: Update) -> None:
        is_solo = any(isinstance(it, Opening) and it.mode is Mode.SOLO for it in update.entries[:1])
        if not self.closed and not is_solo:
            self._settle(self._client.receive(update))

    def _settle(self, speak: bool = False) -> None:
        save = GuestSave(self._client.state(), self.network)
        changed, self._saved = save != self._saved, save
        if self.closed or (changed and not self._save(encode(save))):
            return
        if speak:
            self.send(self.status())
        self._start_audit()
        if changed or (self.seated and self._client.table() != self.table):
            self._show()

    def _start_audit(self) -> None:
        if self._client.needs_audit and not self._auditing:
            self._auditing = True
            self._later("audit", 0, self._audit)

    def _audit(self) -> None:
        client = self._client
        if client.ledger is None:
            self._auditing = False
            return
        report = check_cards(client.ledger, client.seat, client.hand)
        report = note_latecomers(client.ledger, client.seat, report)
        finished = client.revealed()
        turns = list(machine_turns(client.ledger, finished)) if finished else []
        stood_in = client.ledger.machine_moves(client.seat)
        self._replay(report._replace(stood_in=stood_in), iter(turns))

    def _replay(self, report: Report, turns: Iterator[MachineTurn]) -> None:
        """One machine move a callback, so that the screen never waits."""
        for turn in () if report.fault else turns:
            if turn.machines.version == machine_version():
                self.world.prepare(turn.machines.level, partial(self._check, report, turn, turns))
                return
            report = report._replace(gap=Gap.VERSION)
        self._auditing = False
        ledger = self._client.ledger
        if self._client.needs_audit and ledger and ledger.chapter == report.chapter:
            self._client.conclude(report)
        self._settle(speak=True)

    def _check(
        self, report: Report, turn: MachineTurn, turns: Iterator[MachineTurn], ready: bool
    ) -> None:
        if ready:
            report = check_machine(report, turn)
        else:
            report = report._replace(gap=Gap.NO_MACHINE)
            turns = (each for each in turns if each.machines.level != turn.machines.level)
        self._later("audit", 0, partial(self._replay, report, turns))
