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
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import banner
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screens.people.qr import QrPainter, Scanner
from bigtwo.ui.sending import copy, share
from bigtwo.ui.table.seats import compass_name
from bigtwo.ui.widgets import choices, icon, paste_field, switch
from bigtwo.ui.words.problems import JOIN_PROBLEMS

CAMERA_TIME: Final = 2500  # Safari reveals addresses only while the camera is on.
_THIS_COMPUTER: Final = r"\w+://(([^/]*\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?/"

WAYS = {"link": Phrase("One tap"), "serverless": Phrase("No server")}


class Inviter:
    def __init__(self, app: App, session: HostSession, transport: Transport) -> None:
        self._app, self._session, self._transport = app, session, transport
        self._painter = QrPainter(app, transport)
        self._painter.load()
        self._stop_camera: Cancel = lambda: None
        self._asking = self._has_asked = False
        self._pasted = ""
        self._replies = 0
        self._problem: JoinProblem | None = None
        self._sheet_for: int | None = None
        self.hub = HostEndpoint(session, transport, self._follow_host, app.settings.serverless)
        if self.hub.serverless and not session.table.number:
            self._ask_for_camera()

    def close(self) -> None:
        self._stop_camera()
        self.hub.close()

    def link(self, seat: int) -> str:
        invitation = None if self._asking else self.hub.invitation(seat)
        return f"{self._app.device.site}#{invitation.fragment()}" if invitation else ""

    def qr(self, seat: int) -> Node:
        label = _(
            "QR code of the invitation to {seat}", seat=compass_name(self._session.table, seat)
        )
        return self._painter.draw(self.link(seat), label)

    def title(self, seat: int) -> str:
        return _("Invitation to {seat}", seat=compass_name(self._session.table, seat))

    def open_sheet(self, seat: int) -> None:
        def closed() -> None:
            self._sheet_for = None

        def draw() -> Child:
            return self.relay_warning(), self.card(seat), self.ways(), self.address_note()

        if self.hub.serverless and not self._has_asked:
            self._ask_for_camera()
        self._sheet_for = seat
        self._app.open_sheet(partial(self.title, seat), draw, closed)

    def follow_settings(self) -> None:
        if self._app.settings.serverless != self.hub.serverless:
            self._switch_way()

    def _follow_host(self) -> None:
        # An invitation's sheet closes by itself once the invitation has been used.
        if self._sheet_for is not None and not self.hub.is_open(self._sheet_for):
            self._app.close_sheets()
        self._app.changed()

    def card(self, seat: int) -> Node:
        link, app = self.link(seat), self._app
        if self._asking:
            skip = button(
                "skip-camera", partial(self._camera_answered, False), _("Go on without it")
            )
            return el(
                "div.asking",
                el(
                    "p",
                    _(
                        "Allow the camera. It reads the reply, and lets the browser reveal this "
                        "device's address on the Wi-Fi."
                    ),
                    role="status",
                ),
                skip,
            )
        send = button(
            "share",
            partial(share, app, _("Come and play Big Two with me"), link),
            icon("share"),
            _("Share"),
            look="button.primary.play",
            enabled=bool(link),
        )
        return el(
            "div.invitation",
            self.qr(seat),
            el(
                "div.sending",
                el("p.code", link or _("Connecting…"), data_invite=link or None),
                el(
                    "div.actions",
                    send,
                    button("copy", partial(copy, app, link), _("Copy"), enabled=bool(link)),
                ),
                self._reply_step()
                if self.hub.serverless
                else el("p.quiet", _("Each link seats one person.")),
            ),
        )

    def ways(self) -> Node:
        hub = self.hub
        options = {way: name() for way, name in WAYS.items()}
        chosen = "serverless" if hub.serverless else "link"
        return el(
            "div.ways",
            choices("way", _("How to connect"), options, chosen, self._choose_way),
            el(
                "p.quiet",
                _("Swap two codes. One Wi-Fi is all it needs.")
                if hub.serverless
                else _(
                    "Public relays introduce the devices. They see network addresses, never names "
                    "or cards."
                ),
            ),
            hub.serverless
            and switch("stun", _("Different networks (asks a STUN server)"), hub.stun, self._renew),
        )

    def relay_warning(self) -> Child:
        if self.hub.serverless or not self.hub.no_relay:
            return None
        act = partial(self._choose_way, "serverless")
        pair = button("serverless", act, _("Pair without a server"), look="button.primary")
        return banner("no-relay", _("No relay answers, so links cannot work just now."), pair)

    def address_note(self) -> Child:
        is_local = re.match(_THIS_COMPUTER, self._app.device.site)
        return is_local and el(
            "p.quiet.aside",
            _(
                "This page is served by this computer alone, so its links work in other tabs "
                "here but on no other device. To play across devices, publish the game on an "
                "HTTPS site such as GitHub Pages: the README says how."
            ),
            data_notice="localhost",
        )

    def scan_button(self) -> Node:
        return button("scan", self._scan, icon("camera"), _("Scan a reply"))

    def pairing_status(self) -> Child:
        offers = self.hub.offers
        if problem := self._problem or (JoinProblem.NO_ROUTE if offers.is_stuck else None):
            is_spent = offers.is_stuck or problem is JoinProblem.SECOND_REPLY
            renew = button("renew", partial(self._renew, self.hub.stun), _("Make a new invitation"))
            return el("p.problem", JOIN_PROBLEMS[problem](), role="alert"), is_spent and renew
        return offers.is_pairing and el("p.working", _("Connecting…"), role="status")

    def _reply_step(self) -> Iterator[Child]:
        yield el("p.quiet", _("Their device then shows a reply. Scan it, or paste it here."))
        yield self.scan_button()
        yield self._reply_field()

    def _reply_field(self) -> Child:
        field = paste_field("reply", _("Paste a reply"), self._pasted, self._paste)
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
        Scanner(self._app, self._transport, front, take).open(
            Phrase("Scan a reply"), self._reply_field
        )

    def _paste(self, text: str) -> None:
        self._pasted, self._problem = text, None
        try:
            if text.strip():
                self.hub.offers.take_reply(text)
                self._clear_field()
                if self._app.sheets and self._app.sheets[-1].title() == _("Scan a reply"):
                    self._app.close_sheet()
        except CodeError as error:
            self._problem = error.problem

    def _choose_way(self, way: str) -> None:
        if (way == "serverless") == self.hub.serverless:
            return
        self._app.change_settings(serverless=way == "serverless")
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
