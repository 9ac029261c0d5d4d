"""A finished round, played again from one of its turns."""

from bigtwo.rules import Round
from bigtwo.session.practice import Practice
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import fallback_banner
from bigtwo.ui.scene import Node
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.table import Table
from bigtwo.ui.widgets import figures, icon_button, main_button, menu_item
from bigtwo.ui.words.terms import score_text


class SecondTry(Screen):
    def __init__(self, app: App, start: Round, seat: int, level: str, first: Round) -> None:
        super().__init__()
        self._app, self._seat, self._first = app, seat, first
        self.practice = Practice(
            app.device, lambda: self.table.follow(), start, seat, level, app.settings.face
        )
        self.table: Table = Table(app, self, self.practice)

    def status(self) -> ScreenStatus:
        return self.table.status()

    def draw(self) -> Node:
        match, back, label = self.practice.match_view, self._app.pop, _("Back to review")
        extras = Extras(
            heading=(_("Second try"), _("does not count")),
            marks=icon_button("back", back, "back", label, key="Escape"),
            banners=fallback_banner(match),
            menu_entries=lambda: menu_item("back", back, "back", _("Back to review")),
            result_note=match.round_over and self._comparison(),
            onward=main_button("next", back, label),
        )
        return self.table.draw(extras)

    def _comparison(self) -> Node:
        def score(played: Round) -> str:
            return score_text(played.position.rules, played.changes()[self._seat])

        return figures(
            {_("First time"): score(self._first), _("This time"): score(self.practice.round)}
        )
