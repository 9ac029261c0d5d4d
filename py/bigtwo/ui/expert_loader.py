"""Expert's weights arrive after the first hand is on screen."""

from collections.abc import Callable

from bigtwo.ai import expert, needs_weights
from bigtwo.ui.device import Device
from bigtwo.ui.language import _


def no_expert_text() -> str:
    return _("This needs Expert, whose file is missing or damaged. Reconnect and try again.")


class ExpertLoader:
    def __init__(self, device: Device, tell: Callable[[str], None]) -> None:
        self._device = device
        self._tell = tell
        self._waiting: list[Callable[[bool], None]] = []
        self.loaded = False

    def when_ready(self, callback: Callable[[bool], None]) -> None:
        """Call back with whether Expert can play: at once if it can, else after trying to load."""
        if self.loaded:
            callback(True)
            return
        self._waiting.append(callback)
        if len(self._waiting) == 1:
            self._device.spawn(self._load())

    def prepare(self, level: str, done: Callable[[bool], None]) -> None:
        if needs_weights(level):
            self.when_ready(done)
        else:
            done(True)

    def need(self, action: Callable[[], object]) -> None:
        """Do something that only Expert can, or say why not."""

        def proceed(loaded: bool) -> None:
            if loaded:
                action()
            else:
                self._tell(no_expert_text())

        self.when_ready(proceed)

    async def _load(self) -> None:
        try:
            weights = await self._device.fetch_weights()
            for _step in expert.load_steps(weights):
                await self._device.breathe()
            self.loaded = True
        except OSError, ValueError:
            pass  # Each caller tells the player what this means for them.
        waiting, self._waiting = self._waiting, []
        for callback in waiting:
            callback(self.loaded)
