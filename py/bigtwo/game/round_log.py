"""One chapter of the log, checked entry by entry. Host and clients keep the same one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from bigtwo.ai import LEVELS
from bigtwo.game.codec import encode
from bigtwo.game.deal import HOST, digest
from bigtwo.game.entries import (
    Dealt,
    Entry,
    Machines,
    Move,
    Opening,
    Revealed,
    Sealed,
    Seated,
    Terms,
    clean_name,
)
from bigtwo.rules import Position, Rules, match_winner, settle
from bigtwo.rules.cards import DECK, HAND_SIZE, SEATS

FALLBACK: Final = {"expert": "hard"}
MAX_CHAPTER: Final = 60_000  # Characters after the opening; a long round takes a tenth.
_LAST_DATE: Final = 1 << 35
_HEX: Final = "0123456789abcdef"

Counts = tuple[int, ...]


class RoundLog:
    """Raises ValueError for an entry that may not come next, and is then unchanged."""

    machines: Machines  # Those that play now.

    def __init__(self, opening: Opening) -> None:
        _require(len(opening.occupants) == len(opening.scores) == SEATS, "a table has four seats")
        _require(opening.chapter >= 0 and 0 <= opening.started < _LAST_DATE, "no such chapter")
        _require(len(opening.table) == 16 and not opening.table.strip(_HEX), "no such table")
        self.opening = opening
        self._agree(opening.terms, opening.version)
        self.results = _rounds(opening.results)
        self.scores = opening.scores
        self.occupants = [each._replace(name=clean_name(each.name)) for each in opening.occupants]
        self.entries: list[Entry] = [opening]
        self.digests = [digest(encode(opening))]
        self.seals: list[str] = []
        self.left_out = 0  # A bit for each seat that was given up between sealing and dealing.
        self.position: Position | None = None
        self.movers: list[Machines | None] = []  # Who made each move; None for a person.
        self.secrets: tuple[str, ...] = ()
        self._size = 0

    @staticmethod
    def of(entries: Sequence[Entry]) -> "RoundLog":
        if not entries or not isinstance(entries[0], Opening):
            raise ValueError("a chapter starts with its opening")
        ledger = RoundLog(entries[0])
        for entry in entries[1:]:
            ledger.append(entry)
        return ledger

    @property
    def chapter(self) -> int:
        return self.opening.chapter

    @property
    def number(self) -> int:
        """The round; 0 in the lobby."""
        return len(self.results) + 1 if self.chapter else 0

    @property
    def to_move(self) -> int | None:
        position = self.position
        return position.turn if position and position.winner is None else None

    @property
    def finished(self) -> bool:
        """Whether the next chapter may open."""
        return not self.chapter or bool(self.secrets)

    @property
    def match_over(self) -> bool:
        if not self.secrets:
            return False
        return match_winner(self.rules, self._totals(), self.number) is not None

    @property
    def last_winner(self) -> int | None:
        return self.results[-1].index(0) if self.results else None

    def machine_moves(self, seat: int | None) -> int:
        turns = zip(self.position.history if self.position else (), self.movers, strict=True)
        return sum(mover == seat for (mover, _), machines in turns if machines)

    def carried_over(self) -> tuple[str, Counts]:
        """The results and scores that the next chapter opens with. A rematch starts afresh."""
        if self.position is None or self.match_over:
            return "", (0,) * SEATS
        result = "".join(f"{left:x}" for left in self.position.counts)
        return self.opening.results + result, self._totals()

    def append(self, entry: Entry) -> None:
        text = encode(entry)
        _require(self._size + len(text) <= MAX_CHAPTER, "the round has too many entries")
        match entry:
            case Move():
                self._move(entry.cards)
            case Terms():
                _require(not self.chapter, "the terms are fixed once play starts")
                self._agree(entry, self.machines.version)
            case Seated():
                self._seat(entry)
            case Machines():
                level = self.machines.level
                _require(entry.level in (level, FALLBACK.get(level)), "the level is fixed")
                self.machines = entry
            case Sealed():
                due = [not occupant.machine for occupant in self.occupants] + [True]
                _require(self.chapter > 0 and not self.seals, "there is nothing to seal")
                _require([bool(seal) for seal in entry.seals] == due, "each device has one seal")
                self.seals = list(entry.seals)
            case Dealt():
                _require(bool(self.seals) and not self.position, "a deal follows its seals")
                _require(entry.leader in range(SEATS), "no such seat")
                free_lead = self.rules.winner_leads and self.last_winner is not None
                self.position = Position.opening(self.rules, entry.leader, free_lead)
            case Revealed():
                over = self.position is not None and self.to_move is None
                _require(over and not self.secrets, "secrets follow the round's end")
                _require(len(entry.secrets) == HOST + 1, "each place has one secret")
                self.secrets = entry.secrets
            case Opening():
                raise ValueError("a chapter has one opening")
        self.entries.append(entry)
        self.digests.append(digest(self.digests[-1], text))
        self._size += len(text)

    def _totals(self) -> Counts:
        changes = settle(self.rules, self.position.counts) if self.position else (0,) * SEATS
        return tuple(score + change for score, change in zip(self.scores, changes, strict=True))

    def _agree(self, terms: Terms, version: str) -> None:
        _require(terms.level in LEVELS, "no such level")
        self.rules = Rules.from_code(terms.rules)
        self.terms = terms
        self.machines = Machines(terms.level, version)

    def _seat(self, entry: Seated) -> None:
        _require(entry.seat in range(SEATS), "no such seat")
        self.occupants[entry.seat] = entry.occupant._replace(name=clean_name(entry.occupant.name))
        if self.seals and self.seals[entry.seat] and not self.position:
            self.seals[entry.seat] = ""
            self.left_out |= 1 << entry.seat

    def _move(self, cards: int) -> None:
        position = self.position
        play = position.ranking.play(cards) if position and 0 <= cards <= DECK else None
        if position is None or play is None:
            raise ValueError("those cards are not a play")
        if refusal := position.refusal(play):
            raise ValueError(refusal.value)
        self.movers.append(self.machines if self.occupants[position.turn].machine else None)
        self.position = position.after(play)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


@lru_cache(maxsize=2)
def _rounds(results: str) -> tuple[Counts, ...]:
    counts = bytes.fromhex("".join("0" + digit for digit in results))
    _require(max(counts, default=0) <= HAND_SIZE, "a hand has thirteen cards")
    rounds = tuple(zip(*[iter(counts)] * SEATS, strict=True))
    _require(all(each.count(0) == 1 for each in rounds), "a round has one winner")
    return rounds
