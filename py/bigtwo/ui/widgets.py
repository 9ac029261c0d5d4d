"""Small parts that many screens share."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, button, control, el

LOGO = "鋤大弟"
ICONS = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "grip": "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
    "history": "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.8",
    "again": "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5M10 9l5 3-5 3z",
    "expand": "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
    "sound": "M4 10v4h3.5l4.5 4V6l-4.5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
    "muted": "M4 10v4h3.5l4.5 4V6l-4.5 4zM16 9.5l5 5M21 9.5l-5 5",
    "sort": "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
    "shield": "M12 3l7 3v5c0 5-3 8.5-7 10-4-1.5-7-5-7-10V6zM9 12l2.2 2.2L15.2 10",
    "warning": "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
    "link": "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6",
    "book": "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5v13",
    "calendar": "M5 6h14v14H5zM5 10.5h14M9 3.5V7M15 3.5V7",
    "chart": "M4 4v16h16M8 15l3.5-4 3 2.5L19 8",
    "sliders": "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
    "play": "M8 5l11 7-11 7z",
    "pause": "M9 5v14M15 5v14",
    "share": "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
    "download": "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
    "grid": "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
    "home": "M4 11l8-7 8 7M6 9.5V20h12V9.5",
    "people": "M9 11a3 3 0 1 1 .1 0M3 19a6 5 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.6a6 5 0 0 1 3 4.4",
    "machine": "M5 8h14v11H5zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3",
    "camera": "M4 8h3.5L9 5.5h6L16.5 8H20v11H4zM12 16a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
    "cloud": "M7 18a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.6-1A4.5 4.5 0 0 1 17 18z",
    "keys": "M3 7h18v11H3zM7 11v.1M12 11v.1M17 11v.1M8 14.5h8",
}


@cache
def icon(name: str) -> Node:
    return el("svg.icon", el("path", d=ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


def logo() -> Node:
    return el("span.seal", LOGO, lang="zh-HK")


def icon_button(
    action: str, act: Callable[[], object], name: str, label: str, key: str = "", look: str = ""
) -> Node:
    look = f"round.{look}" if look else "round"
    return button(action, act, icon(name), look=look, key=key, aria_label=label, title=label)


def menu_item(
    action: str, act: Callable[[], object], name: str, label: str, note: str = ""
) -> Node:
    """A line of a menu."""
    text = el("span", el("b", label), el("small", note) if note else None)
    return button(action, act, icon(name), text, look="entry")


def switch(action: str, label: str, on: bool, change: Callable[[bool], object]) -> Node:
    act = partial(change, not on)
    return button(action, act, el("span", label), look="switch", role="switch", aria_checked=on)


def choices[Choice](
    action: str,
    label: str,
    options: Mapping[Choice, Child],
    chosen: Choice,
    choose: Callable[[Choice], object],
    look: str = "segments",
) -> Node:
    buttons = (
        button(
            action,
            partial(choose, option),
            content,
            look="option",
            item=str(option),
            aria_pressed=option == chosen,
        )
        for option, content in options.items()
    )
    return el("fieldset.field", el("legend", label), el(f"div.{look}", buttons))


def stepper[Choice](
    action: str,
    label: str,
    options: Mapping[Choice, str],
    chosen: Choice,
    choose: Callable[[Choice], object],
) -> Node:
    """One of a row of options, with a button to each side of it."""
    row = list(options)
    place = row.index(chosen) if chosen in options else -1

    def step(by: int, sign: str, name: str) -> Node:
        return button(
            action,
            lambda: choose(row[place + by]),
            sign,
            look="round",
            item=str(by),
            enabled=0 <= place + by < len(row),
            aria_label=name,
        )

    value = el("b", options.get(chosen, str(chosen)), role="status")
    sides = step(-1, "−", _("Less")), value, step(1, "+", _("More"))
    return el("div.stepper-field", el("span", label), sides, role="group", aria_label=label)


def text_field(
    action: str, label: str, text: str, typed: Callable[[str], object], longest: int | None = None
) -> Node:
    field = control(
        "input",
        action,
        typed,
        type="text",
        value=text,
        maxlength=longest,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return el("label.field", el("span", label), field)


def paste_field(action: str, label: str, text: str, typed: Callable[[str], object]) -> Node:
    """A text area, because a one-line field may keep only the first line of what is pasted."""
    field = control(
        "textarea", action, typed, text, rows=1, autocapitalize="off", spellcheck="false"
    )
    return el("label.field.paste", el("span", label), field)


def section(title: str, *body: Child) -> Node:
    return el("section", el("h3", title), body)


def bullets(*lines: Child) -> Node:
    return el("ul.points", (el("li", line) for line in lines if line))


def page_bar(title: str, back: Callable[[], object], *more: Child) -> Node:
    leave = icon_button("back", back, "back", _("Back"), key="Escape")
    return el("header.bar", leave, el("h1", title, tabindex=-1, data_focus=True), more)


def figures(values: Mapping[str, str]) -> Node:
    pairs = (el("div", el("dt", name), el("dd", value)) for name, value in values.items())
    return el("dl.figures", pairs)


def scrolling(selector: str, label: str, *children: Child) -> Node:
    """A region that may scroll, and so must be within the keyboard's reach."""
    return el(selector, *children, tabindex=0, role="group", aria_label=label)


def main_button(action: str, act: Callable[[], object], label: str) -> Node:
    return button(action, act, label, look="button.primary.play", key="N", data_focus=True)
