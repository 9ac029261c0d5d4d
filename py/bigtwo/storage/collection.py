"""A kind of thing that the player gathers, such as puzzles: stored, exported and merged by key."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bigtwo.game.codec import FormatError, decode, encode
from bigtwo.storage.store import Store


@dataclass(frozen=True)
class Collection[Item]:
    """`merge(here, imported)` decides between two items of one key. Merging again must change
    nothing, so it picks (the first, the latest, the greater) and never adds up.

    `check` raises ValueError for an imported item that a screen could not show.
    """

    name: str
    shape: type[Item]
    key: Callable[[Item], str]
    merge: Callable[[Item, Item], Item] = lambda here, imported: here
    check: Callable[[Item], object] = lambda item: None
    _decoded: dict[str, tuple[str, Item]] = field(default_factory=dict, compare=False)

    def get(self, store: Store, key: str) -> Item | None:
        text = store.get(f"{self.name}/{key}")
        if text is None:
            return None
        with suppress(FormatError):  # One damaged item must not hide the rest.
            if key not in self._decoded or self._decoded[key][0] != text:
                self._decoded[key] = text, decode(self.shape, text)
            return self._decoded[key][1]
        return None

    def all(self, store: Store) -> list[Item]:
        """In the order of their keys."""
        keys = sorted(key.partition("/")[2] for key in store.keys(f"{self.name}/"))
        return [item for key in keys if (item := self.get(store, key)) is not None]

    def put(self, store: Store, item: Item) -> None:
        store.set(self.place_of(item), encode(item))

    def place_of(self, item: Item) -> str:
        return f"{self.name}/{self.key(item)}"

    def remove(self, store: Store, key: str) -> None:
        store.remove(f"{self.name}/{key}")

    def merge_in(self, store: Store, imported: Item) -> bool:
        """Whether that changed anything."""
        here = self.get(store, self.key(imported))
        merged = imported if here is None else self.merge(here, imported)
        self.put(store, merged)
        return merged != here
