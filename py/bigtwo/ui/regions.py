"""Parts of a screen that are drawn and patched again only when their inputs change."""

from collections.abc import Callable

from bigtwo.ui.language import current_language
from bigtwo.ui.scene import Node

_drawn: dict[str, tuple[object, Node]] = {}


def region[*Inputs](identity: str, draw: Callable[[*Inputs], Node], *inputs: *Inputs) -> Node:
    """`draw` makes one element with this id, from nothing but its inputs. Regions do not nest."""
    key = draw, inputs, current_language()
    known = _drawn.get(identity)
    if known is None or known[0] != key:
        known = _drawn[identity] = key, marked(identity, draw(*inputs))
    return known[1]


def marked(identity: str, element: Node) -> Node:
    """An element with this id, which static/js/page/paint.js may patch apart from the rest."""
    return Node(f"<!--{identity}-->{element.html}<!--/-->", element.controls)


def forget_regions() -> None:
    _drawn.clear()
