"""The screen of the record."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from bigtwo.rules import Rules, settle
from bigtwo.session.practice import lone_table
from bigtwo.storage.record import Match, PastRound, Summary, read_rounds, read_summaries
from bigtwo.ui import on_demand
from bigtwo.ui.app import App, Screen
from bigtwo.ui.record import transfer
from bigtwo.ui.record.statistics import headline_figures, quality_chart
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.widgets import choices, icon, page_bar
from bigtwo.ui.words import Phrase, common, menu
from bigtwo.ui.words import record as say

PAGE = 20
ANY = "all"
rules_of = cache(Rules.from_code)


@cache
def _preset(code: str) -> str | None:
    return rules_of(code).preset


class RecordScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._summaries: list[Summary] | None = None
        self._filters: dict[str, str | None] = {"level": ANY, "rules": ANY}
        self._listed = PAGE
        self._outcome = ""
        self.storage_changed()

    def storage_changed(self) -> None:
        self.app.device.spawn(self._load())

    def draw(self) -> Node:
        app = self.app
        return el(
            "main#record.page.record",
            page_bar(menu.RECORD(), partial(app.go, "")),
            self._matches(self._summaries) if self._summaries else None,
            self._summaries == [] and el("p.panel", say.EMPTY()),
            self._summaries is not None and self._backup(),
        )

    async def _load(self) -> None:
        try:
            self._summaries = await read_summaries(self.app.device)
        except OSError:
            self._summaries, self._outcome = [], say.UNREADABLE()
        self.app.changed()

    def _matches(self, summaries: list[Summary]) -> Iterator[Child]:
        level, preset = self._filters["level"], self._filters["rules"]
        chosen = [
            each
            for each in summaries
            if level in (ANY, each.match.level) and preset in (ANY, _preset(each.match.rules))
        ]
        yield el(
            "div.panel",
            self._filter("level", menu.STRENGTH(), common.LEVELS),
            self._filter("rules", common.RULES(), common.PRESETS),
            headline_figures(chosen),
        )
        yield quality_chart(chosen)
        if chosen:
            lines = (el("li", self._line(each)) for each in chosen[: self._listed])
            more = len(chosen) > self._listed and button("more", self._list_more, say.MORE())
            yield el("section.history", el("h2", say.HISTORY()), el("ul.entries", lines), more)

    def _filter(self, name: str, label: str, names: Mapping[Any, Phrase]) -> Node:
        options = {option: text() for option, text in {ANY: say.ALL, **names}.items()}
        choose = partial(self._filters.__setitem__, name)
        return choices(name, label, options, self._filters[name], choose)

    def _list_more(self) -> None:
        self._listed += PAGE

    def _line(self, summary: Summary) -> Node:
        match, won = summary.match, summary.winner == summary.match.seat
        outcome = say.UNFINISHED if summary.winner is None else say.WON if won else say.LOST
        score = common.score_text(rules_of(match.rules), summary.totals[match.seat])
        return button(
            "match",
            lambda: self.app.device.spawn(self._open(match)),
            el("span", el("b", self._date(match)), el("small", _terms(match, summary.rounds))),
            el(classes("span.outcome", won=won), el("b", outcome()), el("small", score)),
            look="entry",
            item=match.id,
        )

    def _date(self, match: Match) -> str:
        return self.app.device.date(match.started, Phrase.language)

    async def _open(self, match: Match) -> None:
        try:
            rounds = await read_rounds(self.app.device, match.id)
        except OSError:
            self.app.toast(say.UNREADABLE())
        else:
            self.app.open_sheet(partial(self._date, match), partial(self._rounds, match, rounds))

    def _rounds(self, match: Match, rounds: list[PastRound]) -> Iterator[Child]:
        rules = rules_of(match.rules)

        def line(past: PastRound) -> Node:
            change = common.score_text(rules, settle(rules, past.left)[match.seat])
            quality = past.quality is not None and el("small", f"{say.QUALITY()} {past.quality}")
            return button(
                "review",
                partial(self._review, match, past),
                el("span", el("b", common.ROUND(number=past.number)), quality),
                el(classes("span.outcome", won=not past.left[match.seat]), el("b", change)),
                icon("forward"),
                look="entry",
                item=str(past.number),
            )

        yield el("p.quiet", _terms(match, len(rounds)), el("br"), say.PICK_ROUND())
        yield el("div.entries", map(line, rounds))

    def _review(self, match: Match, past: PastRound) -> None:
        try:
            finished = past.replayed(rules_of(match.rules))
        except ValueError:
            self.app.toast(say.ROUND_DAMAGED())
        else:
            on_demand.review(self.app, lone_table(finished, match.seat, match.level, match.names))

    def _backup(self) -> Node:
        app, spawn = self.app, self.app.device.spawn

        async def take_in(file: bytes) -> None:
            outcome = await transfer.import_file(app, file)
            await self._load()
            self._outcome = outcome

        pick = partial(app.device.pick_file, transfer.READ_LIMIT, lambda file: spawn(take_in(file)))
        return el(
            "section#backup.panel",
            el("h2", say.BACKUP()),
            el("p.quiet", say.BACKUP_TEXT()),
            el(
                "div.actions",
                button("export", lambda: spawn(transfer.export(app)), say.EXPORT()),
                button("import", pick, say.IMPORT()),
            ),
            el("p#outcome", self._outcome, role="status"),
        )


def _terms(match: Match, rounds: int) -> str:
    words = (
        say.MODES[match.mode],
        common.LEVELS[match.level],
        common.PRESETS[_preset(match.rules)],
    )
    return " · ".join((*(word() for word in words), say.ROUNDS(n=rounds)))
