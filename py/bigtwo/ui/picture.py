"""A picture to send to other people, as the shapes that the device paints it from."""

from typing import Literal, NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: str
    radius: int = 0


class Label(NamedTuple):
    x: int
    y: int  # The middle of the line.
    text: str
    size: int
    colour: str
    widest: int  # Longer text is squeezed.
    bold: bool = False
    align: Literal["left", "center", "right"] = "left"


class Art(NamedTuple):
    x: int  # The middle.
    y: int
    size: int
    classes: str  # As the page's styles know it, such as "avatar tiger".


class Picture(NamedTuple):
    width: int
    height: int
    shapes: tuple[Box | Label | Art, ...]  # The later ones lie on top.
