"""The table of a round that is no part of a match."""

from bigtwo.session.practice import Practice
from bigtwo.ui.app import App
from bigtwo.ui.notices import banner
from bigtwo.ui.scene import Child
from bigtwo.ui.table.screen import TableScreen
from bigtwo.ui.words.match import FALLBACK


class PracticeScreen(TableScreen):
    def __init__(self, app: App, practice: Practice, hand_key: str = "") -> None:
        super().__init__(app, practice, hand_key)
        self.practice = practice

    def banner(self) -> Child:
        return banner("fallback", FALLBACK()) if self.game.table.fallback else None

    def result_note(self) -> Child:
        return None
