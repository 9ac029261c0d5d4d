"""Reads QR codes from the camera."""

from collections.abc import Callable, Iterator
from enum import Enum, auto

from bigtwo.net.ports import Transport
from bigtwo.session.world import Cancel
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.listeners import Listeners
from bigtwo.ui.scene import Child, Node, button, classes, el


class CameraState(Enum):
    OFF = auto()
    ASKING = auto()  # The browser may be showing its prompt.
    ON = auto()
    REFUSED = auto()


class Camera:
    """It reads only while one `viewfinder` is in the page, and reports each code once."""

    def __init__(
        self, app: App, transport: Transport, front: bool, read: Callable[[str], None]
    ) -> None:
        self.state = CameraState.OFF
        self.answers: Listeners[[]] = Listeners()  # The browser has allowed it, or refused.
        self._app, self._transport, self._front, self._read = app, transport, front, read
        self._stop: Cancel = lambda: None
        self._last_read = ""

    def turn(self, on: bool) -> None:
        if on and self.state is CameraState.OFF:
            self.state, self._last_read = CameraState.ASKING, ""
            self._stop = self._transport.open_camera(self._front, self._opened, self._saw)
        elif not on and self.state is not CameraState.OFF:
            self.state = CameraState.OFF
            self._stop()

    def viewfinder(self) -> Node:
        video = classes("video#camera", mirrored=self._front)
        return el("div.viewfinder", el(video, playsinline="", muted="", aria_hidden=True))

    def draw(self) -> Iterator[Child]:
        """For a sheet."""
        if self.state is CameraState.REFUSED:
            yield el("p.problem", refused_text(), role="alert")
        else:
            advice = el("p.quiet", _("Hold the code in front of the camera."))
            yield self.viewfinder()
            yield el("div.beside", advice, button("switch-camera", self._switch, _("Other camera")))

    def _switch(self) -> None:
        self._front = not self._front
        self.turn(False)
        self.turn(True)

    def _opened(self, works: bool) -> None:
        self.state = CameraState.ON if works else CameraState.REFUSED
        self.answers.tell()
        self._app.changed()

    def _saw(self, text: str) -> None:
        if text != self._last_read:
            self._last_read = text
            self._read(text)
            self._app.changed()


def refused_text() -> str:
    return _("The camera is not available. Allow it in the browser's settings, or paste the code.")
