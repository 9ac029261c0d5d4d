"""A match against machines."""

from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Node
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.match import MatchTable, hosted_match
from bigtwo.ui.widgets import entry


def open_route(app: App, fragment: str) -> None:
    app.show(SoloScreen(app))


class SoloScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.session, unreadable = hosted_match(app, Mode.SOLO)
        self._match = MatchTable(app, self, self.session, unreadable)
        self.table = self._match.table

    def status(self) -> Status:
        return self._match.status()

    def draw(self) -> Node:
        return self._match.draw(Extras(menu_entries=self._new_match_entry))

    def _new_match_entry(self) -> Node:
        return entry("new-match", partial(lazy.open_new_match, self.app), "play", _("New match"))
