"""What the check of a round found."""

from enum import StrEnum
from typing import Final, NamedTuple

from bigtwo.rules.cards import DECK, SEATS

_CHANGES_IN_BRIEF: Final = 20


class Verdict(StrEnum):
    VERIFIED = "verified"
    FAILED = "failed"
    UNFINISHED = "unfinished"


class Fault(StrEnum):
    """Proof of cheating. No crash, full disk or update of an honest device causes one."""

    SEAL = "seal"  # The seal listed for this device is not the one that it made.
    SECRET = "secret"  # A revealed secret is not the sealed one.
    HAND = "hand"  # This device's hand is not the one that the secrets deal.
    CARD = "card"  # A seat played a card that it was not dealt.
    RULE = "rule"  # An entry breaks the rules.
    FORGED = "forged"  # A move in this player's name that this device never made.
    STEERED = "steered"  # A machine's move is not its own choice.
    SCORES = "scores"  # A result, or the next round's opening, does not follow from the log.


class Gap(StrEnum):
    """What could not be checked. An honest host may be behind each."""

    WITHHELD = "withheld"  # The round's end or its secrets never came.
    LEFT_OUT = "left-out"  # The deal went without this device's secret.
    DROPPED = "dropped"  # The deal went without a secret that another seat had sealed.
    BORROWED = "borrowed"  # Somebody played a machine's hand and left, or played this one.
    STOOD_IN = "stood-in"  # A machine moved for this player, who had not asked for it.
    VERSION = "version"  # Machines of another version made a move that this one would not.
    NO_MACHINE = "no-machine"  # This device could not load the machines.
    AWAY = "away"  # Whole rounds were played without this device.
    FORK = "fork"  # The host's log differs from what it sent before.
    REDEALT = "redealt"  # A fork that drops the seals, after this device gave its secret.


class ChangedMove(NamedTuple):
    turn: int  # From 1.
    seat: int
    was: int
    now: int | None = None  # None if the host's log ends before this turn.


class Report(NamedTuple):
    serial: int
    number: int
    fault: Fault | None = None
    gap: Gap | None = None
    seat: int = -1  # Whom the finding concerns,
    turn: int = 0  # in which turn, from 1,
    cards: int = 0  # what the host said,
    expected: int = 0  # and what it should have been.
    deal: str = ""  # The code that the hands were shuffled from.
    sealed: int = 0  # A bit for each seat whose secret is in the deal.
    left_out: int = 0  # A bit for each seat that sealed a secret, and was dealt without it.
    replayed: int = 0  # Machine moves that this device made again.
    stood_in: int = 0  # Moves that a machine made for this player.
    log: str = ""  # The evidence, unless the round is verified.
    latecomers: int = 0  # A bit for each seat in which a device played that has no secret in it.
    changed: tuple[ChangedMove, ...] = ()  # By a fork.
    players: tuple[int, ...] = ()  # Who sat in each seat, since later rounds may differ.
    hands: tuple[int, ...] = ()  # As the code deals them.

    @property
    def verdict(self) -> Verdict:
        if self.fault:
            return Verdict.FAILED
        return Verdict.UNFINISHED if self.gap else Verdict.VERIFIED

    def in_brief(self) -> Report:
        """For other screens: small, and with no card of the reporter's hand."""
        shown = DECK if self.fault in (Fault.FORGED, Fault.STEERED, Fault.RULE) else 0
        changed = tuple(
            ChangedMove(turn, seat % SEATS, was & DECK, now and now & DECK)
            for turn, seat, was, now in self.changed[:_CHANGES_IN_BRIEF]
        )
        return Report(
            self.serial,
            self.number,
            self.fault,
            self.gap,
            self.seat,
            self.turn,
            cards=self.cards & shown,
            expected=self.expected & shown,
            changed=changed,
            players=self.players[:SEATS],
        )


class Checked(NamedTuple):
    """How many of the evening's rounds came to each verdict on one device."""

    verified: int = 0
    unfinished: int = 0
    failed: int = 0

    def including(self, report: Report | None) -> Checked:
        if report is None:
            return self
        return self._replace(**{report.verdict: getattr(self, report.verdict) + 1})
