"""A finished round with all hands open, and Expert's view of each of the player's decisions."""

from collections.abc import Iterator
from functools import partial

from bigtwo.ai.review import Decision, Grade, Summary
from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Play, settle
from bigtwo.rules.replay import Round
from bigtwo.session.practice import Practice
from bigtwo.ui.app import App, Screen
from bigtwo.ui.cards import by_rank, play_row, row
from bigtwo.ui.grading import graded
from bigtwo.ui.same_cards import open_sharing
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.table.practice import PracticeScreen
from bigtwo.ui.table.result import round_headline
from bigtwo.ui.table.screen import main_button
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import entry, figures, icon_button, page_bar
from bigtwo.ui.words import common, sentence, signed
from bigtwo.ui.words import review as say
from bigtwo.ui.words.cards import play_name
from bigtwo.ui.words.table import SHARE_DEAL


def open_review(app: App, table: MatchView) -> None:
    if table.revealed:
        app.push(Review(app, table, table.revealed))


class Review(Screen):
    def __init__(self, app: App, table: MatchView, finished: Round) -> None:
        super().__init__(app)
        self._table, self._finished, self._seat = table, finished, table.seat
        self._turns = [*finished.turns(), (finished, PASS)]
        self._turn: int | None = None
        self._decisions: dict[int, Decision] = {}
        self._summary: Summary | None = None
        self._status = say.ON_YOUR_PHONES if table.seat is None else say.GRADING
        if (seat := table.seat) is not None:
            app.expert.when_ready(lambda loaded: app.device.spawn(self._grade(seat, loaded)))

    @property
    def state(self) -> str:
        return "round-over"

    @property
    def busy(self) -> bool:
        return True

    @property
    def turn(self) -> int:
        """The costliest decision, until the player steps elsewhere."""
        return next(iter(self._decisions), 0) if self._turn is None else self._turn

    def draw(self) -> Node:
        app = self.app
        share = icon_button(
            "share-deal", partial(open_sharing, app, self._table), "share", SHARE_DEAL()
        )
        return el(
            "main#review.page.review",
            page_bar(say.TITLE(number=self._finished.number), app.pop, share),
            el("section.account", self._account()),
            el("section.panel.board", self._board()),
            el("section.panel.verdict", self._verdict()),
            self._stepper(),
        )

    async def _grade(self, seat: int, expert_loaded: bool) -> None:
        if expert_loaded:
            decisions, self._summary = await graded(self.app.device, self._finished, seat)
            ranked = sorted(decisions, key=lambda decision: -decision.loss)
            self._decisions = {decision.turn: decision for decision in ranked}
        else:
            self._status = common.NO_EXPERT
        self.app.changed()

    def _account(self) -> Iterator[Child]:
        summary = self._summary
        if summary is None:
            yield el("p.quiet", self._status(), role="status")
            return
        parts = {
            say.CARDS: summary.cards,
            say.PLAY: summary.play,
            say.LUCK: summary.luck,
            say.RESULT: summary.result,
        }
        unit = say.IN_CHIPS if self._table.rules.chips else say.IN_POINTS
        yield figures({name(): signed(part, 1) for name, part in parts.items()})
        yield el("p.quiet", unit(), " · ", say.QUALITY(quality=summary.quality), data_graded=True)
        if not self._decisions:
            yield el("p", say.NO_DECISIONS())
        chips = map(self._chip, self._decisions.values())
        yield el("div.strip.decisions", chips, role="group", aria_label=say.DECISIONS())

    def _chip(self, decision: Decision) -> Node:
        costly = decision.grade in (Grade.MISTAKE, Grade.BLUNDER)
        return button(
            "decision",
            partial(self._go_to, decision.turn),
            el("b", sentence(play_name(decision.made))),
            el("small", say.GRADES[decision.grade](), costly and f" {signed(-decision.loss, 1)}"),
            look=f"offer.{decision.grade.name.lower()}",
            item=str(decision.turn),
            aria_pressed=decision.turn == self.turn,
        )

    def _board(self) -> Iterator[Child]:
        before, play = self._turns[self.turn]
        position, ranking = before.position, before.position.ranking
        for seat in in_turn_order(self._table):
            cards = by_rank(before.dealt[seat], ranking)
            yield el(
                classes("div.open-hand", to_play=seat == position.turn),
                el("bdi.name", name_of(self._table, seat)),
                row(cards, dimmed=position.played, marked=play.cards),
            )
        if position.winner is None:
            pile = play_row(position.pile, ranking) if position.pile.size else None
            yield el("div.to-beat", el("span.quiet", (say.TO_BEAT if pile else say.A_LEAD)()), pile)

    def _verdict(self) -> Iterator[Child]:
        before, play = self._turns[self.turn]
        position, decision = before.position, self._decisions.get(self.turn)
        yield el("h2", self._headline(before, play))
        if decision:
            yield el("p", el(f"b.{decision.grade.name.lower()}", say.GRADES[decision.grade]()))
            yield el("p.why", self._reason(decision))
            if decision.grade is not Grade.BEST and decision.better.size:
                yield play_row(decision.better, position.ranking)
        elif self._summary and position.turn == self._seat and position.winner is None:
            yield el("p.why", say.FORCED())

    def _headline(self, before: Round, play: Play) -> str:
        if before.position.winner is not None:
            return round_headline(self._table, before.position)
        return say.MOVE(name=name_of(self._table, before.position.turn), play=play_name(play))

    def _reason(self, decision: Decision) -> str:
        better = play_name(decision.better)
        if decision.grade is Grade.BEST:
            return say.AGREES()
        if decision.grade is Grade.CLOSE:
            return say.AS_GOOD(play=better)
        unit = say.CHIPS if self._table.rules.chips else say.POINTS
        return say.BETTER(play=better, worth=unit(amount=f"{decision.loss:.1f}"))

    def _stepper(self) -> Node:
        turn, last = self.turn, len(self._turns) - 1
        back, on = partial(self._go_to, turn - 1), partial(self._go_to, turn + 1)
        return el(
            "div.actions.stepper",
            icon_button("previous", back, "back", say.PREVIOUS(), key="ArrowLeft"),
            el("span", f"{turn + 1}/{last}" if turn < last else say.THE_END()),
            icon_button("forward", on, "forward", say.NEXT(), key="ArrowRight"),
            self._seat is not None
            and button(
                "retry",
                partial(self._retry, self._seat),
                say.TRY_AGAIN(),
                look="button.primary.play",
                enabled=turn < last,
            ),
        )

    def _go_to(self, turn: int) -> None:
        self._turn = min(max(turn, 0), len(self._turns) - 1)
        decision = self._decisions.get(self._turn)
        headline = self._headline(*self._turns[self._turn])
        self.app.announce(f"{headline}. {self._reason(decision)}" if decision else headline)

    def _retry(self, seat: int) -> None:
        app, start = self.app, self._turns[self.turn][0]
        practice = Practice(app.device, app.changed, start, seat, self._table.level)
        app.push(SecondTry(app, practice, self._finished.position.counts, seat))


class SecondTry(PracticeScreen):
    def __init__(self, app: App, practice: Practice, left: tuple[int, ...], seat: int) -> None:
        super().__init__(app, practice)
        self._first_left, self._seat = left, seat

    def heading(self) -> tuple[str, str]:
        return say.SECOND_TRY(), say.NOT_COUNTED()

    def mark(self) -> Child:
        return icon_button("back", self.app.pop, "back", say.TO_REVIEW(), key="Escape")

    def menu_entries(self) -> Child:
        return entry("back", self.app.pop, "back", say.TO_REVIEW())

    def result_note(self) -> Child:
        position = self.practice.round.position
        results = {say.FIRST_TIME(): self._first_left, say.THIS_TIME(): position.counts}
        return figures(
            {
                when: common.score_text(position.rules, settle(position.rules, left)[self._seat])
                for when, left in results.items()
            }
        )

    def onward(self) -> Node:
        return main_button("next", self.app.pop, say.TO_REVIEW())
