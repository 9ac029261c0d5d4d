"""One puzzle: its turn at a table, and then the verdict."""

from collections.abc import Callable, Iterator

from bigtwo.ai import review
from bigtwo.ai.coach.puzzle import Puzzle
from bigtwo.ai.coach.puzzle_making import is_clearly_wrong
from bigtwo.ai.coach.reasons import explain, justify
from bigtwo.ai.review import Decision
from bigtwo.game.match_view import MatchView
from bigtwo.rules import Play, Round, View
from bigtwo.session.practice import lone_match
from bigtwo.ui.app import App
from bigtwo.ui.coach.comparison import Choice, reason_panel, side_by_side, situation
from bigtwo.ui.coach.steps import in_steps
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child
from bigtwo.ui.screen import Screen
from bigtwo.ui.table.table import Table


class _OneTurn:
    """A game that stands still, and hands on the player's move."""

    pace = 0

    def __init__(self, view: View, face: str, answer: Callable[[Play], None]) -> None:
        self._view, self._answer = view, answer
        hands = tuple(view.hand * (seat == view.seat) for seat in range(view.position.players))
        now = Round(hands, view.position, view.scores, view.round_number)
        self.match_view: MatchView = lone_match(now, view.seat, "expert", face=face)._replace(
            hints=False
        )

    def play(self, cards: int) -> None:
        move = self._view.position.ranking.play(cards)
        if move and not self._view.refusal(cards):
            self._answer(move)

    def pass_soon(self) -> None:
        """A puzzle always has a choice."""

    def next_round(self) -> None:
        """Its round never ends."""

    def close(self) -> None:
        """It holds nothing."""


class Attempt(Screen):
    """A part of the puzzles' screen. Its table ends with it."""

    def __init__(self, app: App, puzzle: Puzzle, judged: Callable[[bool], None]) -> None:
        super().__init__()
        self._app, self.puzzle, self._judged = app, puzzle, judged
        self.view = puzzle.view()
        self.table = Table(app, self, _OneTurn(self.view, app.settings.face, self._answer))
        self._is_answered = False
        self.verdict: tuple[Decision, Decision] | None = None  # Of the answer, and of the trap.

    @property
    def is_right(self) -> bool:
        return self.verdict is not None and not self.verdict[0].is_mistake

    def verdict_panels(self, answer: Decision, trap: Decision, note: Child) -> Iterator[Child]:
        match, view = self.table.game.match_view, self.view
        own = Choice(_("You played"), "good", answer.made, answer.of_made)
        yield situation(match, view)
        if answer.is_mistake:
            best = Choice(_("Better"), "good", answer.better, answer.of_better)
            yield side_by_side(view, own._replace(look="bad"), best)
            yield reason_panel(match, view, answer.explanation(), note)
        elif trap.is_mistake:
            yield side_by_side(view, own, Choice(_("The trap"), "bad", trap.made, trap.of_made))
            yield reason_panel(match, view, explain(view, answer.made, trap.made), note)
        else:  # An older Expert set this puzzle.
            yield side_by_side(view, own)
            yield reason_panel(match, view, justify(view, answer.made), note)

    def _answer(self, move: Play) -> None:
        self._app.expert.need(lambda: self._begin_judging(move))

    def _begin_judging(self, move: Play) -> None:
        if not self._is_answered:
            self._is_answered = True
            self._app.device.spawn(self._judge(move))

    async def _judge(self, move: Play) -> None:
        device, view, trap_move = self._app.device, self.view, self.puzzle.trap_in(self.view)
        answer = trap = await in_steps(device, review.judging(view, move))
        if answer.is_mistake and move != trap_move and not is_clearly_wrong(answer):
            self._is_answered = False
            self._app.toast(_("Not bad, but there is a better move."))
            return
        if not answer.is_mistake:
            trap = await in_steps(device, review.judging(view, trap_move))
        self.verdict = answer, trap
        self._app.toast("")
        self._judged(self.is_right)
        self._app.changed()
