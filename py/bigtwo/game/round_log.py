"""One part of the log, checked entry by entry. Host and clients keep the same one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Final

from bigtwo.ai import stand_in
from bigtwo.game.codec import encode
from bigtwo.game.deal import deal_code, digest, hands_of, seal_of
from bigtwo.game.entries import (
    Arranged,
    Dealt,
    Entry,
    Finished,
    HandGiven,
    Machines,
    Move,
    Opening,
    Revealed,
    Sealed,
)
from bigtwo.game.match_view import Stage
from bigtwo.game.people import Person, is_machine
from bigtwo.game.roster import EntryError, Roster, require
from bigtwo.game.scoreboard import Result
from bigtwo.game.terms import Terms
from bigtwo.rules import Play, Position, Round, Rules
from bigtwo.rules.cards import DECK
from bigtwo.rules.dealing import has_free_lead

MAX_SIZE: Final = 60_000  # Characters after the opening; a long round takes a tenth.
_MAX_WISHES: Final = 100
_MAX_SERIAL: Final = 1 << 29
_MAX_CHANGE: Final = 1 << 24
_LAST_DATE: Final = 1 << 35

# The stages in which each kind of entry may come. People and terms may change in any.
ALLOWED: Final[dict[type, tuple[Stage, ...]]] = {
    Opening: (),
    Sealed: (Stage.SEALING,),
    Dealt: (Stage.DEALING,),
    Machines: (Stage.PLAYING,),
    Move: (Stage.PLAYING,),
    HandGiven: (Stage.SEALING, Stage.DEALING, Stage.PLAYING),
    Revealed: (Stage.REVEALING,),
    Finished: (Stage.ROUND_OVER,),
}


class RoundLog:
    """Raises EntryError for an entry that may not come next, and is then unchanged."""

    def __init__(self, opening: Opening) -> None:
        _check(opening)
        self.opening, self.serial, self.number = opening, opening.serial, opening.number
        self.terms, self.rules = opening.terms, rules_of(opening.terms)
        self.next_terms = opening.next_terms or opening.terms
        self.next_rules = rules_of(self.next_terms)
        self.stage = Stage.SEALING if opening.serial else Stage.LOBBY
        self.roster = Roster(opening)
        self.board = opening.board
        self.machines = Machines(opening.terms.level, opening.version)
        self.sealed: Sealed | None = None
        self.sealers: list[str] = []  # By seat: the device that made its seal, if any.
        self.left_out = 0  # A bit for each seat that changed hands between sealing and dealing.
        self.position: Position | None = None
        self.movers: list[Machines | str] = []  # Who made each move: the machines, or a device.
        self.revealed: Revealed | None = None
        self.champion: int | None = None
        self.entries: list[Entry] = [opening]
        self._texts = [encode(opening)]
        self.digests = [digest(self._texts[0])]
        self._size = 0

    @staticmethod
    def of(entries: Sequence[Entry]) -> RoundLog:
        if not entries or not isinstance(entries[0], Opening):
            raise EntryError("a log starts with its opening")
        log = RoundLog(entries[0])
        for entry in entries[1:]:
            log.append(entry)
        return log

    @staticmethod
    def longest_of(entries: Sequence[Entry]) -> RoundLog:
        """Like `of`, but it stops before the first entry that may not follow the opening."""
        log = RoundLog.of(entries[:1])
        with suppress(EntryError):
            for entry in entries[1:]:
                log.append(entry)
        return log

    @property
    def text(self) -> str:
        """The entries, encoded."""
        return f"[{','.join(self._texts)}]"

    @property
    def digest(self) -> str:
        return self.digests[-1]

    @property
    def reach(self) -> tuple[int, int]:
        """Greater for a log that has got further."""
        return self.serial, len(self.entries)

    @property
    def seals(self) -> list[str]:
        """Those whose secrets are in the deal: by seat, and then the host's own."""
        return self._less_those_left_out(self.sealed.seals if self.sealed else ())

    @property
    def dealt_to(self) -> list[str]:
        """By seat: the device whose secret is in the deal, if any."""
        return self._less_those_left_out(self.sealers)

    @property
    def history(self) -> tuple[tuple[int, Play], ...]:
        """The seat and play of each turn so far."""
        return self.position.history if self.position else ()

    @property
    def turn(self) -> int:
        """The number of moves so far."""
        return len(self.movers)

    @property
    def to_move(self) -> int | None:
        return self.position.turn if self.position and self.stage is Stage.PLAYING else None

    @property
    def leader(self) -> int | None:
        """The seat that opens the round, once it is dealt."""
        position = self.position
        return position and (position.history[0][0] if position.history else position.turn)

    @property
    def has_room(self) -> bool:
        """For entries that the round could do without, which must never crowd out its moves."""
        return self._size < MAX_SIZE // 2

    def has_room_for(self, person: Person) -> bool:
        """For a change that they ask for. One person's must not crowd out the others'."""
        return self.has_room and self.roster.changes[person.id] < _MAX_WISHES

    @cached_property
    def played(self) -> Round:
        """The round with all its hands. Ask only once it is `revealed`."""
        assert self.revealed and self.position
        return self.dealt(self.revealed.secrets)._replace(position=self.position)

    def begins_with(self, length: int, digest: str) -> bool:
        return 0 < length <= len(self.digests) and self.digests[length - 1] == digest

    def seal_of(self, secret: str, seat: int) -> str:
        return seal_of(secret, self.opening.table, self.serial, seat)

    def dealt(self, secrets: Sequence[str]) -> Round:
        """The round that these secrets deal, before its first turn."""
        seats, last_winner = self.opening.seats, self.opening.last_winner
        hands = hands_of(deal_code(secrets), self.rules, len(seats), last_winner)
        scores = self.opening.board.totals_of(seats)
        return Round.start(self.rules, hands, scores, self.number, last_winner)

    def held_seat(self, device: str) -> int | None:
        """The seat whose dealt hand a device may see."""
        may_see = self.position is not None and device in self.roster.holders
        return self.roster.seat_of(device) if may_see else None

    def movers_for(self, device: str) -> list[Machines | str]:
        """Who has made each move of a device's seat, since it came to hold that hand."""
        if device not in self.roster.holders:
            return []
        seat, first = self.roster.holders[device]
        turns = zip(self.history[first:], self.movers[first:], strict=True)
        return [mover for (at, _), mover in turns if at == seat]

    def machine_moves_for(self, device: str) -> int:
        return sum(isinstance(mover, Machines) for mover in self.movers_for(device))

    def append(self, entry: Entry) -> None:
        text = encode(entry)
        require(self._size + len(text) <= MAX_SIZE, "the round has too many entries")
        require(self.stage in ALLOWED.get(type(entry), Stage), "the entry is out of order")
        self._apply(entry)
        self.entries.append(entry)
        self._texts.append(text)
        self.digests.append(digest(self.digest, text))
        self._size += len(text)

    def _apply(self, entry: Entry) -> None:
        match entry:
            case Move():
                self._move(entry.cards)
            case Terms():
                self.next_rules, self.next_terms = rules_of(entry), entry
            case Person():
                self.roster.change(entry, None if self.stage.is_between_rounds else self.turn)
                self._drop_stale_seals()
            case HandGiven():
                self.roster.give(entry, self.turn)
                self._drop_stale_seals()
            case Arranged():
                self.roster.arrange(entry)
            case Machines():
                level = self.machines.level
                require(entry.level in (level, stand_in(level)), "the level is fixed")
                self.machines = entry
            case Sealed():
                devices = [self.roster.device_at(seat) for seat in range(self.terms.seats)]
                due = [*map(bool, devices), True]
                require([*map(bool, entry.seals)] == due, "each device has one seal")
                self.sealed, self.sealers, self.stage = entry, devices, Stage.DEALING
            case Dealt():
                self._deal(entry)
            case Revealed():
                self._reveal(entry)
            case Finished():
                self.champion, self.stage = self._leader(), Stage.MATCH_OVER

    def _drop_stale_seals(self) -> None:
        """The deal cannot wait for the secret of a device that no longer plays its seat."""
        for seat, device in enumerate(self.dealt_to if self.stage is Stage.DEALING else ()):
            if device and device != self.roster.device_at(seat):
                self.left_out |= 1 << seat

    def _less_those_left_out(self, by_seat: Sequence[str]) -> list[str]:
        return ["" if self.left_out >> seat & 1 else each for seat, each in enumerate(by_seat)]

    def _deal(self, entry: Dealt) -> None:
        rules, seats = self.rules, self.terms.seats
        require(entry.leader in range(seats), "no such seat")
        if entry.dragon:
            require(rules.dragon and seats != 3, "the rules have no dragon")
            self._go_to(Position.won_by_dragon(rules, entry.leader, seats))
        else:
            free_lead = has_free_lead(rules, self.opening.last_winner)
            self._go_to(Position.opening(rules, entry.leader, free_lead, seats))

    def _move(self, cards: int) -> None:
        position = self.position
        play = position.ranking.play(cards) if position and 0 <= cards <= DECK else None
        if position is None or play is None:
            raise EntryError("those cards are not a play")
        if refusal := position.refusal(play):
            raise EntryError(refusal.value)
        self.movers.append(self.roster.device_at(position.turn) or self.machines)
        self._go_to(position.after(play))

    def _go_to(self, position: Position) -> None:
        self.position = position
        self.stage = Stage.PLAYING if position.winner is None else Stage.REVEALING

    def _reveal(self, entry: Revealed) -> None:
        seats = self.terms.seats
        require(len(entry.secrets) - 1 == len(entry.changes) == seats, "each seat has one result")
        require(all(abs(change) < _MAX_CHANGE for change in entry.changes), "no such result")
        counts = self.position.counts if self.position else ()
        result = Result(tuple(self.roster.owners), counts, entry.changes, entry.at_fault)
        self.revealed, self.board = entry, self.board.after(self.rules, result)
        if self.board.limit_reached(self.rules, self.number):
            self.champion = self._leader()
        self.stage = Stage.ROUND_OVER if self.champion is None else Stage.MATCH_OVER

    def _leader(self) -> int | None:
        people = [person.id for person in self.roster.people.values() if not person.is_gone]
        return self.board.leader(self.rules, [*people, *filter(is_machine, self.roster.owners)])


def _check(opening: Opening) -> None:
    serial, seats = opening.serial, len(opening.seats)
    require(re.fullmatch("[0-9a-f]{16}", opening.table) is not None, "no such table")
    require(bool(serial) <= opening.number <= serial < _MAX_SERIAL, "no such round")
    require(0 <= opening.started < _LAST_DATE, "no such date")
    require(seats == (opening.terms.seats if serial else 0), "each seat has one player")
    require(opening.last_winner in (None, *range(seats)), "no such seat")
    require(opening.board.is_sound, "no such totals")


def rules_of(terms: Terms) -> Rules:
    try:
        return terms.checked_rules()
    except ValueError as error:
        raise EntryError(str(error)) from error
