"""Draws QR codes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final

from bigtwo.net.ports import QrMaker, Transport
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Node, el

QUIET_ZONE: Final = 3


class QrPainter:
    """It draws blanks until its encoder has loaded."""

    def __init__(self, app: App, transport: Transport) -> None:
        self._app, self._transport = app, transport
        self._maker: QrMaker | None = None
        self._failed = False

    def load(self) -> None:
        if self._maker is None:
            self._app.device.spawn(self._load())

    def draw(self, text: str, label: str) -> Node:
        if self._maker is None or not text:
            failure = self._failed and _("The QR code could not be loaded.")
            return el("span.qr.blank", failure or el("span.unseen", label))
        return _picture(self._maker, text, label)

    async def _load(self) -> None:
        try:
            self._maker = await self._transport.load_qr()
        except OSError:
            self._failed = True
        self._app.changed()


@lru_cache(maxsize=16)
def _picture(maker: QrMaker, text: str, label: str) -> Node:
    address, dash, code = text.rpartition("-")  # Capitals on their own take fewer dots.
    rows = maker([address + dash, code])
    size = len(rows) + 2 * QUIET_ZONE
    path = "".join(f"M0 {y}{_strokes(row)}" for y, row in enumerate(rows))
    box = f"{-QUIET_ZONE} {-QUIET_ZONE - 0.5} {size} {size}"
    return el("svg.qr", el("path", d=path), viewBox=box, role="img", aria_label=label)


def _strokes(row: Sequence[int]) -> str:
    runs = ((dark, len(list(run))) for dark, run in groupby(row))
    return "".join(f"h{length}" if dark else f"m{length} 0" for dark, length in runs)
