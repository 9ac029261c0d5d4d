"""The first tab: play on, play with people, or see what today brings."""

from functools import partial

from bigtwo.game.terms import Mode
from bigtwo.storage import saves
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.coach.tiles import Tiles, step_up
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.screens.people.tiles import PeopleTiles
from bigtwo.ui.screens.solo_tile import SoloTile
from bigtwo.ui.storage_advice import StorageAdvice
from bigtwo.ui.tabs import tabbed_page
from bigtwo.ui.widgets import menu_item


def open_route(app: App, fragment: str) -> None:
    app.show(Home(app))


def play(app: App, fragment: str) -> None:
    """Go on with the solo match, or deal a new one if it is over."""
    if not saves.is_unfinished(app.device.store, Mode.SOLO):
        saves.discard(app.device.store, Mode.SOLO)
    app.device.set_address("#solo")
    app.route("#solo")


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._solo, self._advice = SoloTile(app, self), StorageAdvice(app)
        self._tiles = Tiles(app, self)
        self._people = PeopleTiles(app, self)

    def draw(self) -> Node:
        app = self._app
        return tabbed_page(
            app,
            "menu",
            _("Big Two"),
            el("div.column", self._advice.draw(), self._solo.draw(), self._people.draw()),
            el("div.column", self._today(), self._small_links()),
        )

    def _today(self) -> Child:
        app, tiles = self._app, self._tiles
        tour = not tiles.progress.rounds and tiles.tour()
        return (
            el("div.tile-list", tour, tiles.daily(), tiles.puzzles()),
            tiles.rating(),
            step_up(app, tiles.progress, app.settings.level),
        )

    def _small_links(self) -> Node:
        app = self._app
        return el(
            "div.entries.pair",
            menu_item("open-deal", partial(lazy.open_link, app), "link", _("Open a link")),
            app.device.can_install()
            and menu_item("install", self._install, "download", _("Install")),
        )

    def _install(self) -> None:
        if not self._app.device.install():
            self._app.toast(_("Tap Share, then Add to Home Screen."))
