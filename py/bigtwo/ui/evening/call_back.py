"""The button that leads back to the table, from anywhere in the app, when it needs the player."""

from collections.abc import Callable

from bigtwo.game.match_view import MatchView, Stage
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.ui.app import App
from bigtwo.ui.evening.whereabouts import awaited, in_next_round
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.screen import Screen, Sheet, State
from bigtwo.ui.sheets.fairness import headline
from bigtwo.ui.table.seats import label_of


class CallBack:
    def __init__(
        self, app: App, screen: Screen, session: Session, show: Callable[[], None]
    ) -> None:
        self._app, self._screen, self._session, self._show = app, screen, session, show
        self._covering: list[Sheet] = []  # The sheet that was open when the wait began, if any.

    def follow(self, before: MatchView | None, match: MatchView) -> None:
        if before is None or (before.moment, awaited(before)) != (match.moment, awaited(match)):
            self._covering = self._app.sheets[:1]

    def draw(self, state: State) -> Child:
        """A player who has opened a sheet since then has seen the table, and knows."""
        app, match = self._app, self._session.match_view
        if self._screen not in app.screens[-1:]:
            text = _own_move(match, state) or self._trouble(match)
        else:
            text = _own_move(match, state) if app.sheets[:1] == self._covering else ""
        content = el("b", text), el("span", _("Back to the table"))
        return bool(text) and button(
            "call-back", self._go, content, look="call-back", id="call-back"
        )

    def _trouble(self, match: MatchView) -> str:
        if match.halted and match.report:
            return headline(match.report)
        is_host = isinstance(self._session, HostSession)
        for person in awaited(match) if is_host and not match.stage.is_between_rounds else ():
            if person.halt:
                return headline(person.halt)
            if person.missing:
                return _("{name} is missing.", name=label_of(match, person.id))
        return ""

    def _go(self) -> None:
        app = self._app
        if self._screen not in app.screens:
            self._show()
            return
        app.close_sheets()
        while app.screens[-1] is not self._screen:
            app.pop()


def _own_move(match: MatchView, state: State) -> str:
    if state == "turn":
        return _("Your turn")
    is_last = [each.id for each in awaited(match)] == [match.me] and len(in_next_round(match)) > 1
    return _("The others are ready") if is_last and match.stage is Stage.ROUND_OVER else ""
