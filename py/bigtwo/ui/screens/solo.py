"""A match against machines."""

from functools import partial

from bigtwo.game.terms import Mode
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Node
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.match import MatchTable, hosted_match
from bigtwo.ui.widgets import main_button, menu_item


def open_route(app: App, fragment: str) -> None:
    app.show(SoloScreen(app))


class SoloScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.session, unreadable = hosted_match(app, Mode.SOLO)
        self._match = MatchTable(app, self, self.session, unreadable)
        self.table = self._match.table
        self._wear_chosen_face()
        self.on_close(app.settings_changes.add(self._wear_chosen_face))

    def status(self) -> ScreenStatus:
        return self._match.status()

    def draw(self) -> Node:
        over = self.session.match_view.match_over
        again = main_button("start", self._play_again, _("Play again")) if over else None
        return self._match.draw(Extras(menu_entries=self._new_match_entry, onward=again))

    def _play_again(self) -> None:
        """By the rules and level that are chosen now, which may have changed during the match."""
        settings, session = self.app.settings, self.session
        terms = session.match_view.next_terms._replace(
            rules=settings.rules.to_code(), level=settings.level, seats=settings.players
        )
        session.set_terms(terms)
        session.next_round()

    def _wear_chosen_face(self) -> None:
        match, face = self.session.match_view, self.app.settings.face
        own = match.players[match.seat or 0]
        if face and face != own.face:
            self.session.rename(own.name, face)

    def _new_match_entry(self) -> Node:
        return menu_item(
            "new-match", partial(lazy.open_new_match, self.app), "play", _("New match")
        )
