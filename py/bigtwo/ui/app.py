"""The page as a whole: screens, the sheets above them, and where each tap goes."""

import re
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Final, NamedTuple

from bigtwo.session.world import Cancel
from bigtwo.storage.settings import Settings
from bigtwo.ui.device import Device, Sound
from bigtwo.ui.expert import ExpertLoader
from bigtwo.ui.scene import Child, Control, Node, Scene, el, group
from bigtwo.ui.widgets import icon_button
from bigtwo.ui.words import Phrase, preferred_language
from bigtwo.ui.words import common as say

# Each module has `open_route(app, fragment)`, and loads only when its address is opened.
ROUTES: Final = {
    "": "menu",
    "menu": "menu",
    "solo": "solo",
    "friend": "people",
    "table": "people",
    "join": "people",
    "deal": "same_cards",
    "daily": "same_cards",
    "tour": "tour",
    "record": "record",
}
LINES_SPOKEN: Final = 6


class Screen:
    """Fills the page. A screen that another is pushed over lives on, unseen."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def state(self) -> str:
        return "menu"

    @property
    def busy(self) -> bool:
        """Whether a reload would interrupt the player."""
        return False

    @property
    def moment(self) -> str:
        """Names this point of a match, if the next start will resume at it."""
        return ""

    def update(self) -> None:
        """Catch up with whatever has changed; called before each drawing, seen or not."""

    def draw(self) -> Node:
        raise NotImplementedError

    def storage_changed(self) -> None:
        """Something else, such as another tab, has written to storage."""

    def close(self) -> None:
        """Stop all timers and connections."""


class Sheet(NamedTuple):
    title: Callable[[], str]
    draw: Callable[[], Child]
    closed: Callable[[], None] | None


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.expert = ExpertLoader(device, lambda: self.toast(say.NO_EXPERT()))
        self.screens: list[Screen] = []
        self.sheets: list[Sheet] = []
        self.settings = self._stored_settings = Settings()
        self._read_settings()
        self._toast = ""
        self._cancel_toast: Cancel = lambda: None
        self._spoken: list[tuple[int, str]] = []
        self._scene: Scene | None = None
        self._controls: tuple[Control, ...] = ()

    def changed(self) -> None:
        self._scene = None
        self.device.repaint()

    def handle(self, action: str, value: str = "", text: str = "") -> None:
        """A tap, typed text or a drop on a control, or a key, which is the action "key"."""
        self.scene()
        for control in self._controls:
            if (action, value) in {(control.action, control.value), ("key", control.key or None)}:
                control.act(text)
                self.changed()
                return

    def go(self, fragment: str) -> None:
        self.device.set_address(fragment, new_entry=True)
        self.route(fragment)

    def route(self, fragment: str) -> None:
        name = re.split(r"[^a-z]", fragment.lower().lstrip("#"))[0]
        self._close_all()
        if name not in ROUTES:
            self.toast(say.UNKNOWN_LINK())
        import_module(f"bigtwo.ui.{ROUTES.get(name, 'menu')}").open_route(self, fragment)

    def show(self, screen: Screen) -> None:
        """Replace every screen and sheet."""
        self._close_all()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self.close_sheets()
        self.screens.append(screen)
        self.changed()

    def pop(self) -> None:
        self.close_sheets()
        self.screens.pop().close()
        self.changed()

    def open_sheet(
        self,
        title: Callable[[], str],
        draw: Callable[[], Child],
        closed: Callable[[], None] | None = None,
    ) -> None:
        self.sheets.append(Sheet(title, draw, closed))
        self.changed()

    def close_sheet(self) -> None:
        """Go back to the sheet beneath, if there is one."""
        if self.sheets and (closed := self.sheets.pop().closed):
            closed()
        self.changed()

    def close_sheets(self) -> None:
        while self.sheets:
            self.close_sheet()

    def toast(self, text: str) -> None:
        self._cancel_toast()
        self._toast = text
        if text:
            self._cancel_toast = self.device.after(3000 + 50 * len(text), lambda: self.toast(""))
        self.changed()

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        number = self._spoken[-1][0] + 1 if self._spoken else 0
        self._spoken = [*self._spoken, (number, text)][-LINES_SPOKEN:]
        self.changed()

    def sound(self, sound: Sound) -> None:
        if self.settings.sound:
            self.device.sound(sound)

    def change_settings(self, **changes: Any) -> None:
        self._apply(self.settings._replace(**changes))
        with suppress(OSError):  # The table explains storage that does not work.
            self.settings.store_in(self.device.store)
            self._stored_settings = self.settings
        self.changed()

    def setter(self, setting: str) -> Callable[[Any], None]:
        return lambda value: self.change_settings(**{setting: value})

    def storage_changed(self) -> None:
        self._read_settings()
        for screen in self.screens:
            screen.storage_changed()
        self.changed()

    def scene(self) -> Scene:
        if self._scene is None:
            for screen in tuple(self.screens):
                screen.update()
            self._scene = self._draw()
        return self._scene

    def _draw(self) -> Scene:
        top = self.screens[-1]
        screen, sheet = top.draw(), self._draw_sheet()
        self._controls = sheet.controls or screen.controls
        return Scene(
            state=top.state,
            title=(say.TITLE_ON_TURN if top.state == "turn" else say.TITLE)(),
            language=Phrase.language,
            looks="four-colours" if self.settings.four_colours else "",
            screen=screen.html,
            sheet=sheet.html,
            toast=el("p.toast", self._toast, role="alert").html if self._toast else "",
            spoken=group(el("p", text, id=f"said-{n}") for n, text in self._spoken).html,
            busy=bool(self.sheets) or any(screen.busy for screen in self.screens),
            moment=top.moment,
        )

    def _draw_sheet(self) -> Node:
        if not self.sheets:
            return group()
        sheet, depth = self.sheets[-1], len(self.sheets)
        title = sheet.title()
        header = el(
            "header",
            depth > 1 and icon_button("back", self.close_sheet, "back", say.BACK()),
            el("h2#sheet-title", title),
            icon_button("close-sheet", self.close_sheets, "close", say.CLOSE()),
        )
        body = el("div.sheet-body", sheet.draw(), tabindex=0, data_focus=True, autofocus=True)
        return el("div.sheet", header, body, id=f"sheet-{depth}")

    def _close_all(self) -> None:
        self.close_sheets()
        while self.screens:
            self.pop()

    def _read_settings(self) -> None:
        """Choices that could not be stored stand until another tab stores others."""
        known = self._stored_settings
        with suppress(OSError):
            self._stored_settings = Settings.stored_in(self.device.store)
        self._apply(self.settings if self._stored_settings == known else self._stored_settings)

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        Phrase.language = settings.language or preferred_language(self.device.languages)
