"""The player's end of the table: what their taps do. `dock_view` draws it."""

from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Play, View
from bigtwo.rules.cards import NAMES
from bigtwo.session.world import Cancel
from bigtwo.storage.settings import SORTS
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase
from bigtwo.ui.table import offers
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.hand import Hand
from bigtwo.ui.table.hint_box import HintBox
from bigtwo.ui.words.cards import refusal_text

PASS_AHEAD_DELAY: Final = 250  # Milliseconds, so that the turn can be seen to go by.


class Dock:
    def __init__(self, app: App, game: Game, stored_as: str) -> None:
        self.app, self.game = app, game
        self.match = game.match_view
        self.hand = Hand(app.device.store, stored_as)
        self.hint = HintBox(app, self.select)
        self.legal: list[Play] = []  # Empty unless it is the player's turn.
        self.offered: list[Play] = []
        self.playable = 0  # The cards that are in some legal play.
        self.passing_on: Play | None = None  # The pile on which the player passes ahead.
        self.leaving: int | None = None  # The move just made, until the game has been told.
        self._view: View | None = None
        self._refusal_shown = False
        self._cancel_pass: Cancel = lambda: None

    @property
    def may_pass_ahead(self) -> bool:
        """Whether the turn is still to come to this player, on the pile as it lies."""
        view = self._view
        if view is None or not view.position.pile.size:
            return False
        position = view.position
        return view.seat not in (position.owner, position.turn) and not position.has_passed(
            view.seat
        )

    @property
    def awaits_player(self) -> bool:
        return bool(self.legal) and self.leaving is None and not self.passing_alone

    @property
    def passing_alone(self) -> bool:
        """Whether it is the player's turn, and the table passes for them."""
        automatic = self.app.settings.auto_pass and self.legal == [PASS]
        return automatic or (self.passing_on is not None and bool(self.legal))

    def follow(self, match: MatchView) -> None:
        self.match = match
        view, to_move = match.view, _is_to_move(match)
        if view != self._view or to_move != bool(self.legal):
            self._view = view
            self.legal = view.legal_plays() if view and to_move else []
            self.hint.close()
            self._take_refusal_away()
            self._cancel_pass()
            if view:
                self._follow_hand(match, view)
                self._follow_pass_ahead(view)
            if self.legal:
                self.app.device.after_frame(partial(self.hint.prepare, match))
        if self.passing_alone and self.passing_on is None:
            self.game.pass_soon()

    def close(self) -> None:
        self._cancel_pass()

    def touch(self, card: int, dropped_on: str) -> None:
        if dropped_on:
            self.hand.move(card, NAMES.index(dropped_on))
        else:
            self.hand.toggle(card)
            self._selection_changed()

    def select(self, cards: int) -> None:
        self.hand.select(cards)
        self._selection_changed()

    def play(self, cards: int) -> None:
        """No cards are a pass. The tap's own frame only sets them off, so that it is quick."""
        self._take_refusal_away()
        if not cards:
            self.hand.select(0)
        self.leaving = cards
        self.app.device.after_frame(partial(self._make_move, cards))

    def explain(self, cards: int) -> None:
        """Say why these cards cannot be played."""
        if self._view and (refusal := self._view.refusal(cards)):
            self.app.toast(refusal_text(self._view, cards, refusal))
            self._refusal_shown = True

    def toggle_pass_ahead(self) -> None:
        self._cancel_pass()
        self.passing_on = self._view.position.pile if self._view and not self.passing_on else None
        self.app.sound("select")

    def ask_for_hint(self) -> None:
        self.hint.ask(self.match)

    def sort(self) -> None:
        sort = SORTS[(SORTS.index(self.app.settings.sort) + 1) % len(SORTS)]
        self.app.change_settings(sort=sort)
        if self._view:
            self.hand.sort(self._view.position.ranking, sort)

    def open_all_plays(self) -> None:
        def make(cards: int) -> None:
            self.app.close_sheets()
            self.play(cards)

        if self._view:
            ranking = self._view.position.ranking
            title = Phrase("All plays")
            self.app.open_sheet(title, lambda: offers.every_play(self.legal, ranking, make))

    def _make_move(self, cards: int) -> None:
        self.leaving = None
        self.game.play(cards)
        self.app.changed()

    def _follow_hand(self, match: MatchView, view: View) -> None:
        position = view.position
        deal = f"{match.match}-{match.number}"
        self.hand.follow(deal, view.hand, position.ranking, self.app.settings.sort)
        answering = position.pile.size > 0 if self.legal else self.may_pass_ahead
        self.offered = offers.worth_offering(view, self.legal, answering)
        self.playable = 0
        for play in self.legal:
            self.playable |= play.cards

    def _follow_pass_ahead(self, view: View) -> None:
        if self.passing_on != view.position.pile:
            self.passing_on = None
        elif PASS in self.legal and not view.last_card_breach(PASS):
            self._cancel_pass = self.app.device.after(PASS_AHEAD_DELAY, lambda: self.play(0))
        elif not self.may_pass_ahead:
            self.passing_on = None

    def _selection_changed(self) -> None:
        self._cancel_pass()
        self.passing_on = None
        self.hint.close()
        self.app.sound("select")

    def _take_refusal_away(self) -> None:
        if self._refusal_shown:
            self._refusal_shown = False
            self.app.toast("")


def _is_to_move(match: MatchView) -> bool:
    if match.seat is None or match.position is None or match.round_over:
        return False
    held_up = match.proposed is not None or match.halted or match.players[match.seat].machine
    return match.position.turn == match.seat and not held_up
