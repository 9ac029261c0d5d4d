"""The session of the device that hosts: solo, with friends, or as the table."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from bigtwo.game.audit import check_cards, machine_version
from bigtwo.game.client import Client, ClientState
from bigtwo.game.client_checks import holder_of
from bigtwo.game.codec import decode, encode
from bigtwo.game.deal import SEED_BYTES, digest
from bigtwo.game.entries import Occupant, Opening, Status, Terms, Update, clean_name
from bigtwo.game.host import Host, HostState
from bigtwo.game.match_view import Mode, Report
from bigtwo.game.round_log import FALLBACK
from bigtwo.rules import Rules
from bigtwo.rules.cards import SEATS
from bigtwo.session.match_session import Session
from bigtwo.session.world import World
from bigtwo.storage.saves import Slot

HOST_SEAT: Final = 0


class HostSave(NamedTuple):
    host: HostState
    report: Report | None = None
    network: str = ""


class HostSession(Session):
    """Its own screen is a client like any other, joined to the host in memory."""

    def __init__(
        self, world: World, slot: Slot, save: HostSave, on_change: Callable[[], None]
    ) -> None:
        self.host = Host(save.host)
        self.network = save.network  # The guests' keys, saved along with the match.
        self.send: Callable[[int, Update], None] = lambda seat, update: None
        seat = None if self.host.ledger.opening.mode is Mode.TABLE else HOST_SEAT
        client = Client(ClientState(_own_seed(save.host.seed), seat, report=save.report))
        # Nobody holds the session yet, so its first change is announced to nobody.
        super().__init__(world, slot, client, lambda: None)
        self._thinking: tuple[int, int] | None = None
        self._settle(speak=True)
        self.on_change = on_change

    @staticmethod
    def start(
        world: World,
        mode: Mode,
        rules: Rules,
        level: str,
        on_change: Callable[[], None],
        name: str = "",
    ) -> "HostSession":
        """A new match, in place of the mode's saved one. Solo deals; the others wait for people."""
        seed = world.entropy(SEED_BYTES).hex()
        occupants = [Occupant()] * SEATS
        if mode is not Mode.TABLE:
            occupants[HOST_SEAT] = Occupant(holder_of(_own_seed(seed)), clean_name(name), False)
        opening = Opening(
            table=world.entropy(8).hex(),
            chapter=1 if mode is Mode.SOLO else 0,
            mode=mode,
            terms=Terms(rules.to_code(), str(level), hints=True),
            started=world.now(),
            occupants=tuple(occupants),
            results="",
            scores=(0,) * SEATS,
            version=machine_version(),
        )
        save = HostSave(HostState(seed, (opening,)))
        return HostSession(world, Slot(world, mode), save, on_change)

    @staticmethod
    def resume(world: World, mode: Mode, on_change: Callable[[], None]) -> "HostSession | None":
        """The mode's saved match, if any. Raises UnreadableSaveError, having set it aside."""
        slot = Slot(world, mode)
        return slot.load(lambda text: HostSession(world, slot, decode(HostSave, text), on_change))

    def next_round(self) -> None:
        if not self.closed:
            self.host.next_round(self.world.now())
            self._settle()

    def set_terms(self, rules: Rules, level: str, hints: bool) -> None:
        terms = Terms(rules.to_code(), str(level), hints)
        if not self.closed and not self.host.ledger.chapter and terms != self.host.ledger.terms:
            self.host.append(terms)
            self._settle()

    def seat(self, seat: int, occupant: Occupant) -> None:
        if not self.closed:
            self.host.seat(seat, occupant._replace(name=clean_name(occupant.name)))
            self._settle(speak=seat == self._client.seat)

    def rename(self, name: str) -> None:
        own = self.host.ledger.occupants[HOST_SEAT]
        if not self.host.ledger.chapter and own.name != clean_name(name):
            self.seat(HOST_SEAT, own._replace(name=name))

    def stand_in(self, seat: int) -> None:
        """Let a machine play for a person, until that person's device is back."""
        occupant = self.host.ledger.occupants[seat]
        if not occupant.machine:
            self.seat(seat, occupant._replace(machine=True))

    def set_missing(self, missing: int) -> None:
        if not self.closed and missing != self.host.missing:
            self.host.missing = missing
            self._settle()

    def set_network(self, network: str) -> None:
        self.network, self.host.changed = network, True
        if not self.closed:
            self._settle()

    def receive(self, seat: int, status: Status) -> None:
        if not self.closed:
            self.host.receive(seat, status, self.world.now())
            self._settle()

    def _settle(self, speak: bool = False) -> None:
        host, client = self.host, self._client
        news = self._exchange(speak)
        if host.changed:
            host.changed = False
            self._save(encode(HostSave(host.state(), client.report, self.network)))
        for seat in () if self.closed else range(SEATS):
            if seat != client.seat and (update := host.update_for(seat)):
                self.send(seat, update)
        self._schedule_machine()
        if news:
            self._show()

    def _exchange(self, speak: bool) -> bool:
        """Let the host and its own client talk until neither has news."""
        host, client, news = self.host, self._client, self.host.changed
        while True:
            if speak:
                host.receive(client.seat, client.status(), self.world.now())
            update = host.update_for(client.seat)
            if update is None:
                return news
            news, speak = True, client.receive(update)
            if client.needs_audit and client.ledger:
                # The machines ran here, so making their moves again would prove nothing.
                client.conclude(check_cards(client.ledger, client.seat, client.hand))
                speak = True

    def _schedule_machine(self) -> None:
        turn = self._turn() if self.host.machine_to_move else None
        if turn != self._thinking:
            self._thinking = turn
            self._cancel("machine")
            if turn:
                # Not before the caller has had the chance to set the pace.
                self._later("machine", 0, partial(self._think, turn))

    def _think(self, turn: tuple[int, int]) -> None:
        level = self.host.ledger.machines.level
        move = partial(self._move_machine, turn, level)
        self._later("machine", self.pace, partial(self.world.prepare, level, move))

    def _move_machine(self, turn: tuple[int, int], level: str, ready: bool) -> None:
        if not self.closed and turn == self._thinking:
            self.host.move_machine(level if ready else FALLBACK.get(level, level))
            self._settle()


def _own_seed(seed: str) -> str:
    return digest("own client", seed)
