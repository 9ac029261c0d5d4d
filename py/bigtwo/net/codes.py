"""Invitations and replies as text that survives chat apps, e-mail and QR codes.

A code is base 32, which has no case and no punctuation for an app to take as formatting. It
starts with its own length, so whatever follows it is ignored, and ends in a checksum.
"""

import re
from base64 import b32decode, b32encode
from collections.abc import Callable
from enum import StrEnum
from typing import Final, NamedTuple, TypeVar
from zlib import crc32

from bigtwo.ai import LEVELS
from bigtwo.game.entries import Terms
from bigtwo.game.match_view import Mode
from bigtwo.game.pasted import squeezed
from bigtwo.net.sdp import Description, Reader
from bigtwo.rules import Rules
from bigtwo.rules.cards import SEATS

VERSION: Final = 1
MAX_TEXT: Final = 10_000
_INVITATION: Final = "join"
_REPLY: Final = "REPLY"

Decoded = TypeVar("Decoded")


class JoinProblem(StrEnum):
    """Why a device could not sit down, or has lost its seat."""

    NO_CODE = "no-code"
    TOO_LONG = "too-long"
    CUT = "cut"
    NEWER = "newer"
    IS_INVITATION = "is-invitation"
    IS_REPLY = "is-reply"
    OLD_REPLY = "old-reply"
    SECOND_REPLY = "second-reply"
    NO_ROUTE = "no-route"
    USED = "used"
    STALE = "stale"
    OTHER_VERSION = "other-version"
    DISMISSED = "dismissed"
    ENDED = "ended"


class CodeError(ValueError):
    def __init__(self, problem: JoinProblem) -> None:
        super().__init__(problem.value)
        self.problem = problem


class Invitation(NamedTuple):
    table: str
    seat: int
    secret: str
    mode: Mode
    terms: Terms
    offer: Description | None = None  # With one, no relay is used.
    stun: bool = True

    def fragment(self) -> str:
        flags = (
            self.seat
            | LEVELS.index(self.terms.level) << 2
            | self.terms.hints << 5
            | (self.mode is Mode.TABLE) << 6
            | self.stun << 7
        )
        # The code of the rules is digits and dashes, so it packs two characters to the byte.
        digits = self.terms.rules.replace("-", "a")
        rules = bytes.fromhex(digits + "f" * (len(digits) % 2))
        head = bytes([flags]) + bytes.fromhex(self.table + self.secret) + bytes([len(rules)])
        return _write(_INVITATION, head + rules + (self.offer.pack() if self.offer else b""))

    @staticmethod
    def parse(text: str) -> "Invitation":
        """Find the invitation in a link or a whole message. Raises CodeError."""
        return _read(text, _INVITATION, _invitation, _REPLY, JoinProblem.IS_REPLY)


class Reply(NamedTuple):
    door: str  # Which invitation it answers.
    answer: Description

    def code(self) -> str:
        return _write(_REPLY, bytes.fromhex(self.door) + self.answer.pack())

    @staticmethod
    def parse(text: str) -> "Reply":
        """Raises CodeError."""
        return _read(text, _REPLY, _reply, _INVITATION, JoinProblem.IS_INVITATION)


def _invitation(reader: Reader) -> Invitation:
    flags, table, secret = reader.number(1), reader.take(8).hex(), reader.take(16).hex()
    rules = Rules.from_code(reader.counted().hex().rstrip("f").replace("a", "-"))
    level = flags >> 2 & 7
    if level >= len(LEVELS):
        raise ValueError("no such level")
    return Invitation(
        table,
        flags % SEATS,
        secret,
        Mode.TABLE if flags >> 6 & 1 else Mode.FRIEND,
        Terms(rules.to_code(), LEVELS[level], bool(flags >> 5 & 1)),
        Description.unpack(reader.rest) if reader.rest else None,
        bool(flags >> 7),
    )


def _reply(reader: Reader) -> Reply:
    return Reply(reader.take(4).hex(), Description.unpack(reader.rest))


def _write(marker: str, data: bytes) -> str:
    counted = len(data).to_bytes(2) + data
    return f"{marker}-{VERSION}-{b32encode(counted + _checksum(counted)).decode().rstrip('=')}"


def _read(
    text: str, marker: str, decode: Callable[[Reader], Decoded], other: str, if_other: JoinProblem
) -> Decoded:
    if len(text) > MAX_TEXT:
        raise CodeError(JoinProblem.TOO_LONG)
    plain = squeezed(text).upper()
    found = re.findall(rf"(?={marker}-(\d{{1,3}})-([A-Z2-7-]*))", plain, re.IGNORECASE)
    for version, code in found[:8]:
        if int(version) == VERSION:
            try:
                return decode(_checked(code.replace("-", "")))
            except ValueError:
                continue
    if any(int(version) > VERSION for version, _ in found):
        raise CodeError(JoinProblem.NEWER)
    if found or re.search(rf"(^|#){marker}(-\d*)?$", plain, re.IGNORECASE):
        raise CodeError(JoinProblem.CUT)
    mistaken = re.search(rf"{other}-\d+-", plain, re.IGNORECASE)
    raise CodeError(if_other if mistaken else JoinProblem.NO_CODE)


def _checked(code: str) -> Reader:
    reader = Reader(b32decode(code + "A" * (-len(code) % 8)))
    size = reader.take(2)
    data = reader.take(int.from_bytes(size))
    if reader.take(3) != _checksum(size + data):
        raise ValueError("the checksum differs")
    return Reader(data)


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)[:3]
