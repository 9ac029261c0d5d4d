"""The one authority of a match. Statuses go in, updates come out; it does no I/O."""

from collections.abc import Sequence
from typing import NamedTuple

from bigtwo.game.audit import dealt_round, machine_choice, machine_version
from bigtwo.game.deal import HOST, deal_code, seal_of, secret_of
from bigtwo.game.entries import (
    Dealt,
    Entry,
    Machines,
    Move,
    Occupant,
    Revealed,
    Sealed,
    Seated,
    Status,
    Update,
)
from bigtwo.game.round_log import RoundLog
from bigtwo.rules import View
from bigtwo.rules.cards import DECK, SEATS

Listener = int | None  # A seat, or the tablet that has none.


class Owed(NamedTuple):
    """An ended chapter that a seat has not seen the end of, and needs for its audit."""

    seat: int
    chapter: int
    entries: tuple[Entry, ...]
    hand: int


class HostState(NamedTuple):
    seed: str
    entries: tuple[Entry, ...]
    secrets: tuple[str, ...] = ()
    owed: tuple[Owed, ...] = ()


class Host:
    def __init__(self, state: HostState) -> None:
        self.seed = state.seed
        self.ledger = RoundLog.of(state.entries)
        self.missing = 0
        self.changed = True  # Since the last save.
        self._owed = {owed.seat: owed for owed in state.owed}
        self._heard: dict[Listener, Status] = {}
        self._sent: dict[Listener, tuple[int, int]] = {}  # Chapter and length.
        self._told: dict[Listener, tuple[int, int]] = {}  # Who is missing and who is awaited.
        self._use_secrets(state.secrets)
        if bool(self._secrets) != bool(self.ledger.position):
            raise ValueError("a dealt round needs its secrets")

    def state(self) -> HostState:
        entries = tuple(self.ledger.entries)
        return HostState(self.seed, entries, self._secrets, tuple(self._owed.values()))

    def seat(self, seat: int, occupant: Occupant) -> None:
        if occupant.holder != self.ledger.occupants[seat].holder:
            self._owed.pop(seat, None)
        self._heard.pop(seat, None)
        self.append(Seated(seat, occupant))
        self._deal_when_ready()

    def append(self, entry: Entry) -> None:
        self.ledger.append(entry)
        self.changed = True

    def next_round(self, now: int) -> None:
        ledger = self.ledger
        if not ledger.finished:
            return
        for seat, occupant in enumerate(ledger.occupants):
            heard = self._heard.get(seat, Status())
            if occupant.holder and heard[:2] != (ledger.chapter, len(ledger.entries)):
                ended = Owed(seat, ledger.chapter, tuple(ledger.entries), self._hands[seat])
                self._owed.setdefault(seat, ended)
        results, scores = ledger.carried_over()
        opening = ledger.opening._replace(
            chapter=ledger.chapter + 1,
            terms=ledger.terms,
            started=ledger.opening.started if results else now,
            occupants=tuple(ledger.occupants),
            results=results,
            scores=scores,
            version=machine_version(),
        )
        self.ledger = RoundLog(opening)
        self.changed = True
        self._use_secrets(())
        self._deal_when_ready()

    def receive(self, listener: Listener, status: Status, now: int) -> None:
        self._heard[listener] = status
        self._sent[listener] = status.chapter, status.length
        if listener is not None:
            owed = self._owed.get(listener)
            if owed and status[:2] >= (owed.chapter, len(owed.entries)):
                del self._owed[listener]
                self.changed = True
        if status.chapter != self.ledger.chapter or status.halted or self._disowns(status):
            return
        if listener is not None:
            self._act_for(listener, status)
        # Only the host's own screen starts the first round.
        if status.wants_next and self.ledger.chapter:
            self.next_round(now)

    def update_for(self, listener: Listener, even_if_empty: bool = False) -> Update | None:
        """What is news to a client. Save first: the client may hold the host to it."""
        status = self._heard.get(listener)
        if status is None:
            return None
        chapter, entries, hand = self._chapter_for(listener)
        sent_chapter, start = self._sent[listener]
        disowned = self._disowns(status) and self._sent[listener] == status[:2]
        if disowned and status.halted:
            start = len(entries)
        elif disowned or sent_chapter != chapter or not 0 <= start <= len(entries):
            start = 0
        presence = self.missing, self._awaited()
        if start == len(entries) and self._told.get(listener) == presence and not even_if_empty:
            return None
        self._sent[listener], self._told[listener] = (chapter, len(entries)), presence
        disowns = status.digest if disowned else ""
        return Update(chapter, start, tuple(entries[start:]), hand, *presence, disowns)

    @property
    def machine_to_move(self) -> bool:
        seat = self.ledger.to_move
        return seat is not None and self.ledger.occupants[seat].machine

    def move_machine(self, level: str) -> None:
        view = self._view()
        if view is None or not self.machine_to_move:
            return
        machines = Machines(level, machine_version())
        if machines != self.ledger.machines:
            self.append(machines)
        self._move(Move(machine_choice(view, level, self._code)))

    def _use_secrets(self, secrets: tuple[str, ...]) -> None:
        self._secrets = secrets
        self._code = deal_code(secrets)
        self._round = dealt_round(self.ledger, self._code) if secrets else None
        self._hands = self._round.dealt if self._round else (0,) * SEATS

    def _view(self) -> View | None:
        """That of the player to move."""
        position = self.ledger.position
        if self._round is None or position is None:
            return None
        return self._round._replace(position=position).view(position.turn)

    def _chapter_for(self, listener: Listener) -> tuple[int, Sequence[Entry], int]:
        if listener is not None and (owed := self._owed.get(listener)):
            return owed.chapter, owed.entries, owed.hand
        hand = 0 if listener is None else self._hands[listener]
        return self.ledger.chapter, self.ledger.entries, hand

    def _disowns(self, status: Status) -> bool:
        if status.chapter != self.ledger.chapter:
            return status.chapter > self.ledger.chapter
        return self.ledger.digests[status.length - 1 : status.length] != [status.digest]

    def _act_for(self, seat: int, status: Status) -> None:
        occupant = self.ledger.occupants[seat]
        if occupant.machine and occupant.holder:
            self.append(Seated(seat, occupant._replace(machine=False)))
        self._deal_when_ready()
        view, proposal = self._view(), status.proposal
        if view is None or proposal is None or view.seat != seat:
            return
        in_turn = proposal[:2] == (self.ledger.chapter, len(view.position.history))
        cards, proof, _ = proposal.move
        if in_turn and 0 <= cards <= DECK and len(proof) <= 32 and not view.refusal(cards):
            self._move(Move(cards, proof))

    def _move(self, move: Move) -> None:
        self.append(move)
        if self.ledger.to_move is None:
            self.append(Revealed(self._secrets))

    def _offered(self, seat: int) -> str:
        """A seat's part in the step that the deal is at: its seal, or its secret."""
        ledger, status = self.ledger, self._heard.get(seat, Status())
        if status.chapter != ledger.chapter:
            return ""
        if not ledger.seals:
            return status.seal if len(status.seal) == 64 else ""
        seal = seal_of(status.secret, ledger.opening.table, ledger.chapter, seat)
        return status.secret if len(status.secret) == 64 and seal == ledger.seals[seat] else ""

    def _due(self, seat: int) -> bool:
        ledger = self.ledger
        return bool(ledger.seals[seat]) if ledger.seals else not ledger.occupants[seat].machine

    def _awaited(self) -> int:
        if self.ledger.position or not self.ledger.chapter:
            return 0
        return sum(1 << s for s in range(SEATS) if self._due(s) and not self._offered(s))

    def _deal_when_ready(self) -> None:
        ledger = self.ledger
        while ledger.chapter and not ledger.position and not self._awaited():
            parts = [self._offered(seat) if self._due(seat) else "" for seat in range(SEATS)]
            own = secret_of(self.seed, ledger.opening.table, ledger.chapter)
            if ledger.seals:
                self._use_secrets((*parts, own))
                self.append(Dealt(dealt_round(ledger, self._code).position.turn))
            else:
                seal = seal_of(own, ledger.opening.table, ledger.chapter, HOST)
                self.append(Sealed((*parts, seal)))
