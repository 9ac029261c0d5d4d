"""Playing the cards that someone else played, or the day's."""

from contextlib import suppress

from bigtwo.ai.review import play_out
from bigtwo.game.deal_link import BadDealError, Deal, read_deal
from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import replay, turns_text
from bigtwo.rules import settle
from bigtwo.rules.cards import SEATS
from bigtwo.session.practice import Practice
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
        app.show(DealScreen(app, Deal.daily(app.device.today()), daily=True))
        return
    try:
        app.show(DealScreen(app, read_deal(fragment, app.settings.rules, app.settings.level)))
    except BadDealError as error:
        app.route("")
        ask_for_link(app, DEAL_PROBLEMS[error.problem]())


class DealScreen(Screen):
    def __init__(self, app: App, deal: Deal, daily: bool = False) -> None:
        super().__init__()
        self.app, self._deal, self._daily = app, deal, daily
        self._key = "deal/daily" if daily else "deal/shared"
        self._expert_left: tuple[int, ...] = ()
        practice = Practice(
            app.device, lambda: self.table.follow(), deal.start(), deal.seat, deal.level
        )
        with suppress(ValueError):
            code, turns = (app.device.store.get(self._key) or "").split(":")
            if code == deal.to_code():
                practice.round = replay(deal.start(), turns)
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
        title = _("Daily deal") if self._daily else _("Shared deal")
        return title, f"{PRESET_NAMES[deal.rules.preset]()} · {LEVEL_NAMES[deal.level]()}"

    def _save(self, before: MatchView, match: MatchView) -> None:
        progress = f"{self._deal.to_code()}:{turns_text(self.practice.round)}"
        self.app.device.store.set(self._key, progress)

    def _compare_with_expert(self, match: MatchView) -> None:
        self.app.expert.need(lambda: self.app.device.spawn(self._let_expert_play()))

    def _comparison(self) -> Child:
        deal = self._deal
        results = {
            _("You"): self.practice.round.position.counts,
            _("Sender"): deal.left,
            LEVEL_NAMES["expert"](): self._expert_left,
        }
        scores = {
            name: score_text(deal.rules, settle(deal.rules, left)[deal.seat])
            for name, left in results.items()
            if left
        }
        return el(
            "div#compared", figures(scores), role="group", aria_label=_("With the same cards")
        )

    async def _let_expert_play(self) -> None:
        deal = self._deal
        levels = ["expert" if seat == deal.seat else deal.level for seat in range(SEATS)]
        for played in play_out(deal.start(), levels):
            await self.app.device.breathe()
            if played.position.winner is not None:
                self._expert_left = played.position.counts
        self.app.changed()
