"""Ways to tell the player something: a banner, a question, or a page of its own."""

from collections.abc import Callable
from functools import partial

from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.widgets import icon
from bigtwo.ui.words import common, match


def banner(name: str, text: str, *buttons: Child, alarm: bool = False) -> Node:
    selector = classes(f"div#banner-{name}.banner", alarm=alarm)
    return el(selector, el("p", text, role="alert"), el("div.wrap", buttons), data_notice=name)


def confirm(app: App, title: Callable[[], str], text: str, act: Callable[[], None]) -> None:
    def agreed() -> None:
        app.close_sheet()
        act()

    def draw() -> Child:
        cancel = button("cancel", app.close_sheet, common.CANCEL())
        agree = button("confirm", agreed, title(), look="button.primary.play")
        return el("p", text), el("div.actions", cancel, agree)

    app.open_sheet(title, draw)


def notice_page(app: App, text: str, *more: Child) -> Node:
    home = button("leave", partial(app.go, ""), common.MAIN_MENU(), data_focus=True)
    return el(
        "main#notice.page.centred.notice",
        icon("warning"),
        el("h1", text),
        el("div.actions", more, home),
    )


def other_tab_page(app: App) -> Node:
    take_back = partial(app.route, app.device.address())
    here = button("play-here", take_back, match.PLAY_HERE(), look="button.primary", data_focus=True)
    return notice_page(app, match.TROUBLES[Trouble.OTHER_TAB](), here)
