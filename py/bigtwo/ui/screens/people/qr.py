"""QR codes: drawing them, and reading them from the camera."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Final

from bigtwo.net.codes import CodeError, JoinProblem
from bigtwo.net.ports import QrMaker, Transport
from bigtwo.session.world import Cancel
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.words.problems import JOIN_PROBLEMS

QUIET_ZONE: Final = 3


class QrPainter:
    """It draws blanks until its encoder has loaded."""

    def __init__(self, app: App, transport: Transport) -> None:
        self._app, self._transport = app, transport
        self._maker: QrMaker | None = None
        self._failed = False

    def load(self) -> None:
        self._app.device.spawn(self._load())

    def draw(self, text: str, label: str) -> Node:
        if self._maker is None or not text:
            return el(
                "span.qr.blank", _("The QR code could not be loaded.") if self._failed else None
            )
        size, path = _picture(self._maker, text)
        box = f"{-QUIET_ZONE} {-QUIET_ZONE - 0.5} {size} {size}"
        return el("svg.qr", el("path", d=path), viewBox=box, role="img", aria_label=label)

    async def _load(self) -> None:
        try:
            self._maker = await self._transport.load_qr()
        except OSError:
            self._failed = True
        self._app.changed()


@lru_cache(maxsize=8)
def _picture(maker: QrMaker, text: str) -> tuple[int, str]:
    address, dash, code = text.rpartition("-")
    rows = maker([address + dash, code])
    strokes = []
    for y, row in enumerate(rows):
        strokes.append(f"M0 {y}")
        for dark, run in groupby(row):
            length = len(list(run))
            strokes.append(f"h{length}" if dark else f"m{length} 0")
    return len(rows) + 2 * QUIET_ZONE, "".join(strokes)


class Scanner:
    """A sheet that shows the camera until `take` accepts a code, or raises CodeError no more."""

    def __init__(
        self, app: App, transport: Transport, front: bool, take: Callable[[str], None]
    ) -> None:
        self._app, self._transport, self._front, self._take = app, transport, front, take
        self._problem: JoinProblem | None = None
        self._works = True
        self._stop: Cancel = lambda: None

    def open(self, title: Callable[[], str], below: Callable[[], Child] = lambda: None) -> None:
        self._app.open_sheet(title, lambda: (self._draw(), below()), lambda: self._stop())
        self._start()

    def _start(self) -> None:
        self._stop()
        self._stop = self._transport.open_camera(self._front, self._opened, self._read)

    def _switch(self) -> None:
        self._front = not self._front
        self._start()

    def _opened(self, works: bool) -> None:
        self._works = works
        self._app.changed()

    def _read(self, text: str) -> None:
        try:
            self._take(text)
        except CodeError as error:
            if error.problem is not self._problem:
                self._problem = error.problem
                self._app.changed()

    def _draw(self) -> Iterator[Child]:
        if not self._works:
            yield el(
                "p.problem",
                _(
                    "The camera is not available. Allow it in the browser's settings, or paste "
                    "the code."
                ),
                role="alert",
            )
            return
        view = "video#camera.mirrored" if self._front else "video#camera"
        yield el("div.viewfinder", el(view, playsinline="", muted="", aria_hidden=True))
        text = (
            JOIN_PROBLEMS[self._problem]()
            if self._problem
            else _("Hold the code in front of the camera.")
        )
        status = el("p.problem" if self._problem else "p.quiet", text, role="status")
        yield el("div.beside", status, button("switch-camera", self._switch, _("Other camera")))
