"""Playing the cards that someone else played, or the day's; and sending one's own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from bigtwo.ai.review import play_out
from bigtwo.game.deal_link import BadDealError, Deal, read_deal
from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import replay, turns_text
from bigtwo.rules import settle
from bigtwo.rules.cards import SEATS
from bigtwo.session.practice import Practice
from bigtwo.ui import on_demand
from bigtwo.ui.app import App
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.sending import copy, share
from bigtwo.ui.table.practice import PracticeScreen
from bigtwo.ui.table.screen import main_button
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import choices, figures
from bigtwo.ui.words import common, menu
from bigtwo.ui.words import same_cards as say
from bigtwo.ui.words.table import SHARE_DEAL


def open_route(app: App, fragment: str) -> None:
    if fragment.lower().startswith("#daily"):
        app.show(DealScreen(app, Deal.daily(app.device.today()), daily=True))
        return
    try:
        app.show(DealScreen(app, read_deal(fragment, app.settings.rules, app.settings.level)))
    except BadDealError as error:
        app.route("")
        on_demand.link(app, say.PROBLEMS[error.problem]())


class DealScreen(PracticeScreen):
    def __init__(self, app: App, deal: Deal, daily: bool = False) -> None:
        self._deal, self._daily = deal, daily
        self._key = "deal/daily" if daily else "deal/shared"
        self._expert_left: tuple[int, ...] = ()
        practice = Practice(app.device, app.changed, deal.start(), deal.seat, deal.level)
        with suppress(OSError, ValueError):
            code, turns = (app.device.store.get(self._key) or "").split(":")
            if code == deal.to_code():
                practice.round = replay(deal.start(), turns)
        self._saved = practice.round
        super().__init__(app, practice, hand_key=f"hand/{self._key}")

    @property
    def moment(self) -> str:
        return self.game.table.moment

    def heading(self) -> tuple[str, str]:
        deal = self._deal
        title = menu.DAILY() if self._daily else say.SHARED()
        return title, f"{common.PRESETS[deal.rules.preset]()} · {common.LEVELS[deal.level]()}"

    def update(self) -> None:
        super().update()
        if self.practice.round != self._saved:
            self._saved = self.practice.round
            with suppress(OSError):
                progress = f"{self._deal.to_code()}:{turns_text(self._saved)}"
                self.app.device.store.set(self._key, progress)

    def round_revealed(self, table: MatchView) -> None:
        self.app.expert.need(lambda: self.app.device.spawn(self._let_expert_play()))

    def result_note(self) -> Child:
        deal = self._deal
        results = {
            common.YOU(): self.practice.round.position.counts,
            say.SENDER(): deal.left,
            common.LEVELS["expert"](): self._expert_left,
        }
        scores = {
            name: common.score_text(deal.rules, settle(deal.rules, left)[deal.seat])
            for name, left in results.items()
            if left
        }
        return el("div#compared", figures(scores), role="group", aria_label=say.SAME_SEAT())

    def onward(self) -> Node:
        return main_button("next", self.game.next_round, say.AGAIN())

    async def _let_expert_play(self) -> None:
        deal = self._deal
        levels = ["expert" if seat == deal.seat else deal.level for seat in range(SEATS)]
        for played in play_out(deal.start(), levels):
            await self.app.device.breathe()
            if played.position.winner is not None:
                self._expert_left = played.position.counts
        self.app.changed()


def open_sharing(app: App, table: MatchView) -> None:
    finished, seat = table.revealed, table.seat or 0
    if finished is None:
        return

    def choose(chosen: int) -> None:
        nonlocal seat
        seat = chosen

    def draw() -> Iterator[Child]:
        link = f"{app.device.site}#deal/{Deal.of(finished, seat, table.level).to_code()}"
        names: dict[int, Child] = {each: el("bdi", name_of(table, each)) for each in range(SEATS)}
        yield el("p", say.INVITE())
        yield choices("seat", say.SEAT(), names, seat, choose)
        yield el("p.code", link, data_deal=link)
        yield el(
            "div.actions",
            button("copy", partial(copy, app, link), say.COPY()),
            button(
                "send",
                partial(share, app, say.CHALLENGE(), link),
                say.SEND(),
                look="button.primary.play",
            ),
        )

    app.open_sheet(SHARE_DEAL, draw)
