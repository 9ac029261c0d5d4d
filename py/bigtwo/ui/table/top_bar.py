"""The bar above the table, and the menu behind it."""

from collections.abc import Callable
from functools import partial

from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.history import play_so_far
from bigtwo.ui.table.keys import open_keys
from bigtwo.ui.table.result import score_sheet
from bigtwo.ui.widgets import entry, icon_button, seal
from bigtwo.ui.words.terms import length_text


def top_bar(app: App, game: Game, extras: Extras) -> Node:
    match, full = game.table, app.device.toggle_full_screen
    title, detail = extras.heading or (
        _("Round {number}", number=max(match.number, 1)),
        length_text(match.rules),
    )
    scores = partial(_open_scores, app, game)
    history = partial(app.open_sheet, Phrase("Play so far"), lambda: play_so_far(game.table))
    menu = partial(app.open_sheet, Phrase("Menu"), partial(_menu, app, game, extras))
    return el(
        "header#bar.bar",
        el("h1", seal()),
        button("scores", scores, el("b", title), el("span", detail), look="heading"),
        extras.marks,
        icon_button("history", history, "history", _("Play so far"), key="L"),
        icon_button("mute", *_muting(app), key="M", look="roomy"),
        app.device.can_fill_screen()
        and icon_button("full-screen", full, "expand", _("Full screen"), "F", look="snug"),
        icon_button("menu", menu, "menu", _("Menu")),
    )


def _menu(app: App, game: Game, extras: Extras) -> Node:
    return el(
        "div.entries",
        extras.menu_entries(),
        entry("scores", partial(_open_scores, app, game), "chart", _("Score sheet")),
        entry("rules", partial(lazy.open_rules, app, game.table.rules), "book", _("Rules")),
        entry("settings", partial(lazy.open_settings, app), "sliders", _("Settings")),
        app.device.can_fill_screen()
        and entry("full-screen", app.device.toggle_full_screen, "expand", _("Full screen")),
        entry("mute", *_muting(app)),
        entry("keys", partial(open_keys, app), "keys", _("Keyboard")),
        entry("leave", partial(app.go, ""), "home", _("Main menu"), extras.leaving_note),
    )


def _open_scores(app: App, game: Game) -> None:
    app.open_sheet(Phrase("Score sheet"), lambda: score_sheet(game.table))


def _muting(app: App) -> tuple[Callable[[], None], str, str]:
    sound = app.settings.sound
    toggle = partial(app.change_settings, sound=not sound)
    return (toggle, "sound", _("Mute")) if sound else (toggle, "muted", _("Sound on"))
