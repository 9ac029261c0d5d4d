"""The machines' only source of chance: a hash of the seed and the position."""

from typing import Final
from zlib import crc32

from bigtwo.rules import View

WHIMS: Final = 1 << 16


def whim(view: View, seed: int, about: str = "") -> int:
    """A number below WHIMS, the same on every device, and unrelated for each `about`."""
    digest = crc32(f"{seed} {view.hand} {len(view.position.history)} {about}".encode())
    return digest * 0x9E3779B1 // WHIMS % WHIMS  # A CRC alone is linear, so like texts correlate.
