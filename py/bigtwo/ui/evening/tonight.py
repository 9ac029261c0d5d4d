"""The evening so far, across its matches."""

from collections.abc import Callable
from functools import partial

from bigtwo.game.report import Checked
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.storage.evenings import evening_of
from bigtwo.ui.app import App
from bigtwo.ui.evening.chip_value import ValueSheet
from bigtwo.ui.evening.reckoning import reckoning_of
from bigtwo.ui.evening.sharing import open_sending
from bigtwo.ui.evening.summary import summary
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.widgets import icon, page_bar


class Tonight(Screen):
    def __init__(self, app: App, session: Session, leave: Callable[[], None]) -> None:
        super().__init__()
        self._app, self._session, self._leave = app, session, leave

    def draw(self) -> Node:
        app, session = self._app, self._session
        evening = evening_of(app.device.store, session.match_view)
        reckoning = reckoning_of(evening)
        send = partial(open_sending, app, evening)
        return el(
            "main#tonight.page.tonight",
            page_bar(_("Tonight"), app.pop, el("span.pill", reckoning.length)),
            summary(reckoning, self._value_button(reckoning.value)),
            _checks(session.match_view.checked, evening.board.rounds),
            not session.closed and self._leave_button(),
            el(
                "div.actions.foot",
                not session.closed and button("play-on", app.pop, _("Play on")),
                button("send-result", send, _("Send the result"), look="button.primary.play"),
            ),
        )

    def _value_button(self, label: str) -> Child:
        """The host sets it, so that every screen shows the same payments."""
        session = self._session
        if not isinstance(session, HostSession) or session.closed:
            return None

        def choose(value: int) -> None:
            session.set_terms(session.match_view.next_terms._replace(chip_value=value))

        value = session.match_view.next_terms.chip_value
        label = label if value else _("Set a value")
        return button(
            "chip-value", lambda: ValueSheet(self._app, value, choose).open(), label, look="offer"
        )

    def _leave_button(self) -> Node:
        is_host = isinstance(self._session, HostSession)
        label = _("Close the table") if is_host else _("Leave the table")
        return button("leave-table", self._leave, label, look="offer.leave")


def _checks(checked: Checked, rounds: int) -> Node:
    """A device can vouch only for its own checks."""
    if checked.failed:
        text = ngettext(
            "{n} round failed this device's check",
            "{n} rounds failed this device's check",
            n=checked.failed,
        )
        return el("p.checks.problem", icon("warning"), text)
    if checked.verified >= rounds:
        return el("p.checks.all", icon("shield"), _("This device verified every round"))
    text = _("Rounds that this device verified: {n} of {rounds}", n=checked.verified, rounds=rounds)
    return el("p.checks", icon("shield"), text)
