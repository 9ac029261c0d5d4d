"""How a host invites: by one link, or by swapping codes with no server."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final

from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.invitations import ANYONE, Invitation, Target
from bigtwo.net.ports import Transport
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import banner, confirm
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screens.people.qr import QrPainter
from bigtwo.ui.screens.people.replies import Replies
from bigtwo.ui.sending import copy, share
from bigtwo.ui.table.seats import label_of
from bigtwo.ui.widgets import choices, menu_item, switch

_THIS_COMPUTER: Final = r"\w+://(([^/]*\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?/"
_fragment_of = lru_cache(maxsize=16)(Invitation.fragment)  # Each move draws the links again.


class Inviter:
    def __init__(self, app: App, endpoint: HostEndpoint, transport: Transport) -> None:
        self.replies = Replies(app, endpoint, transport)
        self._app, self._endpoint = app, endpoint
        self._painter = QrPainter(app, transport)
        self._sheet_for: Target | None = None

    def prepare(self) -> None:
        """Codes are about to be shown."""
        self._painter.load()
        if self._endpoint.serverless:
            self.replies.ask_for_camera()

    def follow(self) -> None:
        """Close an invitation for one seat or one person once it has been used."""
        target, endpoint = self._sheet_for or ANYONE, self._endpoint
        is_seat_taken = target.place not in (None, *endpoint.session.match_view.open_places)
        if is_seat_taken or target.person not in (None, *endpoint.invited_again):
            self._app.close_sheets()

    def link(self, target: Target = ANYONE) -> str:
        """Empty until it is ready."""
        invitation = self._endpoint.invitation(target)
        return f"{self._app.device.site}#{_fragment_of(invitation)}" if invitation else ""

    def code(self, target: Target, label: str, *more: Child) -> Node:
        """A QR code, which a tap enlarges."""
        link = self.link(target)
        return button(
            "invite",
            partial(self.open_sheet, target),
            self._painter.draw(link, label),
            more,
            look="scan-me",
            data_invite=link or None,
            item="" if target.place is None else str(target.place),
        )

    def card(self) -> Node:
        """The group's link, as the lobby shows it."""
        serverless = self._endpoint.serverless
        title = _("A code for each friend") if serverless else _("One link for everyone")
        advice = (
            _("Let them scan it, or send it and come back here.")
            if serverless
            else _("Send it to the group, and come back here.")
        )
        return el(
            "section.panel",
            el(
                "div.invitation",
                self.code(ANYONE, _("QR code of the link")),
                el("div.sending", el("h2", title), el("p.quiet", advice), self._share(ANYONE)),
            ),
            serverless and (self.replies.draw(ANYONE, "lobby"), self._ways()),
            self.address_note(),
        )

    def menu_item(self) -> Node:
        note = _("The link, and how to connect")
        return menu_item("invite", self.open_sheet, "link", _("Invite people"), note)

    def invite_again(self, person: int) -> None:
        self._endpoint.invite_again(person)
        self.open_sheet(Target(person=person))

    def open_sheet(self, target: Target = ANYONE) -> None:
        def closed() -> None:
            self._sheet_for = None

        self.prepare()
        self._sheet_for = target
        self._app.open_sheet(partial(self._title, target), partial(self._sheet, target), closed)

    def relay_warning(self) -> Child:
        if self._endpoint.serverless or not self._endpoint.no_relay:
            return None
        act = partial(self._choose_way, "serverless")
        pair = button("serverless", act, _("Pair without a server"), look="button.primary")
        return banner("no-relay", _("No relay answers, so links cannot work just now."), pair)

    def address_note(self) -> Child:
        return re.match(_THIS_COMPUTER, self._app.device.site) and el(
            "p.quiet.aside",
            _(
                "This page is served by this computer alone, so its links work in other tabs "
                "here but on no other device. To play across devices, publish the game on an "
                "HTTPS site such as GitHub Pages: the README says how."
            ),
            data_notice="localhost",
        )

    def _title(self, target: Target) -> str:
        if target.person is not None:
            name = label_of(self._endpoint.session.match_view, target.person)
            return _("A link for {name} alone", name=name)
        return _("Invite people") if target.place is None else _("Scan to sit here")

    def _sheet(self, target: Target) -> Iterator[Child]:
        link = self.link(target)
        copy_it = button("copy", partial(copy, self._app, link), _("Copy"), enabled=bool(link))
        advice = (
            _("Send it, and come back here. Newcomers are dealt in from the next round.")
            if target.person is None
            else _("Whoever opens it takes over their cards and score, so send it to nobody else.")
        )
        yield el(
            "div.invitation.large",
            self._painter.draw(link, _("QR code of the link")),
            el(
                "div.sending",
                el("p.quiet", advice),
                el("p.code", link or _("Connecting…"), data_invite=link or None),
                el("div.actions", self._share(target), copy_it),
            ),
        )
        if self._endpoint.serverless:
            yield el("div.column", self.replies.draw(target, "sheet"))
        elif self._endpoint.no_relay:
            yield el("p.problem", _("No relay answers, so links cannot work just now."))
        yield self._ways()
        if target == ANYONE:
            note = _("Everyone who is here stays")
            yield menu_item(
                "replace-link", self._ask_to_replace, "shield", _("Replace the link"), note
            )

    def _share(self, target: Target) -> Node:
        link = self.link(target)
        send = partial(share, self._app, _("Come and play Big Two with me"), link)
        look = "button.primary.play"
        return button("share", send, _("Share the link"), look=look, enabled=bool(link))

    def _ways(self) -> Node:
        serverless, stun = self._endpoint.serverless, self._endpoint.pairing.stun
        ways = {"link": _("One tap"), "serverless": _("No server")}
        chosen = "serverless" if serverless else "link"
        note = (
            _("Swap two codes with each person. One Wi-Fi is all it needs.")
            if serverless
            else _(
                "Public relays introduce the devices. They see network addresses, never names "
                "or cards."
            )
        )
        return el(
            "div.ways",
            choices("way", _("How to connect"), ways, chosen, self._choose_way),
            el("p.quiet", note),
            serverless
            and switch(
                "stun", _("Different networks (asks a STUN server)"), stun, self.replies.renew
            ),
        )

    def _choose_way(self, way: str) -> None:
        self._app.change_settings(serverless=way == "serverless")
        self.prepare()

    def _ask_to_replace(self) -> None:
        warning = _("Nobody else can join by the old link. Everyone who is here stays.")
        confirm(self._app, Phrase("Replace the link"), warning, self._endpoint.replace_link)
