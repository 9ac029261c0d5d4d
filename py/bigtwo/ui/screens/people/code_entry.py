"""Takes an invitation by hand, since a link never opens in an app installed on an iPhone."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.net.invitations import Invitation
from bigtwo.net.ports import Transport
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.screens.people.camera import Camera
from bigtwo.ui.screens.people.code_field import CodeField
from bigtwo.ui.widgets import icon, page_bar


class CodeEntry:
    def __init__(
        self, app: App, transport: Transport, problem: Callable[[], str] | None = None
    ) -> None:
        self._app, self._field = app, CodeField(self._open)
        self._field.problem = problem
        self._camera = Camera(app, transport, False, self._field.take)

    def draw(self) -> Iterator[Child]:
        yield self._field.draw_problem()
        yield self._field.draw("invitation", _("Paste an invitation"))
        yield button("scan", self._scan, icon("camera"), _("Scan an invitation"))

    def button(self) -> Node:
        open_sheet = partial(self._app.open_sheet, Phrase("Use a new invitation"), self.draw)
        return button("new-invitation", open_sheet, _("Use a new invitation"))

    def _scan(self) -> None:
        self._field.problem = None
        self._camera.turn(True)
        self._app.open_sheet(
            Phrase("Scan an invitation"),
            lambda: (self._camera.draw(), self._field.draw_problem()),
            partial(self._camera.turn, False),
        )

    def _open(self, text: str) -> None:
        self._app.go(f"#{Invitation.parse(text).fragment()}")


class EnterCode(Screen):
    def __init__(
        self, app: App, transport: Transport, problem: Callable[[], str] | None = None
    ) -> None:
        super().__init__()
        self._app, self._entry = app, CodeEntry(app, transport, problem)

    def draw(self) -> Node:
        bar = page_bar(_("Join a table"), partial(self._app.go, ""))
        return el("main#enter-code.page.narrow", bar, el("div.panel", self._entry.draw()))
