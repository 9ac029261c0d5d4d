"""The table with people at it, for a seat, the bench or a tablet."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.people import Presence
from bigtwo.net.reactions import Reactions
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.session.timers import Timers
from bigtwo.storage.evenings import keep_evening
from bigtwo.storage.store import Trouble
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.evening.between_rounds import BetweenRounds, ready_mark
from bigtwo.ui.evening.call_back import CallBack
from bigtwo.ui.evening.delays import Delays
from bigtwo.ui.evening.handovers import HandoverNotices
from bigtwo.ui.evening.news import news
from bigtwo.ui.evening.reactions import ReactionTray
from bigtwo.ui.evening.remedies import Remedies
from bigtwo.ui.evening.stops import Stops
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.evening.tonight import Tonight
from bigtwo.ui.evening.whereabouts import holds_cards, whereabouts
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.screens.record.recording import record_end
from bigtwo.ui.table import result
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.match import MatchTable
from bigtwo.ui.widgets import menu_item

LAST_SECONDS: Final = 5  # The player is warned when the clock has these left.


class EveningTable:
    """It lasts as long as `screen`, which draws it with its own `Extras`."""

    def __init__(
        self,
        app: App,
        screen: Screen,
        session: Session,
        reactions: Reactions,
        surroundings: Surroundings,
        unreadable: Trouble | None = None,
    ) -> None:
        self._app, self._screen, self._session = app, screen, session
        self._leave = surroundings.leave
        self._match = MatchTable(app, screen, session, unreadable)
        self.table = self._match.table
        self._timers = timers = Timers(app.device)
        self._remedies = (
            Remedies(app, session, surroundings) if isinstance(session, HostSession) else None
        )
        self._stops = Stops(app, session, surroundings)
        self._delays = Delays(app, session, timers, self._remedies, self._stops.open)
        self._handovers = HandoverNotices(app, timers)
        self._reactions = ReactionTray(app, session, reactions, timers)
        self._between = BetweenRounds(app, session, surroundings, self.open_tonight)
        self._call_back = CallBack(app, screen, session, surroundings.show)
        self._last_result: MatchView | None = None
        self._timed_out = session.timed_out
        screen.on_close(timers.close)
        self.table.changes.add(self._follow)
        self._follow(None, session.match_view)

    def status(self) -> ScreenStatus:
        status, match = self._match.status(), self._session.match_view
        if match.stage is Stage.LOBBY:
            return status._replace(state="lobby")
        return status._replace(state="waiting") if match.halted else status

    def banners(self) -> Child:
        return self._match.banners()

    def remedies(self, player: Player) -> Child:
        return _together(*self._remedies.buttons(player)) if self._remedies else None

    def open_tonight(self) -> None:
        self._app.push(Tonight(self._app, self._session, self._leave))

    def draw(self, extras: Extras, cut_off: bool = False) -> Node:
        """`cut_off`: this device can reach no other."""
        match, reactions = self._session.match_view, self._reactions
        return self._match.draw(
            extras._replace(
                look=classes(f"{extras.look}.evening", reacting=reactions.is_open),
                banners=(extras.banners, self._handovers.draw(), self._delays.draw(cut_off)),
                at_seat=lambda seat: _together(
                    extras.at_seat(seat), reactions.at_seat(seat), ready_mark(match, seat)
                ),
                seconds_left=None if cut_off else self._session.seconds_left,
                tray=(reactions.draw(), extras.tray),
                dock_buttons=(reactions.opener(), _bench_note(match)),
                menu_entries=lambda: self._menu_entries(extras.menu_entries()),
                result_note=self._between.note(),
                result_buttons=match.round_over and (reactions.opener(), self._between.buttons()),
            )
        )

    def call_back(self) -> Child:
        return self._call_back.draw(self.status().state)

    def _menu_entries(self, given: Child) -> Iterator[Child]:
        app, session, match = self._app, self._session, self._session.match_view
        if match.board.rounds:
            note = _("Standings, and settling up")
            yield menu_item("tonight", self.open_tonight, "chart", _("Tonight"), note)
        yield given
        if last := self._last_result:
            sheet = partial(app.open_sheet, Phrase("The last result"), partial(_result, app, last))
            yield menu_item("last-result", sheet, "history", _("The last result"))
        is_here = match.me is not None and match.player(match.me).presence is Presence.HERE
        if is_here and not session.closed:
            note = _("You sit out until you are back.")
            if holds_cards(match):
                note = _("A machine finishes your hand, and you sit out until you are back.")
            yield menu_item("step-away", self._step_away, "pause", _("Take a break"), note)
        yield menu_item(
            "fairness", partial(lazy.open_fairness, app, session), "shield", _("The fair deal")
        )

    def _step_away(self) -> None:
        self._app.close_sheets()
        self._session.step_away()

    def _follow(self, before: MatchView | None, match: MatchView) -> None:
        app = self._app
        self._delays.follow(match)
        self._handovers.follow(before, match)
        self._call_back.follow(before, match)
        self._run_clock()
        if match.revealed:
            self._last_result = match
        self._record(before, match)
        if before is None:
            return
        for line in news(before, match, isinstance(self._session, HostSession)):
            app.toast(line)
        if self._session.timed_out != self._timed_out:
            self._timed_out = self._session.timed_out
            app.toast(_("Your time ran out, so your device moved for you."))
        if before.moment != match.moment and self.status().state == "turn":
            self._reactions.close()  # It may hide the offers, or the play to beat.
        if match.halted and not before.halted:
            app.sound("alarm")
            if self._screen in app.screens[-1:]:
                self._stops.open(match.me)

    def _record(self, before: MatchView | None, match: MatchView) -> None:
        if match.stage.is_between_rounds or before is None or before.board != match.board:
            keep_evening(self._app.device.store, match)
        has_just_ended = match.match_over and not (before and before.match_over)
        # Otherwise the end is recorded along with the last round.
        if has_just_ended and (match.scoring_seat is None or (before and before.revealed)):
            record_end(self._app, match)

    def _run_clock(self) -> None:
        if self._session.seconds_left is not None and "clock" not in self._timers:
            self._timers.set("clock", 1000, self._tick)

    def _tick(self) -> None:
        if self._session.seconds_left == LAST_SECONDS and self.status().state == "turn":
            self._app.sound("last-card")
        self._app.changed()
        self._run_clock()


def _together(*children: Child) -> Child:
    return [each for each in children if each]


def _bench_note(match: MatchView) -> Child:
    if match.me is None or match.seat is not None:
        return None
    return el("p.bench-note", whereabouts(match, match.player(match.me)))


def _result(app: App, match: MatchView) -> Child:
    """For somebody who was still reading when the next round was dealt."""
    review = button("review", partial(lazy.open_review, app, match), _("Review"))
    share = button("share-deal", partial(lazy.open_sharing, app, match), _("Share this deal"))
    lines = match.position and result.lines(match, match.position)
    return el("div.last-result", lines), el("div.actions", review, share)
