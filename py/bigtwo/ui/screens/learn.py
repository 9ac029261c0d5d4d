"""The tab for learning the game, and for getting better at it."""

from functools import partial

from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.coach.panels import ladder, mistake_panel
from bigtwo.ui.coach.tiles import Tiles
from bigtwo.ui.faces import art
from bigtwo.ui.language import _
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.tabs import tabbed_page
from bigtwo.ui.words.terms import rules_name


def open_route(app: App, fragment: str) -> None:
    app.show(Learn(app))


class Learn(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._tiles = Tiles(app, self)

    def draw(self) -> Node:
        app, settings = self._app, self._app.settings
        rules = button(
            "rules",
            partial(lazy.open_rules, app, settings.rules, settings.players),
            art("books"),
            el("span", el("b", _("Rules")), el("small", rules_name(settings.rules, settings))),
            look="tile",
        )
        tiles, progress = self._tiles, self._tiles.progress
        return tabbed_page(
            app,
            "learn",
            _("Learn"),
            el(
                "div.column",
                el("div.tile-list", tiles.tour(), rules),
                el("div.tile-list", tiles.puzzles(), tiles.daily()),
            ),
            el("div.column", ladder(app, progress), mistake_panel(app, progress)),
        )
