"""The host's screen, among friends or as the table. It owns the session and its connections."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView, Stage
from bigtwo.game.terms import Mode
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.ports import Transport
from bigtwo.session.host_session import HostSession
from bigtwo.storage.evenings import close_evening
from bigtwo.storage.store import Trouble
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.evening.table import EveningTable
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import banner, confirm
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import ScreenStatus
from bigtwo.ui.screens.people.host_list import HostList
from bigtwo.ui.screens.people.host_lobby import HostLobby
from bigtwo.ui.screens.people.in_app_browser import in_app_browser_note
from bigtwo.ui.screens.people.inviting import Inviter
from bigtwo.ui.screens.people.lasting import LastingScreen, has_company
from bigtwo.ui.screens.people.own_profile import OwnProfile
from bigtwo.ui.screens.people.people_list import tell_of_arrivals
from bigtwo.ui.screens.people.tablet_codes import TabletCodes
from bigtwo.ui.screens.people.terms import TableSetup, usual_terms
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.seats import label_of
from bigtwo.ui.widgets import icon, menu_item

_GUEST_IS_NEWER: Final = Phrase("{name} has a newer version of the game. Reload this page.")
_GUEST_IS_OLDER: Final = Phrase("{name} has an older version of the game. Ask them to reload.")


class HostScreen(LastingScreen):
    def __init__(
        self, app: App, session: HostSession, transport: Transport, unreadable: Trouble | None
    ) -> None:
        mode = session.match_view.mode
        super().__init__(app, mode, f"#{mode}")
        self.session = session
        self.endpoint = endpoint = HostEndpoint(
            session, transport, app.changed, app.settings.serverless
        )
        self._inviter = inviter = Inviter(app, endpoint, transport)
        self._codes = TabletCodes(endpoint, inviter) if mode is Mode.TABLE else None
        surroundings = Surroundings(
            self.come_back, self._open_people, self._ask_to_end, self._set_up, inviter.invite_again
        )
        self._evening = EveningTable(
            app, self, session, endpoint.reactions, surroundings, unreadable
        )
        self.table = self._evening.table
        self._people = HostList(app, endpoint, self._evening.remedies)
        self._lobby = HostLobby(app, endpoint, inviter, self._people, self._draw_lobby_menu)
        OwnProfile(app, self, session)
        endpoint.on_change = self._follow
        self.table.changes.add(partial(tell_of_arrivals, self))
        self.table.changes.add(lambda before, now: self._follow())
        self.on_close(app.settings_changes.add(self._follow_settings))
        self.on_close(inviter.replies.close)
        self.on_close(endpoint.close)

    @property
    def is_needed(self) -> bool:
        return not self.session.closed and has_company(self.session.match_view)

    def enter(self) -> None:
        super().enter()
        match = self.session.match_view
        if match.stage is Stage.LOBBY and not _has_guests(match):
            self.session.set_terms(usual_terms(self.app.settings, match.next_terms))
        if match.stage is Stage.LOBBY or self._codes:
            self._inviter.prepare()
        self._follow()

    def leave(self) -> None:
        super().leave()
        self._inviter.replies.close()
        match = self.session.match_view
        if match.match_over and not _has_guests(match) and not self.session.closed:
            self._close_table()
            self.close()

    def status(self) -> ScreenStatus:
        if not (self.is_shown or self.is_needed):
            return ScreenStatus()
        status = self._evening.status()
        # After a reload, devices that were paired with no server would have to pair again.
        return status._replace(busy=status.busy or self.endpoint.has_serverless_guest)

    def call_back(self) -> Child:
        return (self.is_shown or self.is_needed) and self._evening.call_back()

    def draw(self) -> Node:
        session, codes = self.session, self._codes
        if session.match_view.stage is Stage.LOBBY and session.trouble is not Trouble.OTHER_TAB:
            banners = (
                self._evening.banners(),
                self._inviter.relay_warning() or self._banners(),
                in_app_browser_note(self.app),
            )
            if codes:
                return self._lobby.draw_as_table(banners, codes)
            return self._lobby.draw_for_friends(banners)
        extras = Extras(
            marks=self._people_mark(),
            banners=self._banners(),
            menu_entries=self._menu_entries,
            last_menu_entry=self._close_entry,
            leaving_note=_("The table stays open"),
        )
        if codes:
            extras = extras._replace(
                at_seat=codes.at_seat, tray=(codes.corner(), codes.viewfinder())
            )
        return self._evening.draw(extras, cut_off=self.endpoint.is_offline)

    def _follow(self) -> None:
        self._inviter.follow()
        is_ready = self._codes is not None and self._codes.expects_a_reply
        self._inviter.replies.watch(is_ready and self.is_shown and not self.session.closed)
        self.follow_connections()

    def _follow_settings(self) -> None:
        serverless = self.app.settings.serverless
        if serverless != self.endpoint.serverless:
            self._inviter.replies.close()
            self.endpoint.choose_way(serverless)
            if self.is_shown:
                self._inviter.prepare()

    def _banners(self) -> Iterator[Child]:
        match = self.session.match_view
        if self.endpoint.is_offline:
            text = _("This device is offline. Play goes on when its connection is back.")
            yield banner("offline", text)
        for person in match.people:
            if version := self.endpoint.other_version(person.id):
                advice = _GUEST_IS_NEWER if version.is_newer else _GUEST_IS_OLDER
                yield banner("version", advice(name=label_of(match, person.id)))
                break  # One at a time, or they would cover a phone.

    def _people_mark(self) -> Node:
        return button(
            "players",
            self._open_people,
            icon("people"),
            look="round.people",
            aria_label=_("Players"),
            title=_("Players"),
            data_invite=None if self._codes else self._inviter.link() or None,
        )

    def _menu_entries(self) -> Iterator[Child]:
        yield menu_item("players", self._open_people, "people", _("Players"))
        yield self._inviter.menu_item()
        yield menu_item("set-up", self._set_up, "sliders", _("Set-up"))

    def _close_entry(self) -> Node:
        return menu_item("end-table", self._ask_to_end, "close", _("Close the table"))

    def _draw_lobby_menu(self) -> Node:
        app = self.app
        return el(
            "div.entries",
            self._menu_entries(),
            menu_item("settings", partial(lazy.open_settings, app), "sliders", _("Settings")),
            app.device.can_fill_screen()
            and menu_item("full-screen", app.device.toggle_full_screen, "expand", _("Full screen")),
            self._close_entry(),
        )

    def _open_people(self) -> None:
        def draw() -> Child:
            advice = _("Drag one player on to another to change their places for the next deal.")
            return self._people.draw(), el("p.quiet", advice), self._inviter.menu_item()

        self.app.open_sheet(Phrase("Players"), draw)

    def _set_up(self) -> None:
        TableSetup(self.app, self.session).open()

    def _ask_to_end(self) -> None:
        warning = _("This ends the evening for everyone, and its link stops working.")
        if not self.session.match_view.stage.is_between_rounds:
            warning = _(
                "This ends the evening for everyone, and its link stops working. The round in "
                "play does not count."
            )
        confirm(self.app, Phrase("Close the table"), warning, self._end)

    def _close_table(self) -> None:
        self.endpoint.end()
        close_evening(self.app.device.store, self.session.table_id)

    def _end(self) -> None:
        self._close_table()
        self.app.go("")
        self.close()


def _has_guests(match: MatchView) -> bool:
    return any(person.id != match.me for person in match.people)
