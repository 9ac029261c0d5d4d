"""How a host invites: by one link, or by swapping codes with no server."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import Mode
from bigtwo.net.codes import CodeError, JoinProblem
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.ports import Transport
from bigtwo.session.host_session import HostSession
from bigtwo.session.world import Cancel
from bigtwo.ui.app import App
from bigtwo.ui.notices import banner
from bigtwo.ui.people.qr import QrPainter, Scanner
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.sending import copy, share
from bigtwo.ui.table.seats import compass_name
from bigtwo.ui.widgets import choices, icon, paste_field, switch
from bigtwo.ui.words import people as say

CAMERA_TIME: Final = 2500  # Safari reveals addresses only while the camera is on.
_THIS_COMPUTER: Final = r"\w+://(([^/]*\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?/"


class Inviter:
    def __init__(self, app: App, session: HostSession, transport: Transport) -> None:
        self._app, self._session, self._transport = app, session, transport
        self._painter = QrPainter(app, transport)
        self._stop_camera: Cancel = lambda: None
        self._asking = self._has_asked = False
        self._pasted = ""
        self._replies = 0
        self._problem: JoinProblem | None = None
        self._sheet_for: int | None = None
        self.hub = HostEndpoint(session, transport, app.changed, app.settings.serverless)
        if self.hub.serverless and not session.table.number:
            self._ask_for_camera()

    def close(self) -> None:
        self._stop_camera()
        self.hub.close()

    def link(self, seat: int) -> str:
        invitation = None if self._asking else self.hub.invitation(seat)
        return f"{self._app.device.site}#{invitation.fragment()}" if invitation else ""

    def qr(self, seat: int) -> Node:
        label = say.QR_OF_LINK(seat=compass_name(self._session.table, seat))
        return self._painter.draw(self.link(seat), label)

    def title(self, seat: int) -> str:
        return say.INVITATION_TO(seat=compass_name(self._session.table, seat))

    def open_sheet(self, seat: int) -> None:
        def closed() -> None:
            self._sheet_for = None

        def draw() -> Child:
            return self.relay_warning(), self.card(seat), self.ways(), self.address_note()

        if self.hub.serverless and not self._has_asked:
            self._ask_for_camera()
        self._sheet_for = seat
        self._app.open_sheet(partial(self.title, seat), draw, closed)

    def update(self) -> None:
        if self._app.settings.serverless != self.hub.serverless:  # Changed in the settings.
            self._switch_way()
        # An invitation's sheet closes by itself once the invitation has been used.
        if self._sheet_for is not None and not self.hub.is_open(self._sheet_for):
            self._app.close_sheets()

    def card(self, seat: int) -> Node:
        link, app = self.link(seat), self._app
        if self._asking:
            skip = button("skip-camera", partial(self._camera_answered, False), say.SKIP())
            return el("div.asking", el("p", say.ASKING_FOR_CAMERA(), role="status"), skip)
        send = button(
            "share",
            partial(share, app, say.SHARE_TEXT(), link),
            icon("share"),
            say.SHARE(),
            look="button.primary.play",
            enabled=bool(link),
        )
        return el(
            "div.invitation",
            self.qr(seat),
            el(
                "div.sending",
                el("p.code", link or say.CONNECTING(), data_invite=link or None),
                el(
                    "div.actions",
                    send,
                    button("copy", partial(copy, app, link), say.COPY(), enabled=bool(link)),
                ),
                self._reply_step() if self.hub.serverless else el("p.quiet", say.ONE_EACH()),
            ),
        )

    def ways(self) -> Node:
        hub = self.hub
        options = {way: name() for way, name in say.WAYS.items()}
        chosen = "serverless" if hub.serverless else "link"
        return el(
            "div.ways",
            choices("way", say.WAY(), options, chosen, self._choose_way),
            el("p.quiet", say.BY_CODES() if hub.serverless else say.BY_RELAYS()),
            hub.serverless and switch("stun", say.FAR_AWAY(), hub.stun, self._renew),
        )

    def relay_warning(self) -> Child:
        if self.hub.serverless or not self.hub.no_relay:
            return None
        act = partial(self._choose_way, "serverless")
        pair = button("serverless", act, say.GO_SERVERLESS(), look="button.primary")
        return banner("no-relay", say.NO_RELAY(), pair)

    def address_note(self) -> Child:
        is_local = re.match(_THIS_COMPUTER, self._app.device.site)
        return is_local and el("p.quiet.aside", say.ONLY_HERE(), data_notice="localhost")

    def scan_button(self) -> Node:
        return button("scan", self._scan, icon("camera"), say.READ_REPLY())

    def pairing_status(self) -> Child:
        offers = self.hub.offers
        if problem := self._problem or (JoinProblem.NO_ROUTE if offers.is_stuck else None):
            is_spent = offers.is_stuck or problem is JoinProblem.SECOND_REPLY
            renew = button("renew", partial(self._renew, self.hub.stun), say.RENEW())
            return el("p.problem", say.PROBLEMS[problem](), role="alert"), is_spent and renew
        return offers.is_pairing and el("p.working", say.CONNECTING(), role="status")

    def _reply_step(self) -> Iterator[Child]:
        yield el("p.quiet", say.THEN_REPLY())
        yield self.scan_button()
        yield self._reply_field()

    def _reply_field(self) -> Child:
        field = paste_field("reply", say.PASTE_REPLY(), self._pasted, self._paste)
        # The page leaves a field alone while it has the focus, so an emptied one is a new one.
        return el(f"div#reply-{self._replies}", field), self.pairing_status()

    def _clear_field(self) -> None:
        self._pasted, self._problem = "", None
        self._replies += 1

    def _scan(self) -> None:
        def take(text: str) -> None:
            self.hub.offers.take_reply(text)
            self._clear_field()
            self._app.close_sheet()

        # A tablet lies on its back, so only its front camera sees anything.
        front = self._session.table.mode is Mode.TABLE
        Scanner(self._app, self._transport, front, take).open(say.READ_REPLY, self._reply_field)

    def _paste(self, text: str) -> None:
        self._pasted, self._problem = text, None
        try:
            if text.strip():
                self.hub.offers.take_reply(text)
                self._clear_field()
                if self._app.sheets and self._app.sheets[-1].title is say.READ_REPLY:
                    self._app.close_sheet()
        except CodeError as error:
            self._problem = error.problem

    def _choose_way(self, way: str) -> None:
        if (way == "serverless") == self.hub.serverless:
            return
        self._app.change_settings(serverless=way == "serverless")
        self._switch_way()
        if self.hub.serverless:
            self._ask_for_camera()

    def _switch_way(self) -> None:
        self._stop_camera()
        self._asking, self._problem = False, None
        self.hub.choose_way(self._app.settings.serverless)

    def _renew(self, stun: bool) -> None:
        self._clear_field()
        self.hub.choose_way(True, stun)
        self._ask_for_camera()

    def _ask_for_camera(self) -> None:
        self._stop_camera()
        self._asking = self._has_asked = True
        self._stop_camera = self._transport.open_camera(True, self._camera_answered, lambda _: None)

    def _camera_answered(self, allowed: bool) -> None:
        if self._asking:
            self._asking = False
            self.hub.choose_way(True, self.hub.stun)
            self._app.device.after(CAMERA_TIME * allowed, self._stop_camera)
