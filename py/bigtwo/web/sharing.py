"""What is on its way out of the page, or in: the clipboard, the share sheet and files."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from bigtwo.ui.picture import Picture
from bigtwo.web.bridge import spawn
from bigtwo.web.canvas import png_of

DOWNLOAD_SECONDS = 60  # The browser may ask the player before it reads the file.


async def copy(text: str) -> bool:
    with suppress(JsException, AttributeError):  # Plain HTTP has no clipboard.
        await js.navigator.clipboard.writeText(text)
        return True
    return False


async def share(text: str, link: str) -> bool:
    content = {"text": text, "url": link} if link else {"text": text}
    return hasattr(js.navigator, "share") and await _offer(to_js(content))


async def share_picture(name: str, picture: Picture) -> None:
    file = js.File.new(to_js([await png_of(picture)]), name, to_js({"type": "image/png"}))
    content = to_js({"files": [file]})
    can_share = hasattr(js.navigator, "canShare") and js.navigator.canShare(content)
    if not (can_share and await _offer(content)):
        _save(name, file)


def download(name: str, text: str) -> None:
    _save(name, js.Blob.new(to_js([text]), to_js({"type": "text/plain"})))


def pick_file(limit: int, chosen: Callable[[bytes], None]) -> None:
    picker = js.document.getElementById("file")

    async def read() -> None:
        content = await picker.files.item(0).slice(0, limit).arrayBuffer()
        chosen(content.to_bytes())

    picker.value = ""
    picker.onchange = create_once_callable(lambda _: spawn(read()))
    picker.click()


async def _offer(content: object) -> bool:
    try:
        await js.navigator.share(content)
    except JsException as error:
        return error.name == "AbortError"  # The player closed the sheet.
    return True


def _save(name: str, blob: object) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, js.URL.revokeObjectURL, link.href)
