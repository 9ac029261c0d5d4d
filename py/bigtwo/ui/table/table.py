"""The table: the part of a screen on which any kind of game is played."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.storage.settings import PACES
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.listeners import Listeners
from bigtwo.ui.regions import marked, region
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screen import Screen, State, Status
from bigtwo.ui.table import cues, felt, result
from bigtwo.ui.table.dock import Dock
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.keys import for_keyboards
from bigtwo.ui.table.seats import in_turn_order
from bigtwo.ui.table.top_bar import top_bar
from bigtwo.ui.widgets import icon_button, main_button

EXPERT_PRELOAD_DELAY: Final = 500  # Milliseconds: once the deal has landed.


class Table:
    """It follows its game, and lasts as long as `screen`, which draws it with its own `Extras`."""

    def __init__(self, app: App, screen: Screen, game: Game, hand_key: str = "") -> None:
        """The order of the hand is stored under `hand_key`, if there is one."""
        self.app, self.game = app, game
        self.dock = Dock(app, game, hand_key)
        self.changes: Listeners[[MatchView, MatchView]] = Listeners()  # Before, and now.
        self._screen = screen
        self._seen = game.table
        screen.on_close(game.close)
        screen.on_close(app.settings_changes.add(self.follow))
        preload = partial(app.expert.when_ready, lambda loaded: None)
        screen.on_close(app.device.after(EXPERT_PRELOAD_DELAY, preload))
        self._cue(None, self._seen)
        self.follow()

    def follow(self) -> None:
        """Catch up with the game. Whoever makes the table calls this when the game changes."""
        before, match = self._seen, self.game.table
        self._seen = match
        self.game.pace = PACES[self.app.settings.pace]
        self.dock.follow(match)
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

    def status(self) -> Status:
        match = self.game.table
        return Status(self._state(match), busy=not match.round_over)

    def draw(self, extras: Extras) -> Node:
        app, match = self.app, self.game.table
        view = match.view
        tracking = app.settings.tracker and not match.round_over
        look = f"main#table.{extras.look}"
        return el(
            classes(look, seatless=match.seat is None, over=match.round_over),
            extras.bar or marked("bar", top_bar(app, self.game, extras)),
            marked("banner", el("div#banner.banners", extras.banners)),
            el("div#felt.felt", extras.felt) if extras.felt else self._felt(match, extras),
            felt.tracker(view) if view and tracking else None,
            self._foot(match, extras),
            region("for-keyboards", for_keyboards, app, self.game, self.dock.hand),
        )

    def _state(self, match: MatchView) -> State:
        if match.round_over:
            return "round-over" if match.winner is None else "match-over"
        return "turn" if self.dock.legal and not self.dock.passing_alone else "waiting"

    def _cue(self, before: MatchView | None, match: MatchView) -> None:
        app, heard = self.app, list(cues.cues(before, match))
        for sound in dict(heard):
            app.sound(sound)
        for sound, line in heard:
            app.announce(line)
            if sound == "turn" and self._screen in app.screens[:-1]:
                app.toast(_("Your turn"))

    def _felt(self, match: MatchView, extras: Extras) -> Node:
        at_seats = {seat: extras.at_seat(seat) for seat in in_turn_order(match)}
        return region("felt", _draw_felt, match, at_seats)

    def _foot(self, match: MatchView, extras: Extras) -> Node:
        if match.position and match.round_over:
            buttons = extras.result_buttons or self._result_buttons(match, extras.onward)
            return result.result_panel(match, match.position, extras.result_note, buttons)
        return self.dock.draw(match, match.view) if match.view else el("div#dock.dock.bare")

    def _result_buttons(self, match: MatchView, onward: Node | None) -> Child:
        app, next_round = self.app, self.game.next_round
        if onward is None and match.winner is None:
            onward = main_button("next", next_round, _("Next round"))
        elif onward is None:
            onward = main_button("start", next_round, _("Play again"))
        if not match.revealed:
            return onward
        review = button("review", partial(lazy.open_review, app, match), _("Review"))
        share = partial(lazy.open_sharing, app, match)
        return review, icon_button("share-deal", share, "share", _("Share this deal")), onward


def _draw_felt(match: MatchView, at_seats: dict[int, Child]) -> Node:
    seats = (
        felt.seat_panel(match, seat, extra)
        for seat, extra in at_seats.items()
        if seat != match.seat
    )
    middle = seats if match.winner is None else result.finale(match, match.winner)
    return el("div#felt.felt", middle, felt.pile(match))
