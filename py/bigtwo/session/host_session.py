"""The session of the device that hosts: solo, with friends, or as the table."""

from collections.abc import Callable, Sequence

from bigtwo.ai import level_of
from bigtwo.game.audit import check_cards, machine_version
from bigtwo.game.client import Client, ClientState
from bigtwo.game.deal import SEED_BYTES, digest
from bigtwo.game.entries import Arranged, Opening
from bigtwo.game.host import Host, HostState
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Dismissal, Status, Update, Wishes
from bigtwo.game.next_round import next_opening
from bigtwo.game.people import Person, Presence, clean_name, free_face, is_machine
from bigtwo.game.report import Checked, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.game.terms import Mode, Terms
from bigtwo.rules import Rules
from bigtwo.rules.cards import SEATS
from bigtwo.session.machine_driver import MachineDriver
from bigtwo.session.match_session import Session
from bigtwo.session.saved_match import HostSave, read_host, save_text
from bigtwo.session.world import World
from bigtwo.storage.saves import Slot


class HostSession(Session):
    """Its own screen is a client like any other, joined to the host in memory."""

    def __init__(
        self,
        world: World,
        slot: Slot,
        saved: tuple[HostSave, Sequence[RoundLog]],
        on_change: Callable[[], None],
    ) -> None:
        (state, report, network, checked), logs = saved
        self.host = Host(state, logs, world.now)
        self.send: Callable[[str, Update], None] = lambda device, update: None
        super().__init__(world, slot, self._own_client(report, checked), network)
        self._machines = MachineDriver(world, self._timers, lambda: self.pace, self._move_machine)
        self._saved: object = None
        self._changed(speak=True)
        self.on_change = on_change  # Only now, since nobody held the session before.

    @staticmethod
    def start(
        world: World,
        mode: Mode,
        rules: Rules,
        level: str,
        on_change: Callable[[], None],
        name: str = "",
        face: str = "",
        seats: int = SEATS,
    ) -> HostSession:
        """A new table, in place of the mode's saved one. Solo deals; the others wait for people."""
        state = HostState(world.entropy(SEED_BYTES).hex(), world.entropy(6).hex())
        own = Person(0, state.device, clean_name(name), free_face((), face), place=0)
        people = () if mode is Mode.TABLE else (own,)
        terms = Terms(rules.to_code(), level_of(level), seats=seats)
        now, version, table = world.now(), machine_version(), world.entropy(8).hex()
        log = RoundLog(Opening(table, mode, terms, now, version, people))
        if mode is Mode.SOLO:
            log = RoundLog(next_opening(log, now, version))
        return HostSession(world, Slot(world, mode), (HostSave(state), [log]), on_change)

    @staticmethod
    def resume(world: World, mode: Mode, on_change: Callable[[], None]) -> HostSession | None:
        """The mode's saved match, if any. Raises UnreadableSaveError, having set it aside."""
        slot = Slot(world, mode)
        return slot.read(lambda *save: HostSession(world, slot, read_host(*save), on_change))

    @property
    def table_id(self) -> str:
        return self.host.log.opening.table

    # What the host's screen may do.

    def next_round(self) -> None:
        """Deals at once in the lobby, and on a tablet, which has no player to be ready."""
        if self.match_view.stage is Stage.LOBBY or self.match_view.me is None:
            self.deal()
        else:
            super().next_round()

    def deal(self) -> None:
        """Without waiting for anyone to be ready. After a match's end, this starts another."""
        self.host.deal()
        self._changed()

    def finish(self) -> None:
        """End the match, at the end of a round."""
        self.host.finish()
        self._changed()

    def set_terms(self, terms: Terms) -> None:
        """Raises ValueError unless a match can be played on them."""
        terms.checked_rules()
        if terms != self.match_view.next_terms or self.host.recovering:
            self.host.add(terms)
            self._changed()

    def arrange(self, places: Sequence[int | None]) -> None:
        """Who sits at each place next round. The bench fills the others, and then machines do."""
        self.host.add(Arranged(tuple(None if p is None or is_machine(p) else p for p in places)))
        self._changed()

    def stand_in(self, person: int) -> None:
        """Let a machine finish a person's hand, until their device is back."""
        self.host.set_presence(person, Presence.AWAY)
        self._changed()

    def remove(self, person: int) -> None:
        self.host.set_presence(person, Presence.REMOVED)
        self._changed()

    def give_hand(self, seat: int, person: int) -> None:
        """Give a machine's or a missing person's hand to somebody on the bench."""
        self.host.give_hand(seat, person)
        self._changed()

    def hand_over(self, person: int, device: str) -> None:
        """Move a person's name, hand and totals to another device."""
        self.host.hand_over(person, device)
        self._changed()

    def go_on(self) -> None:
        """Stop waiting for the guests who have not answered since the host reopened."""
        self.host.go_on()
        self._changed()

    # What the network calls.

    def admit(self, device: str, place: int | None = None) -> Dismissal | None:
        return self.host.admit(device, place)

    def refusal(self, device: str) -> Dismissal | None:
        return self.host.refusal(device)

    def receive(self, device: str, status: Status) -> None:
        if device != self.host.device:
            self.host.receive(device, status)
            self._changed()

    def heartbeat(self, device: str) -> Update | None:
        may_hear = self._may_send and device in self.host.devices
        return self.host.update_for(device, even_if_empty=True) if may_hear else None

    def set_missing(self, devices: frozenset[str]) -> None:
        if devices != self.host.missing:
            self.host.set_missing(devices - {self.host.device})
            self._changed()

    def _changed(self, speak: bool = False) -> None:
        if self.closed:
            return
        self._talk_to_own_client(speak)
        host, own = self.host, self._client.state
        log = host.log
        if (current := (log.digest, own.report, self.network)) != self._saved:
            self._saved = current
            state, logs = host.state()
            over = log.stage is Stage.MATCH_OVER and log.opening.mode is Mode.SOLO
            self._save(
                save_text(HostSave(state, own.report, self.network, own.checked), logs), over
            )
        elif self._may_send:
            self._send_news()
        is_due = host.dealer.machine_to_move and not host.recovering
        self._machines.follow((log.serial, log.turn) if is_due else None, log.machines.level)
        self._show()

    def _send_news(self) -> None:
        for device in self.host.devices:
            if self._may_send and (update := self.host.update_for(device)):
                self.send(device, update)

    def _talk_to_own_client(self, speak: bool) -> None:
        """Until neither has news."""
        host = self.host
        while True:
            if speak:
                host.receive(host.device, self._client.status())
            update = host.update_for(host.device)
            if update is None:
                return
            if update.replaces:  # The host has taken a later round back from a guest.
                self._client = self._own_client(
                    self._client.state.report, self._client.state.checked
                )
                speak = True
                continue
            client = self._client
            speak = client.receive(update)
            if client.needs_audit and client.log:
                # The machines ran here, so making their moves again would prove nothing.
                client.conclude(check_cards(client.log, host.device, client.state.hand))
                speak = True

    def _own_client(self, report: Report | None, checked: Checked) -> Client:
        host, own = self.host, self.host.log.roster.person_with(self.host.device)
        wishes = Wishes(presence=own.presence) if own else Wishes()
        seed = digest("own client", host.seed)
        return Client(ClientState(seed, host.device, wishes, report=report, checked=checked))

    def _move_machine(self, level: str) -> None:
        self.host.move_machine(level)
        self._changed()
