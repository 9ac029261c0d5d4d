"""Callbacks that wait for one kind of event."""

from collections.abc import Callable
from functools import partial


class Listeners[**Event]:
    def __init__(self) -> None:
        self._callbacks: dict[Callable[Event, object], None] = {}

    def add(self, callback: Callable[Event, object]) -> Callable[[], None]:
        """Returns the function that removes the callback again."""
        self._callbacks[callback] = None
        return partial(self._callbacks.pop, callback, None)

    def tell(self, *arguments: Event.args, **named: Event.kwargs) -> None:
        for callback in list(self._callbacks):
            if callback in self._callbacks:  # An earlier one may have closed its screen.
                callback(*arguments, **named)
