"""The banner that says what holds the table up, with the ways on."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView, Player
from bigtwo.game.people import Presence
from bigtwo.game.report import Gap, Verdict
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.session.timers import Timers
from bigtwo.ui.app import App
from bigtwo.ui.evening.remedies import Remedies, possible_gifts
from bigtwo.ui.evening.whereabouts import awaited, names
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.notices import banner
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.sheets.fairness import headline
from bigtwo.ui.table.seats import label_of

PATIENCE: Final = 4000  # Milliseconds for a deal, or for guests to answer a host that reopens.


class Delays:
    """It shows one banner at a time, since more would cover a phone."""

    def __init__(
        self,
        app: App,
        session: Session,
        timers: Timers,
        remedies: Remedies | None,
        open_stop: Callable[[int | None], None],
    ) -> None:
        """`open_stop` shows why a person's device has stopped."""
        self._app, self._session, self._timers = app, session, timers
        self._remedies, self._open_stop = remedies, open_stop
        self._is_slow = False
        self._put_off: set[int] = set()  # Absent people for whom the host has chosen to wait.
        self._not_offered: set[tuple[str, int, int]] = set()  # By match, round and person.

    def follow(self, match: MatchView) -> None:
        self._put_off &= {each.id for each in match.people if each.missing or each.awaited}
        if not any(each.awaited for each in match.people):
            self._is_slow = False
            self._timers.cancel("slow")
        elif not self._is_slow and "slow" not in self._timers:
            self._timers.set("slow", PATIENCE, self._lose_patience)

    def draw(self, cut_off: bool) -> Child:
        """A device that is `cut_off` cannot tell who else is missing."""
        match = self._session.match_view
        if own := self._own_stop(match) or self._own_absence(match):
            return own
        if cut_off:
            return None
        return self._stop(match) or self._recovery(match) or self._absence(match) or self._offer()

    def _lose_patience(self) -> None:
        self._is_slow = True
        self._app.changed()

    def _own_stop(self, match: MatchView) -> Child:
        report = match.report
        if report is None or not (match.halted or report.gap is Gap.WITHHELD):
            return None
        return self._audit_banner(headline(report), match.me, report.verdict)

    def _stop(self, match: MatchView) -> Child:
        for person in match.people:
            if person.halt and not person.machine and person.id != match.me:
                text = _(
                    "{name}'s device has stopped. {finding}.",
                    name=label_of(match, person.id),
                    finding=headline(person.halt),
                )
                return self._audit_banner(text, person.id, person.halt.verdict)
        return None

    def _audit_banner(self, text: str, person: int | None, verdict: Verdict) -> Node:
        details = button("details", partial(self._open_stop, person), _("Details"))
        return banner("audit", text, details, alarm=verdict is Verdict.FAILED)

    def _own_absence(self, match: MatchView) -> Child:
        if match.me is None or match.player(match.me).presence is not Presence.AWAY:
            return None
        is_stood_in = match.seat is not None and not match.round_over
        text = _("A machine is playing your hand.") if is_stood_in else _("You are taking a break.")
        return banner("away", text, button("come-back", self._session.come_back, _("I am back")))

    def _recovery(self, match: MatchView) -> Child:
        session, late = self._session, [each for each in awaited(match) if each.id != match.me]
        if not (match.recovering and self._is_slow and late):
            return None
        if not isinstance(session, HostSession):
            text = _("The host is back, and waits to hear from {names}.", names=names(match, late))
            return banner("recovering", text)
        text = ngettext(
            "Waiting for {names}, whose device may have moves that this one lost.",
            "Waiting for {names}, whose devices may have moves that this one lost.",
            n=len(late),
            names=names(match, late),
        )
        return banner("recovering", text, button("go-on", session.go_on, _("Go on without them")))

    def _absence(self, match: MatchView) -> Child:
        """The host hears of anyone with a hand; the others only of whoever holds them up."""
        if match.stage.is_between_rounds or match.recovering:
            return None
        for person in match.players if self._remedies else awaited(match):
            is_absent = person.missing or (person.awaited and self._is_slow)
            is_known = person.machine or person.id == match.me or person.id in self._put_off
            if is_absent and not is_known:
                return self._absence_banner(match, person)
        return None

    def _absence_banner(self, match: MatchView, person: Player) -> Node:
        name, remedies = label_of(match, person.id), self._remedies
        if person.missing:
            text = _("{name} is missing.", name=name)
        else:
            text = _("The deal is waiting for {name}.", name=name)
        ways = remedies is not None and (
            button("wait", partial(self._put_off.add, person.id), _("Wait"), item=str(person.id)),
            remedies.stand_in(person),
            person.missing and remedies.more(person),
        )
        return banner(f"missing-{person.id}", text, ways)

    def _offer(self) -> Child:
        """Somebody watches while a machine plays a seat of its own."""
        match = self._session.match_view
        for seat, person in possible_gifts(match) if self._remedies else ():
            key = match.match, match.number, person.id
            is_known = person.id == match.me or key in self._not_offered
            if self._remedies and not match.players[seat].is_person and not is_known:
                return banner(
                    "newcomer",
                    _("{name} is watching this round.", name=label_of(match, person.id)),
                    self._remedies.offer_hand(person),
                    button("not-now", partial(self._not_offered.add, key), _("Not now")),
                )
        return None
