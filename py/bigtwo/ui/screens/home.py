"""The main menu."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.storage import saves
from bigtwo.storage.settings import LANGUAGES
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.cards import twos
from bigtwo.ui.language import Phrase, _, current_language
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.sheets.new_match import go_to_new_match, open_new_match
from bigtwo.ui.sheets.setup import match_choices
from bigtwo.ui.widgets import entry, seal


def open_route(app: App, fragment: str) -> None:
    app.show(Home(app))


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.on_close(app.storage_changes.add(self._look_for_matches))
        self._look_for_matches()

    def _look_for_matches(self) -> None:
        store = self.app.device.store
        self._unfinished = {mode for mode in Mode if saves.is_unfinished(store, mode)}
        self._seated = saves.latest_seat(store) is not None

    def draw(self) -> Node:
        app = self.app
        other = next(code for code in LANGUAGES if code != current_language())
        speak_other = partial(app.change_settings, language=other)
        rules = partial(lazy.open_rules, app, app.settings.rules)
        return el(
            "main#menu.menu",
            button("language", speak_other, LANGUAGES[other], look="language", lang=other),
            el(
                "header.hero",
                twos(),
                el("h1", el("span", "Big Two", lang="en"), seal()),
                el("p", _("Be the first to play all thirteen cards.")),
            ),
            el(
                "div.choices",
                el("div.actions", self._play_buttons()),
                el(
                    "div.entries.pair",
                    self._link(Mode.FRIEND, "link", _("Play a friend"), _("Send a link")),
                    self._link(Mode.TABLE, "tablet", _("Be the table"), _("Phones are hands")),
                ),
                self._seated and self._link("join", "person", _("Go back to your seat")),
                el("div.panel", match_choices(app)),
            ),
            el(
                "nav.tiles",
                self._link("tour", "learn", _("Learn to play")),
                self._link("daily", "calendar", _("Daily deal")),
                self._link("record", "chart", _("Your record")),
                entry("rules", rules, "book", _("Rules")),
                entry("open-deal", partial(lazy.open_link, app), "grid", _("Open a link")),
                entry("settings", partial(lazy.open_settings, app), "sliders", _("Settings")),
                app.device.can_install()
                and entry("install", self._install, "download", _("Install")),
            ),
        )

    def _link(self, route: str, icon: str, label: str, note: str = "") -> Node:
        note = _("Continue match") if route in self._unfinished else note
        return entry(route, partial(self.app.go, f"#{route}"), icon, label, note)

    def _play_buttons(self) -> Iterator[Child]:
        app, unfinished = self.app, Mode.SOLO in self._unfinished
        title, note = (
            (Phrase("Continue"), Phrase("your match"))
            if unfinished
            else (Phrase("Play", "start a match"), Phrase("against three machines"))
        )
        act = partial(app.go, "#solo") if unfinished else partial(go_to_new_match, app)
        label = el("b", title()), el("small", note())
        yield button("start", act, label, look="button.primary.play.grand", data_focus=True)
        if unfinished:
            yield button("new-match", partial(open_new_match, app), _("New match"))

    def _install(self) -> None:
        if not self.app.device.install():
            self.app.toast(_("Tap Share, then Add to Home Screen."))
