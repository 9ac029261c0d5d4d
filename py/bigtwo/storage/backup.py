"""Everything that a player has stored, as one file of lines, and its way back in."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import Final

from bigtwo.ai import LEVELS
from bigtwo.game.codec import decode, encode
from bigtwo.rules import Rules
from bigtwo.rules.cards import SEATS
from bigtwo.storage.record import Match, PastRound, summarize

VERSION: Final = 1
MAX_BYTES: Final = 32_000_000
_HEADING: Final = "Big Two record, version "
_END: Final = "end "
_LATEST_TIME: Final = 1 << 36


class BackupProblem(StrEnum):
    WRONG = "wrong"
    CUT = "cut"
    NEWER = "newer"
    TOO_BIG = "too big"
    DAMAGED = "damaged"


class BadBackupError(ValueError):
    def __init__(self, problem: BackupProblem, line: int = 0) -> None:
        super().__init__(problem.value)
        self.problem, self.line = problem, line


class Backup:
    def __init__(self) -> None:
        self.matches: dict[str, Match] = {}
        self.rounds: dict[str, list[PastRound]] = defaultdict(list)
        self.texts: dict[str, list[str]] = {"settings": [], "solo": [], "unreadable": []}

    def lines(self) -> Iterator[str]:
        yield f"{_HEADING}{VERSION}"
        records = [(kind, text) for kind, texts in self.texts.items() for text in texts]
        yield from (f"{kind} {encode([text])}" for kind, text in records)
        for match in self.matches.values():
            yield f"match {encode(match)}"
            yield from (f"round {encode(past)}" for past in self.rounds[match.id])
        yield f"{_END}{len(records) + len(self.matches) + sum(map(len, self.rounds.values()))}"

    def read(self, file: bytes) -> Iterator[None]:
        """Fill this backup from a file, a line at each step. Raises BadBackupError."""
        for number, line in _body(file):
            try:
                self._take(*line.split(" ", 1))
            except (ValueError, TypeError, KeyError):
                raise BadBackupError(BackupProblem.DAMAGED, number) from None
            yield

    def _take(self, kind: str, value: str) -> None:
        if kind == "match":
            match = _checked(decode(Match, value))
            self.matches[match.id] = match
        elif kind == "round":
            past = decode(PastRound, value)
            _check_round(self.matches[past.match], past)
            self.rounds[past.match].append(past)
        else:
            self.texts[kind] += decode(tuple[str, ...], value)


def _body(file: bytes) -> list[tuple[int, str]]:
    if len(file) > MAX_BYTES:
        raise BadBackupError(BackupProblem.TOO_BIG)
    text = file.decode("utf-8-sig", "replace")
    heading = re.match(rf"\s*{_HEADING}([0-9]{{1,4}})\b", text)
    if not heading:
        raise BadBackupError(BackupProblem.WRONG)
    if int(heading[1]) > VERSION:
        raise BadBackupError(BackupProblem.NEWER)
    numbered = enumerate(map(str.strip, text.splitlines()), 1)
    lines = [(number, line) for number, line in numbered if line]
    if lines[-1][1] != f"{_END}{len(lines) - 2}":
        raise BadBackupError(BackupProblem.CUT)
    return lines[1:-1]


def _checked(match: Match) -> Match:
    Rules.from_code(match.rules)
    sound = (
        re.fullmatch("[0-9a-f]{16}", match.id)
        and abs(match.started) < _LATEST_TIME
        and match.level in LEVELS
        and match.seat in range(SEATS)
        and len(match.names) == SEATS
    )
    if not sound:
        raise ValueError(match.id)
    return match


def _check_round(match: Match, past: PastRound) -> None:
    """Enough to list it; its turns are checked when it is opened."""
    summarize(match, [past])
    if past.number < 1 or past.leader not in (None, *range(SEATS)):
        raise ValueError(past.key)
    if not 0 <= (past.quality or 0) <= 100:
        raise ValueError(past.key)
