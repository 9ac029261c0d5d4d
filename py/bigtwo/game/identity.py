"""A device's own secrets and marks, and its objections to what a log says in its name."""

from typing import Final, NamedTuple

from bigtwo.game.audit import fault_in, report_on
from bigtwo.game.deal import digest, secret_of
from bigtwo.game.entries import Entry, Move, Sealed
from bigtwo.game.report import Fault, Report
from bigtwo.game.round_log import RoundLog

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
        own = log.roster.holders[self.device].seat
        for turn, (seat, play) in enumerate(log.history, 1):
            if wrong := play.cards & (~hand if seat == own else hand):
                return report_on(log)._replace(fault=Fault.CARD, seat=seat, turn=turn, cards=wrong)
        return None
