"""A guest's way in: an invitation, one tap, and with no server a reply.

index.html has a copy of the invitation, which is shown until Python can draw this one.
"""

from functools import partial
from typing import Final

from bigtwo.game.people import MAX_NAME
from bigtwo.game.terms import Mode
from bigtwo.net.guest_endpoint import Contact, GuestEndpoint
from bigtwo.net.ports import Transport
from bigtwo.net.problems import JoinProblem
from bigtwo.ui.app import App
from bigtwo.ui.faces import animal_name, art, avatar
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import main_menu_button, notice_page
from bigtwo.ui.scene import Child, Node, button, control, el
from bigtwo.ui.screens.people.code_entry import CodeEntry
from bigtwo.ui.screens.people.in_app_browser import in_app_browser_note
from bigtwo.ui.screens.people.qr import QrPainter
from bigtwo.ui.screens.people.terms import evening_summary, rules_row, unfamiliar_rules
from bigtwo.ui.sending import copy
from bigtwo.ui.sheets.profile import face_choices
from bigtwo.ui.widgets import page_bar
from bigtwo.ui.words.problems import JOIN_PROBLEMS

DELAYS: Final = {
    Contact.OFFLINE: Phrase(
        "No relay answers. Check your connection, or ask the host to choose “No "
        "server” and invite you again."
    ),
    Contact.HOST_AWAY: Phrase(
        "The host does not answer. Ask them to open the game: you will be seated as "
        "soon as they do."
    ),
    Contact.HOST_GONE: Phrase(
        "The host still does not answer. If this link is from an earlier evening, ask "
        "for a new one."
    ),
    Contact.UNPAIRED: Phrase("This device is no longer paired. Scan a new code from the host."),
}
_TEMPORARY: Final = (JoinProblem.BUSY, JoinProblem.HOST_IS_OLDER)  # The endpoint keeps asking.


class Joining:
    """What a guest sees while they are not at the table."""

    def __init__(
        self, app: App, endpoint: GuestEndpoint, transport: Transport, code_entry: CodeEntry
    ) -> None:
        self._app, self._endpoint, self._code_entry = app, endpoint, code_entry
        self._painter = QrPainter(app, transport)
        if endpoint.invitation.offer:
            self._painter.load()

    @property
    def is_refused(self) -> bool:
        return self._endpoint.problem not in (None, *_TEMPORARY)

    @property
    def _has_asked(self) -> bool:
        endpoint = self._endpoint
        return endpoint.contact is not Contact.INVITED and not endpoint.session.has_left

    def draw(self, *more: Child) -> Node:
        """`more` are further buttons for a refusal."""
        problem = self._endpoint.problem
        if problem and self.is_refused:
            again = problem is JoinProblem.FULL and button("join", self._join, _("Try again"))
            text = JOIN_PROBLEMS[problem]()
            return notice_page(self._app, text, more, again or self._code_entry.button())
        if self._has_asked and self._endpoint.contact is Contact.REPLYING:
            return self._draw_reply()
        return self._draw_invitation()

    def _join(self) -> None:
        self._endpoint.join(self._app.settings.name, self._app.settings.face)

    def _draw_invitation(self) -> Node:
        app, preview = self._app, self._endpoint.invitation.preview
        if preview.mode is Mode.TABLE:
            picture, title = art("mahjong"), _("This phone will be your hand")
        elif preview.face:
            name = preview.name or animal_name(preview.face)
            picture, title = avatar(preview.face), _("{name} invites you to Big Two", name=name)
        else:
            picture, title = art("tea"), _("Come and play Big Two")
        name_field = control(
            "input#guest-name",
            "name",
            app.setter("name"),
            type="text",
            value=app.settings.name,
            maxlength=MAX_NAME,
            autocomplete="nickname",
            enterkeyhint="go",
        )
        label = el("label.field", el("span", _("Your name (optional)")), name_field)
        return el(
            "main#join.page.welcoming",
            el("header.hero", picture, el("h1", title)),
            el("div.panel", label, face_choices(app)),
            el(
                "div.column",
                el("div.list", rules_row(app, preview.terms, evening_summary(preview.terms)[1])),
                unfamiliar_rules(preview.terms, app.settings.last_played_rules),
                el(
                    "p.quiet",
                    _("Nobody can pick the deal, but the host's device holds every hand."),
                ),
            ),
            self._foot(),
        )

    def _foot(self) -> Node:
        endpoint, waiting = self._endpoint, self._has_asked
        sit_down = button(
            "join",
            self._join,
            el("b.working", _("Connecting…")) if waiting else el("b", _("Sit down")),
            look="button.primary.play.grand",
            key="Enter",
            enabled=not waiting,
        )
        problem = endpoint.problem
        delay = waiting and (JOIN_PROBLEMS[problem] if problem else DELAYS.get(endpoint.contact))
        if not delay:
            return el("div.foot", in_app_browser_note(self._app), sit_down)
        ways_out = el("div.actions", self._code_entry.button(), main_menu_button(self._app))
        return el("div.foot", el("p.problem", delay(), role="alert"), ways_out, sit_down)

    def _draw_reply(self) -> Node:
        reply = self._endpoint.reply
        copy_it = partial(copy, self._app, reply)
        advice = _("Hold it to the host's camera, or copy it and send it. Keep this page open.")
        sending = el(
            "div.sending",
            el("p", advice),
            el("p.code", reply or _("Connecting…"), data_reply=reply or None),
            button("copy", copy_it, _("Copy"), look="button.primary", enabled=bool(reply)),
        )
        code = self._painter.draw(reply, _("QR code of the reply"))
        return el(
            "main#reply.page.narrow",
            page_bar(_("Give this reply to the host"), partial(self._app.go, "")),
            el("div.panel", el("div.invitation.large", code, sending)),
            self._code_entry.button(),
        )
