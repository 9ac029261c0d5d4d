"""The daily deals of a month, the streak, and one day's first result."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from bigtwo.game.deal_link import Deal
from bigtwo.session.practice import lone_match
from bigtwo.storage.deals import PlayedDeal
from bigtwo.storage.grades import Mark
from bigtwo.storage.streak import Dailies
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.coach.daily import experts_score, first_grade, share_daily
from bigtwo.ui.coach.steps import in_steps
from bigtwo.ui.coach.tiles import moment_of
from bigtwo.ui.faces import art
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.widgets import figures, icon, main_button, page_bar
from bigtwo.ui.words.dates import WEEKDAYS, day_name, month_name
from bigtwo.ui.words.terms import LEVEL_NAMES, score_text


def open_route(app: App, fragment: str) -> None:
    app.show(Calendar(app))


class Calendar(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._experts: dict[date, int] = {}
        self._read()
        self._choose(self._dailies.today)
        self.on_close(app.storage_changes.add(self._read))

    def draw(self) -> Node:
        return el(
            "main#calendar.page",
            page_bar(_("Daily deal"), partial(self._app.go, "")),
            self._streak(),
            el("section.panel.month", self._month_header(), el("div.days", self._days())),
            el("section.panel.chosen-day", self._chosen_day()),
        )

    def _read(self) -> None:
        self._dailies = Dailies(self._app.device.store, moment_of(self._app.device))

    def _choose(self, day: date) -> None:
        self._day, self._month = day, day.replace(day=1)
        if day in self._dailies.finished and day not in self._experts:
            self._app.expert.need(lambda: self._app.device.spawn(self._let_expert_play(day)))

    async def _let_expert_play(self, day: date) -> None:
        deal = self._dailies.finished[day].deal
        self._experts[day] = await in_steps(self._app.device, experts_score(deal))
        self._app.changed()

    def _streak(self) -> Node:
        dailies = self._dailies
        days = ngettext("{n} day in a row", "{n} days in a row", dailies.streak)
        totals = _(
            "Longest: {longest} · Played: {played}",
            longest=dailies.longest,
            played=len(dailies.finished),
        )
        return el(
            classes("section.streak", out=not dailies.streak),
            art("fire"),
            el("h2", days if dailies.streak else _("Start a streak today")),
            el(
                "p.quiet",
                totals if dailies.finished else _("The same cards for everyone, each day."),
            ),
            data_streak=dailies.streak,
        )

    def _month_header(self) -> Node:
        month, days = self._month, [*self._dailies.finished, self._dailies.today]
        earlier, later = (month - timedelta(1)).replace(day=1), _next_month(month)

        def turn(action: str, picture: str, label: str, to: date, enabled: bool) -> Node:
            act = partial(setattr, self, "_month", to)
            return button(
                action, act, icon(picture), look="round", enabled=enabled, aria_label=label
            )

        return el(
            "header",
            turn("earlier", "back", _("Previous month"), earlier, min(days) < month),
            el("h2", month_name(month)),
            turn("later", "forward", _("Next month"), later, max(days) >= later),
        )

    def _days(self) -> Iterator[Child]:
        month, dailies = self._month, self._dailies
        yield (el("small", name(), aria_hidden=True) for name in WEEKDAYS)
        yield [el("span")] * month.weekday()
        for day in (month + timedelta(n) for n in range((_next_month(month) - month).days)):
            played = day in dailies.finished
            if not played and day != dailies.today:
                yield el("span.day", day.day)
                continue
            yield button(
                "day",
                partial(self._choose, day),
                day.day,
                look=classes("day", played=played, today=day == dailies.today),
                item=str(day),
                aria_pressed=day == self._day,
                aria_label=day_name(day),
            )

    def _chosen_day(self) -> Iterator[Child]:
        app, day = self._app, self._day
        played = self._dailies.finished.get(day)
        yield el("h2", day_name(day))
        if played is None or played.first is None:
            play = partial(app.go, f"#daily/{day}")
            yield el(
                "p.quiet", _("Your first try counts. Then see what Expert made of the same cards.")
            )
            yield el("div.actions", main_button("daily", play, _("Play today's deal")))
            return
        rules, experts = Deal.daily(str(day)).rules, self._experts.get(day)
        scores = {
            _("Your first try"): score_text(rules, played.first.score),
            LEVEL_NAMES["expert"](): "…" if experts is None else score_text(rules, experts),
        }
        yield figures(scores)
        if (graded := first_grade(app, day)) and graded.marks:
            squares = (el(f"i.{Mark(mark).name.lower()}") for mark in graded.marks)
            quality = _("Play quality {quality}", quality=graded.quality)
            yield el("p.squares", squares, el("small", quality))
        yield el(
            "div.actions",
            button("review", partial(self._review, played), _("Review")),
            main_button("share-daily", partial(share_daily, app, day), _("Share")),
        )

    def _review(self, played: PlayedDeal) -> None:
        first_try, deal = played._replace(turns=None).on_the_table(), played.deal
        app = self._app
        lazy.open_review(app, lone_match(first_try, deal.seat, deal.level, face=app.settings.face))


def _next_month(first: date) -> date:
    return (first + timedelta(31)).replace(day=1)
