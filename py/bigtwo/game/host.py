"""The one authority of a table. Statuses go in, updates come out; it does no I/O."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bigtwo.game import admissions
from bigtwo.game.audit import machine_version
from bigtwo.game.dealer import Dealer
from bigtwo.game.entries import Entry, Finished, HandGiven
from bigtwo.game.followers import Followers
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Attendance, Dismissal, Halt, Status, Update, Wishes
from bigtwo.game.next_round import next_opening, next_places
from bigtwo.game.people import MAX_PEOPLE, Person, Presence, is_machine
from bigtwo.game.receipts import Receipts
from bigtwo.game.roster import EntryError
from bigtwo.game.round_log import RoundLog
from bigtwo.game.terms import Mode


class HostState(NamedTuple):
    """All that a host saves, besides its logs."""

    seed: str
    device: str  # That of its own screen.
    epoch: int = 0  # See `Receipt`.
    secrets: tuple[str, ...] = ()  # Those of the current round.
    owed: dict[str, int] | None = None  # See `Followers`.
    replaced: tuple[str, ...] = ()  # Devices whose person was handed over to another.


class Host:
    """A host that reopens is `recovering`, and adds nothing until its guests have answered."""

    def __init__(self, state: HostState, logs: Sequence[RoundLog], now: Callable[[], int]) -> None:
        """The last of the logs is the current one."""
        self.seed, self.device, self._now = state.seed, state.device, now
        self.dealer = Dealer(logs[-1], state.secrets)
        self.missing: frozenset[str] = frozenset()
        self._followers = Followers(logs[:-1], state.owed or {})
        self.receipts = Receipts(state.seed, state.epoch, self.log)
        self._replaced = state.replaced
        self._postponed: list[Callable[[], None]] | None = []  # None once it has recovered.
        self._excused: set[int] = set()  # Those whom the host's player will not wait for.
        self._wished_places: dict[str, int | None] = {}
        self._advance()

    @property
    def log(self) -> RoundLog:
        return self.dealer.log

    @property
    def recovering(self) -> bool:
        return self._postponed is not None

    @property
    def devices(self) -> list[str]:
        """The guests that have been heard, and may be told of the log."""
        return [d for d in self._followers.heard if d != self.device and not self.refusal(d)]

    def state(self) -> tuple[HostState, list[RoundLog]]:
        is_solo = self.log.opening.mode is Mode.SOLO
        ended = [] if is_solo else self._followers.ended.values()
        owed = None if is_solo else self._followers.owed
        epoch, secrets = self.receipts.epoch, self.dealer.secrets
        state = HostState(self.seed, self.device, epoch, secrets, owed, self._replaced)
        return state, [*ended, self.log]

    def refusal(self, device: str) -> Dismissal | None:
        follower = self._followers.heard.get(device)
        return self._refusal(device, follower.status.wishes if follower else Wishes())

    def admit(self, device: str, place: int | None) -> Dismissal | None:
        """The person joins the log with their next status, which may show that they are in it."""
        refusal = self._refusal(device, Wishes())
        if refusal is None:
            self._wished_places[device] = place
        return refusal

    def receive(self, device: str, status: Status) -> None:
        if status.copy and self.receipts.is_ahead(device, status, self.log):
            self._take_back(device, status)
        self._hear(device, status._replace(copy=()))
        if not self.recovering:
            self._act_for(device)
        self._advance()

    def update_for(self, device: str, even_if_empty: bool = False) -> Update | None:
        """What is news to a client. Save first: the client may hold the host to it."""
        if device not in self._followers.heard:
            return None
        news = self._followers.news_for(device, self.log, self._attendance(), even_if_empty)
        if news is None:
            return None
        log, update = news
        if update.asks_for:
            return update
        dealt = log.played if log.revealed else self.dealer.round if log is self.log else None
        if dealt and (seat := log.held_seat(device)) is not None:
            update = update._replace(hand=dealt.dealt[seat])
        if device == self.device:
            return update
        return update._replace(receipt=self.receipts.issue(log, self.dealer.secrets))

    def set_missing(self, devices: frozenset[str]) -> None:
        self.missing = devices
        self._advance()

    def move_machine(self, level: str) -> None:
        self.dealer.move_machine(level)
        self._advance()

    def go_on(self) -> None:
        """Stop waiting for the guests who have not answered."""
        self._excused |= self.log.roster.people.keys()
        self._advance()

    def deal(self) -> None:
        self._choose_in_this_round(self._open_next)

    def add(self, entry: Entry) -> None:
        """The host's terms, or its arrangement of the next round."""
        self._choose(lambda: self._append([entry] if self.log.has_room else []))

    def finish(self) -> None:
        self._choose_in_this_round(lambda: self._append([Finished()]))

    def set_presence(self, person_id: int, presence: Presence) -> None:
        """Let a machine stand in for a guest, or remove them."""

        def entries(person: Person) -> list[Entry]:
            applies = presence is Presence.REMOVED or person.presence is Presence.HERE
            is_guest = person.device != self.device
            return [person._replace(presence=presence)] if applies and is_guest else []

        self._choose_for(person_id, entries)

    def hand_over(self, person_id: int, device: str) -> None:
        def entries(person: Person) -> list[Entry]:
            if not device or self.device in (device, person.device):
                return []
            self._replaced = (*self._replaced[-MAX_PEOPLE:], person.device)
            return admissions.handed_over(self.log, person, device)

        self._choose_for(person_id, entries)

    def give_hand(self, seat: int, person_id: int) -> None:
        """Only a hand that a machine plays, or whose player is missing."""
        log = self.log
        if seat in range(len(log.roster.players)):
            device, entry = log.roster.device_at(seat), HandGiven(seat, person_id)
            if not device or device in self.missing:
                self._excused.add(log.roster.players[seat])
                self._choose_in_this_round(lambda: self._append([entry]))

    def _choose_for(self, person_id: int, entries: Callable[[Person], list[Entry]]) -> None:
        def choice() -> None:
            if person := self.log.roster.people.get(person_id):
                self._append(entries(person))

        self._excused.add(person_id)
        self._choose(choice)

    def _choose_in_this_round(self, choice: Callable[[], None]) -> None:
        serial = self.log.serial
        self._choose(lambda: choice() if self.log.serial == serial else None)

    def _choose(self, choice: Callable[[], None]) -> None:
        """A tap on the host's screen takes effect once the log is known to be whole."""
        if self._postponed is None:
            choice()
        else:
            self._postponed.append(choice)
        self._advance()

    def _append(self, entries: Iterable[Entry]) -> None:
        with suppress(EntryError):
            for entry in entries:
                self.log.append(entry)

    def _advance(self) -> None:
        """Do whatever was waiting for the last change."""
        if self._postponed is not None:
            if self._unanswered():
                return
            choices, self._postponed = self._postponed, None
            for choice in choices:
                choice()
            for device in self._followers.heard:
                self._act_for(device)
        if self.log.stage in (Stage.ROUND_OVER, Stage.MATCH_OVER):
            sitting = {each for each in next_places(self.log) if not is_machine(each)}
            if sitting and sitting <= set(self._ready()):
                self._open_next()
        self.dealer.deal_when_ready(self.seed, self._status_of)
        self.receipts.note_progress(self.log, self._now())

    def _open_next(self) -> None:
        if self.log.stage.is_between_rounds:
            self._followers.end(self.log)
            self.dealer = Dealer(RoundLog(next_opening(self.log, self._now(), machine_version())))

    def _act_for(self, device: str) -> None:
        """Do what a device asked for in its last status."""
        log, follower, status = self.log, self._followers.heard[device], self._status_of(device)
        is_tablet = device == self.device and log.opening.mode is Mode.TABLE
        if follower.is_ahead or is_tablet or self.refusal(device):
            return
        is_in_step = status is not None and not status.halt
        self._grant_wishes(device, follower.status.wishes, may_return=is_in_step)
        if status and status.proposal and is_in_step:
            self.dealer.consider(device, status.proposal)

    def _grant_wishes(self, device: str, wishes: Wishes, may_return: bool) -> None:
        log = self.log
        old = log.roster.person_with(device)
        wished = admissions.as_wished(log, device, wishes, may_return)
        if wished and old and (log.has_room_for(old) or wished.is_gone != old.is_gone):
            self._append([wished])
        person = log.roster.person_with(device) or wished
        if person and not person.is_gone:
            place = self._wished_places.pop(device, None)
            if old is None or (place is not None and log.has_room_for(person)):
                self._append(admissions.with_place(log, person, place))

    def _refusal(self, device: str, wishes: Wishes) -> Dismissal | None:
        if device in self._replaced and not self.log.roster.person_with(device):
            return Dismissal.REMOVED
        return admissions.refusal(self.log, device, wishes)

    def _status_of(self, device: str) -> Status | None:
        return self._followers.status_of(device, self.log)

    def _hear(self, device: str, status: Status) -> None:
        self._followers.hear(device, status, self.receipts.is_ahead(device, status, self.log))

    def _take_back(self, device: str, status: Status) -> None:
        if dealer := self.receipts.take_back(device, status, self.log):
            if dealer.log.opening.previous == self.log.digest:
                self._followers.end(self.log)
            self.dealer = dealer
            for other, follower in self._followers.heard.items():
                self._hear(other, follower.status)

    def _unanswered(self) -> list[int]:
        """Whom a reopened host waits for: the players, and the others until they are missing."""
        roster, heard = self.log.roster, self._followers.heard

        def is_awaited(person: Person) -> bool:
            if person.is_gone or person.device == self.device or person.id in self._excused:
                return False
            if person.device in heard and not heard[person.device].is_ahead:
                return False
            is_playing = person.id in roster.players and person.presence is Presence.HERE
            return is_playing or person.device not in self.missing

        return [person.id for person in roster.people.values() if is_awaited(person)]

    def _ready(self) -> list[int]:
        people, stage = self.log.roster.people.values(), self.log.stage
        return [p.id for p in people if (self._status_of(p.device) or Status()).ready is stage]

    def _attendance(self) -> Attendance:
        roster, heard = self.log.roster, self._followers.heard
        people = [person for person in roster.people.values() if not person.is_gone]
        dealing = (roster.players[seat] for seat in self.dealer.awaited(self._status_of))
        halts = ((p.id, heard[p.device].status.halt) for p in people if p.device in heard)
        return Attendance(
            missing=tuple(person.id for person in people if person.device in self.missing),
            awaited=tuple(self._unanswered() if self.recovering else dealing),
            ready=tuple(self._ready()),
            halts=tuple(Halt(each, report.in_brief()) for each, report in halts if report),
            recovering=self.recovering,
        )
