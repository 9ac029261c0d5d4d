"""What one device can vouch for, and its objections to a log while a round is in play."""

from typing import NamedTuple

from bigtwo.game.deal import digest, seal_of, secret_of
from bigtwo.game.entries import Entry, Move, Opening, Sealed, Seated, Update
from bigtwo.game.match_view import Fault, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.rules.cards import DECK


def holder_of(seed: str) -> str:
    return digest("holder", seed)[:12]


class Witness(NamedTuple):
    """All that it knows follows from its seed, so a save that is a little old misleads nobody."""

    seed: str
    seat: int | None

    def secret(self, ledger: RoundLog) -> str:
        return secret_of(self.seed, ledger.opening.table, ledger.chapter)

    def seal(self, ledger: RoundLog) -> str:
        return seal_of(self.secret(ledger), ledger.opening.table, ledger.chapter, self.seat or 0)

    def move(self, ledger: RoundLog, turn: int, cards: int) -> Move:
        return Move(cards, digest("move", self.seed, ledger.chapter, turn, cards)[:16])

    def plays_in_person(self, ledger: RoundLog) -> bool:
        if self.seat is None:
            return False
        occupant = ledger.occupants[self.seat]
        return not occupant.machine and occupant.holder == holder_of(self.seed)

    def is_sealed_in(self, ledger: RoundLog) -> bool:
        return self.seat is not None and ledger.seals[self.seat :][:1] == [self.seal(ledger)]

    def objection(self, ledger: RoundLog, entry: Entry) -> Report | None:
        """To an entry that only this device can know to be false."""
        if self.seat is None or not self.plays_in_person(ledger):
            return None
        if isinstance(entry, Sealed) and self.seal(ledger) not in entry.seals[self.seat :][:1]:
            return fault_in(ledger, entry, Fault.SEAL)
        own_turn, turn = ledger.to_move == self.seat, len(ledger.movers)
        if isinstance(entry, Move) and own_turn and entry != self.move(ledger, turn, entry.cards):
            return fault_in(ledger, entry, Fault.FORGED)
        return None

    def was_displaced(self, ledger: RoundLog, had_seat: bool) -> bool:
        """Whether another person has played in this seat since this device came to hold it."""
        history, turn = ledger.position.history if ledger.position else (), 0
        for entry in ledger.entries:
            if isinstance(entry, Seated) and entry.seat == self.seat:
                had_seat = had_seat or entry.occupant.holder == holder_of(self.seed)
            elif isinstance(entry, Move):
                by_person = history[turn][0] == self.seat and not ledger.movers[turn]
                if had_seat and by_person and entry != self.move(ledger, turn, entry.cards):
                    return True
                turn += 1
        return False

    def misplayed(self, ledger: RoundLog, hand: int) -> Report | None:
        """Another seat has played a card of this hand, or this seat one that is not in it."""
        for turn, (seat, play) in enumerate(ledger.position.history if ledger.position else (), 1):
            if wrong := play.cards & (~hand if seat == self.seat else hand):
                return Report(ledger.chapter, ledger.number, Fault.CARD, None, seat, turn, wrong)
        return None


def fault_in(ledger: RoundLog, entry: Entry, fault: Fault) -> Report:
    report = Report(ledger.chapter, ledger.number, fault)
    if isinstance(entry, Move) and ledger.to_move is not None:
        turn = len(ledger.movers) + 1
        return report._replace(seat=ledger.to_move, turn=turn, cards=entry.cards & DECK)
    return report


def contradicts(update: Update, ledger: RoundLog) -> bool:
    ends_sooner = (update.chapter, update.start + len(update.entries)) < (
        ledger.chapter,
        len(ledger.entries),
    )
    # Without `disowns`, an update that ends sooner is only one that was overtaken on the way.
    if ends_sooner and update.disowns == ledger.digests[-1]:
        return True
    if update.chapter != ledger.chapter or update.start < 0:
        return False
    pairs = zip(ledger.entries[update.start :], update.entries, strict=False)
    return any(known != told for known, told in pairs)


def drops_the_seals(update: Update, ledger: RoundLog) -> bool:
    replaced = ledger.entries[update.start :]
    return any(isinstance(entry, Sealed) and entry not in update.entries for entry in replaced)


def continues(opening: Opening, last: RoundLog) -> bool:
    if (opening.table, opening.mode) != (last.opening.table, last.opening.mode):
        return False
    if last.chapter and opening.terms != last.terms:
        return False
    follows = opening.chapter == last.chapter + 1
    return not follows or (opening.results, opening.scores) == last.carried_over()
