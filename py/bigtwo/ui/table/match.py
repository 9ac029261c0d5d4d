"""The table of a real match, which is saved, audited and recorded."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import MatchView, Mode, Verdict
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.storage.saves import Trouble, UnreadableSaveError
from bigtwo.ui import on_demand
from bigtwo.ui.app import App
from bigtwo.ui.notices import banner, other_tab_page
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.table.screen import TableScreen
from bigtwo.ui.widgets import icon
from bigtwo.ui.words import match as say
from bigtwo.ui.words.table import VERDICTS

RECORD_DELAY = 500  # Milliseconds: once the result has slid in.


def hosted_match(app: App, mode: Mode, name: str = "") -> tuple[HostSession, Trouble | None]:
    """The mode's saved match or else a new one, and why the save could not be read, if so."""
    try:
        session, unreadable = HostSession.resume(app.device, mode, app.changed), None
    except UnreadableSaveError as error:
        session, unreadable = None, error.trouble
    if session is None:
        rules, level = app.settings.rules, app.settings.level
        session = HostSession.start(app.device, mode, rules, level, app.changed, name)
    return session, unreadable


class MatchScreen(TableScreen):
    def __init__(self, app: App, session: Session, unreadable: Trouble | None = None) -> None:
        """`unreadable` says why this match has begun in place of a saved one."""
        super().__init__(app, session, hand_key=f"hand/{session.table.mode}")
        self.session = session
        self._unreadable = unreadable
        self._dismissed: set[str] = set()

    @property
    def state(self) -> str:
        return "waiting" if self.session.closed else super().state

    @property
    def busy(self) -> bool:
        # A reload would also lose a match that could not be saved.
        return not self.session.closed and (super().busy or self.session.trouble is not None)

    @property
    def moment(self) -> str:
        return "" if self.session.closed or self.session.trouble else self.session.table.moment

    def banner(self) -> Iterator[Child]:
        troubles = (self._unreadable, self.session.trouble)
        notices = {str(trouble): say.TROUBLES[trouble]() for trouble in troubles if trouble}
        if self.session.table.fallback:
            notices["fallback"] = say.FALLBACK()
        for name, text in notices.items():
            if name not in self._dismissed:
                dismiss = partial(self._dismissed.add, name)
                understood = button("dismiss", dismiss, say.UNDERSTOOD(), item=name)
                yield banner(name, text, understood)

    def mark(self) -> Child:
        verdict = self.session.table.verdict
        return verdict and button(
            "fairness",
            partial(on_demand.fairness, self.app, self.session),
            icon("shield" if verdict is Verdict.VERIFIED else "warning"),
            look="round.mark",
            data_audit=verdict,
            aria_label=VERDICTS[verdict](),
            title=VERDICTS[verdict](),
        )

    def round_revealed(self, table: MatchView) -> None:
        def record() -> None:
            from bigtwo.ui.recording import record_round

            record_round(self.app, table)

        if table.seat is not None:
            self.app.device.after(RECORD_DELAY, record)

    def storage_changed(self) -> None:
        self.session.check_owner()

    def draw(self) -> Node:
        elsewhere = self.session.trouble is Trouble.OTHER_TAB
        return other_tab_page(self.app) if elsewhere else super().draw()
