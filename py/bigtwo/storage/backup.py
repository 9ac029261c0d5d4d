"""Everything that a player has stored, as a file of lines, and its way back in."""

import json
import re
from collections import defaultdict
from collections.abc import Generator, Iterator
from enum import StrEnum
from typing import Any, Final

from bigtwo.ai import LEVELS
from bigtwo.game.codec import decode, encode
from bigtwo.storage.collections import COLLECTIONS
from bigtwo.storage.record import Match, PastRound, from_version_1, rules_of, summarize

VERSION: Final = 2
MAX_BYTES: Final = 32_000_000
PART_BYTES: Final = 24_000_000  # Leaves room for what a mail program adds.
HEADING: Final = "Big Two record, version "
_END: Final = "end "
_LATEST_TIME: Final = 1 << 36
_COLLECTIONS: Final = {collection.name: collection for collection in COLLECTIONS}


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
        self.texts: dict[str, list[str]] = {"settings": [], "solo": [], "unreadable": []}
        self.items: dict[str, list[Any]] = defaultdict(list)  # By the name of their collection.
        self.matches: dict[str, Match] = {}
        self.rounds: dict[str, list[PastRound]] = defaultdict(list)
        self.unknown = 0  # Items in the file that this release cannot use.

    def lines(self) -> Iterator[str]:
        """Past PART_BYTES the file ends, and another that is whole in itself begins."""
        size = count = 0
        yield f"{HEADING}{VERSION}"
        for kind, value in self._entries():
            lines = [_line(kind, value)]
            if count and size + len(lines[0]) > PART_BYTES:
                yield from (f"{_END}{count}", f"{HEADING}{VERSION}")
                size = count = 0
                if kind == "round":
                    lines.insert(0, _line("match", self.matches[value.match]))
            size, count = size + sum(len(line) + 1 for line in lines), count + len(lines)
            yield from lines
        yield f"{_END}{count}"

    def read(self, file: bytes) -> Iterator[None]:
        """Fill this backup from a file, a line at each step. Raises BadBackupError."""
        for version, number, kind, value in (yield from _entries_in(file)):
            try:
                self._take(version, kind, value)
            except ValueError, LookupError:
                raise BadBackupError(BackupProblem.DAMAGED, number) from None
            yield

    def _entries(self) -> Iterator[tuple[str, Any]]:
        yield from ((kind, [text]) for kind, texts in self.texts.items() for text in texts)
        yield from ((kind, item) for kind, items in self.items.items() for item in items)
        for match in self.matches.values():
            yield "match", match
            yield from (("round", past) for past in self.rounds[match.id])

    def _take(self, version: int, kind: str, value: str) -> None:
        if kind == "match":
            match = _checked_match(decode(Match, value))
            self.matches[match.id] = match
        elif kind == "round":
            past = decode(PastRound, value)
            match = self.matches[past.match]
            past = from_version_1(match, past) if version == 1 else past
            self.rounds[past.match].append(_checked_round(match, past))
        elif kind in self.texts:
            self.texts[kind] += decode(tuple[str, ...], value)
        else:
            try:
                item = decode(_COLLECTIONS[kind].shape, value)
                _COLLECTIONS[kind].check(item)
                self.items[kind].append(item)
            except ValueError, LookupError:
                self.unknown += 1


def _line(kind: str, value: object) -> str:
    """With no spaces or quoting marks inside, a line survives being wrapped and quoted in mail."""
    return f"{kind} " + encode(value).replace(" ", r"\u0020").replace(">", r"\u003e")


def _entries_in(file: bytes) -> Generator[None, None, list[tuple[int, int, str, str]]]:
    """The version, line number, kind and JSON of each entry. Text around a record is ignored."""
    if len(file) > MAX_BYTES:
        raise BadBackupError(BackupProblem.TOO_BIG)
    text = file.decode(json.detect_encoding(file), "replace")
    text = text.replace("“", '"').replace("”", '"').replace("\xa0", " ")
    entries: list[tuple[int, int, str, str]] = []
    part: list[tuple[int, str, list[str]]] = []
    version = parts = 0
    for number, quoted in enumerate(text.splitlines(), 1):
        if number % 20 == 0:
            yield
        line = quoted.lstrip("> \t").rstrip()
        if heading := re.match(rf"{HEADING}([0-9]{{1,4}})\b", line):
            if version:
                raise BadBackupError(BackupProblem.CUT)
            version, part = int(heading[1]), []
            if version > VERSION:
                raise BadBackupError(BackupProblem.NEWER)
        elif not version or not line:
            continue
        elif line == f"{_END}{len(part)}":
            entries += ((version, at, kind, _joined(version, kind, it)) for at, kind, it in part)
            version, parts = 0, parts + 1
        elif part and not _begins_entry(line, after=part[-1][2][-1]):
            part[-1][2].append(line)
        else:
            kind, _, value = line.partition(" ")
            part.append((number, kind, [value]))
    if version or not parts:
        raise BadBackupError(BackupProblem.CUT if version else BackupProblem.WRONG)
    return entries


def _begins_entry(line: str, after: str) -> bool:
    """False for the rest of a line that a mail program has wrapped."""
    kind_alone = re.fullmatch("[a-z_-]+", line) and after.endswith(("]", "}"))
    return bool(kind_alone or re.match(r"[a-z_-]+ [\[{]", line))


def _joined(version: int, kind: str, pieces: list[str]) -> str:
    """A save of version 1 has spaces that matter, and that is where a mail program wraps it."""
    return (" " if (version, kind) == (1, "solo") else "").join(pieces)


def _checked_match(match: Match) -> Match:
    rules_of(match.rules)
    sound = (
        re.fullmatch("[0-9a-f]{16}(-[0-9a-f]{6})?", match.id)
        and match.level in LEVELS
        and match.seat in range(len(match.names))
    )
    if not sound:
        raise ValueError(match.id)
    return match._replace(started=_possible_time(match.started))


def _checked_round(match: Match, past: PastRound) -> PastRound:
    """Enough to list it; its turns are checked when it is opened."""
    seats = range(len(past.left))
    sound = (
        past.number >= 1
        and past.seat in seats
        and past.leader in (None, *seats)
        and len(past.scores) == len(seats)
        and len(past.names) in (0, len(seats))
        and 0 <= (past.quality or 0) <= 100
    )
    if not sound:
        raise ValueError(past.key)
    summarize(match, [past])
    return past._replace(time=_possible_time(past.time))


def _possible_time(seconds: int) -> int:
    """A host's clock may have said anything."""
    return max(0, min(seconds, _LATEST_TIME))
