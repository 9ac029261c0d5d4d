"""The one place that loads code late: at the first tap that needs it, to keep the start quick."""

import re
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any, Final

from bigtwo.game.match_view import MatchView
from bigtwo.game.terms import Mode
from bigtwo.rules import Rules
from bigtwo.session.match_session import Session
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child


class Lazy:
    """A function of another module, which is imported when the function is first called."""

    def __init__(self, module: str, name: str = "open_route") -> None:
        self.module, self.name = f"bigtwo.ui.{module}", name

    def __call__(self, *arguments: object) -> Any:
        return getattr(import_module(self.module), self.name)(*arguments)


ROUTES: Final[dict[str, Callable[[App, str], None]]] = {
    "": Lazy("screens.home"),
    "menu": Lazy("screens.home"),
    "learn": Lazy("screens.learn"),
    "play": Lazy("screens.home", "play"),
    "solo": Lazy("screens.solo"),
    "friend": Lazy("screens.connecting"),
    "table": Lazy("screens.connecting"),
    "join": Lazy("screens.connecting"),
    "deal": Lazy("screens.deal"),
    "daily": Lazy("screens.deal", "open_daily"),
    "calendar": Lazy("screens.calendar"),
    "puzzles": Lazy("screens.puzzles.menu"),
    "tour": Lazy("screens.tour.screen"),
    "record": Lazy("screens.record.screen"),
}

open_rules: Callable[[App, Rules, int], None] = Lazy("sheets.rules", "open_rules")
open_settings: Callable[[App], None] = Lazy("sheets.settings", "open_settings")
open_profile: Callable[[App], None] = Lazy("sheets.profile", "open_profile")
open_new_match: Callable[[App], None] = Lazy("sheets.new_match", "open_new_match")
open_link: Callable[[App], None] = Lazy("sheets.open_link", "ask_for_link")
reopen_table: Callable[[App, Mode], None] = Lazy("screens.connecting", "reopen_table")
open_sharing: Callable[[App, MatchView], None] = Lazy("sheets.share_deal", "open_sharing")
open_fairness: Callable[[App, Session], None] = Lazy("sheets.fairness", "open_fairness")
open_review: Callable[[App, MatchView], None] = Lazy("screens.review.screen", "open_review")
export_backup: Callable[[App], None] = Lazy("screens.record.transfer", "export")
record_round: Callable[[App, MatchView], None] = Lazy("screens.record.recording", "record_round")
advise: Callable[..., Any] = Lazy("table.advice", "Advice")
grade_round: Callable[..., Awaitable[int | None]] = Lazy("coach.grading", "grade_round")
result_row: Callable[[App, MatchView], Child] = Lazy("coach.tiles", "result_row")
# These exist only once `Device.connect` has fetched their code.
open_people: Callable[..., Awaitable[None]] = Lazy("screens.people.routes", "open_people")
reopen_hosted: Callable[..., Awaitable[None]] = Lazy("screens.people.routes", "reopen_hosted")


def open_route(app: App, fragment: str) -> None:
    """Show the screen that an address names."""
    name = re.split(r"[^a-z]", fragment.lower().lstrip("#"))[0]
    if name not in ROUTES:
        app.toast(_("That link is not one of this game's. It may have been cut short."))
    ROUTES.get(name, ROUTES[""])(app, fragment)
