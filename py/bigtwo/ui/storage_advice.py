"""Says once, where there is something to lose, that the browser may clear what is stored."""

from contextlib import suppress
from functools import partial
from typing import Final

from bigtwo.storage.record import read_summaries
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import banner
from bigtwo.ui.scene import Child, button

ROUNDS_WORTH_KEEPING: Final = 2  # By then the browser has been asked to keep them.
_SAID: Final = "advice/storage"


class StorageAdvice:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown = False
        if app.device.store.get(_SAID) is None:
            app.device.spawn(self._consider())

    def draw(self) -> Child:
        return self._shown and banner(
            "storage",
            _(
                "This browser may clear your matches and record, above all after a week or more "
                "away. An exported copy keeps them safe."
            ),
            button("export", partial(lazy.export_backup, self._app), _("Export")),
            self._app.device.can_install()
            and button("install-to-keep", self._install, _("Install")),
            button("dismiss", self._dismiss, _("OK"), item="storage"),
        )

    async def _consider(self) -> None:
        device, screens = self._app.device, tuple(self._app.screens)
        if await device.is_storage_persistent():
            return
        with suppress(OSError):
            rounds = sum(summary.rounds for summary in await read_summaries(device))
            if rounds >= ROUNDS_WORTH_KEEPING and screens == tuple(self._app.screens):
                device.store.set(_SAID, "said")
                self._shown = True
                self._app.changed()

    def _install(self) -> None:
        if not self._app.device.install():
            self._app.toast(
                _(
                    "Tap Share, then Add to Home Screen. The game starts empty there, so export "
                    "here and import there."
                )
            )

    def _dismiss(self) -> None:
        self._shown = False
