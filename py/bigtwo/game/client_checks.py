"""What only one device can vouch for, and its objections to a log."""

from itertools import zip_longest
from typing import Final, NamedTuple

from bigtwo.game.audit import report_on
from bigtwo.game.deal import digest, secret_of
from bigtwo.game.entries import Entry, Move, Opening, Sealed
from bigtwo.game.next_round import follows
from bigtwo.game.report import ChangedMove, Fault, Gap, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.rules.cards import DECK

MARK_LENGTH: Final = 16


class Identity(NamedTuple):
    """All that it knows follows from its seed, so a save that is a little old misleads nobody."""

    seed: str
    device: str

    def secret(self, log: RoundLog) -> str:
        return secret_of(self.seed, log.opening.table, log.serial)

    def move(self, log: RoundLog, turn: int, cards: int) -> Move:
        return Move(cards, digest("move", self.seed, log.serial, turn, cards)[:MARK_LENGTH])

    def seat_in_person(self, log: RoundLog) -> int | None:
        """The seat whose moves are this device's to make just now."""
        seat = log.roster.seat_of(self.device)
        return seat if seat is not None and log.roster.device_at(seat) else None

    def is_sealed_in(self, log: RoundLog) -> bool:
        return bool(self.device) and self.device in log.dealt_to

    def objection(self, log: RoundLog, entry: Entry) -> Report | None:
        """To an entry that only this device can know to be false."""
        seat = self.seat_in_person(log)
        if seat is None:
            return None
        if isinstance(entry, Sealed):
            is_listed = log.seal_of(self.secret(log), seat) in entry.seals[seat : seat + 1]
            return None if is_listed else fault_in(log, entry, Fault.SEAL)
        if isinstance(entry, Move) and log.to_move == seat:
            is_own = entry == self.move(log, log.turn, entry.cards)
            return None if is_own else fault_in(log, entry, Fault.FORGED)
        return None

    def misplayed(self, log: RoundLog, hand: int) -> Report | None:
        """Another seat has played a card of this hand, or this seat one that is not in it."""
        own, _ = log.roster.holders[self.device]
        for turn, (seat, play) in enumerate(log.position.history if log.position else (), 1):
            if wrong := play.cards & (~hand if seat == own else hand):
                return report_on(log)._replace(fault=Fault.CARD, seat=seat, turn=turn, cards=wrong)
        return None

    def was_displaced(self, log: RoundLog) -> bool:
        """Whether another device has played this one's hand since it came to hold it."""
        own, first = log.roster.holders[self.device]
        turns = zip(log.position.history if log.position else (), log.movers, strict=True)
        movers = [mover for (seat, _), mover in list(turns)[first:] if seat == own]
        return any(isinstance(mover, str) and mover != self.device for mover in movers)

    def fork(self, known: RoundLog, told: RoundLog) -> Report | None:
        """What is at stake if the host's log replaces the known one; None if nothing is."""
        is_same_round = known.serial == told.serial
        changed = changed_moves(known, told if is_same_round else None)
        report = report_on(known)._replace(gap=Gap.FORK, changed=changed)
        if self.is_sealed_in(known) and (not is_same_round or known.seals != told.seals):
            return report._replace(gap=Gap.REDEALT)
        kept = is_same_round and _stakes(known.opening) == _stakes(told.opening)
        return None if kept and not changed else report


def fault_in(log: RoundLog, entry: Entry, fault: Fault) -> Report:
    report = report_on(log)._replace(fault=fault)
    if isinstance(entry, Move) and log.to_move is not None:
        return report._replace(seat=log.to_move, turn=log.turn + 1, cards=entry.cards & DECK)
    return report


def changed_moves(known: RoundLog, told: RoundLog | None) -> tuple[ChangedMove, ...]:
    before = known.position.history if known.position else ()
    after = told.position.history[: len(before)] if told and told.position else ()
    return tuple(
        ChangedMove(turn, was[0], was[1].cards, now[1].cards if now else None)
        for turn, (was, now) in enumerate(zip_longest(before, after), 1)
        if was != now
    )


def carries_on(opening: Opening, last: RoundLog) -> bool:
    """Whether a round may follow the one before it."""
    if last.serial and not opening.previous and not last.opening.previous:
        # Both come from version 1, where totals belonged to the seats.
        totals = last.board.totals_of(last.roster.owners)
        return opening.number == 1 or opening.board.totals_of(opening.seats) == totals
    return follows(opening, last) if opening.previous else opening.board == last.board


def _stakes(opening: Opening) -> object:
    return opening.table, opening.terms, opening.board, opening.number
