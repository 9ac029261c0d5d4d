"""The table of a real match, which is saved, audited and recorded."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.rules.cards import SEATS
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.storage.saves import UnreadableSaveError
from bigtwo.storage.store import Trouble
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import TROUBLES, banner, fallback_text, other_tab_page
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.table.cues import VERDICTS
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.result import tie_note
from bigtwo.ui.table.table import Table
from bigtwo.ui.widgets import icon

RECORD_DELAY: Final = 500  # Milliseconds: once the result has slid in.


def hosted_match(app: App, mode: Mode, name: str = "") -> tuple[HostSession, Trouble | None]:
    """The mode's saved match or else a new one, and why the save could not be read, if so."""
    try:
        session, unreadable = HostSession.resume(app.device, mode, app.changed), None
    except UnreadableSaveError as error:
        session, unreadable = None, error.trouble
    if session is None:
        settings = app.settings
        seats = settings.players if mode is Mode.SOLO else SEATS
        session = HostSession.start(
            app.device,
            mode,
            settings.rules,
            settings.level,
            app.changed,
            name,
            settings.face,
            seats,
        )
    return session, unreadable


class MatchTable:
    def __init__(
        self, app: App, screen: Screen, session: Session, unreadable: Trouble | None = None
    ) -> None:
        """`unreadable` says why this match has begun in place of a saved one."""
        self._app, self._session, self._unreadable = app, session, unreadable
        self._dismissed: set[str] = set()
        self.table = Table(app, screen, session, hand_key=f"hand/{session.match_view.mode}")
        session.on_change = self.table.follow
        self.table.on_reveal(self._record)

    def status(self) -> ScreenStatus:
        session, status = self._session, self.table.status()
        if session.closed:
            return ScreenStatus("waiting")
        if session.trouble:  # A reload would lose a match that could not be saved.
            return status._replace(busy=True)
        return status._replace(moment=session.match_view.moment)

    def draw(self, extras: Extras) -> Node:
        if self._session.trouble is Trouble.OTHER_TAB:
            return other_tab_page(self._app)
        match = self._session.match_view
        grade = match.round_over and lazy.result_row(self._app, match)
        return self.table.draw(
            extras._replace(
                banners=(self.banners(), extras.banners),
                marks=(self._audit_mark(), extras.marks),
                result_note=(grade, tie_note(match), extras.result_note),
                leaving_note=extras.leaving_note or self._leaving_note(),
            )
        )

    def banners(self) -> Iterator[Child]:
        troubles = (self._unreadable, self._session.trouble)
        notices = {str(trouble): TROUBLES[trouble]() for trouble in troubles if trouble}
        if self._session.match_view.fallback:
            notices["fallback"] = fallback_text()
        for name, text in notices.items():
            if name not in self._dismissed:
                dismiss = partial(self._dismissed.add, name)
                yield banner(name, text, button("dismiss", dismiss, _("OK"), item=name))

    def _leaving_note(self) -> str:
        if self._session.match_view.match_over:
            return ""
        if self._session.trouble:
            return _("Your match is kept only until this page is closed")
        return _("Your match is kept")

    def _audit_mark(self) -> Child:
        verdict = self._session.match_view.verdict
        return verdict and button(
            "fairness",
            partial(lazy.open_fairness, self._app, self._session),
            icon("shield" if verdict is Verdict.VERIFIED else "warning"),
            look="round.mark",
            data_audit=verdict,
            aria_label=VERDICTS[verdict](),
            title=VERDICTS[verdict](),
        )

    def _record(self, match: MatchView) -> None:
        if match.rules != self._app.settings.last_played_rules:
            self._app.change_settings(last_played_rules=match.rules)
        if match.scoring_seat is not None:
            self._app.device.after(RECORD_DELAY, partial(lazy.record_round, self._app, match))
