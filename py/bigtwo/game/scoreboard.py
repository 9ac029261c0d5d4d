"""Totals that follow the player: those of the match, and those of the evening."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from typing import Final, NamedTuple

from bigtwo.game.people import MAX_KNOWN, is_machine
from bigtwo.rules import PAIRWISE, Rules, fewest_payments, limit_reached
from bigtwo.rules.cards import SEATS, hand_size
from bigtwo.rules.scoring import Payment

MAX_SHEET: Final = 40_000  # Characters, which is over 1,000 rounds. Older ones drop off the sheet.
MAX_TOTAL: Final = 1 << 40
_SHEET: Final = r"(?:(?:-?[0-9]{1,9}+:-?[0-9]{1,9}+ ){1,3}+-?[0-9]{1,9}+:-?[0-9]{1,9}+;)*+"


class Result(NamedTuple):
    """One round, by seat."""

    players: tuple[int, ...]
    counts: tuple[int, ...]
    changes: tuple[int, ...]
    at_fault: int | None = None


class Standing(NamedTuple):
    player: int
    total: int = 0
    rounds: int = 0
    won: int = 0
    best: int = 0  # The most chips won in one round.
    caught: int = 0  # Rounds lost without playing a card.
    streak: int = 0  # Wins in a row, up to their latest round.
    longest_streak: int = 0
    balance: int = 0  # The chips won from people, less those lost to people.

    @property
    def per_round(self) -> float:
        return self.total / self.rounds if self.rounds else 0


Standings = tuple[Standing, ...]


class SheetRow(NamedTuple):
    number: int
    winner: int
    changes: dict[int, int]  # By player.


class Feat(StrEnum):
    MOST_WINS = "most-wins"
    BEST_ROUND = "best-round"
    LONGEST_STREAK = "longest-streak"
    MOST_CAUGHT = "most-caught"


class Highlight(NamedTuple):
    feat: Feat
    players: tuple[int, ...]  # More than one in a tie.
    value: int


class Scoreboard(NamedTuple):
    match: Standings = ()
    # The match's rounds as "player:change ...;", the winner first. It is text so that saving and
    # resuming a long match never has to look inside.
    sheet: str = ""
    chips: Standings = ()  # The evening's rounds for chips,
    points: Standings = ()  # and those for points.
    rounds: int = 0  # Of the evening.
    matches: int = 0

    @property
    def is_sound(self) -> bool:
        tables = (self.match, self.chips, self.points)
        figures = (figure for table in tables for standing in table for figure in standing)
        return (
            all(len(table) <= MAX_KNOWN + SEATS for table in tables)
            and all(abs(figure) < MAX_TOTAL for figure in (*figures, self.rounds, self.matches))
            and not sum(standing.balance for standing in self.chips)
            and len(self.sheet) <= MAX_SHEET
            and re.fullmatch(_SHEET, self.sheet) is not None
        )

    def after(self, rules: Rules, result: Result) -> Scoreboard:
        winner = result.counts.index(0)
        cells = [f"{a}:{b}" for a, b in zip(result.players, result.changes, strict=True)]
        sheet = f"{self.sheet}{' '.join(cells[winner:] + cells[:winner])};"
        while len(sheet) > MAX_SHEET:
            sheet = sheet.partition(";")[2]
        return Scoreboard(
            _added(self.match, rules, result),
            sheet,
            _added(self.chips, rules, result) if rules.chips else self.chips,
            self.points if rules.chips else _added(self.points, rules, result),
            self.rounds + 1,
            self.matches + (not self.match),
        )

    def for_new_match(self) -> Scoreboard:
        return self._replace(match=(), sheet="")

    def totals_of(self, players: Sequence[int]) -> tuple[int, ...]:
        totals = {standing.player: standing.total for standing in self.match}
        return tuple(totals.get(player, 0) for player in players)

    def has_played(self, player: int) -> bool:
        return any(standing.player == player for standing in (*self.chips, *self.points))

    def rows(self, last_number: int) -> list[SheetRow]:
        lines = self.sheet.split(";")[:-1]
        rows = []
        for number, line in enumerate(lines, last_number - len(lines) + 1):
            changes = {int(a): int(b) for a, b in (cell.split(":") for cell in line.split())}
            rows.append(SheetRow(number, next(iter(changes)), changes))
        return rows

    def limit_reached(self, rules: Rules, rounds_played: int) -> bool:
        return limit_reached(rules, [each.total for each in self.match] or [0], rounds_played)

    def leader(self, rules: Rules, present: Collection[int]) -> int | None:
        """None in a tie. With points, nobody wins by playing one good round and going home."""
        chips = bool(rules.chips)
        field = ranked([s for s in self.match if chips or s.player in present], chips)
        tied = len(field) > 1 and _merit(field[0], chips) == _merit(field[1], chips)
        return None if tied or not field else field[0].player

    def payments(self) -> list[Payment]:
        """The fewest that settle the chips which passed between people, the largest first."""
        people = [standing.player for standing in self.chips]
        found = fewest_payments([standing.balance for standing in self.chips])
        payments = (Payment(people[payer], people[payee], chips) for payer, payee, chips in found)
        return sorted(payments, key=lambda payment: -payment.amount)

    def highlights(self) -> list[Highlight]:
        """The evening's feats, among people."""
        found = []
        for feat, field, combine, least in (
            (Feat.MOST_WINS, "won", sum, 1),
            (Feat.BEST_ROUND, "best", max, 1),
            (Feat.LONGEST_STREAK, "longest_streak", max, 2),
            (Feat.MOST_CAUGHT, "caught", sum, 1),
        ):
            values: dict[int, int] = {}
            for each in (*self.chips, *self.points):
                if not is_machine(each.player):
                    values[each.player] = combine(
                        (values.get(each.player, 0), getattr(each, field))
                    )
            if (best := max(values.values(), default=0)) >= least:
                found.append(Highlight(feat, tuple(p for p in values if values[p] == best), best))
        return found


def ranked(standings: Sequence[Standing], chips: bool) -> list[Standing]:
    """The best first: most chips, or fewest points for each round played."""
    return sorted(standings, key=lambda standing: -_merit(standing, chips))


def _merit(standing: Standing, chips: bool) -> float:
    return standing.total if chips else -standing.per_round


def _added(standings: Standings, rules: Rules, result: Result) -> Standings:
    balances = dict.fromkeys(result.players, 0)
    for payer, payee, amount in _chips_passed(rules, result):
        if not is_machine(payer) and not is_machine(payee):
            balances[payer] -= amount
            balances[payee] += amount
    by_player = {standing.player: standing for standing in standings}
    for player, left, change in zip(result.players, result.counts, result.changes, strict=True):
        old = by_player.get(player, Standing(player))
        streak = 0 if left else old.streak + 1
        by_player[player] = Standing(
            player,
            total=old.total + change,
            rounds=old.rounds + 1,
            won=old.won + (not left),
            best=max(old.best, change) if rules.chips else 0,
            caught=old.caught + (left >= hand_size(len(result.players))),
            streak=streak,
            longest_streak=max(old.longest_streak, streak),
            balance=old.balance + balances[player],
        )
    return tuple(by_player.values())


def _chips_passed(rules: Rules, result: Result) -> Iterator[tuple[int, int, int]]:
    """Each payer, payee and amount."""
    changes = dict(zip(result.players, result.changes, strict=True)) if rules.chips else {}
    for payer, lost in changes.items():
        for payee, won in changes.items():
            if rules.chips == PAIRWISE and result.at_fault is None:
                amount = (won - lost) // len(changes)  # The difference between their costs.
            else:  # There is one winner, or one player at fault who pays all the winners.
                amount = min(won, -lost)
            if amount > 0:
                yield payer, payee, amount
