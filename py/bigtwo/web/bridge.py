"""Starts work on the browser's event loop."""

import asyncio
from collections.abc import Coroutine
from typing import Any

_running: set[asyncio.Future[None]] = set()


def spawn(work: Coroutine[Any, Any, None], **options: Any) -> None:
    task = asyncio.Task(work, loop=asyncio.get_event_loop(), **options)
    _running.add(task)  # The event loop holds its tasks only weakly.
    task.add_done_callback(_running.discard)
