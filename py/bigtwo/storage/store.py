"""Where things are stored. The page and the tests each provide it."""

from collections.abc import Mapping
from typing import Protocol


class Store(Protocol):
    """Small, immediate storage. Each method raises OSError if it is full or blocked."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...


class Archive(Protocol):
    """Large, lasting storage. Each method raises OSError if it is full or blocked."""

    async def read_archive(self, prefix: str) -> list[str]:
        """The values under a prefix, in key order."""

    async def write_archive(self, entries: Mapping[str, str]) -> None:
        """All of the entries or none."""
