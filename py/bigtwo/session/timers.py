"""Timers by name: setting one replaces the last of that name."""

from collections.abc import Callable

from bigtwo.session.world import Cancel, World


class Timers:
    def __init__(self, world: World) -> None:
        self.closed = False
        self._world = world
        self._pending: dict[str, Cancel] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._pending

    def set(self, name: str, milliseconds: int, callback: Callable[[], None]) -> None:
        def fire() -> None:
            del self._pending[name]
            callback()

        self.cancel(name)
        if not self.closed:
            self._pending[name] = self._world.after(milliseconds, fire)

    def cancel(self, name: str) -> None:
        if cancel := self._pending.pop(name, None):
            cancel()

    def close(self) -> None:
        self.closed = True
        for name in list(self._pending):
            self.cancel(name)
