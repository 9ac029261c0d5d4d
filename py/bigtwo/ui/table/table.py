"""The table: the part of a screen on which any kind of game is played."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.session.world import Cancel
from bigtwo.storage.settings import PACES
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.listeners import Listeners
from bigtwo.ui.regions import marked, region
from bigtwo.ui.scene import Child, Node, button, classes, el, group
from bigtwo.ui.screen import Screen, ScreenStatus, State
from bigtwo.ui.table import cues, felt, result
from bigtwo.ui.table.celebration import celebration, finale
from bigtwo.ui.table.dock import Dock
from bigtwo.ui.table.dock_view import draw_dock
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.keys import for_keyboards
from bigtwo.ui.table.seats import is_tablet
from bigtwo.ui.table.top_bar import top_bar
from bigtwo.ui.table.tracker import tracker
from bigtwo.ui.widgets import icon_button, main_button

# Milliseconds.
EXPERT_PRELOAD_DELAY: Final = 500  # Once the deal has landed.
RESULT_GUARD: Final = 600  # A second tap that was meant for Play must not skip the result.


class Table:
    """It follows its game, and lasts as long as `screen`, which draws it with its own `Extras`."""

    def __init__(self, app: App, screen: Screen, game: Game, hand_key: str = "") -> None:
        """The order of the hand is stored under `hand_key`, if there is one."""
        self.app, self.game = app, game
        self.dock = Dock(app, game, hand_key)
        self.changes: Listeners[[MatchView, MatchView]] = Listeners()  # Before, and now.
        self._screen = screen
        self._seen = game.match_view
        self._cancel_guard: Cancel | None = None  # Set while the result's buttons do nothing.
        screen.on_close(game.close)
        screen.on_close(self.dock.close)
        screen.on_close(self._lift_guard)
        screen.on_close(app.settings_changes.add(self.follow))
        preload = partial(app.expert.when_ready, lambda loaded: None)
        screen.on_close(app.device.after(EXPERT_PRELOAD_DELAY, preload))
        self.follow()
        self._cue(None, self._seen)

    def follow(self) -> None:
        """Catch up with the game. Whoever makes the table calls this when the game changes."""
        before, match = self._seen, self.game.match_view
        self._seen = match
        self.game.pace = PACES[self.app.settings.pace]
        self.dock.follow(match)
        if match.round_over and (not before.round_over or before.moment != match.moment):
            self._lift_guard()
            self._cancel_guard = self.app.device.after(RESULT_GUARD, self._lift_guard)
        if match != before:
            self._cue(before, match)
            self.changes.tell(before, match)
        self.app.changed()

    def on_reveal(self, callback: Callable[[MatchView], object]) -> None:
        """Call back once for each round that is over with all hands known, this one included."""

        def notice(before: MatchView | None, match: MatchView) -> None:
            if match.revealed and (before is None or before.revealed != match.revealed):
                callback(match)

        self.changes.add(notice)
        notice(None, self._seen)

    def status(self) -> ScreenStatus:
        return ScreenStatus(self._state(), busy=not self._seen.round_over)

    def draw(self, extras: Extras) -> Node:
        app, match = self.app, self._seen
        view = app.settings.tracker and not match.round_over and match.view
        return el(
            classes(f"main#table.{extras.look}", tablet=is_tablet(match), over=match.round_over),
            extras.bar or top_bar(app, self.game, match, extras),
            marked("banner", el("div#banner.banners", extras.banners)),
            el("div#felt.felt", extras.felt) if extras.felt else self._felt(extras),
            marked("hint", self.dock.hint.draw()),
            view and region("tracker", tracker, view),
            marked("tray", el("div#tray.tray", extras.tray)),
            self._foot(extras),
            region("for-keyboards", for_keyboards, app, self.game, self.dock.hand),
        )

    def _state(self) -> State:
        if self._seen.round_over:
            return "match-over" if self._seen.match_over else "round-over"
        return "turn" if self.dock.awaits_player else "waiting"

    def _lift_guard(self) -> None:
        if self._cancel_guard:
            self._cancel_guard()
            self._cancel_guard = None
            self.app.changed()

    def _cue(self, before: MatchView | None, match: MatchView) -> None:
        app, heard = self.app, list(cues.cues(before, match))
        if self._state() != "turn":  # The table is passing for the player.
            heard = [cue for cue in heard if cue[0] != "turn"]
        if before is not None and self._screen not in app.screens[-1:]:
            heard = [cue for cue in heard if cue[0] in ("turn", "alarm")]
        for sound in dict(heard):
            app.sound(sound)
        for sound, line in heard:
            if line:
                app.announce(line)
            if sound == "turn" and app.settings.vibrate:
                app.device.vibrate()

    def _felt(self, extras: Extras) -> Node:
        match, reacting = self._seen, not self.app.settings.mute_reactions
        others = (seat for seat in range(len(match.players)) if seat != match.seat)
        at_seats = {seat: group(extra) for seat in others if (extra := extras.at_seat(seat))}
        return region("felt", _draw_felt, match, at_seats, extras.seconds_left, reacting)

    def _foot(self, extras: Extras) -> Child:
        match = self._seen
        if match.position is None or not match.round_over:
            return not is_tablet(match) and draw_dock(self.dock, extras)
        buttons = group(extras.result_buttons or self._result_buttons(extras.onward))
        if self._cancel_guard:  # The same look, without the controls.
            buttons = Node(buttons.html.replace("<button ", '<button aria-disabled="true" '))
        actions = el(classes("div#onward.actions", guarded=self._cancel_guard), buttons)
        return el(
            "section#result.result",
            region("lines", result.lines, match, match.position),
            marked("result-note", el("div#result-note.result-note", extras.result_note)),
            marked("onward", actions),
            aria_label=_("Result"),
        )

    def _result_buttons(self, onward: Node | None) -> Child:
        app, match, next_round = self.app, self._seen, self.game.next_round
        if onward is None and match.match_over:
            onward = main_button("start", next_round, _("Play again"))
        elif onward is None:
            onward = main_button("next", next_round, _("Next round"))
        if not match.revealed:
            return onward
        review = button("review", partial(lazy.open_review, app, match), _("Review"))
        share = partial(lazy.open_sharing, app, match)
        return review, icon_button("share-deal", share, "share", _("Share this deal")), onward


def _draw_felt(
    match: MatchView, at_seats: dict[int, Node], seconds_left: int | None, reacting: bool
) -> Node:
    seats = felt.seats(match, at_seats, seconds_left, reacting)
    if match.position and match.round_over:
        middle = finale(match) if match.match_over else celebration(match, match.position)
        return el("div#felt.felt", is_tablet(match) and seats, middle)
    if is_tablet(match):
        return el("div#felt.felt", seats, felt.pile(match))
    return el(
        "div#felt.felt", el("div.seats", seats, felt.pile(match), data_seats=len(match.players))
    )
