"""The tour on screen: its captions, its controls and its clock."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.rules import PASS
from bigtwo.session.world import Cancel
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, current_language
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.screens.tour.lesson import Lesson, advanced, machine_to_move, scripted
from bigtwo.ui.screens.tour.script import Action, Step, round_after, steps
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.table import Table
from bigtwo.ui.widgets import icon_button, main_button, menu_item
from bigtwo.ui.words.cards import play_name, read_aloud

# Milliseconds.
MACHINE_TURN = 1300
TIME_TO_TRY = 3500
SHOWING_HOW = 1000


def reading_time(caption: str) -> int:
    # A Chinese character takes three bytes, and about as long to read as three letters.
    return 1200 + 52 * len(caption.encode())


def open_route(app: App, fragment: str) -> None:
    step = re.search("[0-9]{1,2}", fragment)  # A reload goes on from the same step.
    app.show(TourScreen(app, int(step[0]) if step else 0))


class TourScreen(Screen):
    def __init__(self, app: App, first_step: int) -> None:
        super().__init__()
        self.app = app
        self._in_force = app.settings.rules
        self._lesson = Lesson(self._in_force, self._attempt)
        self.table = Table(app, self, self._lesson)
        self.on_close(self._stop)
        self._steps = steps(self._in_force)
        self._index = 0
        self._by_itself = True
        self._timers: list[Cancel] = []
        self._go_to(min(first_step, len(self._steps) - 1))

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    def status(self) -> ScreenStatus:
        return self.table.status()._replace(busy=True)

    def draw(self) -> Node:
        picture = self.step.picture
        extras = Extras(
            look=f"table.tour.on-{self.step.spotlight or 'all'}",
            bar=self._bar(),
            banners=self._narration(),
            felt=picture and el(f"div#picture-{self._index}.picture", picture),
            result_buttons=self._continue_button(),
        )
        return self.table.draw(extras)

    def _bar(self) -> Node:
        app, index, voice = self.app, self._index, self.app.settings.voice
        running = ("pause", _("Pause")) if self._by_itself else ("play", _("Play by itself"))
        speaking = ("sound", _("Stop reading aloud")) if voice else ("muted", _("Read aloud"))
        back, on = partial(self._step_to, index - 1), partial(self._step_to, index + 1)
        return el(
            "header#bar.bar",
            icon_button("leave", partial(app.go, ""), "close", _("Leave the tour"), key="Escape"),
            el("h1.unseen", _("Learn to play")),
            icon_button("chapters", self._open_chapters, "book", _("Chapters"), look="apart"),
            app.device.can_speak() and icon_button("voice", self._toggle_voice, *speaking),
            icon_button("previous", back, "back", _("Previous step"), key="B"),
            icon_button("autoplay", self._toggle_running, *running, key="K"),
            icon_button("forward", on, "forward", _("Next step"), key="N", look="gold"),
        )

    def _narration(self) -> Child:
        return el(
            "div.narration",
            el("h2", self.step.chapter),
            el("p", self.step.caption, id=f"caption-{self._index}"),
            el(
                "progress",
                value=self._index + 1,
                max=len(self._steps),
                aria_label=_("Learn to play"),
            ),
            data_step=self.step.action.value,
        )

    def _continue_button(self) -> Child:
        label = Phrase("Deal me in") if self._index == len(self._steps) - 1 else Phrase("Continue")
        return main_button("next", partial(self._step_to, self._index + 1), label())

    def _go_to(self, index: int) -> None:
        if index >= len(self._steps):
            self.app.go("#play")
            return
        self._index = index = max(index, 0)
        self.app.device.set_address(f"#tour/{index}" if index else "#tour")
        self._lesson.round = round_after(self._in_force, self._steps[:index])
        self._lesson.learner_may_play = self.step.action is Action.TASK
        self.table.follow()
        self.table.dock.hand.select(0)
        self.app.announce(self.step.caption)
        self._run()

    def _step_to(self, index: int) -> None:
        """Stepping by hand takes over from the clock."""
        self._by_itself = False
        self._go_to(index)

    def _run(self) -> None:
        """Move on once the caption is read and spoken, and the machines have played."""
        self._stop()
        caption, awaited = self.step.caption, {"reading", "machines"}

        def finished(what: str) -> None:
            awaited.discard(what)
            if awaited:
                return
            if self.table.dock.passing_alone:
                self._attempt(0)
            elif self._by_itself:
                self._move_on()

        if self.app.settings.voice and self.app.device.can_speak():
            awaited.add("voice")
            speech = read_aloud(caption), current_language(), partial(finished, "voice")
            self._timers.append(self.app.device.speak(*speech))
        self._later(reading_time(caption), partial(finished, "reading"))
        self._let_machines_play(partial(finished, "machines"))

    def _let_machines_play(self, done: Callable[[], None]) -> None:
        def move() -> None:
            self._lesson.round = advanced(self._lesson.round)
            self.table.follow()
            self._let_machines_play(done)

        watching = self.step.action is Action.WATCH and machine_to_move(self._lesson.round)
        self._later(MACHINE_TURN, move if watching else done)

    def _move_on(self) -> None:
        if self.step.action is Action.TASK:
            self._later(TIME_TO_TRY, self._show_how)
        else:
            self._go_to(self._index + 1)

    def _show_how(self) -> None:
        """Make the play for a learner who is only watching; wait for one who is trying."""
        if not self.table.dock.hand.selected:
            self.table.dock.hand.select(scripted(self._lesson.round))
            self.app.changed()
            self._later(SHOWING_HOW, partial(self._go_to, self._index + 1))
        else:
            self._later(TIME_TO_TRY, self._show_how)

    def _attempt(self, cards: int) -> None:
        played = self._lesson.round
        wanted = scripted(played)
        if cards == wanted:
            self._go_to(self._index + 1)
        else:
            play = played.position.ranking.play(wanted) or PASS
            self.app.toast(_("That is legal too, but this time try: {play}.", play=play_name(play)))

    def _toggle_running(self) -> None:
        self._by_itself = not self._by_itself
        if self._by_itself:
            self._run()
        else:
            self._stop()
            self._let_machines_play(lambda: None)

    def _toggle_voice(self) -> None:
        self.app.change_settings(voice=not self.app.settings.voice)
        self._run()

    def _open_chapters(self) -> None:
        def jump(index: int) -> None:
            self.app.close_sheets()
            self._go_to(index)

        def draw() -> Iterator[Child]:
            starts: dict[str, int] = {}
            for index, step in enumerate(self._steps):
                starts.setdefault(step.chapter, index)
            for chapter, index in starts.items():
                yield menu_item(f"chapter-{index}", partial(jump, index), "play", chapter)

        self._stop()
        self.app.open_sheet(Phrase("Chapters"), lambda: el("div.entries", draw()), closed=self._run)

    def _later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        self._timers.append(self.app.device.after(milliseconds, callback))

    def _stop(self) -> None:
        while self._timers:
            self._timers.pop()()
