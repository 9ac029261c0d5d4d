"""Reads QR codes from the camera, while the page shows it in `#camera`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import js
from pyodide.ffi import JsException
from pyscript.ffi import to_js

from bigtwo.web.bridge import spawn
from bigtwo.web.load import LoadError, import_js

FRAME_SECONDS: Final = 0.2
_HAVE_CURRENT_DATA: Final = 2


class Camera:
    def __init__(
        self, front: bool, opened: Callable[[bool], None], read: Callable[[str], None]
    ) -> None:
        self._opened, self._read = opened, read
        self._wanted = True
        spawn(self._run(front))

    def close(self) -> None:
        self._wanted = False

    async def _run(self, front: bool) -> None:
        video = {"facingMode": "user" if front else "environment", "width": 1280}
        stream = None
        try:
            stream = await js.navigator.mediaDevices.getUserMedia(to_js({"video": video}))
            if self._wanted:
                self._opened(True)
            barcode = await import_js("barcode")
            while self._wanted:
                await self._look(stream, barcode)
                await asyncio.sleep(FRAME_SECONDS)
        except JsException, LoadError:
            if self._wanted:
                self._opened(False)
        finally:
            for track in stream.getTracks() if stream else ():
                track.stop()

    async def _look(self, stream: Any, barcode: Any) -> None:
        video = js.document.getElementById("camera")
        if not video:
            return
        with suppress(JsException):  # The element was replaced between two steps.
            if video.srcObject != stream:
                video.muted = True  # Safari only plays a muted, inline video unasked.
                video.srcObject = stream
                video.play().catch(lambda _: None)
            if video.readyState >= _HAVE_CURRENT_DATA:
                for text in await barcode.read(video):
                    if self._wanted:
                        self._read(text)
