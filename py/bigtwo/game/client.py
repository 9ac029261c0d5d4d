"""One screen's side of a match: it follows the host's log and takes nothing on trust."""

from typing import NamedTuple

from bigtwo.game.audit import fault_in, note_own_gaps, report_on
from bigtwo.game.codec import encode
from bigtwo.game.continuity import finding_on
from bigtwo.game.identity import Identity
from bigtwo.game.match_view import MatchView, Stage
from bigtwo.game.messages import Attendance, Proposal, Receipt, Status, Update, Wishes
from bigtwo.game.people import Presence
from bigtwo.game.report import Checked, Fault, Gap, Report
from bigtwo.game.roster import EntryError
from bigtwo.game.round_log import RoundLog
from bigtwo.game.viewing import view_of
from bigtwo.rules.cards import DECK, hand_size


class Ready(NamedTuple):
    serial: int
    stage: Stage


class ClientState(NamedTuple):
    """All that a client saves, besides its log."""

    seed: str
    device: str = ""
    wishes: Wishes = Wishes()
    hand: int = 0  # As dealt.
    proposal: Proposal | None = None
    ready: Ready | None = None
    receipt: Receipt | None = None
    report: Report | None = None
    checked: Checked = Checked()  # The rounds before that of the report.
    halted: bool = False
    forgiven: int = -1  # The player chose to go on after a halt in the round of this serial.
    stepped_away: int = -1  # The last serial in which the player asked a machine to take over.
    first_serial: int = -1  # The first that this device saw.
    upgraded: int = -1  # The serial of a log that version 1 saved.


class Client:
    def __init__(self, state: ClientState, log: RoundLog | None = None) -> None:
        self.state, self.log = state, log
        self._attendance = Attendance()
        self._asked_for = ""

    @property
    def identity(self) -> Identity:
        return Identity(self.state.seed, self.state.device)

    @property
    def needs_audit(self) -> bool:
        log, report = self.log, self.state.report
        if log is None or log.revealed is None or self.state.halted or not self._is_watchful(log):
            return False
        return not (report and report.serial == log.serial and report.deal)

    def match_view(self) -> MatchView | None:
        if self.log is None:
            return None
        state, pending, attendance = self.state, self._pending(), self._attendance
        if self._is_ready and (person := self.log.roster.person_with(state.device)):
            attendance = attendance._replace(ready=(*attendance.ready, person.id))
        return view_of(self.log, state.device, state.hand, attendance)._replace(
            report=None if self.needs_audit else state.report,
            checked=state.checked.including(state.report),
            halted=state.halted,
            proposed=pending.move.cards if pending else None,
        )

    def status(self) -> Status:
        """Save first: once the secret is out, this device must remember the seals."""
        log, state, own = self.log, self.state, self.identity
        if log is None:
            return Status(wishes=state.wishes)
        status = Status(
            log.serial,
            len(log.entries),
            log.digest,
            state.wishes,
            receipt=state.receipt and state.receipt._replace(secrets=()),
        )
        if self._asked_for == log.digest:
            status = status._replace(receipt=state.receipt, copy=tuple(log.entries))
        if state.halted and state.report:
            return status._replace(halt=state.report.in_brief())
        if log.stage is Stage.SEALING and (seat := log.roster.seat_of(own.device)) is not None:
            return status._replace(seal=log.seal_of(own.secret(log), seat))
        if log.stage is Stage.DEALING and own.is_sealed_in(log):
            return status._replace(secret=own.secret(log))
        ready = log.stage if self._is_ready else None
        return status._replace(proposal=self._pending(), ready=ready)

    def play(self, cards: int) -> bool:
        """Propose a move, unless it is illegal or one is already on its way."""
        log, match = self.log, self.match_view()
        view = match.view if match else None
        if log is None or view is None or self.state.halted or self._pending():
            return False
        if view.refusal(cards):
            return False
        move = self.identity.move(log, log.turn, cards)
        self.state = self.state._replace(proposal=Proposal(log.serial, log.turn, move))
        return True

    def wish(self, wishes: Wishes) -> None:
        self.state = self.state._replace(wishes=wishes)
        if self.log and wishes.presence is not Presence.HERE:
            self.state = self.state._replace(stepped_away=self.log.serial)

    def get_ready(self) -> None:
        if self.log and self.log.stage.is_between_rounds:
            self.state = self.state._replace(ready=Ready(self.log.serial, self.log.stage))

    def play_on(self) -> None:
        """The player's choice after a halt: take the host's log as it now stands."""
        if self.state.halted and self.state.report:
            self.state = self.state._replace(halted=False, forgiven=self.state.report.serial)
            self._take(None)

    def receive(self, update: Update) -> bool:
        """Follow the host. True if the host needs to hear this client's status."""
        self._attendance, self._asked_for = update.attendance, update.asks_for
        known = self.log
        if update.asks_for or self.state.halted:
            return bool(update.asks_for)
        if known and update.serial == known.serial and not _departs(known, update):
            return self._extend(known, update)
        is_overtaken = known is not None and update.serial < known.serial and not update.replaces
        if is_overtaken or self.needs_audit:
            return False  # An audit ends with a status, and the host then repeats itself.
        self._switch(update)
        return True

    def conclude(self, report: Report) -> None:
        """Record the audit of the current round."""
        if report.fault or report.gap:
            report = report._replace(log=self._evidence(None))
        self._record(report, halts=bool(report.fault))

    def with_own_gaps(self, log: RoundLog, report: Report) -> Report:
        state = self.state
        was_named = any(person.device == state.device for person in log.opening.people)
        is_newcomer = not was_named and log.serial <= state.first_serial
        stepped_away = state.stepped_away == log.serial
        return note_own_gaps(log, state.device, report, is_newcomer, stepped_away)

    def _is_watchful(self, log: RoundLog) -> bool:
        """No later check may clear a round that has stopped this device: its secret is out."""
        return log.serial > self.state.forgiven

    def _extend(self, log: RoundLog, update: Update) -> bool:
        """Take more of the same round. True if the host needs to hear of it."""
        if update.start and not log.begins_with(update.start, update.after):
            return True
        length = len(log.entries)
        self._follow(log, update)
        is_stood_in = self.identity.seat_in_person(log) is None and self.state.hand != 0
        has_more_to_say = log.stage is not Stage.PLAYING or is_stood_in
        return self.state.halted or (len(log.entries) > length and has_more_to_say)

    def _switch(self, update: Update) -> None:
        """Go on to another round, or to another version of this one, if the update allows it."""
        known, state = self.log, self.state
        try:
            log = RoundLog.of(update.entries[:1])
        except EntryError:
            return
        if update.start or log.serial != update.serial:
            return
        if known:
            if known.digest not in (log.opening.previous, update.replaces):
                return
            told = RoundLog.longest_of(update.entries) if log.serial <= known.serial else log
            finding = finding_on(known, told, state.device, known.serial == state.upgraded)
            if finding and finding.serial > state.forgiven:
                if finding.gap is not Gap.AWAY:
                    self._halt(finding, update)
                    return
                self._record(finding)
        self._take(log)
        self._follow(log, update)

    def _take(self, log: RoundLog | None) -> None:
        self.log = log
        self.state = self.state._replace(hand=0, proposal=None, receipt=None)
        if log and self.state.first_serial < 0:
            self.state = self.state._replace(first_serial=log.serial)

    def _follow(self, log: RoundLog, update: Update) -> None:
        is_watchful = self._is_watchful(log)
        if update.start + len(update.entries) < len(log.entries):
            return
        for entry in update.entries[len(log.entries) - update.start :]:
            objection = self.identity.objection(log, entry) if is_watchful else None
            if objection is None:
                try:
                    log.append(entry)
                except EntryError:
                    objection = fault_in(log, entry, Fault.RULE)
            if objection:
                self._halt(objection, update)
                return
        self.state = self.state._replace(receipt=update.receipt)
        objection = self._take_hand(log, update.hand)
        if self.state.hand and is_watchful:
            objection = self.identity.misplayed(log, self.state.hand)
        if objection:
            self._halt(objection, update)
        elif log.stage is Stage.REVEALING and is_watchful:
            self._record(report_on(log)._replace(gap=Gap.WITHHELD, log=self._evidence(None)))

    def _take_hand(self, log: RoundLog, hand: int) -> Report | None:
        seat = log.held_seat(self.state.device)
        if seat is None or self.state.hand:
            return None
        size = hand_size(log.terms.seats) + (log.terms.seats == 3 and seat == log.leader)
        if not 0 < hand <= DECK or hand.bit_count() != size:
            return report_on(log)._replace(fault=Fault.HAND)
        self.state = self.state._replace(hand=hand)
        return None

    def _halt(self, report: Report, update: Update) -> None:
        self._record(report._replace(log=self._evidence(update)), halts=True)

    def _record(self, report: Report, halts: bool = False) -> None:
        last, checked = self.state.report, self.state.checked
        if last and last.serial != report.serial:
            checked = checked.including(last)
        self.state = self.state._replace(report=report, checked=checked, halted=halts)

    def _evidence(self, update: Update | None) -> str:
        entries = self.log.entries if self.log else []
        own = {"device": self.state.device, "hand": self.state.hand}
        return encode(own | {"log": entries, "update": update})

    @property
    def _is_ready(self) -> bool:
        return self.log is not None and self.state.ready == (self.log.serial, self.log.stage)

    def _pending(self) -> Proposal | None:
        log, proposal = self.log, self.state.proposal
        if log and proposal and (proposal.serial, proposal.turn) == (log.serial, log.turn):
            return proposal
        return None


def _departs(known: RoundLog, update: Update) -> bool:
    """Whether an update of the same round differs from what the host said before."""
    pairs = zip(known.entries[max(update.start, 0) :], update.entries, strict=False)
    return update.replaces == known.digest or any(was != now for was, now in pairs)
