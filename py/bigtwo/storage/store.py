"""What a device stores: read from memory at once, and written to disk in the background."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from typing import Protocol

Callback = Callable[[], None]
Changes = Mapping[str, str | None]  # None removes the key.


class Trouble(StrEnum):
    DAMAGED = "damaged"  # The save could not be read, and is kept aside.
    NEWER = "newer"  # It was written by a later release, and is kept aside.
    FULL = "full"  # Play goes on, and lasts as long as the page.
    BLOCKED = "blocked"  # Likewise.
    OTHER_TAB = "other-tab"  # Another tab has taken the match, and this one has stopped.


class Disk(Protocol):
    """What all of a device's tabs share. The page and the tests each provide it."""

    def soon(self, callback: Callback) -> None:
        """Call back once the current event has been handled."""

    def write(self, changes: Changes, done: Callable[[Trouble | None], None]) -> None:
        """All of the changes or none. They reach the disk in the order of the calls."""

    def lock(self, key: str) -> None:
        """Take a key's lock from whichever tab has it, whose store then hears `lock_lost`."""

    def unlock(self, key: str) -> None: ...

    async def is_locked(self, key: str) -> bool: ...


class Store:
    """Small texts by key. No method waits or fails: see `when_written` and `trouble`."""

    def __init__(self, disk: Disk, values: Mapping[str, str]) -> None:
        self.trouble: Trouble | None = None  # Why the last write failed, if it did.
        self._disk = disk
        self._values = dict(values)
        self._changes = 0  # Counts every change, so that a write can say how far it reaches.
        self._begun = self._ended = 0
        self._unwritten: dict[str, int] = {}
        self._waiting: list[tuple[int, Callback]] = []
        self._watchers: list[Callback] = []
        self._owners: dict[str, Callback | None] = {}

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._values if key.startswith(prefix)]

    def set(self, key: str, value: str) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._write_soon(key)

    def remove(self, key: str) -> None:
        if self._values.pop(key, None) is not None:
            self._write_soon(key)

    def when_written(self, callback: Callback) -> None:
        """Call back, in order, once every change so far is on disk or has failed to get there."""
        self._waiting.append((self._changes, callback))
        if len(self._waiting) == 1:
            self._call_waiting()

    def retry(self) -> None:
        """Write again what failed. So does every later change."""
        if self.trouble and self._unwritten:
            self._write_soon(next(iter(self._unwritten)))

    def watch(self, callback: Callback) -> Callback:
        """Call back when `trouble` changes or another tab writes. Returns the way to stop."""
        self._watchers.append(callback)
        return partial(self._watchers.remove, callback)

    def own(self, key: str, lost: Callback) -> None:
        """Become a key's one writer. `lost` is called when another takes over, in any tab."""
        earlier, self._owners[key] = self._owners.get(key), lost
        if earlier:
            earlier()
        else:
            self._disk.lock(key)

    def disown(self, key: str) -> None:
        self._owners[key] = None
        self.when_written(lambda: None if self.owns(key) else self._disk.unlock(key))

    def owns(self, key: str) -> bool:
        return self._owners.get(key) is not None

    def was_owned(self, key: str) -> bool:
        """Whether this page has owned the key since it started."""
        return key in self._owners

    async def is_owned_elsewhere(self, key: str) -> bool:
        return await self._disk.is_locked(key) and not self.owns(key)

    def lock_lost(self, key: str) -> None:
        """For the disk to call."""
        lost, self._owners[key] = self._owners.get(key), None
        if lost:
            self._unwritten.pop(key, None)  # A retry would overwrite the new owner's moves.
            lost()

    def changed_elsewhere(self, changes: Changes) -> None:
        """For the disk to call. This tab's unwritten changes will land later, so they stand."""
        for key in changes.keys() - self._unwritten.keys():
            if (value := changes[key]) is None:
                self._values.pop(key, None)
            else:
                self._values[key] = value
        self._tell_watchers()

    def _write_soon(self, key: str) -> None:
        self._changes += 1
        self._unwritten[key] = self._changes
        if self._changes == self._begun + 1:
            self._disk.soon(self._write)

    def _write(self) -> None:
        self._begun = self._changes
        changes = {key: self._values.get(key) for key in self._unwritten}
        self._disk.write(changes, partial(self._written, self._begun))

    def _written(self, reach: int, trouble: Trouble | None) -> None:
        self._ended = max(self._ended, reach)
        if trouble is None:
            self._unwritten = {key: at for key, at in self._unwritten.items() if at > reach}
        before, self.trouble = self.trouble, trouble
        self._call_waiting()
        if trouble is not before:
            self._tell_watchers()

    def _call_waiting(self) -> None:
        while self._waiting and self._waiting[0][0] <= self._ended:
            self._waiting.pop(0)[1]()

    def _tell_watchers(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()


class Archive(Protocol):
    """Large storage, read when needed. Each method raises OSError if it is full or blocked."""

    async def read_archive(self, prefix: str) -> list[str]:
        """The values under a prefix, in key order."""

    async def write_archive(self, entries: Changes) -> None:
        """All of the entries or none."""
