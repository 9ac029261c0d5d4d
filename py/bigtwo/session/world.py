"""What a match needs of the world. The page and the tests each provide it."""

from collections.abc import Callable
from typing import Protocol

from bigtwo.storage.store import Store

Cancel = Callable[[], None]


class World(Protocol):
    store: Store

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Cancel: ...

    def entropy(self, size: int) -> bytes: ...

    def now(self) -> int:
        """Seconds since 1970."""

    def prepare(self, level: str, done: Callable[[bool], None]) -> None:
        """Call back, at once or later, with whether machines of this level can play."""
