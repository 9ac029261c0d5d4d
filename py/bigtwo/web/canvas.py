"""Paints a picture as a PNG, in the page's own font and art."""

import asyncio
from contextlib import suppress
from math import tau
from typing import Any, Final

import js
from pyodide.ffi import JsException, create_once_callable

from bigtwo.ui.picture import Art, Box, Label, Picture

SCALE: Final = 3  # Pixels to a unit, as on a phone's screen.
ART_SHARE: Final = 0.76  # Of the disc that it lies on.


async def png_of(picture: Picture) -> Any:
    """A Blob."""
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = picture.width * SCALE, picture.height * SCALE
    pen = canvas.getContext("2d")
    pen.scale(SCALE, SCALE)
    pen.textBaseline = "middle"
    font = js.getComputedStyle(js.document.body).fontFamily
    for shape in picture.shapes:
        match shape:
            case Box(x, y, width, height, colour, radius):
                pen.fillStyle = colour
                pen.beginPath()
                pen.roundRect(x, y, width, height, radius)
                pen.fill()
            case Label(x, y, text, size, colour, widest, bold, align):
                pen.font = f"{700 if bold else 400} {size}px {font}"
                pen.fillStyle, pen.textAlign = colour, align
                pen.fillText(text, x, y, widest)
            case Art():
                await _paint_art(pen, shape)
    painted = asyncio.get_event_loop().create_future()
    canvas.toBlob(create_once_callable(painted.set_result))
    return await painted


async def _paint_art(pen: Any, art: Art) -> None:
    sample, image = js.document.createElement("i"), js.Image.new()
    sample.className = f"art {art.classes}"
    js.document.body.append(sample)
    style = js.getComputedStyle(sample)
    pen.fillStyle, image.src = style.backgroundColor, style.backgroundImage.split('"')[1]
    sample.remove()
    pen.beginPath()
    pen.arc(art.x, art.y, art.size / 2, 0, tau)
    pen.fill()
    with suppress(JsException):  # Offline, the names beside the faces are enough.
        await image.decode()
        size = art.size * ART_SHARE
        pen.drawImage(image, art.x - size / 2, art.y - size / 2, size, size)
