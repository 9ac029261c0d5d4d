"""The player's end of the table: the hand, the plays on offer and the buttons."""

from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Play, Ranking, Refusal, View
from bigtwo.rules.cards import NAMES
from bigtwo.storage.settings import SORTS
from bigtwo.ui.app import App
from bigtwo.ui.cards import face
from bigtwo.ui.language import Phrase, _, sentence
from bigtwo.ui.scene import Node, button, classes, control, el
from bigtwo.ui.table import offers
from bigtwo.ui.table.advice import Advice
from bigtwo.ui.table.felt import seat_note
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.hand import Hand
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import icon, icon_button
from bigtwo.ui.words.cards import card_name, play_name, refusal_text
from bigtwo.ui.words.terms import score_text

ROW_OF_CARDS = 7  # On a phone, more cards than this take two rows.

SORT_NAMES = {
    "rank": Phrase("Rank"),
    "suit": Phrase("Suit"),
    "plan": Phrase("Plan"),
}


def _is_to_move(match: MatchView) -> bool:
    if match.seat is None or match.position is None or match.round_over:
        return False
    held_up = match.proposed is not None or match.halted or match.players[match.seat].machine
    return match.position.turn == match.seat and not held_up


class Dock:
    def __init__(self, app: App, game: Game, stored_as: str) -> None:
        self.app = app
        self.game = game
        self.hand = Hand(app.device.store, stored_as)
        self.legal: list[Play] = []
        self.passing_alone = False
        self._view: View | None = None
        self._advice: Advice | None = None
        self._asked: View | None = None  # For a hint that waits for Expert's weights.

    def follow(self, match: MatchView) -> None:
        view, settings = match.view, self.app.settings
        to_move = _is_to_move(match)
        if view != self._view or to_move != bool(self.legal):
            self._view, self._advice = view, None
            self.legal = view.legal_plays() if view and to_move else []
            if view:
                deal = f"{match.match}-{match.number}"
                self.hand.follow(deal, view.hand, view.position.ranking, settings.sort)
        self.passing_alone = settings.auto_pass and self.legal == [PASS]
        if self.passing_alone:
            self.game.pass_soon()

    def draw(self, match: MatchView, view: View) -> Node:
        return el(
            classes("section#dock.dock", to_play=self.legal),
            self._status(match, view),
            self._offers(view),
            self._advice.draw(self._select) if self._advice else None,
            self._asked == view
            and el("p.advice", _("Fetching Expert for your first hint…"), role="status"),
            self._cards(match, view),
            self._buttons(match, view),
            aria_label=_("Your hand"),
        )

    def _status(self, match: MatchView, view: View) -> Node:
        turn = view.position.turn
        waiting = (
            _("Your hand") if turn == view.seat else _("{name} to play", name=name_of(match, turn))
        )
        note = seat_note(match, view.seat)
        order = SORT_NAMES[self.app.settings.sort]()
        sort = button(
            "sort",
            partial(self._sort, view),
            icon("sort"),
            el("span", order),
            look="sort",
            key="S",
            aria_label=_("Sort: {order}", order=order),
        )
        return el(
            "div.status",
            el("b", _("Your turn") if self.legal else waiting),
            el("span.note", note) if note and not self.legal else None,
            el("span.score", _("You"), " · ", score_text(match.rules, match.totals[view.seat])),
            sort,
        )

    def _offers(self, view: View) -> Node:
        if self.legal == [PASS]:
            words = (
                Phrase("No answer: passing for you")
                if self.passing_alone
                else Phrase("You have no answer to this")
            )
            return el("div.offers", el("p", words()))
        strip = offers.strip(view, self.legal, self.hand, self._select)
        open_all = partial(self._open_all_plays, view.position.ranking)
        every = icon_button("all-plays", open_all, "grid", _("All your plays"), key="A")
        return el("div.offers", strip, every if self.legal else None)

    def _open_all_plays(self, ranking: Ranking) -> None:
        def make(cards: int) -> None:
            self.app.close_sheets()
            self._play(cards)

        self.app.open_sheet(
            Phrase("All your plays"), lambda: offers.every_play(self.legal, ranking, make)
        )

    def _cards(self, match: MatchView, view: View) -> Node:
        hand = self.hand
        playable = 0 if self.legal and self.app.settings.grey_out else view.hand
        for play in self.legal:
            playable |= play.cards

        def slot(card: int) -> Node:
            name, dim = card_name(card), not playable >> card & 1
            return control(
                "button.slot",
                "card",
                partial(self._touch, card),
                face(card),
                item=NAMES[card],
                id=f"card-{NAMES[card]}",
                data_card=NAMES[card],
                data_travel=NAMES[card],
                data_from="pile",
                data_dim=dim,
                data_joined=bool(hand.joined >> card & 1),
                data_focus=card == hand.order[0],
                aria_label=_("{card}, cannot be played now", card=name) if dim else name,
                aria_pressed=bool(hand.selected >> card & 1),
            )

        count = len(hand.order)
        return el(
            "div#hand",
            map(slot, hand.order),
            data_columns=count if count <= ROW_OF_CARDS else (count + 1) // 2,
            data_row=True,
            data_enter_submits=bool(hand.selected),
        )

    def _buttons(self, match: MatchView, view: View) -> Node:
        selected = self.hand.selected
        refusal = view.refusal(selected) if selected else None
        play = view.position.ranking.play(selected)
        if not selected:
            label = _("Play")
        elif refusal and (refusal is not Refusal.NOT_YOUR_TURN or not play):
            label = refusal_text(view, selected, refusal)
        else:
            name = play_name(play or PASS)
            label = sentence(name) if refusal else _("Play {play}", play=name)
        ask = partial(self._ask, view)
        return el(
            "div.actions",
            match.hints and button("hint", ask, _("Hint"), key="H", enabled=bool(self.legal)),
            button(
                "pass",
                partial(self._play, 0),
                _("Pass"),
                look="button.primary" if self.legal == [PASS] else "button",
                key="P",
                enabled=PASS in self.legal,
                refused=partial(self._explain, view, 0),
            ),
            button(
                "play",
                partial(self._play, selected),
                label,
                look="button.primary.play",
                key="Enter",
                enabled=bool(selected) and refusal is None,
                refused=partial(self._explain, view, selected) if selected else None,
            ),
        )

    def _touch(self, card: int, dropped_on: str) -> None:
        if dropped_on:
            self.hand.move(card, NAMES.index(dropped_on))
        else:
            self.hand.toggle(card)
            self._advice = None
            self.app.sound("select")

    def _select(self, cards: int) -> None:
        self.hand.select(cards)
        self._advice = None
        self.app.sound("select")

    def _play(self, cards: int) -> None:
        if not cards:
            self.hand.select(0)
        self.game.play(cards)

    def _explain(self, view: View, cards: int) -> None:
        if refusal := view.refusal(cards):
            self.app.toast(refusal_text(view, cards, refusal))

    def _sort(self, view: View) -> None:
        sort = SORTS[(SORTS.index(self.app.settings.sort) + 1) % len(SORTS)]
        self.app.change_settings(sort=sort)
        self.hand.sort(view.position.ranking, sort)

    def _ask(self, view: View) -> None:
        self._asked, self._advice = view, None
        self.app.expert.when_ready(partial(self._advise, view))

    def _advise(self, view: View, expert_loaded: bool) -> None:
        self._asked = None
        if view == self._view:
            self._advice = Advice(view, expert_loaded)
            self.hand.select(self._advice.play.cards)
            self.app.announce(self._advice.text(spoken=True))
