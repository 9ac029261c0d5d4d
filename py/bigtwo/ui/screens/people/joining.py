"""A guest's way in: an invitation, one tap, and with no server a reply."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.net.codes import CodeError, Invitation
from bigtwo.net.guest_endpoint import GuestEndpoint
from bigtwo.net.ports import Transport
from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.cards import twos
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import notice_page, other_tab_page
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.screens.people.parts import menu_bar, name_field, terms_entry
from bigtwo.ui.screens.people.qr import QrPainter, Scanner
from bigtwo.ui.sending import copy
from bigtwo.ui.widgets import icon, paste_field
from bigtwo.ui.words.problems import JOIN_PROBLEMS


class CodeEntry:
    """Takes an invitation by hand, since a link never opens in an app installed on an iPhone."""

    def __init__(self, app: App, transport: Transport) -> None:
        self._app, self._transport = app, transport
        self._pasted = ""
        self.problem: Callable[[], str] | None = None

    def draw(self) -> Iterator[Child]:
        yield self.problem and el("p.problem", self.problem(), role="alert")
        yield paste_field("invitation", _("Paste an invitation"), self._pasted, self._paste)
        yield button("scan", self._scan, icon("camera"), _("Scan an invitation"))

    def button(self) -> Node:
        open_sheet = partial(self._app.open_sheet, Phrase("Use a new invitation"), self.draw)
        return button("new-invitation", open_sheet, _("Use a new invitation"))

    def _take(self, text: str) -> None:
        self._app.go(f"#{Invitation.parse(text).fragment()}")

    def _scan(self) -> None:
        Scanner(self._app, self._transport, False, self._take).open(Phrase("Scan an invitation"))

    def _paste(self, text: str) -> None:
        self._pasted, self.problem = text, None
        try:
            if text.strip():
                self._take(text)
        except CodeError as error:
            self.problem = JOIN_PROBLEMS[error.problem]


class EnterCode(Screen):
    def __init__(
        self, app: App, transport: Transport, problem: Callable[[], str] | None = None
    ) -> None:
        super().__init__()
        self.app = app
        self._entry = CodeEntry(app, transport)
        self._entry.problem = problem

    def draw(self) -> Node:
        bar = menu_bar(self.app, _("Join a match"))
        return el("main#enter-code.page.narrow", bar, el("div.panel", self._entry.draw()))


class Joining:
    """Until the host has sent this device the table."""

    def __init__(self, app: App, visitor: GuestEndpoint, transport: Transport) -> None:
        self.app = app
        self.visitor = visitor
        self._entry = CodeEntry(app, transport)
        self._painter = QrPainter(app, transport)
        if visitor.invitation.offer:
            self._painter.load()

    def status(self) -> Status:
        return Status("menu" if self.visitor.problem else "lobby", busy=self.visitor.joining)

    def draw(self) -> Node:
        app, visitor = self.app, self.visitor
        if visitor.game.trouble is Trouble.OTHER_TAB:
            return other_tab_page(app)
        if visitor.problem:
            return notice_page(app, JOIN_PROBLEMS[visitor.problem](), self._entry.button())
        if visitor.joining and visitor.invitation.offer:
            return self._draw_reply()
        return self._draw_invitation()

    def _draw_invitation(self) -> Node:
        app, visitor, invitation = self.app, self.visitor, self.visitor.invitation
        at_table, waiting = invitation.mode is Mode.TABLE, visitor.has_asked
        title = _("This phone will be your hand") if at_table else _("Come and play Big Two")
        delay = (
            Phrase(
                "No relay answers. Check your connection, or ask the host to choose “No "
                "server” and invite you again."
            )
            if visitor.no_relay
            else visitor.no_answer
            and Phrase(
                "The host does not answer. Ask them to keep the game on screen: you will be "
                "seated as soon as they do. If this link is from an earlier match, ask for a "
                "new one."
            )
        )
        sit_down = button(
            "join",
            lambda: visitor.join(app.settings.name),
            el("b.working", _("Connecting…")) if waiting else el("b", _("Sit down")),
            look="button.primary.play.grand",
            key="Enter",
            enabled=not waiting,
        )
        return el(
            "main#join.page.welcoming",
            el("header.hero", twos(), el("h1", title)),
            el(
                "div.column",
                el(
                    "div.panel",
                    terms_entry(app, invitation.terms),
                    not waiting and name_field(app, app.setter("name")),
                ),
                el("div.actions", sit_down),
                el("p.problem", delay(), role="alert") if delay else None,
                self._entry.button()
                if delay
                else el(
                    "p.quiet",
                    _("Nobody can pick the deal, but the host's device holds every hand."),
                ),
            ),
        )

    def _draw_reply(self) -> Node:
        reply = self.visitor.reply
        copy_it = partial(copy, self.app, reply)
        return el(
            "main#reply.page.narrow",
            menu_bar(self.app, _("Give this reply to the host")),
            el(
                "div.panel",
                el(
                    "div.invitation.large",
                    self._painter.draw(reply, _("QR code of the reply")),
                    el(
                        "div.sending",
                        el(
                            "p",
                            _(
                                "Hold it to the host's camera, or copy it and send it. "
                                "Keep this page open."
                            ),
                        ),
                        el("p.code", reply or _("Connecting…"), data_reply=reply or None),
                        button(
                            "copy", copy_it, _("Copy"), look="button.primary", enabled=bool(reply)
                        ),
                    ),
                ),
            ),
        )
