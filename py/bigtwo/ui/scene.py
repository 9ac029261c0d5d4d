"""Screens are built from `Node`s: escaped HTML, with the controls that are in it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple


class Control(NamedTuple):
    """Something to tap or type in. Only a control that is on screen can act."""

    action: str
    value: str
    act: Callable[[str], object]  # Given the text typed, chosen or dropped; "" for a tap.
    key: str = ""


class Node(NamedTuple):
    html: str
    controls: tuple[Control, ...] = ()


class Scene(NamedTuple):
    """The whole page, as static/js/page/paint.js takes it."""

    state: str
    title: str
    language: str
    looks: str  # Classes for the whole page.
    screen: str
    sheet: str
    toast: str
    spoken: str  # The latest lines for screen readers.
    busy: bool  # A reload would interrupt something.
    moment: str  # Set if the screen may be shown from storage while Python starts.


type Child = Node | str | int | Iterable[Child] | None
type Attribute = str | int | bool | None
_VOID = frozenset({"input", "br", "img", "hr"})


def group(*children: Child) -> Node:
    """Children side by side. Text is always escaped; None, True and False draw nothing."""
    return Node(*_joined(children))


def el(selector: str, /, *children: Child, **attributes: Attribute) -> Node:
    """An element: `el("p#id.one.two", "text", aria_label="…")`."""
    opening, closing = _tags(selector, **attributes)
    html, controls = _joined(children)
    return Node(opening + html + closing, controls)


def control(
    selector: str,
    action: str,
    act: Callable[[str], object],
    /,
    *children: Child,
    item: str = "",
    key: str = "",
    **attributes: Attribute,
) -> Node:
    """An element that acts. `action` and `item` together name it on its screen."""
    node = el(selector, *children, data_action=action, data_value=item or None, **attributes)
    return Node(node.html, (Control(action, item, act, key), *node.controls))


def button(
    action: str,
    act: Callable[[], object],
    /,
    *children: Child,
    look: str = "button",
    item: str = "",
    key: str = "",
    enabled: bool = True,
    refused: Callable[[], object] | None = None,
    **attributes: Attribute,
) -> Node:
    # aria-disabled, unlike disabled, keeps the keyboard's focus and lets a tap be answered.
    return control(
        f"button.{look}",
        action,
        lambda _: act() if enabled else refused and refused(),
        *children,
        item=item,
        key=key,
        aria_disabled=None if enabled else True,
        aria_keyshortcuts=key or None,
        **attributes,
    )


def classes(base: str, **switches: object) -> str:
    """`classes("div.seat", active=True)` is the selector "div.seat.active"."""
    return base + "".join("." + name.replace("_", "-") for name, on in switches.items() if on)


def _joined(children: Iterable[Child]) -> tuple[str, tuple[Control, ...]]:
    html = ""
    controls: tuple[Control, ...] = ()
    for child in children:
        if isinstance(child, Node):
            more_html, more_controls = child
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, (str, int)):
            more_html, more_controls = escape(str(child)), ()
        else:
            more_html, more_controls = _joined(child)
        html += more_html
        controls += more_controls
    return html, controls


@lru_cache(maxsize=256, typed=True)  # Nearly every tag of a scene was in the last one.
def _tags(selector: str, /, **attributes: Attribute) -> tuple[str, str]:
    head, *names = selector.split(".")
    tag, _, identity = head.partition("#")
    opening = f"<{tag}"
    named = {"id": identity or None, "class": " ".join(names) or None}
    for name, value in (*named.items(), *attributes.items()):
        if value is None or (value is False and not name.startswith("aria")):
            continue
        text = str(value).lower() if isinstance(value, bool) else escape(str(value))
        opening += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    return opening + ">", "" if tag in _VOID else f"</{tag}>"
