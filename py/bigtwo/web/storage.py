"""Storage in the browser: IndexedDB, through static/js/boot/storage.js and lib/archive.js."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

import js
from pyodide.ffi import JsException, create_proxy

from bigtwo.storage.migration import OLD_KEYS, OWNERS, migrate
from bigtwo.storage.saves import SAVES
from bigtwo.storage.store import Callback, Changes, Store, Trouble
from bigtwo.web.bridge import spawn
from bigtwo.web.load import import_js

RETRY_SECONDS: Final = 5
_OLD_PREFIX: Final = "bigtwo."
_STOPPED: Final = "-"


class _IndexedDisk:
    def __init__(self) -> None:
        self._script = script = js.bigtwoSite.storage
        self._retry: asyncio.TimerHandle | None = None
        self.store = store = Store(self, json.loads(script.takeValues()))
        store.trouble = None if script.wasRead else Trouble.BLOCKED
        script.onChange = create_proxy(lambda text: store.changed_elsewhere(json.loads(text)))
        script.onLockLost = create_proxy(store.lock_lost)

    def soon(self, callback: Callback) -> None:
        asyncio.get_event_loop().call_soon(callback)

    def write(self, changes: Changes, done: Callable[[Trouble | None], None]) -> None:
        writing = self._script.write(json.dumps(changes))

        async def finish() -> None:
            failure = await writing
            if self._retry:
                self._retry.cancel()
            if failure:
                self._retry = asyncio.get_event_loop().call_later(RETRY_SECONDS, self.store.retry)
            done(Trouble(failure) if failure else None)

        spawn(finish(), eager_start=True)

    def lock(self, key: str) -> None:
        self._script.lock(key)
        if _old_owner(key) in _old_entries():
            with suppress(JsException):
                js.localStorage.setItem(_OLD_PREFIX + _old_owner(key), _STOPPED)

    def unlock(self, key: str) -> None:
        self._script.unlock(key)

    async def is_locked(self, key: str) -> bool:
        if await self._script.isLocked(key):
            return True
        has_old_owner = _old_entries().get(_old_owner(key), _STOPPED) != _STOPPED
        return has_old_owner and bool(await self._script.isOtherReleaseOpen())


def open_store() -> Store:
    store = _IndexedDisk().store
    if _migrate(store):
        js.addEventListener("storage", create_proxy(lambda _: _migrate(store)))
    return store


def _migrate(store: Store) -> bool:
    """Whether release 1.1 has left anything."""

    async def remove_originals() -> None:
        # A tab of that release would take a missing save for a reason to deal anew.
        if not store.trouble and not await js.bigtwoSite.storage.isOtherReleaseOpen():
            for key, _ in old.items() & _old_entries().items():
                js.localStorage.removeItem(_OLD_PREFIX + key)
            for key in _old_entries():
                if key.startswith(OWNERS):
                    js.localStorage.removeItem(_OLD_PREFIX + key)

    if old := _old_entries():
        migrate(store, old)
        store.when_written(lambda: spawn(remove_originals()))
    return bool(old)


def _old_entries() -> dict[str, str]:
    prefixes = tuple(_OLD_PREFIX + key for key in OLD_KEYS)
    with suppress(JsException):
        keys = (key for key in js.Object.keys(js.localStorage).to_py() if key.startswith(prefixes))
        return {key.removeprefix(_OLD_PREFIX): js.localStorage.getItem(key) for key in keys}
    return {}


def _old_owner(key: str) -> str:
    return OWNERS + key.removeprefix(SAVES)


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise OSError(error.name) from error


async def read_archive(prefix: str) -> list[str]:
    archive = await import_js("archive")
    with _storing():
        lines: str = await archive.read(prefix)
    return lines.split("\n") if lines else []


async def write_archive(entries: Changes) -> None:
    archive = await import_js("archive")
    with _storing():
        await archive.write(json.dumps(entries))
