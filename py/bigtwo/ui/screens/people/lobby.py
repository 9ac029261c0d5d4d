"""The host's screen before the first deal."""

from functools import partial
from typing import Final

from bigtwo.rules.cards import SEATS
from bigtwo.session.host_session import HOST_SEAT, HostSession
from bigtwo.session.world import Cancel
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screens.people.inviting import Inviter
from bigtwo.ui.screens.people.parts import menu_bar, name_field, terms_of, terms_text
from bigtwo.ui.screens.people.players import host_roster, seat_extra
from bigtwo.ui.sheets.setup import Setup
from bigtwo.ui.table.felt import seat_panel
from bigtwo.ui.widgets import entry, icon_button, seal, switch

OPPOSITE: Final = 2  # Where the first friend sits.
TYPING_PAUSE: Final = 600


class Lobby:
    def __init__(self, app: App, session: HostSession, inviter: Inviter) -> None:
        self._app, self._session, self._inviter = app, session, inviter
        self._hints = session.table.hints
        self._chosen_seat = OPPOSITE
        self._cancel_renaming: Cancel = lambda: None

    def publish_terms(self) -> None:
        settings = self._app.settings
        self._session.set_terms(settings.rules, settings.level, self._hints)

    def draw_for_friends(self, banners: Child) -> Node:
        app, match, inviter = self._app, self._session.table, self._inviter
        offered = self._chosen_seat if inviter.hub.is_open(self._chosen_seat) else None
        invitation = offered is not None and el(
            "section.panel",
            el("h2", inviter.title(offered)),
            inviter.card(offered),
            inviter.ways(),
            inviter.address_note(),
        )
        return el(
            "main#lobby.page.lobby",
            menu_bar(app, _("Play a friend")),
            el("div.banners", banners, inviter.relay_warning()),
            invitation,
            el(
                "div.column",
                el("div.panel", host_roster(app, self._session, inviter, self._offer, offered)),
                el(
                    "div.panel",
                    name_field(app, self._rename),
                    entry("set-up", self._open_set_up, "sliders", *terms_text(terms_of(match))),
                ),
            ),
            el("div.actions.foot", self._start_button()),
        )

    def draw_as_table(self, banners: Child, players: Child) -> Node:
        app, match, inviter = self._app, self._session.table, self._inviter
        seats = (seat_panel(match, s, seat_extra(match, s, inviter)) for s in range(SEATS))
        full_screen = app.device.can_fill_screen() and icon_button(
            "full-screen", app.device.toggle_full_screen, "expand", _("Full screen"), "F"
        )
        set_up = entry("set-up", self._open_set_up, "sliders", *terms_text(terms_of(match)))
        serverless = inviter.hub.serverless
        scan = serverless and inviter.scan_button()
        note = (
            _("Your phone then shows a reply. Hold it to this camera.")
            if serverless
            else _("Your phone becomes your hand. Machines play the empty seats.")
        )
        return el(
            "main#table.table.seatless.gathering",
            el(
                "header#bar.bar",
                icon_button("leave", partial(app.go, ""), "back", _("Main menu")),
                el("h1", seal()),
                players,
                full_screen,
            ),
            el(
                "div#felt.felt",
                seats,
                el(
                    "div.welcome",
                    el(
                        "div",
                        el("h2", _("Scan a code to sit down")),
                        banners,
                        inviter.relay_warning() or inviter.address_note() or el("p.quiet", note),
                        serverless and inviter.pairing_status(),
                    ),
                    el("div.actions", scan, set_up, self._start_button()),
                    tabindex=0,
                ),
            ),
        )

    def _start_button(self) -> Node:
        machines = sum(player.machine for player in self._session.table.players)
        note = (
            ngettext("with {n} machine", "with {n} machines", n=machines)
            if machines
            else _("four people")
        )
        label = el("b", _("Start")), el("small", note)
        has_guest = machines < SEATS - (self._session.table.seat is not None)
        look = classes("button.play.grand", primary=has_guest)
        return button("start", self._start, label, look=look)

    def _start(self) -> None:
        self._publish_name()
        self._session.next_round()

    def _offer(self, seat: int) -> None:
        self._chosen_seat = seat

    def _open_set_up(self) -> None:
        def allow_hints(allowed: bool) -> None:
            self._hints = allowed
            self.publish_terms()

        setup = Setup(self._app)

        def draw() -> Child:
            hints = switch("hints", _("Allow hints"), self._hints, allow_hints)
            is_table = self._session.table.seat is None
            return setup.draw(), hints, is_table and self._inviter.ways()

        self._app.open_sheet(Phrase("Set-up"), draw, setup.keep)

    def _rename(self, name: str) -> None:
        self._app.change_settings(name=name)
        self._cancel_renaming()
        self._cancel_renaming = self._app.device.after(TYPING_PAUSE, self._publish_name)

    def _publish_name(self) -> None:
        self._cancel_renaming()
        if self._session.table.seat == HOST_SEAT:
            self._session.rename(self._app.settings.name)
