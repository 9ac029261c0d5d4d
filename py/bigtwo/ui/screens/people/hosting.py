"""The host's screen, among friends or as the table."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView, Mode
from bigtwo.net.ports import Transport
from bigtwo.session.host_session import HostSession
from bigtwo.session.world import Cancel
from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import banner, confirm
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.screens.people.inviting import Inviter
from bigtwo.ui.screens.people.lobby import Lobby
from bigtwo.ui.screens.people.players import host_roster, remedy_buttons, seat_extra
from bigtwo.ui.screens.people.together import PeopleTable
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import entry, icon_button, main_button

SLOW_DEAL: Final = 5000


class HostScreen(Screen):
    def __init__(
        self, app: App, session: HostSession, transport: Transport, unreadable: Trouble | None
    ) -> None:
        super().__init__()
        self.app, self.session = app, session
        self._people = PeopleTable(app, self, session, self._draw_players, unreadable)
        self.table = self._people.match.table
        self.inviter = Inviter(app, session, transport)
        self._lobby = Lobby(app, session, self.inviter)
        self._waiting_for: set[int] = set()  # The host has chosen to wait for these seats.
        self._deal_is_slow = False
        self._cancel_watch: Cancel | None = None
        self.on_close(self.inviter.close)
        self.on_close(partial(self._watch_deal, False))
        self.on_close(app.settings_changes.add(self._follow_settings))
        self.table.changes.add(self._follow_players)
        self._follow_settings()
        self._follow_players(session.table, session.table)

    def status(self) -> Status:
        status = self._people.status()
        # Devices that were paired with no server would have to pair again.
        return status._replace(busy=status.busy or self.inviter.hub.has_serverless_guest)

    def _follow_settings(self) -> None:
        self._lobby.publish_terms()
        self.inviter.follow_settings()

    def _follow_players(self, before: MatchView, match: MatchView) -> None:
        players = match.players
        self._waiting_for &= {s for s, each in enumerate(players) if each.missing or each.awaited}
        self._watch_deal(any(player.awaited for player in players))

    def draw(self) -> Node:
        people, match = self._people, self.session.table
        players = icon_button("players", people.open_players, "people", _("Players"), look="people")
        if people.in_lobby and match.mode is Mode.TABLE:
            return self._lobby.draw_as_table(people.match.banners(), players)
        if people.in_lobby:
            return self._lobby.draw_for_friends(people.match.banners())
        extras = Extras(
            marks=players,
            banners=self._missing_banner(),
            at_seat=lambda seat: seat_extra(match, seat, self.inviter),
            menu_entries=lambda: (people.menu_entries(), self._end_entry()),
            onward=self._onward(),
        )
        return people.match.draw(extras)

    def _missing_banner(self) -> Iterator[Child]:
        match = self.session.table
        for seat, player in enumerate(match.players if match.winner is None else ()):
            holds_up = player.missing or (player.awaited and self._deal_is_slow)
            if holds_up and not player.machine and seat not in self._waiting_for:
                text = (
                    Phrase("{name} is missing.")
                    if player.missing
                    else Phrase("The deal is waiting for {name}.")
                )
                wait = partial(self._waiting_for.add, seat)
                yield banner(
                    f"missing-{seat}",
                    text(name=name_of(match, seat)),
                    button("wait", wait, _("Wait"), item=str(seat)),
                    remedy_buttons(self.session, self.inviter, seat, self.inviter.open_sheet),
                )
                break  # One at a time, or they would cover a phone.

    def _onward(self) -> Node | None:
        match = self.session.table
        guests = [each for seat, each in enumerate(match.players) if seat != match.seat]
        if match.winner is None or any(each.claimed and not each.missing for each in guests):
            return None
        return main_button("start", self._end, _("New match"))

    def _draw_players(self) -> Child:
        roster = host_roster(self.app, self.session, self.inviter, self.inviter.open_sheet)
        return roster, self._end_entry()

    def _end(self) -> None:
        self.inviter.hub.end()
        self.app.route(f"#{self.session.table.mode}")

    def _end_entry(self) -> Node:
        ask = partial(
            confirm,
            self.app,
            Phrase("End this match"),
            _("This ends the match for everyone, and its links stop working."),
            self._end,
        )
        return entry("end-match", ask, "close", _("End this match"), _("Then invite people anew"))

    def _watch_deal(self, dealing: bool) -> None:
        def notice() -> None:
            self._deal_is_slow = True
            self.app.changed()

        if dealing and self._cancel_watch is None:
            self._cancel_watch = self.app.device.after(SLOW_DEAL, notice)
        elif self._cancel_watch and not dealing:
            self._cancel_watch()
            self._cancel_watch, self._deal_is_slow = None, False
