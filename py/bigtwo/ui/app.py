"""The page as a whole: screens, the sheets above them, and where each tap goes."""

from collections.abc import Callable
from typing import Any, Final

from bigtwo.rules import Rules, preset_for_languages
from bigtwo.session.world import Cancel
from bigtwo.storage.settings import Settings, is_first_visit
from bigtwo.ui.cards import suited
from bigtwo.ui.device import Device
from bigtwo.ui.expert_loader import ExpertLoader
from bigtwo.ui.language import ENGLISH, _, current_language, use_language
from bigtwo.ui.listeners import Listeners
from bigtwo.ui.regions import forget_regions
from bigtwo.ui.scene import Child, Control, Node, Scene, el, group
from bigtwo.ui.screen import Screen, Sheet
from bigtwo.ui.sounds import Sound
from bigtwo.ui.widgets import icon_button

LINES_SPOKEN: Final = 6


class App:
    def __init__(self, device: Device, open_route: Callable[[App, str], None]) -> None:
        self.device = device
        self.expert = ExpertLoader(device, self.toast)
        self.screens: list[Screen] = []
        self.lasting: dict[str, Screen] = {}  # These live on while the player is elsewhere.
        self.sheets: list[Sheet] = []
        self.settings_changes: Listeners[[]] = Listeners()
        self.storage_changes: Listeners[[]] = Listeners()
        self.settings = _settings_at_start(device)
        self._open_route = open_route
        self._toast = ""
        self._cancel_toast: Cancel = lambda: None
        self._spoken: list[tuple[int, str]] = []
        self._scene: Scene | None = None
        self._controls: tuple[Control, ...] = ()

    async def start(self) -> None:
        await self._load_language()
        self.route(self.device.address())

    def changed(self) -> None:
        self._scene = None
        self.device.repaint()

    def handle(self, action: str, value: str = "", text: str = "") -> None:
        """A tap, typed text or a drop on a control, or a key, which is the action "key"."""
        self.scene()
        for control in self._controls:
            is_its_key = action == "key" and value != "" and value == control.key
            if is_its_key or (action, value) == (control.action, control.value):
                control.act(text)
                self.changed()
                return

    def go(self, fragment: str) -> None:
        self.device.set_address(fragment, new_entry=True)
        self.route(fragment)

    def route(self, fragment: str) -> None:
        self.back_to(0)
        self._open_route(self, fragment)

    def show(self, screen: Screen) -> None:
        """Replace every screen and sheet."""
        self.back_to(0)
        self.screens.append(screen)

    def push(self, screen: Screen) -> None:
        """Lay a screen over the present one, to which the browser's Back button returns."""
        self.close_sheets()
        self.screens.append(screen)
        self.device.set_depth(len(self.screens))
        self.changed()

    def pop(self) -> None:
        self.back_to(len(self.screens) - 1)
        self.device.set_depth(len(self.screens))

    def back_to(self, depth: int) -> None:
        """Close all sheets, and leave all but the lowest `depth` screens."""
        self.close_sheets()
        while len(self.screens) > depth:
            self.screens.pop().leave()
        forget_regions()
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
        """Show a line for a few seconds. An empty one takes the last away."""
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
        settings = self.settings._replace(**changes)
        settings.store_in(self.device.store)
        self._apply(settings)

    def setter(self, setting: str) -> Callable[[Any], None]:
        return lambda value: self.change_settings(**{setting: value})

    def storage_changed(self) -> None:
        """Something else, such as another tab, has written to storage."""
        self._apply(Settings.stored_in(self.device.store))
        self.storage_changes.tell()

    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = self._draw()
        return self._scene

    def _draw(self) -> Scene:
        screen, sheet = self.screens[-1].draw(), self._draw_sheet()
        in_view = None if self.sheets else self.screens[-1]
        calls = group(each.call_back() for each in self.lasting.values() if each is not in_view)
        self._controls = (sheet.controls or screen.controls) + calls.controls
        elsewhere = [each for each in self.lasting.values() if each not in self.screens]
        statuses = [each.status() for each in (*elsewhere, *self.screens)]
        on_turn = any(status.state == "turn" for status in statuses)
        return Scene(
            state=statuses[-1].state,
            title=_("Your turn · Big Two") if on_turn else _("Big Two 鋤大弟"),
            language=current_language(),
            looks="four-colours" if self.settings.four_colours else "",
            screen=screen.html,
            sheet=sheet.html,
            toast=self._draw_toast() + calls.html,
            spoken=group(el("p", text, id=f"said-{n}") for n, text in self._spoken).html,
            busy=bool(self.sheets) or any(status.busy for status in statuses),
            moment=statuses[-1].moment,
        )

    def _draw_toast(self) -> str:
        text = self._toast
        return text and el("p.toast", suited(text), role="alert", data_text=text).html

    def _draw_sheet(self) -> Node:
        if not self.sheets:
            return group()
        sheet, depth = self.sheets[-1], len(self.sheets)
        header = el(
            "header",
            depth > 1 and icon_button("back", self.close_sheet, "back", _("Back")),
            el("h2#sheet-title", sheet.title()),
            icon_button("close-sheet", self.close_sheets, "close", _("Close")),
        )
        body = el("div.sheet-body", sheet.draw(), tabindex=0, data_focus=True, autofocus=True)
        return el("div.sheet", header, body, id=f"sheet-{depth}")

    def _apply(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if settings.language != before.language:
            self.device.spawn(self._load_language())
        if settings != before:
            self.settings_changes.tell()
        self.changed()

    @property
    def _wanted_language(self) -> str:
        chosen = self.settings.language
        return chosen if chosen in self.device.offered_languages else self.device.language

    async def _load_language(self) -> None:
        language = self._wanted_language
        try:
            compiled = b"" if language == ENGLISH else await self.device.fetch_catalogue(language)
        except OSError:
            self.toast(_("That language could not be downloaded. Reconnect and try again."))
            return
        if language == self._wanted_language:  # The player may have chosen again meanwhile.
            use_language(language, compiled)
            self.changed()


def _settings_at_start(device: Device) -> Settings:
    if is_first_visit(device.store):
        Settings(rules=Rules.of(preset_for_languages(device.languages))).store_in(device.store)
    return Settings.stored_in(device.store)
