"""A finished round: Expert's view of each of the player's decisions, or every turn, hands open."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from bigtwo.ai import review
from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Round
from bigtwo.ui.app import App
from bigtwo.ui.coach.steps import in_steps
from bigtwo.ui.expert_loader import no_expert_text
from bigtwo.ui.language import _, signed
from bigtwo.ui.scene import Child, Node, button, el, group
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.screens.review.all_hands import all_hands, turn_headline
from bigtwo.ui.screens.review.graph import worth_graph
from bigtwo.ui.screens.review.moves import Move, move_panels, moves_of
from bigtwo.ui.screens.review.second_try import SecondTry
from bigtwo.ui.sheets.share_deal import open_sharing
from bigtwo.ui.widgets import figures, icon_button, menu_item, page_bar
from bigtwo.ui.words.cards import read_aloud


class Showing(Enum):
    WAITING = auto()
    OWN_MOVES = auto()
    ALL_HANDS = auto()


def open_review(app: App, match: MatchView) -> None:
    if match.revealed:
        app.push(Review(app, match, match.revealed))


class Review(Screen):
    def __init__(self, app: App, match: MatchView, finished: Round) -> None:
        super().__init__()
        self.app = app
        self._match, self._finished = match, finished
        self._turns = [*finished.turns(), (finished, PASS)]
        self._turn = 0
        self._showing = Showing.ALL_HANDS if match.seat is None else Showing.WAITING
        self.moves: dict[int, Move] = {}  # By turn.
        self._summary: review.Summary | None = None
        if (seat := match.seat) is not None:
            app.expert.when_ready(lambda loaded: app.device.spawn(self._grade(seat, loaded)))

    def status(self) -> ScreenStatus:
        return ScreenStatus("round-over", busy=True)

    def draw(self) -> Node:
        stops = self._stops()
        place = _("{number} of {count}", number=stops.index(self._turn) + 1, count=len(stops))
        counter = self._showing is not Showing.WAITING and el("span.counter", place)
        return el(
            "main#review.page.lesson",
            page_bar(self._title(), self.app.pop, counter),
            self._body(),
            self._stepper(),
        )

    async def _grade(self, seat: int, expert_loaded: bool) -> None:
        device = self.app.device
        if expert_loaded:
            moves = await in_steps(device, moves_of(device.store, self._finished, seat))
            self.moves = {move.decision.turn: move for move in moves}
            self._summary = review.summary(self._finished, seat, [move.decision for move in moves])
        self._showing = Showing.OWN_MOVES if self.moves else Showing.ALL_HANDS
        self._turn = self._weightiest()
        self.app.changed()

    def _weightiest(self) -> int:
        return max(self.moves, key=lambda turn: self.moves[turn].weight, default=0)

    def _stops(self) -> list[int]:
        """The turns that the arrows go through."""
        return [*self.moves] if self._showing is Showing.OWN_MOVES else [*range(len(self._turns))]

    def _title(self) -> str:
        if self._showing is not Showing.OWN_MOVES:
            return _("Review: round {number}", number=self._finished.number)
        move = self.moves[self._turn]
        is_costliest = move.decision.is_mistake and self._turn == self._weightiest()
        return _("Your costliest move") if is_costliest else move.name

    def _body(self) -> Iterator[Child]:
        summary = self._summary
        if self._showing is Showing.WAITING:
            yield el("p.panel.waiting", _("Expert is looking at your plays…"), role="status")
            return
        if self._showing is Showing.OWN_MOVES and summary:
            move = self.moves[self._turn]
            caption = el("p", el("span", _("What your hand was worth, turn by turn")))
            graph = worth_graph([*self.moves.values()], summary.result, move, self._go_to)
            yield el("section.panel.worth", caption, graph)
            yield move_panels(self._match, move)
        else:
            yield el("section.panel.board", all_hands(self._match, *self._turns[self._turn]))
        yield el("section.panel.account", self._account(), self._links())

    def _account(self) -> Child:
        summary = self._summary
        if self._match.seat is None:
            return el("p.quiet", _("Each phone has Expert's grades for its own player."))
        if summary is None:
            return el("p.quiet", no_expert_text())
        parts = {
            _("The cards"): summary.cards,
            _("Your play"): summary.play,
            _("How it fell"): summary.luck,
            _("Result"): summary.result,
        }
        quality = _("Play quality {quality}", quality=summary.quality)
        unit = _("In chips") if self._match.rules.chips else _("In points gained on the others")
        return group(
            el(
                "header",
                el("h2", quality if self.moves else _("You had no choice to make this round.")),
                el("small", unit),
                data_graded=True,
            ),
            figures({name: signed(part, 1) for name, part in parts.items()}),
        )

    def _links(self) -> Node:
        share = partial(open_sharing, self.app, self._match)
        if self._showing is Showing.OWN_MOVES:
            other = menu_item("all-hands", self._switch, "grid", _("All hands"))
        else:
            other = menu_item("own-moves", self._switch, "chart", _("Your moves"))
        sharing = menu_item("share-deal", share, "share", _("Share this deal"))
        return el("div.entries.pair", other if self.moves else None, sharing)

    def _stepper(self) -> Node:
        stops, seat = self._stops(), self._match.seat
        place = stops.index(self._turn)
        back = partial(self._go_to, stops[max(place - 1, 0)])
        on = partial(self._go_to, stops[min(place + 1, len(stops) - 1)])
        return el(
            "div.actions.stepper",
            icon_button("previous", back, "back", _("Previous turn"), key="ArrowLeft"),
            icon_button("forward", on, "forward", _("Next turn"), key="ArrowRight"),
            seat is not None
            and button(
                "retry",
                partial(self._retry, seat),
                _("Try it again"),
                look="button.primary.play",
                enabled=self._turn < len(self._turns) - 1,
            ),
        )

    def _switch(self) -> None:
        if self._showing is Showing.OWN_MOVES:
            self._showing = Showing.ALL_HANDS
        else:
            self._showing = Showing.OWN_MOVES
            self._turn = min(self.moves, key=lambda turn: abs(turn - self._turn))

    def _go_to(self, turn: int) -> None:
        self._turn = turn
        headline, move = turn_headline(self._match, *self._turns[turn]), self.moves.get(turn)
        self.app.announce(read_aloud(f"{headline} · {move.name}" if move else headline))

    def _retry(self, seat: int) -> None:
        start = self._turns[self._turn][0]
        self.app.push(SecondTry(self.app, start, seat, self._match.level, self._finished))
