"""A guest's way in: an invitation, one tap, and with no server a reply."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.net.codes import CodeError, Invitation
from bigtwo.net.guest_endpoint import GuestEndpoint
from bigtwo.net.peer_link import Route
from bigtwo.net.ports import Transport
from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App, Screen
from bigtwo.ui.cards import twos
from bigtwo.ui.notices import notice_page, other_tab_page
from bigtwo.ui.people.parts import menu_bar, name_field, terms_entry
from bigtwo.ui.people.qr import QrPainter, Scanner
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.sending import copy
from bigtwo.ui.widgets import icon, paste_field
from bigtwo.ui.words import people as say


class CodeEntry:
    """Takes an invitation by hand, since a link never opens in an app installed on an iPhone."""

    def __init__(self, app: App, transport: Transport) -> None:
        self._app, self._transport = app, transport
        self._pasted = ""
        self.problem: Callable[[], str] | None = None

    def draw(self) -> Iterator[Child]:
        yield self.problem and el("p.problem", self.problem(), role="alert")
        yield paste_field("invitation", say.PASTE_INVITATION(), self._pasted, self._paste)
        yield button("scan", self._scan, icon("camera"), say.SCAN_INVITATION())

    def button(self) -> Node:
        open_sheet = partial(self._app.open_sheet, say.NEW_INVITATION, self.draw)
        return button("new-invitation", open_sheet, say.NEW_INVITATION())

    def _take(self, text: str) -> None:
        self._app.go(f"#{Invitation.parse(text).fragment()}")

    def _scan(self) -> None:
        Scanner(self._app, self._transport, False, self._take).open(say.SCAN_INVITATION)

    def _paste(self, text: str) -> None:
        self._pasted, self.problem = text, None
        try:
            if text.strip():
                self._take(text)
        except CodeError as error:
            self.problem = say.PROBLEMS[error.problem]


class EnterCode(Screen):
    def __init__(
        self, app: App, transport: Transport, problem: Callable[[], str] | None = None
    ) -> None:
        super().__init__(app)
        self._entry = CodeEntry(app, transport)
        self._entry.problem = problem

    def draw(self) -> Node:
        bar = menu_bar(self.app, say.JOIN_TITLE())
        return el("main#enter-code.page.narrow", bar, el("div.panel", self._entry.draw()))


class JoinScreen(Screen):
    """Until the host has sent this device the table."""

    def __init__(self, app: App, visitor: GuestEndpoint, transport: Transport) -> None:
        super().__init__(app)
        self.visitor = visitor
        self._entry = CodeEntry(app, transport)
        self._painter = QrPainter(app, transport)
        self._handed_over = False

    @property
    def state(self) -> str:
        return "menu" if self.visitor.problem else "lobby"

    @property
    def busy(self) -> bool:
        return self.visitor.joining

    def update(self) -> None:
        visitor = self.visitor
        is_pairing = visitor.joining and visitor.invitation.offer and visitor.route is Route.LOST
        if visitor.game.seated and not is_pairing:
            from bigtwo.ui.people.visiting import GuestScreen

            self._handed_over = True
            screen = GuestScreen(self.app, visitor, self._entry)
            self.app.show(screen)
            screen.update()

    def storage_changed(self) -> None:
        self.visitor.game.check_owner()

    def close(self) -> None:
        if not self._handed_over:
            self.visitor.close()

    def draw(self) -> Node:
        app, visitor = self.app, self.visitor
        if visitor.game.trouble is Trouble.OTHER_TAB:
            return other_tab_page(app)
        if visitor.problem:
            return notice_page(app, say.PROBLEMS[visitor.problem](), self._entry.button())
        if visitor.joining and visitor.invitation.offer:
            return self._draw_reply()
        return self._draw_invitation()

    def _draw_invitation(self) -> Node:
        app, visitor, invitation = self.app, self.visitor, self.visitor.invitation
        at_table, waiting = invitation.mode is Mode.TABLE, visitor.has_asked
        title = say.INVITED_TO_TABLE() if at_table else say.INVITED()
        delay = say.GUEST_NO_RELAY if visitor.no_relay else visitor.no_answer and say.NO_ANSWER
        sit_down = button(
            "join",
            lambda: visitor.join(app.settings.name),
            el("b.working", say.CONNECTING()) if waiting else el("b", say.SIT_DOWN()),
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
                self._entry.button() if delay else el("p.quiet", say.HOST_HOLDS_CARDS()),
            ),
        )

    def _draw_reply(self) -> Node:
        reply = self.visitor.reply
        copy_it = partial(copy, self.app, reply)
        return el(
            "main#reply.page.narrow",
            menu_bar(self.app, say.YOUR_REPLY()),
            el(
                "div.panel",
                el(
                    "div.invitation.large",
                    self._painter.draw(reply, say.QR_OF_REPLY()),
                    el(
                        "div.sending",
                        el("p", say.REPLY_NOTE()),
                        el("p.code", reply or say.CONNECTING(), data_reply=reply or None),
                        button(
                            "copy", copy_it, say.COPY(), look="button.primary", enabled=bool(reply)
                        ),
                    ),
                ),
            ),
        )
