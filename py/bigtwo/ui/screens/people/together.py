"""What the table does for any match with people."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.session.match_session import Session
from bigtwo.storage.saves import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.sheets.fairness import open_fairness
from bigtwo.ui.table.match import MatchTable
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import entry


class PeopleTable:
    def __init__(
        self,
        app: App,
        screen: Screen,
        session: Session,
        draw_players: Callable[[], Child],
        unreadable: Trouble | None = None,
    ) -> None:
        self._app, self._session, self._draw_players = app, session, draw_players
        self.match = MatchTable(app, screen, session, unreadable)
        self.match.table.changes.add(self._tell_of_arrivals)
        # A sleeping device drops out of the match, and the host's stops it for everyone.
        app.device.keep_awake(True)
        screen.on_close(partial(app.device.keep_awake, False))

    @property
    def in_lobby(self) -> bool:
        return not self._session.table.number and self._session.trouble is not Trouble.OTHER_TAB

    def status(self) -> Status:
        status = self.match.status()
        return status._replace(state="lobby") if self.in_lobby else status

    def open_players(self) -> None:
        self._app.open_sheet(Phrase("Players"), self._draw_players)

    def menu_entries(self) -> Iterator[Child]:
        explain = partial(open_fairness, self._app, self._session)
        yield entry("players", self.open_players, "people", _("Players"))
        yield entry("fairness", explain, "shield", _("The fair deal"))

    def _tell_of_arrivals(self, earlier: MatchView, match: MatchView) -> None:
        app = self._app
        for seat, (before, now) in enumerate(zip(earlier.players, match.players, strict=True)):
            if seat != match.seat and before.machine and not now.machine:
                tell = app.announce if self.in_lobby else app.toast
                tell(_("{name} sat down", name=name_of(match, seat)))
                app.sound("select")
            elif now.missing and not before.missing:
                app.announce(_("{name} is missing.", name=name_of(match, seat)))
