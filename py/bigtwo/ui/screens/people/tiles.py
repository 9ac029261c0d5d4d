"""The home page's ways to a table with people. It loads with the first hand, so it needs no net."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Final

from bigtwo.game.terms import Mode
from bigtwo.session.saved_match import stored_match
from bigtwo.storage import saves
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.tabs import tile

HOSTED: Final = (Mode.FRIEND, Mode.TABLE)
EVENING: Final = 8 * 3600  # Seconds without a change, after which a table's evening is over.


class Stored(Enum):
    """What a device has kept of a table."""

    NOTHING = auto()  # Or only an earlier evening whose last match was finished.
    TONIGHT = auto()
    OLD_LOBBY = auto()
    OLD_MATCH = auto()  # Unfinished.


def stored(app: App, slot: str) -> Stored:
    line = saves.copy_of(app.device.store, slot)
    if line is None or not saves.is_open(line):
        return Stored.NOTHING
    if app.device.now() - saves.saved_at(line) < EVENING:
        return Stored.TONIGHT
    match = stored_match(app.device.store, slot)
    if match and match.match_over:
        return Stored.NOTHING
    return Stored.OLD_LOBBY if match and not match.number else Stored.OLD_MATCH


def latest_seat(app: App) -> str | None:
    """The save of the table at which this device was last a guest, if there is a way back."""
    name = saves.latest_seat(app.device.store)
    return name if name and stored(app, saves.SEAT_SLOTS + name) is not Stored.NOTHING else None


class PeopleTiles:
    """It also reopens tonight's table, since a friend may be waiting at its link."""

    def __init__(self, app: App, screen: Screen) -> None:
        self._app = app
        screen.on_close(app.storage_changes.add(self._look_for_tables))
        self._look_for_tables()
        for mode in HOSTED:
            if self._hosted[mode] is Stored.TONIGHT and mode not in app.lasting:
                lazy.reopen_table(app, mode)

    def draw(self) -> Iterator[Child]:
        if self._is_seated:
            yield tile(self._app, "join", "chair", _("Back to your seat"), _("At a friend's table"))
        yield el(
            "div.tile-pair",
            self._host_tile(Mode.FRIEND, "tea", _("Play friends"), _("One link for everyone")),
            self._host_tile(Mode.TABLE, "mahjong", _("Be the table"), _("Phones become hands")),
        )

    def _look_for_tables(self) -> None:
        self._hosted = {mode: stored(self._app, mode) for mode in HOSTED}
        self._is_seated = latest_seat(self._app) is not None

    def _host_tile(self, mode: Mode, picture: str, title: str, note: str) -> Node:
        notes = {Stored.TONIGHT: _("Back to your table"), Stored.OLD_MATCH: _("Match in progress")}
        return tile(self._app, mode, picture, title, notes.get(self._hosted[mode], note))
