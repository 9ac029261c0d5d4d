"""A device has stopped following the host: the same findings and ways on, for every screen."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.ui.app import App
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, el
from bigtwo.ui.sheets.fairness import verdict_panel
from bigtwo.ui.table.seats import label_of
from bigtwo.ui.widgets import menu_item


class Stops:
    def __init__(self, app: App, session: Session, surroundings: Surroundings) -> None:
        self._app, self._session, self._leave = app, session, surroundings.leave

    def open(self, person: int | None) -> None:
        self._app.close_sheets()
        self._app.open_sheet(Phrase("The fair deal"), partial(self._draw, person))

    def _draw(self, person: int | None) -> Child:
        match = self._session.match_view
        if person is None or person == match.me:
            return match.report and (
                verdict_panel(self._app, match, match.report),
                self._own(match),
            )
        report = match.player(person).halt
        if report is None:
            return el("p", _("That device is following the game again."))
        name = label_of(match, person)
        return (
            el("p", _("This is what {name}'s device tells its player:", name=name)),
            verdict_panel(self._app, match, report),
            el("div.entries", self._for_others(person, name)),
        )

    def _own(self, match: MatchView) -> Child:
        def play_on() -> None:
            self._app.close_sheets()
            self._session.play_on()

        def step_away() -> None:
            self._app.close_sheets()
            self._session.step_away()
            self._app.toast(_("The others can go on without you."))

        return el(
            "div.entries",
            match.halted
            and menu_item(
                "play-on",
                play_on,
                "play",
                _("Play on anyway"),
                _("Your device takes the game as the host now has it."),
            ),
            match.halted and menu_item("stand-in", step_away, "machine", _("Let a machine play")),
            menu_item("leave-table", self._leave, "close", _("Leave the table")),
        )

    def _for_others(self, person: int, name: str) -> Iterator[Child]:
        app, session = self._app, self._session
        note = _("{name} chooses this on their own device. Wait for them.", name=name)
        yield menu_item("play-on", app.close_sheets, "play", _("Play on anyway"), note)
        if not isinstance(session, HostSession):
            yield menu_item("leave-table", self._leave, "close", _("Leave the table"))
            return

        def stand_in() -> None:
            app.close_sheets()
            session.stand_in(person)

        yield menu_item("stand-in", stand_in, "machine", _("Let a machine play"))
        yield menu_item("leave-table", self._leave, "close", _("Close the table"))
