"""Text on its way out of the page, or in: the clipboard, the share sheet and files."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from bigtwo.web.bridge import spawn

DOWNLOAD_SECONDS = 60  # The browser may ask the player before it reads the file.


async def copy(text: str) -> bool:
    with suppress(JsException, AttributeError):  # Plain HTTP has no clipboard.
        await js.navigator.clipboard.writeText(text)
        return True
    return False


async def share(text: str, link: str) -> bool:
    if not hasattr(js.navigator, "share"):
        return False
    try:
        await js.navigator.share(to_js({"text": text, "url": link}))
    except JsException as error:
        return error.name == "AbortError"  # The player closed the sheet.
    return True


def download(name: str, text: str) -> None:
    link = js.document.createElement("a")
    blob = js.Blob.new(to_js([text]), to_js({"type": "text/plain"}))
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, js.URL.revokeObjectURL, link.href)


def pick_file(limit: int, chosen: Callable[[bytes], None]) -> None:
    picker = js.document.getElementById("file")

    async def read() -> None:
        content = await picker.files.item(0).slice(0, limit).arrayBuffer()
        chosen(content.to_bytes())

    picker.value = ""
    picker.onchange = create_once_callable(lambda _: spawn(read()))
    picker.click()
