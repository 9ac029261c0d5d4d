"""The frame of the pages that the bar of tabs leads to."""

from functools import partial

from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.faces import animal_name, art, avatar
from bigtwo.ui.language import _, pgettext
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.widgets import LOGO, logo


def tabbed_page(app: App, tab: str, title: str, *content: Child) -> Node:
    """`tab` is "menu", "learn" or "record", and also the page's id."""
    settings = app.settings
    profile = button(
        "profile",
        partial(lazy.open_profile, app),
        avatar(settings.face),
        look="profile",
        aria_label=_("You: {name}", name=settings.name or animal_name(settings.face)),
    )
    heading = el(classes("h1", unseen=title == LOGO), title, tabindex=-1)
    header = el("header", logo(), heading, profile)
    return el(f"main#{tab}.tabbed", header, el("div.tab-content", content), _tab_bar(app, tab))


def _tab_bar(app: App, current: str) -> Node:
    def tab(name: str, address: str, picture: str, label: str) -> Node:
        here = "page" if name == current else None
        return button(
            name, partial(app.go, address), art(picture), label, look="tab", aria_current=here
        )

    return el(
        "nav.tabs",
        tab("menu", "", "joker", pgettext("start a match", "Play")),
        tab("learn", "#learn", "graduate", _("Learn")),
        tab("record", "#record", "rising", _("Record")),
        button(
            "settings", partial(lazy.open_settings, app), art("gear"), _("Settings"), look="tab"
        ),
    )


def tile(app: App, route: str, picture: str, title: str, note: str, aside: Child = None) -> Node:
    """A large link to another page."""
    text = el("span", el("b", title), el("small", note))
    return button(route, partial(app.go, f"#{route}"), art(picture), text, aside, look="tile")
