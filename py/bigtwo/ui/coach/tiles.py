"""How the player is getting on, for the tabs and a round's result. None of it needs Expert."""

from datetime import date
from functools import partial
from typing import Final

from bigtwo.ai import LEVELS
from bigtwo.ai.coach.rating import PER_LEVEL, level_reached
from bigtwo.game.match_view import MatchView
from bigtwo.game.terms import Mode
from bigtwo.storage.deals import Moment, daily_date
from bigtwo.storage.grades import Progress, grade_of
from bigtwo.storage.puzzles import due_puzzles
from bigtwo.storage.streak import Dailies
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.coach.charts import Scale, chart, evenly
from bigtwo.ui.device import Device
from bigtwo.ui.faces import art
from bigtwo.ui.language import _, ngettext, signed
from bigtwo.ui.scene import Child, Node, button, classes, el, group
from bigtwo.ui.screen import Screen
from bigtwo.ui.tabs import tile
from bigtwo.ui.widgets import icon
from bigtwo.ui.words.dates import day_name
from bigtwo.ui.words.terms import LEVEL_NAMES

SPARKLINE_ROUNDS: Final = 30


def moment_of(device: Device) -> Moment:
    return Moment(device.now(), device.today(), device.utc_offset())


class Tiles:
    """It follows storage for as long as `screen` lasts."""

    def __init__(self, app: App, screen: Screen) -> None:
        self._app = app
        screen.on_close(app.storage_changes.add(self._read))
        self._read()

    def _read(self) -> None:
        store, now = self._app.device.store, moment_of(self._app.device)
        self.progress = Progress(store)
        self._dailies = Dailies(store, now)
        self._day = date.fromisoformat(daily_date(store, now.day))
        self._due = len(due_puzzles(store, now.day))

    def tour(self) -> Node:
        return tile(self._app, "tour", "graduate", _("Learn to play"), _("One round, step by step"))

    def daily(self) -> Node:
        day, is_played = day_name(self._day), self._day in self._dailies.finished
        if is_played:
            note = _("{date} · played", date=day)
        elif self._day < self._dailies.today:
            note = _("{date} · half played", date=day)
        else:
            note = _("{date} · not played yet", date=day)
        route = "calendar" if is_played else "daily"
        return tile(
            self._app, route, "calendar", _("Daily deal"), note, flame(self._dailies.streak)
        )

    def puzzles(self) -> Node:
        own = ngettext("{n} from your own rounds", "{n} from your own rounds", self._due)
        note = own if self._due else _("Find the best move")
        return tile(self._app, "puzzles", "jigsaw", _("Puzzles"), note, icon("forward"))

    def rating(self) -> Node | None:
        """Nothing until a round has been graded."""
        progress = self.progress
        if not progress.rounds:
            return None
        latest = progress.ratings[1:][-SPARKLINE_ROUNDS:]
        line = chart(evenly(latest, Scale.around(latest, PER_LEVEL / 2)), "")
        go = partial(self._app.go, "#record")
        return button("rating", go, rating_figure(progress), line, look="tile.rating")


def flame(streak: int) -> Node | None:
    label = ngettext("{n} day in a row", "{n} days in a row", streak)
    return el("span.flame", art("fire"), streak, role="img", aria_label=label) if streak else None


def rating_figure(progress: Progress) -> Node:
    reached, change = level_reached(progress.rating), progress.recent_change
    if not progress.is_settled:
        note = _("Still settling")
    elif reached:
        note = _("You play like level {number} of {levels}", number=reached, levels=len(LEVELS))
    else:
        note = _("On the way to level 1")
    return el(
        "span.rating-figure",
        el("small", _("Rating")),
        el(
            "span",
            el("b", f"{progress.rating:,}", data_rating=progress.rating),
            _change(signed(change), change) if change and progress.is_settled else None,
        ),
        el("small", note),
    )


def _change(text: str, change: int) -> Node:
    return el(classes("span.rating-change", up=change > 0, down=change < 0), text)


def step_up(app: App, progress: Progress, level: str) -> Node | None:
    """The offer of the next level, to a player who has outgrown this one."""
    suggested = progress.next_level(level)
    if suggested is None:
        return None
    name = LEVEL_NAMES[suggested]()
    is_chosen = app.settings.level == suggested

    def choose() -> None:
        app.change_settings(level=level if is_chosen else suggested)
        if not is_chosen:
            app.toast(_("Your next match is against {level}.", level=name))

    text = el(
        "span",
        el("b", _("You are ready for {level}", level=name)),
        el("small", _("Chosen for your next match") if is_chosen else _("Tap to move up")),
    )
    return button(
        "step-up", choose, art("rungs"), text, look="tile.step-up", aria_pressed=is_chosen
    )


def result_row(app: App, match: MatchView) -> Child:
    """A finished round's grade, which leads to its review. It has its place before it is known."""
    if match.revealed is None or match.seat is None or match.stood_in:
        return None
    store = app.device.store
    graded, progress = grade_of(store, match.revealed, match.seat), Progress(store)
    change = progress.change_by(graded) if graded and progress.is_settled else 0
    if graded is None:
        title, note = _("Play quality"), _("Expert is looking at your plays…")
    elif not graded.marks:
        title, note = _("Play quality"), _("You had no choice to make this round.")
    else:
        title = _("Play quality {quality}", quality=graded.quality)
        slips = ngettext("One move to look at", "{n} moves to look at", graded.slips)
        clean = _("No mistakes") if graded.unaided else _("Hinted moves are not rated")
        note = slips if graded.slips else clean
    row = button(
        "grade",
        partial(lazy.open_review, app, match),
        art("graduate"),
        el("span", el("b", title), el("small", note)),
        _change(_("Rating {change}", change=signed(change)), change) if change else None,
        look="tile.grade",
        data_quality=graded and graded.quality,
    )
    ends_solo = match.mode is Mode.SOLO and match.winner is not None
    return group(
        row if graded or app.expert.loaded else None,
        ends_solo and step_up(app, progress, match.level),
    )
