"""The host's screen, among friends or as the table."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import Mode
from bigtwo.net.ports import Transport
from bigtwo.session.host_session import HostSession
from bigtwo.session.world import Cancel
from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.notices import banner, confirm
from bigtwo.ui.people.inviting import Inviter
from bigtwo.ui.people.lobby import Lobby
from bigtwo.ui.people.players import host_roster, remedy_buttons, seat_extra
from bigtwo.ui.people.together import TogetherScreen
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.table.screen import main_button
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import entry, icon_button
from bigtwo.ui.words import people as say
from bigtwo.ui.words.menu import NEW_MATCH

SLOW_DEAL: Final = 5000


class HostScreen(TogetherScreen):
    def __init__(
        self, app: App, session: HostSession, transport: Transport, unreadable: Trouble | None
    ) -> None:
        super().__init__(app, session, unreadable)
        self.hosted = session
        self.inviter = Inviter(app, session, transport)
        self._lobby = Lobby(app, session, self.inviter)
        self._waiting_for: set[int] = set()  # The host has chosen to wait for these seats.
        self._deal_is_slow = False
        self._cancel_watch: Cancel | None = None

    @property
    def busy(self) -> bool:
        # Devices that were paired with no server would have to pair again.
        return super().busy or self.inviter.hub.has_serverless_guest

    def update(self) -> None:
        if self.in_lobby:
            self._lobby.update()
        self.inviter.update()
        super().update()
        players = self.session.table.players
        self._waiting_for &= {s for s, each in enumerate(players) if each.missing or each.awaited}
        self._watch_deal(any(player.awaited for player in players))

    def draw(self) -> Node:
        if not self.in_lobby:
            return super().draw()
        if self.session.table.mode is Mode.TABLE:
            return self._lobby.draw_as_table(super().banner(), self.mark())
        return self._lobby.draw_for_friends(super().banner())

    def banner(self) -> Iterator[Child]:
        yield super().banner()
        table = self.session.table
        for seat, player in enumerate(table.players if table.winner is None else ()):
            holds_up = player.missing or (player.awaited and self._deal_is_slow)
            if holds_up and not player.machine and seat not in self._waiting_for:
                text = say.IS_MISSING if player.missing else say.HOLDS_UP_DEAL
                wait = partial(self._waiting_for.add, seat)
                yield banner(
                    f"missing-{seat}",
                    text(name=name_of(table, seat)),
                    button("wait", wait, say.WAIT(), item=str(seat)),
                    remedy_buttons(self.hosted, self.inviter, seat, self.inviter.open_sheet),
                )
                break  # One at a time, or they would cover a phone.

    def mark(self) -> Child:
        players = icon_button("players", self.open_players, "people", say.PLAYERS(), look="people")
        return super().mark(), players

    def at_seat(self, seat: int) -> Child:
        return seat_extra(self.session.table, seat, self.inviter)

    def onward(self) -> Node:
        table = self.session.table
        guests = [each for seat, each in enumerate(table.players) if seat != table.seat]
        if table.winner is None or any(each.claimed and not each.missing for each in guests):
            return super().onward()
        return main_button("start", self._end, NEW_MATCH())

    def menu_entries(self) -> Iterator[Child]:
        yield super().menu_entries()
        yield self._end_entry()

    def draw_players(self) -> Child:
        roster = host_roster(self.app, self.hosted, self.inviter, self.inviter.open_sheet)
        return roster, self._end_entry()

    def close(self) -> None:
        self._watch_deal(False)
        self.inviter.close()
        super().close()

    def _end(self) -> None:
        self.inviter.hub.end()
        self.app.route(f"#{self.session.table.mode}")

    def _end_entry(self) -> Node:
        ask = partial(confirm, self.app, say.END_MATCH, say.END_WARNING(), self._end)
        return entry("end-match", ask, "close", say.END_MATCH(), say.END_NOTE())

    def _watch_deal(self, dealing: bool) -> None:
        def notice() -> None:
            self._deal_is_slow = True
            self.app.changed()

        if dealing and self._cancel_watch is None:
            self._cancel_watch = self.app.device.after(SLOW_DEAL, notice)
        elif self._cancel_watch and not dealing:
            self._cancel_watch()
            self._cancel_watch, self._deal_is_slow = None, False
