"""Matches in storage: one key each, written whole, by one tab at a time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple, Protocol
from zlib import crc32

from bigtwo.game.codec import FormatError
from bigtwo.storage.store import Callback, Store, Trouble

VERSION: Final = 2
SEAT_SLOTS: Final = "seat/"  # Begins the name of each seat at another device's table.
SAVES: Final = "match/"
ASIDE: Final = "damaged/"

# Takes the format's version and the text. Only a FormatError means that the save is damaged.
type Reader[Resumed] = Callable[[int, str], Resumed]


class UnreadableSaveError(Exception):
    """The save has been set aside."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


class World(Protocol):
    @property
    def store(self) -> Store: ...

    def now(self) -> int: ...


class Save(NamedTuple):
    version: int
    over: bool
    time: int
    text: str

    def to_line(self) -> str:
        content = f"{'over' if self.over else 'open'} {self.time} {self.text}"
        return f"{self.version} {checksum(content)} {content}"

    @staticmethod
    def from_line(line: str) -> Save:
        """Raises UnreadableSaveError."""
        version, _, rest = line.partition(" ")
        check, _, content = rest.partition(" ")
        if version.isdecimal() and len(version) < 5 and int(version) > VERSION:
            raise UnreadableSaveError(Trouble.NEWER)
        if version in ("1", "2") and check == checksum(content):
            with suppress(ValueError):
                state, time, text = content.split(" ", 2)
                return Save(int(version), state == "over", int(time), text)
        raise UnreadableSaveError(Trouble.DAMAGED)


class Slot:
    """The place of one match. Making a `Slot` takes that place over from any other tab."""

    def __init__(self, world: World, name: str) -> None:
        self.on_change: Callback = lambda: None  # Called when `trouble` may have changed.
        self.recovered = False  # Whether `read` brought back a save that had been set aside.
        self._world, self._store, self._name = world, world.store, name
        self._key = SAVES + name
        self._is_first = not self._store.was_owned(self._key)
        self._taken = False
        self._store.own(self._key, self._lose)
        self._stop_watching: Callback | None = self._store.watch(lambda: self.on_change())

    @property
    def trouble(self) -> Trouble | None:
        return Trouble.OTHER_TAB if self._taken else self._store.trouble

    def is_ours(self) -> bool:
        return not self._taken

    def read[Resumed](self, reader: Reader[Resumed]) -> Resumed | None:
        """What `reader` makes of the save. Raises UnreadableSaveError, having set it aside."""
        if self._is_first and not is_unfinished(self._store, self._name):
            for key in self._store.keys(f"{ASIDE}{self._name}/"):
                with suppress(UnreadableSaveError):
                    return self._recover(key, reader)
        line = self._store.get(self._key)
        if line is None:
            return None
        try:
            return read_line(line, reader)
        except UnreadableSaveError:
            set_aside(self._store, self._name, line)
            self._store.remove(self._key)
            raise

    def save(self, text: str, over: bool) -> None:
        if not self._taken:
            self._store.set(self._key, Save(VERSION, over, self._world.now(), text).to_line())

    def when_saved(self, callback: Callback) -> None:
        """Call back once the saves so far have ended, well or not, unless another tab took over."""
        self._store.when_written(lambda: None if self._taken else callback())

    def discard(self) -> None:
        if not self._taken:
            self._store.remove(self._key)
        self.release()

    def release(self) -> None:
        """Leave the match stored, and free for any tab to open."""
        if self._stop_watching:
            self._stop_watching()
            self._stop_watching = None
            if not self._taken:
                self._store.disown(self._key)

    def _lose(self) -> None:
        self._taken = True
        self.release()
        self.on_change()

    def _recover[Resumed](self, key: str, reader: Reader[Resumed]) -> Resumed:
        line, before = self._store.get(key) or "", self._store.get(self._key)
        resumed = read_line(line, reader)
        if self._store.get(self._key) == before:  # The reader may have saved already.
            self._store.set(self._key, line)
        self._store.remove(key)
        self.recovered = True
        return resumed


def read_line[Resumed](line: str, reader: Reader[Resumed]) -> Resumed:
    """Raises UnreadableSaveError."""
    save = Save.from_line(line)
    try:
        return reader(save.version, save.text)
    except FormatError as error:
        raise UnreadableSaveError(Trouble.DAMAGED) from error


def is_open(line: str | None) -> bool:
    return line is not None and line.split(" ", 3)[2:3] != ["over"]


def saved_at(line: str) -> int:
    with suppress(ValueError, IndexError):
        return int(line.split(" ", 4)[3])
    return 0


def is_unfinished(store: Store, name: str) -> bool:
    """Whether there is a match to go on with. A damaged one counts: opening it explains."""
    return is_open(copy_of(store, name))


async def is_open_elsewhere(store: Store, name: str) -> bool:
    """Whether another tab is playing this match. Asking leaves that tab alone."""
    return await store.is_owned_elsewhere(SAVES + name)


def discard(store: Store, name: str) -> None:
    replace(store, name, None)


def replace(store: Store, name: str, line: str | None) -> None:
    """Put another save in a match's place, and stop any tab that is still playing it."""
    store.own(SAVES + name, lambda: None)
    if line is None:
        store.remove(SAVES + name)
    else:
        store.set(SAVES + name, line)
    store.disown(SAVES + name)


def copy_of(store: Store, name: str) -> str | None:
    """A save as one line of text."""
    return store.get(SAVES + name)


def saved_names(store: Store, prefix: str) -> list[str]:
    """The slots under a prefix, the latest first."""
    keys = sorted(store.keys(SAVES + prefix), key=lambda key: -saved_at(store.get(key) or ""))
    return [key.removeprefix(SAVES) for key in keys]


def latest_seat(store: Store) -> str | None:
    """The unfinished match that this device last played at another's table."""
    unfinished = (name for name in saved_names(store, SEAT_SLOTS) if is_unfinished(store, name))
    return next((name.removeprefix(SEAT_SLOTS) for name in unfinished), None)


def set_aside(store: Store, name: str, line: str) -> None:
    store.set(aside_key(name, line), line)


def aside_key(name: str, line: str) -> str:
    return f"{ASIDE}{name}/{checksum(line)}"


def kept_aside(store: Store, name: str = "") -> list[str]:
    return [store.get(key) or "" for key in store.keys(ASIDE + name)]


def checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'surrogatepass')):08x}"
