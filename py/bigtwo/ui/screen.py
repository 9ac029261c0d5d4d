"""What fills the page: a screen, and perhaps a sheet above it."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Literal, NamedTuple

from bigtwo.ui.scene import Child, Node

State = Literal["loading", "menu", "lobby", "waiting", "turn", "round-over", "match-over"]


class ScreenStatus(NamedTuple):
    state: State = "menu"
    busy: bool = False  # A reload would interrupt the player.
    moment: str = ""  # Names this point of a match, if the next start will resume at it.


class Screen:
    """Events change a screen; `status` and `draw` only read it.

    A screen that another is pushed over lives on, unseen.
    """

    def __init__(self) -> None:
        self._cleanups = ExitStack()

    def status(self) -> ScreenStatus:
        return ScreenStatus()

    def draw(self) -> Node:
        raise NotImplementedError

    def call_back(self) -> Child:
        """What to show over other screens while this one is hidden and needs the player."""
        return None

    def leave(self) -> None:
        """The player has gone elsewhere. A screen in `App.lasting` stays open."""
        self.close()

    def on_close(self, cleanup: Callable[[], object]) -> None:
        """For whatever must end with the screen: timers, listeners and connections."""
        self._cleanups.callback(cleanup)

    def close(self) -> None:
        self._cleanups.close()


class Sheet(NamedTuple):
    title: Callable[[], str]
    draw: Callable[[], Child]
    closed: Callable[[], None] | None
