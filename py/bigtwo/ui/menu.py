"""The main menu."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.storage import saves
from bigtwo.storage.settings import LANGUAGES
from bigtwo.ui import on_demand, solo
from bigtwo.ui.app import App, Screen
from bigtwo.ui.cards import twos
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.setup import match_choices
from bigtwo.ui.widgets import entry, seal
from bigtwo.ui.words import Phrase, common
from bigtwo.ui.words import menu as say


def open_route(app: App, fragment: str) -> None:
    app.show(Menu(app))


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.storage_changed()

    def storage_changed(self) -> None:
        store = self.app.device.store
        self._unfinished = {mode for mode in Mode if saves.is_unfinished(store, mode)}
        self._seated = saves.latest_seat(store) is not None

    def draw(self) -> Node:
        app = self.app
        other = next(code for code in LANGUAGES if code != Phrase.language)
        speak_other = partial(app.change_settings, language=other)
        rules = partial(on_demand.rules, app, app.settings.rules)
        return el(
            "main#menu.menu",
            button("language", speak_other, LANGUAGES[other], look="language", lang=other),
            el(
                "header.hero",
                twos(),
                el("h1", el("span", "Big Two", lang="en"), seal()),
                el("p", say.TAGLINE()),
            ),
            el(
                "div.choices",
                el("div.actions", self._play_buttons()),
                el(
                    "div.entries.pair",
                    self._link(Mode.FRIEND, "link", say.FRIEND(), say.FRIEND_NOTE()),
                    self._link(Mode.TABLE, "tablet", say.TABLE(), say.TABLE_NOTE()),
                ),
                self._seated and self._link("join", "person", say.REJOIN()),
                el("div.panel", match_choices(app)),
            ),
            el(
                "nav.tiles",
                self._link("tour", "learn", say.TOUR()),
                self._link("daily", "calendar", say.DAILY()),
                self._link("record", "chart", say.RECORD()),
                entry("rules", rules, "book", common.RULES()),
                entry("open-deal", partial(on_demand.link, app), "grid", say.OPEN_CODE()),
                entry("settings", partial(on_demand.settings, app), "sliders", common.SETTINGS()),
                app.device.can_install()
                and entry("install", self._install, "download", say.INSTALL()),
            ),
        )

    def _link(self, route: str, icon: str, label: str, note: str = "") -> Node:
        note = say.IN_PROGRESS() if route in self._unfinished else note
        return entry(route, partial(self.app.go, f"#{route}"), icon, label, note)

    def _play_buttons(self) -> Iterator[Child]:
        app, unfinished = self.app, Mode.SOLO in self._unfinished
        title, note = (say.CONTINUE, say.YOUR_MATCH) if unfinished else (say.PLAY, say.AGAINST)
        act = partial(app.go, "#solo") if unfinished else partial(solo.go_to_new_match, app)
        label = el("b", title()), el("small", note())
        yield button("start", act, label, look="button.primary.play.grand", data_focus=True)
        if unfinished:
            yield button("new-match", partial(solo.ask_to_start_anew, app), say.NEW_MATCH())

    def _install(self) -> None:
        if not self.app.device.install():
            self.app.toast(say.INSTALL_ON_IOS())
