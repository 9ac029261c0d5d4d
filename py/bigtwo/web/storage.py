"""localStorage for what is needed at once, and IndexedDB for what grows."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import js
from pyodide.ffi import JsException

from bigtwo.storage.store import Callback, Changes, Store, Trouble
from bigtwo.web.load import import_js

PREFIX = "bigtwo."  # Other sites may share the origin, as on GitHub Pages.


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise OSError(error.name) from error


class _LocalDisk:
    def soon(self, callback: Callback) -> None:
        callback()

    def write(self, changes: Changes, done: Callable[[Trouble | None], None]) -> None:
        try:
            for key, value in changes.items():
                if value is None:
                    js.localStorage.removeItem(PREFIX + key)
                else:
                    js.localStorage.setItem(PREFIX + key, value)
        except JsException:
            done(Trouble.BLOCKED)
        else:
            done(None)

    def lock(self, key: str) -> None: ...

    def unlock(self, key: str) -> None: ...

    async def is_locked(self, key: str) -> bool:
        return False


def open_store() -> Store:
    values = {}
    with suppress(JsException):
        values = json.loads(js.JSON.stringify(js.localStorage))
    return Store(_LocalDisk(), {key.removeprefix(PREFIX): value for key, value in values.items()})


LocalStore = open_store


async def read_archive(prefix: str) -> list[str]:
    archive = await import_js("archive")
    with _storing():
        lines: str = await archive.read(prefix)
    return lines.split("\n") if lines else []


async def write_archive(entries: Changes) -> None:
    archive = await import_js("archive")
    with _storing():
        await archive.write(json.dumps(entries))
