"""Playing the cards that someone else played, or the day's."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from bigtwo.game.deal_link import BadDealError, Deal, read_deal
from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import turns_text
from bigtwo.session.practice import Practice
from bigtwo.storage.deals import FirstTry, daily_date, played_deal, resumed, save_try
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.coach.daily import experts_score, share_daily
from bigtwo.ui.coach.grading import grade_round
from bigtwo.ui.coach.steps import in_steps
from bigtwo.ui.coach.tiles import moment_of, result_row
from bigtwo.ui.language import _
from bigtwo.ui.notices import banner, fallback_banner
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen, ScreenStatus
from bigtwo.ui.sheets.open_link import ask_for_link
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.table import Table
from bigtwo.ui.widgets import figures, icon_button, main_button, menu_item
from bigtwo.ui.words.dates import day_name
from bigtwo.ui.words.problems import DEAL_PROBLEMS
from bigtwo.ui.words.terms import LEVEL_NAMES, PRESET_NAMES, score_text


def open_route(app: App, fragment: str) -> None:
    try:
        app.show(DealScreen(app, read_deal(fragment, app.settings.rules, app.settings.level)))
    except BadDealError as error:
        app.route("")
        ask_for_link(app, DEAL_PROBLEMS[error.problem]())


def open_daily(app: App, fragment: str) -> None:
    """`#daily/` and today's date passes over yesterday's deal, if that is half played."""
    today = app.device.today()
    day = today if fragment.endswith(today) else daily_date(app.device.store, today)
    app.show(DealScreen(app, Deal.daily(day), date.fromisoformat(day)))


class DealScreen(Screen):
    def __init__(self, app: App, deal: Deal, day: date | None = None) -> None:
        """`day` is set for the daily deal."""
        super().__init__()
        self.app, self._deal, self._day = app, deal, day
        self._expert_score: int | None = None
        self.practice = Practice(
            app.device,
            lambda: self.table.follow(),
            deal.start(),
            deal.seat,
            deal.level,
            app.settings.face,
        )
        self.practice.round = resumed(app.device.store, deal)
        hand_key = "hand/deal/daily" if day else "hand/deal/shared"
        self.table: Table = Table(app, self, self.practice, hand_key=hand_key)
        self.table.changes.add(lambda before, match: self._save())
        self.table.on_reveal(self._finish)

    def status(self) -> ScreenStatus:
        return self.table.status()._replace(moment=self.practice.match_view.moment)

    def draw(self) -> Node:
        match = self.practice.match_view
        extras = Extras(
            heading=self._heading(),
            banners=(fallback_banner(match), self._offer_of_today()),
            result_note=match.round_over and self._comparison(match),
            onward=main_button("next", self.practice.next_round, _("Play it again")),
        )
        if self._day:
            calendar = partial(self.app.go, "#calendar")
            extras = extras._replace(
                menu_entries=lambda: menu_item("calendar", calendar, "calendar", _("Calendar")),
                result_buttons=match.round_over and self._daily_buttons(match, self._day),
            )
        return self.table.draw(extras)

    @property
    def _first(self) -> FirstTry | None:
        return played_deal(self.app.device.store, self._deal).first

    @property
    def _is_first_try(self) -> bool:
        first = self._first
        return first is None or first.turns == turns_text(self.practice.round)

    def _heading(self) -> tuple[str, str]:
        if self._day:
            return _("Daily deal"), day_name(self._day)
        terms = PRESET_NAMES[self._deal.rules.preset], LEVEL_NAMES[self._deal.level]
        return _("Shared deal"), " · ".join(name() for name in terms)

    def _offer_of_today(self) -> Child:
        today = self.app.device.today()
        if self._day is None or str(self._day) >= today or not self.practice.match_view.round_over:
            return None
        go = button("today", partial(self.app.go, f"#daily/{today}"), _("Play it"))
        return banner("today", _("There is a new deal for today."), go)

    def _save(self) -> None:
        device, day = self.app.device, str(self._day or "")
        save_try(device.store, self._deal, self.practice.round, moment_of(device), day)

    def _finish(self, match: MatchView) -> None:
        self._save()  # A round can be over before any move, or have been played from a link.
        self.app.expert.need(lambda: self.app.device.spawn(self._consult_expert()))

    async def _consult_expert(self) -> None:
        # A shared deal is not rated, as its cards may have been seen. Release 1.1 noted no hints.
        if self._day and (first := self._first) and first.ended.time:
            stored = played_deal(self.app.device.store, self._deal)
            await grade_round(self.app, stored._replace(turns=None).on_the_table(), self._deal.seat)
        self._expert_score = await in_steps(self.app.device, experts_score(self._deal))
        self.app.changed()

    def _comparison(self, match: MatchView) -> Iterator[Child]:
        deal, first = self._deal, self._first
        results = {
            _("You"): self.practice.round.changes()[deal.seat],
            _("Your first try"): first.score if first and not self._is_first_try else None,
            _("Sender"): deal.score,
            LEVEL_NAMES["expert"](): self._expert_score,
        }
        scores = {
            name: score_text(deal.rules, score)
            for name, score in results.items()
            if score is not None
        }
        yield el("div#compared", figures(scores), role="group", aria_label=_("With the same cards"))
        if self._day and first and first.ended.time and self._is_first_try:
            yield result_row(self.app, match)

    def _daily_buttons(self, match: MatchView, day: date) -> Child:
        app = self.app
        return (
            button("review", partial(lazy.open_review, app, match), _("Review")),
            icon_button("next", self.practice.next_round, "again", _("Play it again")),
            icon_button("share-daily", partial(share_daily, app, day), "share", _("Share")),
            main_button("calendar", partial(app.go, "#calendar"), _("Your streak")),
        )
