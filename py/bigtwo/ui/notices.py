"""Ways to tell the player something: a banner, a question, or a page of its own."""

from collections.abc import Callable
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.storage.store import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.widgets import icon

TROUBLES = {
    Trouble.DAMAGED: Phrase(
        "Your saved match was damaged, so this is a new one. The old save is kept "
        "aside, and goes out with your record when you export it."
    ),
    Trouble.NEWER: Phrase(
        "Your saved match comes from a newer version of the game, so this is a new "
        "one. The save is kept aside, and goes out with your record when you export "
        "it."
    ),
    Trouble.FULL: Phrase(
        "This browser's storage is full. Play on, but a reload would lose these moves."
    ),
    Trouble.BLOCKED: Phrase(
        "This browser blocks storage. Play on, but a reload would lose the match."
    ),
    Trouble.OTHER_TAB: Phrase("This match is now open in another tab."),
}


def banner(name: str, text: str, *buttons: Child, alarm: bool = False) -> Node:
    selector = classes(f"div#banner-{name}.banner", alarm=alarm)
    return el(
        selector,
        el("p", text, role="alert"),
        el("div.wrap", buttons),
        data_notice=name,
        data_text=text,
    )


def confirm(app: App, title: Callable[[], str], text: str, act: Callable[[], None]) -> None:
    def agreed() -> None:
        app.close_sheet()
        act()

    def draw() -> Child:
        cancel = button("cancel", app.close_sheet, _("Cancel"))
        agree = button("confirm", agreed, title(), look="button.primary.play")
        return el("p", text), el("div.actions", cancel, agree)

    app.open_sheet(title, draw)


def main_menu_button(app: App, takes_focus: bool = False) -> Node:
    return button("leave", partial(app.go, ""), _("Main menu"), data_focus=takes_focus)


def notice_page(app: App, text: str, *more: Child) -> Node:
    return el(
        "main#notice.page.centred.notice",
        icon("warning"),
        el("h1", text),
        el("div.actions", more, main_menu_button(app, takes_focus=True)),
    )


def other_tab_page(app: App) -> Node:
    take_back = partial(app.route, app.device.address())
    here = button("play-here", take_back, _("Play here"), look="button.primary", data_focus=True)
    return notice_page(app, TROUBLES[Trouble.OTHER_TAB](), here)


def fallback_text() -> str:
    return _("Expert's file is missing or damaged, so Hard plays this round.")


def fallback_banner(match: MatchView) -> Child:
    return banner("fallback", fallback_text()) if match.fallback else None
