"""The bar above the table, and the menu behind it."""

from collections.abc import Callable
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.storage.settings import Settings
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.regions import marked, region
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.history import play_so_far
from bigtwo.ui.table.keys import open_keys, open_rules
from bigtwo.ui.table.score_sheet import score_graph, score_sheet
from bigtwo.ui.table.seats import label_of
from bigtwo.ui.widgets import icon_button, logo, menu_item
from bigtwo.ui.words.terms import LEVEL_NAMES, round_title, rules_name


def top_bar(app: App, game: Game, match: MatchView, extras: Extras) -> Node:
    menu = partial(app.open_sheet, Phrase("Menu"), partial(_menu, app, game, extras))
    return el(
        "header#bar.bar",
        region("heading", _heading, app, game, match, app.settings, extras.heading),
        marked("marks", el("div#marks.tools", extras.marks)),
        region("tools", _tools, app, game, app.settings.sound),
        icon_button("menu", menu, "menu", _("Menu")),
    )


def _heading(
    app: App, game: Game, match: MatchView, settings: Settings, given: tuple[str, str] | None
) -> Node:
    title, detail = given or (round_title(match.rules, match.number), _terms(match, settings))
    content = el("b", title), el("span", detail)
    scores = button("scores", partial(_open_scores, app, game), content, look="heading")
    return el("div#heading.title", el("h1", logo()), scores)


def _terms(match: MatchView, settings: Settings) -> str:
    """The rules, with who is watching or else with the machines' level."""
    rules = rules_name(match.rules, settings)
    present = (each for each in match.bench if not (each.missing or each.machine))
    watchers = [label_of(match, each.id) for each in present if each.id != match.me]
    if len(watchers) > 1:
        return _("{n} are watching", n=len(watchers)) + f" · {rules}"
    if watchers:
        return _("{name} is watching", name=watchers[0]) + f" · {rules}"
    has_machines = any(player.machine for player in match.players)
    return f"{rules} · {LEVEL_NAMES[match.level]()}" if has_machines else rules


def _tools(app: App, game: Game, sound: bool) -> Node:
    history = partial(_open_history, app, game)
    full = app.device.toggle_full_screen
    return el(
        "div#tools.tools",
        icon_button("history", history, "history", _("Play so far"), key="L"),
        icon_button("mute", *_muting(app, sound), key="M", look="roomy"),
        app.device.can_fill_screen()
        and icon_button("full-screen", full, "expand", _("Full screen"), "F", look="roomy"),
    )


def _menu(app: App, game: Game, extras: Extras) -> Node:
    return el(
        "div.entries",
        extras.menu_entries(),
        menu_item("scores", partial(_open_scores, app, game), "chart", _("Score sheet")),
        menu_item("history", partial(_open_history, app, game), "history", _("Play so far")),
        menu_item("rules", partial(open_rules, app, game), "book", _("Rules")),
        menu_item("settings", partial(lazy.open_settings, app), "sliders", _("Settings")),
        app.device.can_fill_screen()
        and menu_item("full-screen", app.device.toggle_full_screen, "expand", _("Full screen")),
        menu_item("mute", *_muting(app, app.settings.sound)),
        menu_item("keys", partial(open_keys, app), "keys", _("Keyboard")),
        menu_item("leave", partial(app.go, ""), "home", _("Main menu"), extras.leaving_note),
        extras.last_menu_entry(),
    )


def _open_scores(app: App, game: Game) -> None:
    app.open_sheet(
        Phrase("Score sheet"), lambda: (score_graph(game.match_view), score_sheet(game.match_view))
    )


def _open_history(app: App, game: Game) -> None:
    app.open_sheet(Phrase("Play so far"), lambda: play_so_far(game.match_view))


def _muting(app: App, sound: bool) -> tuple[Callable[[], None], str, str]:
    toggle = partial(app.change_settings, sound=not sound)
    return (toggle, "sound", _("Mute")) if sound else (toggle, "muted", _("Sound on"))
