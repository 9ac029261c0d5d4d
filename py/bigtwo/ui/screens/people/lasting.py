"""What the host's screen and a guest's have in common."""

from bigtwo.game.match_view import MatchView
from bigtwo.ui.app import App
from bigtwo.ui.screen import Screen


class LastingScreen(Screen):
    """It keeps its connections while the player is elsewhere in the app, until it is closed."""

    def __init__(self, app: App, name: str, address: str) -> None:
        super().__init__()
        self.app, self.address = app, address
        self._was_needed = False
        app.lasting[name] = self
        self.on_close(self._keep_awake)
        self.on_close(lambda: app.lasting.pop(name))

    @property
    def is_shown(self) -> bool:
        """Even if another screen lies over it."""
        return self in self.app.screens

    @property
    def is_needed(self) -> bool:
        """Whether other people would be held up if this device slept."""
        raise NotImplementedError

    def enter(self) -> None:
        self.app.device.set_address(self.address)
        self.app.show(self)
        self._keep_awake()

    def leave(self) -> None:
        self._keep_awake()

    def come_back(self) -> None:
        self.app.go(self.address)

    def follow_connections(self) -> None:
        if self.is_needed != self._was_needed:
            self._was_needed = self.is_needed
            self._keep_awake()
        self.app.changed()

    def _keep_awake(self) -> None:
        screens = (each for each in self.app.lasting.values() if isinstance(each, LastingScreen))
        self.app.device.keep_awake(any(each.is_shown or each.is_needed for each in screens))


def has_company(match: MatchView) -> bool:
    return any(person.id != match.me and not person.missing for person in match.people)
