"""What the table does for any match with people."""

from collections.abc import Iterator
from functools import partial

from bigtwo.session.match_session import Session
from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.people import fairness
from bigtwo.ui.scene import Child
from bigtwo.ui.table.match import MatchScreen
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import entry
from bigtwo.ui.words import people as say
from bigtwo.ui.words import people_fairness


class TogetherScreen(MatchScreen):
    def __init__(self, app: App, session: Session, unreadable: Trouble | None = None) -> None:
        super().__init__(app, session, unreadable)
        self._players = session.table.players
        # A sleeping device drops out of the match, and the host's stops it for everyone.
        app.device.keep_awake(True)

    @property
    def in_lobby(self) -> bool:
        return not self.session.table.number and self.session.trouble is not Trouble.OTHER_TAB

    @property
    def state(self) -> str:
        return "lobby" if self.in_lobby else super().state

    def draw_players(self) -> Child:
        raise NotImplementedError

    def open_players(self) -> None:
        self.app.open_sheet(say.PLAYERS, self.draw_players)

    def menu_entries(self) -> Iterator[Child]:
        explain = partial(fairness.open_fairness, self.app, self.session)
        yield entry("players", self.open_players, "people", say.PLAYERS())
        yield entry("fairness", explain, "shield", people_fairness.TITLE())

    def update(self) -> None:
        super().update()
        table = self.session.table
        for seat, (before, now) in enumerate(zip(self._players, table.players, strict=True)):
            if seat != table.seat and before.machine and not now.machine:
                tell = self.app.announce if self.in_lobby else self.app.toast
                tell(say.SAT_DOWN(name=name_of(table, seat)))
                self.app.sound("select")
            elif now.missing and not before.missing:
                self.app.announce(say.IS_MISSING(name=name_of(table, seat)))
        self._players = table.players

    def close(self) -> None:
        self.app.device.keep_awake(False)
        super().close()
