"""One screen's side of a match: it follows the host's log and takes nothing on trust."""

from typing import NamedTuple

from bigtwo.game.audit import dealt_round
from bigtwo.game.client_checks import (
    Witness,
    continues,
    contradicts,
    drops_the_seals,
    fault_in,
    holder_of,
)
from bigtwo.game.codec import encode
from bigtwo.game.deal import deal_code
from bigtwo.game.entries import Entry, Opening, Proposal, Status, Update
from bigtwo.game.match_view import Fault, Gap, MatchView, Player, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.rules.cards import DECK, HAND_SIZE, SEATS
from bigtwo.rules.replay import Round


class ClientState(NamedTuple):
    seed: str
    seat: int | None
    entries: tuple[Entry, ...] = ()
    hand: int = 0
    proposal: Proposal | None = None
    report: Report | None = None
    halted: bool = False
    revealed_for: int = -1  # The last chapter for which this device gave its secret.
    forgiven: int = -1  # The player chose to go on after a fault in this chapter.
    first_chapter: int = -1  # The first that this device saw.


class Client:
    def __init__(self, state: ClientState) -> None:
        if state.seat not in (None, *range(SEATS)):
            raise ValueError("no such seat")
        self.seat, self.hand = state.seat, state.hand
        self.witness = Witness(state.seed, state.seat)
        self.holder = holder_of(state.seed)
        self.ledger = RoundLog.of(state.entries) if state.entries else None
        self.proposal = state.proposal
        self.report = state.report
        self.halted = state.halted
        self.revealed_for = state.revealed_for
        self.forgiven = state.forgiven
        self.first_chapter = state.first_chapter
        self._next_after = -1
        self._missing = self._awaited = 0
        self._revealed: tuple[RoundLog, Round] | None = None

    def state(self) -> ClientState:
        entries = tuple(self.ledger.entries) if self.ledger else ()
        progress = (self.hand, self.proposal, self.report, self.halted)
        chapters = (self.revealed_for, self.forgiven, self.first_chapter)
        return ClientState(self.witness.seed, self.seat, entries, *progress, *chapters)

    def status(self) -> Status:
        """Save first: once the secret is out, this device must remember the seals."""
        ledger = self.ledger
        if ledger is None:
            return Status()
        status = Status(ledger.chapter, len(ledger.entries), ledger.digests[-1], self.halted)
        if self.halted:
            return status
        if ledger.position or not ledger.chapter or self.seat is None:
            wants_next = self._next_after == ledger.chapter
            return status._replace(proposal=self._pending(), wants_next=wants_next)
        if not ledger.seals:
            return status._replace(seal=self.witness.seal(ledger))
        sealed_in = self.witness.is_sealed_in(ledger)
        return status._replace(secret=self.witness.secret(ledger) if sealed_in else "")

    def play(self, cards: int) -> bool:
        """Propose a move, unless it is illegal or one is already on its way."""
        table = self.table()
        view = table.view if table else None
        if self.ledger is None or view is None or self.halted or self._pending():
            return False
        if view.refusal(cards):
            return False
        turn = len(view.position.history)
        move = self.witness.move(self.ledger, turn, cards)
        self.proposal = Proposal(self.ledger.chapter, turn, move)
        return True

    def ask_for_next(self) -> None:
        if self.ledger and self.ledger.finished:
            self._next_after = self.ledger.chapter

    def play_on(self) -> None:
        """The player's choice after a halt: take the host's log as it now stands."""
        if self.halted and self.report:
            self.forgiven, self.halted = self.report.chapter, False
            self.ledger, self.hand, self.proposal = None, 0, None

    def receive(self, update: Update) -> bool:
        """Follow the host. True if the host needs to hear this client's status."""
        self._missing, self._awaited = update.missing, update.awaited
        if self.halted:
            return False
        ledger = self.ledger
        if ledger and contradicts(update, ledger):
            redealt = self.revealed_for == ledger.chapter and drops_the_seals(update, ledger)
            fault = Fault.REDEALT if redealt else Fault.REWRITTEN
            self._halt(ledger, update, Report(ledger.chapter, ledger.number, fault))
            return True
        if ledger is None or update.chapter > ledger.chapter:
            if self.needs_audit:
                return False
            if update.start or not update.entries:
                return True
            ledger = self._open(update)
            if ledger is None:
                return self.halted
            known = 0
        elif update.chapter < ledger.chapter:
            return False
        else:
            known = len(ledger.entries)
        if not 0 <= update.start <= len(ledger.entries):
            return True
        self._follow(ledger, update)
        stood_in = self.seat is not None and ledger.occupants[self.seat].machine
        return self.halted or (len(ledger.entries) > known and (ledger.to_move is None or stood_in))

    @property
    def needs_audit(self) -> bool:
        ledger, report = self.ledger, self.report
        if ledger is None or not ledger.secrets or self.halted:
            return False
        # A fault stands until a later round: the host now knows the secrets of those up to it.
        return not report or report.chapter < ledger.chapter or not (report.deal or report.fault)

    def conclude(self, report: Report) -> None:
        """Record the audit of the current chapter."""
        if self.ledger is None:
            return
        report = self._with_own_gaps(self.ledger, report)
        if report.fault or report.gap:
            report = report._replace(log=self._evidence(self.ledger, None))
        self.report = report
        self.halted = bool(report.fault) and report.chapter > self.forgiven

    def revealed(self) -> Round | None:
        ledger = self.ledger
        if ledger is None or ledger.position is None or not ledger.secrets:
            return None
        if self._revealed is None or self._revealed[0] is not ledger:
            dealt = dealt_round(ledger, deal_code(ledger.secrets))
            self._revealed = ledger, dealt._replace(position=ledger.position)
        finished = self._revealed[1]
        # Secrets that deal other cards than were played are the audit's to report.
        honest = all(not play.cards & ~finished.dealt[s] for s, play in ledger.position.history)
        return finished if honest else None

    def table(self) -> MatchView | None:
        ledger = self.ledger
        if ledger is None:
            return None
        opening, terms, position = ledger.opening, ledger.terms, ledger.position
        players = tuple(
            Player(
                each.name,
                each.machine,
                missing=bool(self._missing >> seat & 1),
                claimed=bool(each.holder),
                awaited=bool(self._awaited >> seat & 1) and not position,
            )
            for seat, each in enumerate(ledger.occupants)
        )
        pending, report = self._pending(), None if self.needs_audit else self.report
        first_chapter = max(1, ledger.chapter - len(ledger.results))
        return MatchView(
            match=f"{opening.table}-{first_chapter}",
            started=opening.started,
            mode=opening.mode,
            rules=ledger.rules,
            level=terms.level,
            hints=terms.hints,
            seat=self.seat,
            players=players,
            number=ledger.number,
            position=position,
            hand=self.hand & ~position.played if position else 0,
            scores=ledger.scores,
            results=ledger.results,
            revealed=self.revealed(),
            verdict=report.verdict if report else None,
            report=report,
            halted=self.halted,
            fallback="" if ledger.machines.level == terms.level else ledger.machines.level,
            proposed=pending.move.cards if pending else None,
            stood_in=ledger.machine_moves(self.seat),
            log_code=ledger.digests[-1][:6].upper(),
        )

    def _open(self, update: Update) -> RoundLog | None:
        opening, last = update.entries[0], self.ledger
        if not isinstance(opening, Opening) or opening.chapter != update.chapter:
            return None
        try:
            ledger = RoundLog(opening)
        except ValueError:
            return None
        if last and not last.finished and last.chapter > self.forgiven:
            self._halt(last, update, Report(last.chapter, last.number, gap=Gap.WITHHELD))
            return None
        if last and last.finished and not continues(opening, last):
            self._halt(last, update, Report(ledger.chapter, ledger.number, Fault.SCORES))
            return None
        if last and opening.chapter > last.chapter + 1:
            self.report = Report(opening.chapter - 1, len(ledger.results), gap=Gap.AWAY)
        if self.first_chapter < 0:
            self.first_chapter = ledger.chapter
        self.ledger, self.hand = ledger, 0
        return ledger

    def _follow(self, ledger: RoundLog, update: Update) -> None:
        watchful = ledger.chapter > self.forgiven
        for entry in update.entries[len(ledger.entries) - update.start :]:
            objection = self.witness.objection(ledger, entry) if watchful else None
            if objection is None:
                try:
                    ledger.append(entry)
                except ValueError:
                    objection = fault_in(ledger, entry, Fault.RULE)
            if objection:
                self._halt(ledger, update, objection)
                break
        if ledger.position and not self.hand and self.seat is not None:
            self._take_hand(ledger, update)
        if self.halted:
            return
        if ledger.seals and not ledger.position and self.witness.is_sealed_in(ledger):
            self.revealed_for = ledger.chapter
        elif ledger.position and ledger.to_move is None and not ledger.secrets:
            log = self._evidence(ledger, None)
            self.report = Report(ledger.chapter, ledger.number, gap=Gap.WITHHELD, log=log)
        elif self.hand and watchful and (misplayed := self.witness.misplayed(ledger, self.hand)):
            self._halt(ledger, update, misplayed)

    def _take_hand(self, ledger: RoundLog, update: Update) -> None:
        if 0 < update.hand <= DECK and update.hand.bit_count() == HAND_SIZE:
            self.hand = update.hand
        else:
            self._halt(ledger, update, Report(ledger.chapter, ledger.number, Fault.HAND))

    def _with_own_gaps(self, ledger: RoundLog, report: Report) -> Report:
        if self.seat is None or report.fault:
            return report
        is_named = ledger.opening.occupants[self.seat].holder == self.holder
        had_seat = is_named or ledger.chapter > self.first_chapter
        # Calling a guest missing during the deal would let a host pick the cards.
        was_there = had_seat or self.revealed_for == ledger.chapter
        if was_there and not self.witness.is_sealed_in(ledger):
            return report._replace(gap=Gap.LEFT_OUT)
        if self.witness.was_displaced(ledger, had_seat):
            return report._replace(gap=Gap.BORROWED, seat=self.seat)
        return report

    def _halt(self, ledger: RoundLog, update: Update, report: Report) -> None:
        self.report = report._replace(log=self._evidence(ledger, update))
        self.halted = True

    def _evidence(self, ledger: RoundLog, update: Update | None) -> str:
        return encode([self.seat, self.hand, ledger.entries, update])

    def _pending(self) -> Proposal | None:
        ledger, proposal = self.ledger, self.proposal
        if ledger and proposal and proposal[:2] == (ledger.chapter, len(ledger.movers)):
            return proposal
        return None
