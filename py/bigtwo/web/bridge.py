"""Small helpers for calling browser APIs."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from pyodide.ffi import to_js

_running: set[asyncio.Future[None]] = set()


def plain(value: object) -> Any:
    """Lists, bytes and dicts as JavaScript's arrays, byte arrays and plain objects."""
    return to_js(value)


def spawn(work: Coroutine[Any, Any, None], **options: Any) -> None:
    task = asyncio.Task(work, loop=asyncio.get_event_loop(), **options)
    _running.add(task)  # The event loop holds its tasks only weakly.
    task.add_done_callback(_running.discard)
