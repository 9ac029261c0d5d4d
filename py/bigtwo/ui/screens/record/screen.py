"""The screen of the record."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from bigtwo.game.terms import Mode
from bigtwo.session.practice import lone_match
from bigtwo.storage.grades import KEPT, Progress
from bigtwo.storage.record import Match, PastRound, Summary, read_rounds, read_summaries, rules_of
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.coach.panels import mistake_panel, rating_panel
from bigtwo.ui.evening.past import PastEvenings
from bigtwo.ui.language import Phrase, _, current_language, ngettext
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.screens.record.statistics import headline_figures, quality_chart
from bigtwo.ui.screens.record.transfer import backup_panel
from bigtwo.ui.tabs import tabbed_page
from bigtwo.ui.widgets import choices, icon
from bigtwo.ui.words.terms import LEVEL_NAMES, PRESET_NAMES, score_text

PAGE = 20
ANY = "all"

MODES = {
    Mode.SOLO: Phrase("Solo"),
    Mode.FRIEND: Phrase("With friends"),
    Mode.TABLE: Phrase("At a table"),
}


@cache
def _preset(code: str) -> str | None:
    return rules_of(code).preset


def open_route(app: App, fragment: str) -> None:
    app.show(RecordScreen(app))


class RecordScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self._summaries: list[Summary] | None = None
        self._filters: dict[str, str | None] = {"level": ANY, "rules": ANY}
        self._listed = PAGE
        self._evenings = PastEvenings(app)
        self.on_close(app.storage_changes.add(self._reload))
        self._reload()

    def _reload(self) -> None:
        self._progress = Progress(self.app.device.store)
        self._ratings = self._progress.ratings[1:]
        self.app.device.spawn(self._load())

    def draw(self) -> Node:
        app = self.app
        progress, summaries = self._progress, self._summaries
        chosen = self._chosen(summaries or [])
        is_empty = summaries == [] and not progress.rounds
        return tabbed_page(
            app,
            "record",
            _("Your record"),
            el(
                "div.column",
                is_empty and el("p.panel", _("Finish a round and it will be here.")),
                rating_panel(progress, self._ratings),
                mistake_panel(app, progress),
                self._statistics(chosen) if summaries else None,
            ),
            el(
                "div.column",
                self._evenings.draw(),
                self._history(chosen),
                summaries is not None and backup_panel(app),
            ),
        )

    async def _load(self) -> None:
        try:
            self._summaries = await read_summaries(self.app.device)
        except OSError:
            self._summaries = []
            self.app.toast(_("The record cannot be read or written: storage is full or blocked."))
        self.app.changed()
        if self._progress.has_older_rounds:
            await self.app.device.breathe()
            self._ratings = Progress(self.app.device.store, KEPT).ratings[1:]
            self.app.changed()

    def _chosen(self, summaries: list[Summary]) -> list[Summary]:
        level, preset = self._filters["level"], self._filters["rules"]
        return [
            each
            for each in summaries
            if level in (ANY, each.match.level) and preset in (ANY, _preset(each.match.rules))
        ]

    def _statistics(self, chosen: list[Summary]) -> Node:
        matches = [each.match for each in self._summaries or []]
        return el(
            "section.panel",
            self._filter("level", _("Machines"), LEVEL_NAMES, {each.level for each in matches}),
            self._filter("rules", _("Rules"), PRESET_NAMES, {_preset(m.rules) for m in matches}),
            headline_figures(chosen),
            quality_chart(chosen),
        )

    def _history(self, chosen: list[Summary]) -> Node | None:
        if not chosen:
            return None
        lines = (el("li", self._line(each)) for each in chosen[: self._listed])
        more = len(chosen) > self._listed and button("more", self._list_more, _("Show more"))
        return el("section.history", el("h2", _("Match history")), el("ul.entries", lines), more)

    def _filter(
        self, name: str, label: str, names: Mapping[Any, Phrase], played: set[Any]
    ) -> Node | None:
        """It offers only what the record holds."""
        options = {option: text() for option, text in names.items() if option in played}
        choose = partial(self._filters.__setitem__, name)
        every = choices(name, label, {ANY: _("All"), **options}, self._filters[name], choose)
        return every if len(options) > 1 else None

    def _list_more(self) -> None:
        self._listed += PAGE

    def _line(self, summary: Summary) -> Node:
        match, won = summary.match, bool(summary.won)
        score = score_text(rules_of(match.rules), summary.totals[match.seat])
        return button(
            "match",
            lambda: self.app.device.spawn(self._open(match)),
            el("span", el("b", self._date(match)), el("small", _terms(match, summary.rounds))),
            el(classes("span.outcome", won=won), el("b", _outcome(summary)), el("small", score)),
            look="entry",
            item=match.id,
        )

    def _date(self, match: Match) -> str:
        return self.app.device.date(match.started, current_language())

    async def _open(self, match: Match) -> None:
        self.app.expert.when_ready(lambda loaded: None)  # While the player chooses a round.
        try:
            rounds = await read_rounds(self.app.device, match.id)
        except OSError:
            self.app.toast(_("The record cannot be read or written: storage is full or blocked."))
        else:
            self.app.open_sheet(partial(self._date, match), partial(self._rounds, match, rounds))

    def _rounds(self, match: Match, rounds: list[PastRound]) -> Iterator[Child]:
        rules = rules_of(match.rules)

        def line(past: PastRound) -> Node:
            change = score_text(rules, past.changes[past.seat])
            quality = past.quality is not None and el(
                "small", _("Play quality {quality}", quality=past.quality)
            )
            return button(
                "review",
                partial(self._review, match, past),
                el("span", el("b", _("Round {number}", number=past.number)), quality),
                el(classes("span.outcome", won=not past.left[past.seat]), el("b", change)),
                icon("forward"),
                look="entry",
                item=str(past.number),
            )

        yield el("p.quiet", _terms(match, len(rounds)), el("br"), _("Choose a round to review."))
        yield el("div.entries", map(line, rounds))

    def _review(self, match: Match, past: PastRound) -> None:
        try:
            finished = past.replayed(rules_of(match.rules))
        except ValueError:
            self.app.toast(_("This round's entry is damaged."))
        else:
            table = lone_match(finished, past.seat, match.level, past.names, self.app.settings.face)
            lazy.open_review(self.app, table)


def _outcome(summary: Summary) -> str:
    if summary.won is None:
        return _("Unfinished")
    if summary.match.tied:
        return _("Tied")
    return _("Won") if summary.won else _("Lost")


def _terms(match: Match, rounds: int) -> str:
    words = (
        MODES[match.mode],
        LEVEL_NAMES[match.level],
        PRESET_NAMES[_preset(match.rules)],
    )
    return " · ".join((*(word() for word in words), ngettext("{n} round", "{n} rounds", n=rounds)))
