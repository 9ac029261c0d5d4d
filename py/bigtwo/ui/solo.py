"""A match against three machines."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.storage import saves
from bigtwo.ui.app import App
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.setup import match_choices
from bigtwo.ui.table.match import MatchScreen, hosted_match
from bigtwo.ui.widgets import entry
from bigtwo.ui.words import common
from bigtwo.ui.words import menu as say


class SoloScreen(MatchScreen):
    def menu_entries(self) -> Child:
        return entry("new-match", partial(ask_to_start_anew, self.app), "play", say.NEW_MATCH())


def open_route(app: App, fragment: str) -> None:
    app.show(SoloScreen(app, *hosted_match(app, Mode.SOLO)))


def go_to_new_match(app: App) -> None:
    saves.discard(app.device.store, Mode.SOLO)
    app.go("#solo")


def ask_to_start_anew(app: App) -> None:
    def draw() -> Iterator[Child]:
        yield match_choices(app)
        if saves.is_unfinished(app.device.store, Mode.SOLO):
            yield el("p", say.GIVE_UP())
        yield el(
            "div.actions",
            button("cancel", app.close_sheet, common.CANCEL()),
            button("start", partial(go_to_new_match, app), say.PLAY(), look="button.primary.play"),
        )

    app.open_sheet(say.NEW_MATCH, draw)
