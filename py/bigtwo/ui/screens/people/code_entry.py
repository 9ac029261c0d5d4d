"""Takes an invitation by hand, since a link never opens in an app installed on an iPhone."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.net.invitations import Invitation
from bigtwo.net.ports import Transport
from bigtwo.net.problems import CodeError
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.screens.people.camera import Camera
from bigtwo.ui.widgets import icon, page_bar, paste_field
from bigtwo.ui.words.problems import JOIN_PROBLEMS


class CodeEntry:
    def __init__(
        self, app: App, transport: Transport, problem: Callable[[], str] | None = None
    ) -> None:
        self._app, self._problem = app, problem
        self._camera = Camera(app, transport, False, self._take)
        self._pasted = ""

    def draw(self) -> Iterator[Child]:
        yield self._draw_problem()
        yield paste_field("invitation", _("Paste an invitation"), self._pasted, self._paste)
        yield button("scan", self._scan, icon("camera"), _("Scan an invitation"))

    def button(self) -> Node:
        open_sheet = partial(self._app.open_sheet, Phrase("Use a new invitation"), self.draw)
        return button("new-invitation", open_sheet, _("Use a new invitation"))

    def _draw_problem(self) -> Child:
        return self._problem and el("p.problem", self._problem(), role="alert")

    def _scan(self) -> None:
        self._problem = None
        self._camera.turn(True)
        self._app.open_sheet(
            Phrase("Scan an invitation"),
            lambda: (self._camera.draw(), self._draw_problem()),
            partial(self._camera.turn, False),
        )

    def _paste(self, text: str) -> None:
        self._pasted, self._problem = text, None
        if text.strip():
            self._take(text)

    def _take(self, text: str) -> None:
        try:
            invitation = Invitation.parse(text)
        except CodeError as error:
            self._problem = JOIN_PROBLEMS[error.problem]
        else:
            self._pasted = ""
            self._app.go(f"#{invitation.fragment()}")


class EnterCode(Screen):
    def __init__(
        self, app: App, transport: Transport, problem: Callable[[], str] | None = None
    ) -> None:
        super().__init__()
        self._app, self._entry = app, CodeEntry(app, transport, problem)

    def draw(self) -> Node:
        bar = page_bar(_("Join a table"), partial(self._app.go, ""))
        return el("main#enter-code.page.narrow", bar, el("div.panel", self._entry.draw()))
