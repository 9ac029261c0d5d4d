"""The fair deal: sealed secrets in, hands out. Every device computes the same."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import Final

from bigtwo.rules import CLASSIC, Rules, deal_hands
from bigtwo.rules.cards import NAMES, SEATS

SEED_BYTES: Final = 32
SECRET_LENGTH: Final = 64  # In hex digits, as is a seal.


def digest(*parts: str | int) -> str:
    """SHA-256 of the parts. Each has its length in front, so no two lists read alike."""
    encoded = (str(part).encode("utf-8", "surrogatepass") for part in parts)
    return sha256(b"".join(len(part).to_bytes(4) + part for part in encoded)).hexdigest()


def secret_of(seed: str, table: str, serial: int) -> str:
    """A device's secret for one deal. It follows from a saved seed, so no restart can change it."""
    return digest("secret", seed, table, serial)


def seal_of(secret: str, table: str, serial: int, seat: int) -> str:
    """The host's own secret counts as that of one more seat, after the last."""
    return digest("seal", table, serial, seat, secret)


def deal_code(secrets: Sequence[str]) -> str:
    return digest("deal", *secrets)


def hands_of(
    code: str, rules: Rules | str = CLASSIC, players: int = SEATS, last_winner: int | None = None
) -> tuple[int, ...]:
    """Fisher–Yates, on a stream of SHA-256 blocks.

    The rules and the last winner matter only with three players, for who gets the spare card.
    """
    stream = (byte for block in count() for byte in bytes.fromhex(digest("shuffle", code, block)))
    deck = list(range(len(NAMES)))
    for last in range(len(deck) - 1, 0, -1):
        chosen = _below(last + 1, stream)
        deck[last], deck[chosen] = deck[chosen], deck[last]
    return deal_hands(Rules.of(rules), deck, players, last_winner)


def machine_seed(code: str, turn: int) -> int:
    return int(digest("machine", code, turn)[:8], 16)


def _below(limit: int, stream: Iterator[int]) -> int:
    # Bytes past the last whole multiple would favour small numbers.
    return next(byte for byte in stream if byte < 256 - 256 % limit) % limit
