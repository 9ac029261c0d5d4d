"""A finished round with all hands open, and Expert's view of each of the player's decisions."""

from collections.abc import Iterator
from functools import partial

from bigtwo.ai.review import Decision, Grade, Summary
from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Play
from bigtwo.rules.replay import Round
from bigtwo.ui.app import App
from bigtwo.ui.cards import by_rank, play_row, row
from bigtwo.ui.language import Phrase, _, sentence, signed
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.screens.review.grading import graded
from bigtwo.ui.screens.review.second_try import SecondTry
from bigtwo.ui.sheets.share_deal import open_sharing
from bigtwo.ui.table.celebration import round_headline
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import figures, icon_button, page_bar
from bigtwo.ui.words.cards import play_name

GRADES = {
    Grade.BEST: Phrase("Best"),
    Grade.CLOSE: Phrase("Close call"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
}


def open_review(app: App, match: MatchView) -> None:
    if match.revealed:
        app.push(Review(app, match, match.revealed))


class Review(Screen):
    def __init__(self, app: App, match: MatchView, finished: Round) -> None:
        super().__init__()
        self.app = app
        self._match, self._finished, self._seat = match, finished, match.seat
        self._turns = [*finished.turns(), (finished, PASS)]
        self._turn: int | None = None
        self._decisions: dict[int, Decision] = {}
        self._summary: Summary | None = None
        self._status = (
            Phrase("Each phone has Expert's grades for its own player.")
            if match.seat is None
            else Phrase("Expert is looking at your plays…")
        )
        if (seat := match.seat) is not None:
            app.expert.when_ready(lambda loaded: app.device.spawn(self._grade(seat, loaded)))

    def status(self) -> Status:
        return Status("round-over", busy=True)

    @property
    def turn(self) -> int:
        """The costliest decision, until the player steps elsewhere."""
        return next(iter(self._decisions), 0) if self._turn is None else self._turn

    def draw(self) -> Node:
        app = self.app
        share = icon_button(
            "share-deal", partial(open_sharing, app, self._match), "share", _("Share this deal")
        )
        return el(
            "main#review.page.review",
            page_bar(_("Review: round {number}", number=self._finished.number), app.pop, share),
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
            self._status = Phrase(
                "This needs Expert, whose file is missing or damaged. Reconnect and try again."
            )
        self.app.changed()

    def _account(self) -> Iterator[Child]:
        summary = self._summary
        if summary is None:
            yield el("p.quiet", self._status(), role="status")
            return
        parts = {
            Phrase("The cards"): summary.cards,
            Phrase("Your play"): summary.play,
            Phrase("How it fell"): summary.luck,
            Phrase("Result"): summary.result,
        }
        unit = (
            Phrase("In chips")
            if self._match.rules.chips
            else Phrase("In points gained on the others")
        )
        yield figures({name(): signed(part, 1) for name, part in parts.items()})
        yield el(
            "p.quiet",
            unit(),
            " · ",
            _("Play quality {quality}/100", quality=summary.quality),
            data_graded=True,
        )
        if not self._decisions:
            yield el("p", _("You had no choice to make this round."))
        chips = map(self._chip, self._decisions.values())
        yield el(
            "div.strip.decisions",
            chips,
            role="group",
            aria_label=_("Your decisions, costliest first"),
        )

    def _chip(self, decision: Decision) -> Node:
        costly = decision.grade in (Grade.MISTAKE, Grade.BLUNDER)
        return button(
            "decision",
            partial(self._go_to, decision.turn),
            el("b", sentence(play_name(decision.made))),
            el("small", GRADES[decision.grade](), costly and f" {signed(-decision.loss, 1)}"),
            look=f"offer.{decision.grade.name.lower()}",
            item=str(decision.turn),
            aria_pressed=decision.turn == self.turn,
        )

    def _board(self) -> Iterator[Child]:
        before, play = self._turns[self.turn]
        position, ranking = before.position, before.position.ranking
        for seat in in_turn_order(self._match):
            cards = by_rank(before.dealt[seat], ranking)
            yield el(
                classes("div.open-hand", to_play=seat == position.turn),
                el("bdi.name", name_of(self._match, seat)),
                row(cards, dimmed=position.played, marked=play.cards),
            )
        if position.winner is None:
            pile = play_row(position.pile, ranking) if position.pile.size else None
            yield el(
                "div.to-beat",
                el("span.quiet", (Phrase("To beat") if pile else Phrase("A lead"))()),
                pile,
            )

    def _verdict(self) -> Iterator[Child]:
        before, play = self._turns[self.turn]
        position, decision = before.position, self._decisions.get(self.turn)
        yield el("h2", self._headline(before, play))
        if decision:
            yield el("p", el(f"b.{decision.grade.name.lower()}", GRADES[decision.grade]()))
            yield el("p.why", self._reason(decision))
            if decision.grade is not Grade.BEST and decision.better.size:
                yield play_row(decision.better, position.ranking)
        elif self._summary and position.turn == self._seat and position.winner is None:
            yield el("p.why", _("Your only legal move."))

    def _headline(self, before: Round, play: Play) -> str:
        if before.position.winner is not None:
            return round_headline(self._match, before.position)
        return _(
            "{name}: {play}", name=name_of(self._match, before.position.turn), play=play_name(play)
        )

    def _reason(self, decision: Decision) -> str:
        better = play_name(decision.better)
        if decision.grade is Grade.BEST:
            return _("Expert plays the same.")
        if decision.grade is Grade.CLOSE:
            return _("About as good as Expert's choice: {play}.", play=better)
        unit = Phrase("{amount} chips") if self._match.rules.chips else Phrase("{amount} points")
        return _(
            "From what you could see, {play} was worth about {worth} more.",
            play=better,
            worth=unit(amount=f"{decision.loss:.1f}"),
        )

    def _stepper(self) -> Node:
        turn, last = self.turn, len(self._turns) - 1
        back, on = partial(self._go_to, turn - 1), partial(self._go_to, turn + 1)
        return el(
            "div.actions.stepper",
            icon_button("previous", back, "back", _("Previous turn"), key="ArrowLeft"),
            el("span", f"{turn + 1}/{last}" if turn < last else _("The end")),
            icon_button("forward", on, "forward", _("Next turn"), key="ArrowRight"),
            self._seat is not None
            and button(
                "retry",
                partial(self._retry, self._seat),
                _("Try again from here"),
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
        start = self._turns[self.turn][0]
        self.app.push(SecondTry(self.app, start, seat, self._match.level, self._finished))
