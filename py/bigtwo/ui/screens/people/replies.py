"""The host's side of pairing with no server: a reply is scanned or pasted."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import Final

from bigtwo.game.terms import Mode
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.invitations import Target
from bigtwo.net.pairing import PairingState
from bigtwo.net.ports import Transport
from bigtwo.net.problems import JoinProblem
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screens.people.camera import Camera, CameraState, refused_text
from bigtwo.ui.screens.people.code_field import CodeField
from bigtwo.ui.widgets import icon
from bigtwo.ui.words.problems import JOIN_PROBLEMS

GATHERING_TIME: Final = 2500  # Safari reveals the device's addresses only while the camera is on.


class _Use(Enum):
    """Why the camera is on."""

    ADDRESSES = auto()
    SHEET = auto()
    OPEN_SEAT = auto()


class Replies:
    def __init__(self, app: App, endpoint: HostEndpoint, transport: Transport) -> None:
        self._app, self._endpoint = app, endpoint
        self._field = CodeField(self._pair)
        # A tablet lies on its back, so only its front camera sees anything.
        self._camera = Camera(
            app, transport, endpoint.session.match_view.mode is Mode.TABLE, self._field.take
        )
        self._camera.answers.add(self._renew_with_addresses)
        self._uses: set[_Use] = set()
        self._has_asked = False

    def close(self) -> None:
        self._uses.clear()
        self._has_asked, self._field.problem = False, None
        self._camera.turn(False)

    def ask_for_camera(self) -> None:
        """With the camera allowed, a browser reveals the addresses that pair most surely."""
        if not self._has_asked:
            self._has_asked = True
            self._use(_Use.ADDRESSES, True)

    def watch(self, on: bool) -> None:
        """Keep the camera ready, with no tap. The screen must then draw `viewfinder`."""
        self._use(_Use.OPEN_SEAT, on)

    def renew(self, stun: bool) -> None:
        self._field.problem = None
        self._endpoint.choose_way(True, stun)

    def viewfinder(self) -> Child:
        is_working = self._camera.state in (CameraState.ASKING, CameraState.ON)
        wanted = _Use.OPEN_SEAT in self._uses and is_working and not self._app.sheets
        return wanted and self._camera.viewfinder()

    def advice(self) -> Node:
        """Beside the tablet's viewfinder."""
        if self._camera.state is CameraState.REFUSED:
            return el("p.problem", refused_text(), role="alert")
        advice = _("Your phone then shows a reply. Hold it to this camera.")
        return self._field.draw_problem() or el("p.quiet", advice)

    def scan_button(self) -> Node:
        return button("scan", self._open_scanner, icon("camera"), _("Scan a reply"))

    def draw(self, target: Target, where: str) -> Iterator[Child]:
        """The second step, under an invitation. `where` makes its id unique in the page."""
        yield el("p.quiet", _("Their device then shows a reply. Scan it, or paste it here."))
        if self._camera.state is CameraState.ASKING:
            why = _("Allow the camera, so that the browser reveals its address on the Wi-Fi.")
            yield el("p.quiet", why, role="status")
        yield el("div.beside.reply", self._draw_field(where), self.scan_button())
        yield self._field.draw_problem()
        state = self._endpoint.pairing.state(target)
        if state is PairingState.STUCK:
            renew = partial(self.renew, self._endpoint.pairing.stun)
            yield el("p.problem", JOIN_PROBLEMS[JoinProblem.NO_ROUTE](), role="alert")
            yield button("renew", renew, _("Make a new invitation"))
        elif state is PairingState.CONNECTING:
            yield el("p.working", _("Connecting…"), role="status")

    def _draw_field(self, where: str) -> Node:
        # The page leaves a field alone while it has the focus, so an emptied one is a new one.
        field = self._field.draw("reply", _("Paste a reply"))
        return el("div", field, id=f"{where}-reply-{self._field.taken}")

    def _use(self, use: _Use, on: bool) -> None:
        self._uses = self._uses | {use} if on else self._uses - {use}
        self._camera.turn(bool(self._uses))

    def _renew_with_addresses(self) -> None:
        if _Use.ADDRESSES in self._uses:
            if self._camera.state is CameraState.ON:
                self.renew(self._endpoint.pairing.stun)
            self._app.device.after(GATHERING_TIME, partial(self._use, _Use.ADDRESSES, False))

    def _open_scanner(self) -> None:
        self._field.problem = None
        if self._camera.state is CameraState.REFUSED:
            self._camera.turn(False)  # It may have been allowed since.
        self._use(_Use.SHEET, True)
        self._app.open_sheet(
            Phrase("Scan a reply"),
            lambda: (self._camera.draw(), self._draw_field("scanner"), self._field.draw_problem()),
            partial(self._use, _Use.SHEET, False),
        )

    def _pair(self, reply: str) -> None:
        self._endpoint.take_reply(reply)
        self._app.sound("select")
        if _Use.SHEET in self._uses:
            self._app.close_sheet()
