"""Has the machines move at a human pace, once their weights have loaded or failed to."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.ai import stand_in
from bigtwo.session.timers import Timers
from bigtwo.session.world import World

DEFAULT_PACE: Final = 700  # Milliseconds that a machine seems to think.


class MachineDriver:
    """`move` is called with the level that can play."""

    def __init__(
        self, world: World, timers: Timers, pace: Callable[[], int], move: Callable[[str], None]
    ) -> None:
        self._world, self._timers, self._pace, self._move = world, timers, pace, move
        self._turn: object = None

    def follow(self, turn: object, level: str) -> None:
        """`turn` is any value that names a machine's turn, or None if no machine is to move."""
        if turn != self._turn:
            self._turn = turn
            self._timers.cancel("machine")
            if turn is not None:
                # Not before the session's maker has had the chance to set the pace.
                self._timers.set("machine", 0, partial(self._think, turn, level))

    def _think(self, turn: object, level: str) -> None:
        prepare = partial(self._world.prepare, level, partial(self._prepared, turn, level))
        self._timers.set("machine", self._pace(), prepare)

    def _prepared(self, turn: object, level: str, loaded: bool) -> None:
        if turn == self._turn and not self._timers.closed:
            self._turn = None
            self._move(level if loaded else stand_in(level))
