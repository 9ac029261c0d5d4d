"""Playing the cards that someone else played, or the day's."""

from bigtwo.ai.review import play_out
from bigtwo.game.deal_link import BadDealError, Deal, read_deal
from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import turns_text
from bigtwo.session.practice import Practice
from bigtwo.storage.deals import Moment, daily_date, played_deal, resumed, save_try
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import fallback_banner
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.sheets.open_link import ask_for_link
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.table import Table
from bigtwo.ui.widgets import figures, main_button
from bigtwo.ui.words.problems import DEAL_PROBLEMS
from bigtwo.ui.words.terms import LEVEL_NAMES, PRESET_NAMES, score_text


def open_route(app: App, fragment: str) -> None:
    if fragment.lower().startswith("#daily"):
        date = daily_date(app.device.store, app.device.today())
        app.show(DealScreen(app, Deal.daily(date), date))
        return
    try:
        app.show(DealScreen(app, read_deal(fragment, app.settings.rules, app.settings.level)))
    except BadDealError as error:
        app.route("")
        ask_for_link(app, DEAL_PROBLEMS[error.problem]())


class DealScreen(Screen):
    def __init__(self, app: App, deal: Deal, date: str = "") -> None:
        """`date` is set for the daily deal."""
        super().__init__()
        self.app, self._deal, self._date = app, deal, date
        self._key = "deal/daily" if date else "deal/shared"
        self._expert_score: int | None = None
        practice = Practice(
            app.device, lambda: self.table.follow(), deal.start(), deal.seat, deal.level
        )
        practice.round = resumed(app.device.store, deal)
        self.practice = practice
        self.table = Table(app, self, practice, hand_key=f"hand/{self._key}")
        self.table.changes.add(self._save)
        self.table.on_reveal(self._compare_with_expert)

    def status(self) -> Status:
        return self.table.status()._replace(moment=self.practice.table.moment)

    def draw(self) -> Node:
        match = self.practice.table
        extras = Extras(
            heading=self._heading(),
            banners=fallback_banner(match),
            result_note=match.round_over and self._comparison(),
            onward=main_button("next", self.practice.next_round, _("Play it again")),
        )
        return self.table.draw(extras)

    def _heading(self) -> tuple[str, str]:
        deal = self._deal
        title = _("Daily deal, {date}", date=self._date) if self._date else _("Shared deal")
        return title, f"{PRESET_NAMES[deal.rules.preset]()} · {LEVEL_NAMES[deal.level]()}"

    def _save(self, before: MatchView, match: MatchView) -> None:
        device = self.app.device
        now = Moment(device.now(), device.today())
        save_try(device.store, self._deal, self.practice.round, now, self._date)

    def _compare_with_expert(self, match: MatchView) -> None:
        self.app.expert.need(lambda: self.app.device.spawn(self._let_expert_play()))

    def _comparison(self) -> Child:
        deal = self._deal
        first, own = played_deal(self.app.device.store, deal).first, self.practice.round
        is_first = first is None or first.turns == turns_text(own)
        results = {
            _("You"): own.changes()[deal.seat],
            _("Your first try"): None if is_first or first is None else first.score,
            _("Sender"): deal.score,
            LEVEL_NAMES["expert"](): self._expert_score,
        }
        scores = {
            name: score_text(deal.rules, score)
            for name, score in results.items()
            if score is not None
        }
        return el(
            "div#compared", figures(scores), role="group", aria_label=_("With the same cards")
        )

    async def _let_expert_play(self) -> None:
        deal = self._deal
        levels = ["expert" if seat == deal.seat else deal.level for seat in range(len(deal.hands))]
        for played in play_out(deal.start(), levels):
            await self.app.device.breathe()
            if played.position.winner is not None:
                self._expert_score = played.changes()[deal.seat]
        self.app.changed()
