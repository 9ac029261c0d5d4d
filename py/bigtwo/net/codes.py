"""Bytes as text that survives chat apps, e-mail and QR codes: `MARKER-VERSION-CODE`.

A code is base 32, which has no case and no punctuation for an app to take as formatting. It
starts with its own length, so whatever follows it is ignored, and ends in a checksum.
"""

import re
from base64 import b32decode, b32encode
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Final
from zlib import crc32

from bigtwo.game.pasted import squeezed
from bigtwo.net.problems import CodeError, JoinProblem

VERSION: Final = 2
MAX_TEXT: Final = 10_000


class Marker(StrEnum):
    INVITATION = "join"
    REPLY = "REPLY"


_IF_MISTAKEN: Final = {
    Marker.INVITATION: JoinProblem.IS_INVITATION,
    Marker.REPLY: JoinProblem.IS_REPLY,
}


class Reader:
    """Takes fields off the front of some bytes. Raises ValueError if they run out."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, size: int) -> bytes:
        if len(self.rest) < size:
            raise ValueError("the data ends too soon")
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size))

    def counted(self) -> bytes:
        return self.take(self.number(1))


def counted(data: bytes) -> bytes:
    return bytes([len(data)]) + data


def write_code(marker: Marker, data: bytes) -> str:
    sized = len(data).to_bytes(2) + data
    return f"{marker}-{VERSION}-{b32encode(sized + _checksum(sized)).decode().rstrip('=')}"


def read_code[Decoded](
    text: str, marker: Marker, decoders: Mapping[int, Callable[[Reader], Decoded]]
) -> Decoded:
    """Find the code in a link or a whole message, and decode it by version. Raises CodeError."""
    if len(text) > MAX_TEXT:
        raise CodeError(JoinProblem.TOO_LONG)
    plain = squeezed(text).upper()
    found = re.findall(rf"(?={marker}-(\d{{1,3}})-([A-Z2-7-]*))", plain, re.IGNORECASE)
    for version, code in found[:8]:
        if decode := decoders.get(int(version)):
            try:
                return decode(_checked(code.replace("-", "")))
            except ValueError:
                continue
    if any(int(version) > VERSION for version, _ in found):
        raise CodeError(JoinProblem.NEWER)
    if found or re.search(rf"(^|#){marker}(-\d*)?$", plain, re.IGNORECASE):
        raise CodeError(JoinProblem.CUT)
    others = (each for each in Marker if re.search(rf"{each}-\d+-", plain, re.IGNORECASE))
    raise CodeError(next((_IF_MISTAKEN[each] for each in others), JoinProblem.NO_CODE))


def _checked(code: str) -> Reader:
    reader = Reader(b32decode(code + "A" * (-len(code) % 8)))
    size = reader.take(2)
    data = reader.take(int.from_bytes(size))
    if reader.take(3) != _checksum(size + data):
        raise ValueError("the checksum differs")
    return Reader(data)


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)[:3]
