"""Keeps the screen on."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException


class WakeLock:
    def __init__(self) -> None:
        self.wanted = False
        self._lock: Any = None

    @property
    def is_lacking(self) -> bool:
        """Leaving the page releases the lock, and Safari grants the first only within a tap."""
        return self.wanted and (self._lock is None or self._lock.released)

    async def settle(self) -> None:
        """Take or release the lock. What is wanted may change while the browser thinks."""
        with suppress(JsException, AttributeError):  # Refused on a low battery or plain HTTP.
            lock = await js.navigator.wakeLock.request("screen") if self.wanted else None
            stale, self._lock = self._lock, lock if self.wanted else None
            for unwanted in (stale, None if self.wanted else lock):
                if unwanted is not None:
                    unwanted.release()
