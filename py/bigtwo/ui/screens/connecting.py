"""The way to any table with people, whose code is not part of the first download."""

from contextlib import suppress
from functools import partial

from bigtwo.game.terms import Mode
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import notice_page
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.screen import Screen, ScreenStatus


def open_route(app: App, fragment: str) -> None:
    app.show(Connecting(app, fragment))


def reopen_table(app: App, mode: Mode) -> None:
    """Let a stored table answer its link again, without showing it."""

    async def reopen() -> None:
        with suppress(OSError):  # Opening the table tries again, and says what is wrong.
            await lazy.reopen_hosted(app, await app.device.connect(), mode)

    app.device.spawn(reopen())


class Connecting(Screen):
    """On show only until that code has loaded."""

    def __init__(self, app: App, fragment: str) -> None:
        super().__init__()
        self._app, self._fragment, self._failed = app, fragment, False
        app.device.spawn(self._go_on())

    def status(self) -> ScreenStatus:
        return ScreenStatus("menu" if self._failed else "loading")

    def draw(self) -> Node:
        if not self._failed:
            return el("main#connecting.page.centred", el("h1.working", _("Connecting…")))
        text = _("Playing with people could not be downloaded. Reconnect and try again.")
        again = partial(self._app.route, self._fragment)
        retry = button("retry", again, _("Try again"), look="button.primary")
        return notice_page(self._app, text, retry)

    async def _go_on(self) -> None:
        try:
            transport = await self._app.device.connect()
        except OSError:
            self._failed = True
            self._app.changed()
        else:
            await lazy.open_people(self._app, transport, self._fragment, self)
