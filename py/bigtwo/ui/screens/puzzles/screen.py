"""One puzzle after another."""

from functools import partial

from bigtwo.ai.coach.puzzle import Puzzle
from bigtwo.storage.puzzles import PUZZLES, OwnPuzzle, due_puzzles
from bigtwo.ui.app import App
from bigtwo.ui.expert_loader import no_expert_text
from bigtwo.ui.faces import art
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.screens.puzzles.attempt import Attempt
from bigtwo.ui.screens.puzzles.supply import Supply, Wish
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.table import Table
from bigtwo.ui.widgets import icon_button, main_button, menu_item, page_bar
from bigtwo.ui.words.ideas import DIFFICULTIES, IDEAS


class Puzzles(Screen):
    def __init__(self, app: App, supply: Supply, wish: Wish | None) -> None:
        """With no wish, they are the player's own mistakes that are due."""
        super().__init__()
        self._app, self._supply, self._wish = app, supply, wish
        self.attempt: Attempt | None = None  # None while the next is being found.
        self._own: OwnPuzzle | None = None
        self._right_in_a_row = 0
        self.on_close(self._end_attempt)
        self.on_close(supply.cancel)

    @property
    def table(self) -> Table | None:
        return self.attempt.table if self.attempt else None

    def status(self) -> ScreenStatus:
        attempt = self.attempt
        return (
            attempt.table.status() if attempt and not attempt.verdict else ScreenStatus(busy=True)
        )

    def draw(self) -> Node:
        attempt, back = self.attempt, self._app.pop
        if attempt is None:
            waiting = el("p.panel.waiting", _("Dealing until a puzzle turns up…"), role="status")
            return el("main#puzzle.page.lesson", page_bar(_("Puzzles"), back), waiting)
        if attempt.verdict is None:
            extras = Extras(
                heading=(_("Find the best move"), self._kind(attempt.puzzle)),
                marks=icon_button("back", back, "back", _("Back"), key="Escape"),
                menu_entries=lambda: menu_item("back", back, "back", _("Back to the puzzles")),
            )
            return attempt.table.draw(extras)
        run = self._right_in_a_row
        counter = run > 1 and el("span.counter", ngettext("{n} in a row", "{n} in a row", run))
        picture, title = ("star", _("Right!")) if attempt.is_right else ("think", _("Not quite"))
        is_last = self._wish is None and not self._due()
        return el(
            "main#puzzle.page.lesson",
            page_bar(_("Puzzles"), back, counter),
            el("p.outcome-of-puzzle", art(picture), title, data_right=str(attempt.is_right)),
            attempt.verdict_panels(*attempt.verdict, self._return_note()),
            el(
                "div.actions.stepper",
                main_button("next", self.go_on, _("Done") if is_last else _("Next puzzle")),
            ),
        )

    def go_on(self) -> None:
        self._end_attempt()
        if self._wish is not None:
            self._supply.take(self._wish, self._show)
        elif due := self._due():
            self._own = due[0]
            self._show(self._own.puzzle)
        else:
            self._app.pop()

    def _due(self) -> list[OwnPuzzle]:
        return due_puzzles(self._app.device.store, self._app.device.today())

    def _show(self, puzzle: Puzzle | None) -> None:
        app = self._app
        if puzzle:
            self.attempt = Attempt(app, puzzle, partial(self._judged, self._own))
            return
        app.pop()
        none_found = _("No such puzzle turned up under these rules. Try another idea.")
        app.toast(none_found if app.expert.loaded else no_expert_text())

    def _judged(self, own: OwnPuzzle | None, is_right: bool) -> None:
        device = self._app.device
        self._right_in_a_row = self._right_in_a_row + 1 if is_right else 0
        self._app.sound("win" if is_right else "lose")
        self._app.announce(_("Right!") if is_right else _("Not quite"))
        if own:
            self._own = own.after_try(is_right, device.today(), device.now())
            PUZZLES.put(device.store, self._own)
            self._app.storage_changed()

    def _end_attempt(self) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt = None

    def _kind(self, puzzle: Puzzle) -> str:
        """The idea is half the answer, so it is named only if the player chose it."""
        if self._wish is None:
            return _("From your own round")
        difficulty, idea = DIFFICULTIES[puzzle.difficulty](), self._wish.idea
        return f"{IDEAS[idea].name()} · {difficulty}" if idea else difficulty

    def _return_note(self) -> Child:
        own = self._own
        if own is None:
            return None
        if own.is_solved:
            return el("p.quiet", _("Solved for good."))
        again = ngettext("It comes back tomorrow.", "It comes back in {n} days.", own.interval)
        return el("p.quiet", again)
