"""Matches in storage: one key each, written whole, by one tab at a time."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Final, Protocol, TypeVar
from zlib import crc32

from bigtwo.storage.store import Store

VERSION: Final = 1
SEAT_SLOTS: Final = "seat/"  # Begins the name of each seat at another device's table.
_SAVE: Final = "match/"
_OWNER: Final = "owner/"
_ASIDE: Final = "damaged/"

Resumed = TypeVar("Resumed")


class Trouble(StrEnum):
    DAMAGED = "damaged"  # The save could not be read, and is kept aside.
    NEWER = "newer"  # It was written by a later release, and is kept aside.
    FULL = "full"  # Play goes on, unsaved.
    BLOCKED = "blocked"  # Likewise.
    OTHER_TAB = "other-tab"  # Another tab has taken the match, and this one has stopped.


class UnreadableSaveError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


class World(Protocol):
    store: Store

    def entropy(self, size: int) -> bytes: ...

    def now(self) -> int: ...


class Slot:
    """The place of one match. Making a `Slot` takes that place over from any other tab."""

    def __init__(self, world: World, name: str) -> None:
        self.trouble: Trouble | None = None
        self._world, self._store, self._name = world, world.store, name
        with suppress(OSError):
            self._store.set(_OWNER + name, world.entropy(8).hex())
        # If the write failed, any later change of owner still shows.
        self._owner = _read(self._store, _OWNER + name)

    def load(self, resume: Callable[[str], Resumed]) -> Resumed | None:
        """What `resume` makes of the save. Raises UnreadableSaveError, having set it aside."""
        text = _read(self._store, _SAVE + self._name)
        if text is None:
            return None
        version, _, rest = text.partition(" ")
        check, _, content = rest.partition(" ")
        if version == str(VERSION) and check == _checksum(content):
            with suppress(ValueError):
                return resume(content.split(" ", 2)[-1])
        newer = version.isdecimal() and len(version) < 5 and int(version) > VERSION
        raise self._set_aside(Trouble.NEWER if newer else Trouble.DAMAGED)

    def _set_aside(self, trouble: Trouble) -> UnreadableSaveError:
        key = _SAVE + self._name
        text = _read(self._store, key) or ""
        with suppress(OSError):
            self._store.remove(key)  # First, to make room.
            self._store.set(_ASIDE + _checksum(text), text)
        return UnreadableSaveError(trouble)

    def discard(self) -> None:
        if self.is_ours():
            with suppress(OSError):
                self._store.remove(_SAVE + self._name)
                self._store.remove(_OWNER + self._name)

    def is_ours(self) -> bool:
        if _read(self._store, _OWNER + self._name) not in (self._owner, None):
            self.trouble = Trouble.OTHER_TAB
        return self.trouble is not Trouble.OTHER_TAB

    def save(self, text: str, over: bool) -> None:
        if not self.is_ours():
            return
        content = f"{'over' if over else 'open'} {self._world.now()} {text}"
        try:
            self._store.set(_SAVE + self._name, f"{VERSION} {_checksum(content)} {content}")
            self.trouble = None
        except OSError:
            self.trouble = Trouble.FULL if _can_read(self._store) else Trouble.BLOCKED


def is_unfinished(store: Store, name: str) -> bool:
    """Whether there is a match to go on with. A damaged one counts: opening it explains."""
    text = _read(store, _SAVE + name)
    return text is not None and text.split(" ", 3)[2:3] != ["over"]


def discard(store: Store, name: str) -> None:
    with suppress(OSError):
        store.remove(_SAVE + name)
        store.set(_OWNER + name, "-")  # Stops a tab that is still playing it.


def copy_of(store: Store, name: str) -> str | None:
    """A save as one line of text, for a backup."""
    return _read(store, _SAVE + name)


def restore(store: Store, name: str, copy: str) -> bool:
    """Put a copy back, unless an unfinished match is there. Raises OSError."""
    if is_unfinished(store, name):
        return False
    discard(store, name)
    store.set(_SAVE + name, copy)
    return True


def saved_names(store: Store, prefix: str) -> list[str]:
    """The slots under a prefix, the latest first."""

    def saved_at(key: str) -> list[str]:
        return [field.zfill(12) for field in (_read(store, key) or "").split(" ", 4)[3:4]]

    with suppress(OSError):
        keys = sorted(store.keys(_SAVE + prefix), key=saved_at, reverse=True)
        return [key.removeprefix(_SAVE) for key in keys]
    return []


def latest_seat(store: Store) -> str | None:
    """The unfinished match that this device last played at another's table."""
    unfinished = (name for name in saved_names(store, SEAT_SLOTS) if is_unfinished(store, name))
    return next((name.removeprefix(SEAT_SLOTS) for name in unfinished), None)


def kept_aside(store: Store) -> list[str]:
    with suppress(OSError):
        return [store.get(key) or "" for key in store.keys(_ASIDE)]
    return []


def _checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def _read(store: Store, key: str) -> str | None:
    with suppress(OSError):
        return store.get(key)
    return None


def _can_read(store: Store) -> bool:
    with suppress(OSError):
        store.get(_SAVE)
        return True
    return False
