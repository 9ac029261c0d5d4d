"""A match as one screen knows it."""

from enum import StrEnum
from typing import NamedTuple

from bigtwo.rules import Position, Rules, View, match_winner, settle
from bigtwo.rules.cards import SEATS
from bigtwo.rules.replay import Round


class Mode(StrEnum):
    SOLO = "solo"
    FRIEND = "friend"
    TABLE = "table"


class Verdict(StrEnum):
    VERIFIED = "verified"
    FAILED = "failed"
    UNFINISHED = "unfinished"


class Fault(StrEnum):
    """What did not match."""

    SEAL = "seal"  # The seal listed for this device is not the one that it made.
    SECRET = "secret"  # A revealed secret is not the sealed one.
    HAND = "hand"  # This device's hand is not the one that the secrets deal.
    CARD = "card"  # A seat played a card that it was not dealt.
    RULE = "rule"  # An entry breaks the rules.
    FORGED = "forged"  # A move in this player's name that this device never made.
    STEERED = "steered"  # A machine's move is not its own choice.
    REDEALT = "redealt"  # The host dropped the seals after learning this device's secret.
    REWRITTEN = "rewritten"  # The host's log differs from what it sent before.
    SCORES = "scores"  # A round opens with other scores or terms than the last one left.


class Gap(StrEnum):
    """What could not be checked. An honest host may be behind each."""

    WITHHELD = "withheld"  # The round's end or its secrets never came.
    LEFT_OUT = "left-out"  # The deal went without this device's secret.
    BORROWED = "borrowed"  # Somebody played in a machine's seat or in this one, and left again.
    VERSION = "version"  # The machines are of another version.
    NO_MACHINE = "no-machine"  # This device could not load the machines.
    AWAY = "away"  # Whole rounds were played without this device.


class Report(NamedTuple):
    """The audit of one round."""

    chapter: int
    number: int
    fault: Fault | None = None
    gap: Gap | None = None
    seat: int = -1  # Whom the fault concerns,
    turn: int = 0  # in which turn, from 1,
    cards: int = 0  # what the host said,
    expected: int = 0  # and what it should have been.
    deal: str = ""  # `deal.hands_of` deals the same hands from this code.
    sealed: int = 0  # A bit for each seat whose secret is in the deal.
    left_out: int = 0
    replayed: int = 0  # Machine moves that this device made again.
    stood_in: int = 0  # Moves that a machine made for this player.
    log: str = ""  # The evidence, unless the round is verified.
    latecomers: int = 0  # A bit for each seat that a person took from a machine after the deal.

    @property
    def verdict(self) -> Verdict:
        if self.fault:
            return Verdict.FAILED
        return Verdict.UNFINISHED if self.gap else Verdict.VERIFIED


class Player(NamedTuple):
    name: str = ""  # As a person typed it; the screen names a seat that has none.
    machine: bool = True
    missing: bool = False
    claimed: bool = False  # A person's seat, even while a machine stands in.
    awaited: bool = False  # The deal waits for this player's device.


class MatchView(NamedTuple):
    match: str  # Unique to the match.
    started: int  # Seconds since 1970.
    mode: Mode
    rules: Rules
    level: str
    hints: bool
    seat: int | None  # A tablet that is the table has none.
    players: tuple[Player, ...]
    number: int = 0  # The round in play or just over; 0 before the first deal.
    position: Position | None = None  # None until that round is dealt.
    hand: int = 0  # What this screen's seat still holds.
    scores: tuple[int, ...] = (0,) * SEATS  # Totals before this round.
    results: tuple[tuple[int, ...], ...] = ()  # The cards left by each seat in each earlier round.
    revealed: Round | None = None  # This round with all hands, once it is over.
    verdict: Verdict | None = None  # The audit of the last round that ended.
    report: Report | None = None  # Its details.
    halted: bool = False  # This device follows the host no further until its player agrees.
    fallback: str = ""  # The level that plays this round because `level` could not be loaded.
    proposed: int | None = None  # This seat's move, while it is on its way to the host.
    stood_in: int = 0  # Moves that a machine has made in this seat this round.
    log_code: str = ""  # The same on every device that has been told the same.

    @property
    def view(self) -> View | None:
        if self.position is None or self.seat is None:
            return None
        return View(self.position, self.seat, self.hand, self.scores, self.number)

    @property
    def moment(self) -> str:
        """Names this turn of this round; empty before the deal."""
        return f"{self.match} {self.number} {len(self.position.history)}" if self.position else ""

    @property
    def round_over(self) -> bool:
        return self.position is not None and self.position.winner is not None

    @property
    def totals(self) -> tuple[int, ...]:
        """The scores, with this round's once it is over."""
        if self.position is None or not self.round_over:
            return self.scores
        changes = settle(self.rules, self.position.counts)
        return tuple(score + change for score, change in zip(self.scores, changes, strict=True))

    @property
    def winner(self) -> int | None:
        return match_winner(self.rules, self.totals, self.number) if self.round_over else None
