"""The sheet that explains the fair deal, and what the last audit found."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.deal import hands_of
from bigtwo.game.match_view import Fault, MatchView, Mode, Report, Verdict
from bigtwo.rules import ranking_of
from bigtwo.rules.cards import SEATS
from bigtwo.session.match_session import Session
from bigtwo.ui.app import App
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import icon, section
from bigtwo.ui.words import people_fairness as say

_HEADLINES = {
    Verdict.VERIFIED: say.VERIFIED,
    Verdict.FAILED: say.FAILED,
    Verdict.UNFINISHED: say.UNFINISHED,
}


def open_fairness(app: App, session: Session) -> None:
    app.open_sheet(say.TITLE, partial(_draw, app, session))


def headline(report: Report) -> str:
    return _HEADLINES[report.verdict](number=max(report.number, 1))


def _draw(app: App, session: Session) -> Iterator[Child]:
    table = session.table
    report = table.report
    if report is None:
        yield el("section.audit", el("h3", icon("shield"), say.NOT_YET()))
    else:
        yield el(
            f"section.audit.{report.verdict}",
            el("h3", icon("warning" if report.fault or report.gap else "shield"), headline(report)),
            _findings(table, report),
            _choices(app, session, report),
        )
    if report and report.deal and not report.fault:
        yield _deal(table, report.deal)
    if table.mode is Mode.SOLO:
        yield section(say.HOW(), el("p", say.SOLO()))
        return
    yield section(say.HOW(), el("ol.points", (el("li", step()) for step in say.STEPS)))
    code = el("b.log-code", table.log_code, data_log=table.log_code)
    yield section(say.LOG(), el("div.beside", code, el("p", say.LOG_NOTE())))
    yield section(say.LIMITS(), el("p", say.HOST_SEES()), el("p", say.RELAYS_SEE()))


def _findings(table: MatchView, report: Report) -> Iterator[Child]:
    name = name_of(table, report.seat) if report.seat in range(SEATS) else say.THE_HOST()
    if report.fault:
        yield el(
            "p", say.FAULTS[report.fault](name=name, turn=report.turn), data_fault=report.fault
        )
        if report.turn or report.cards:
            yield _exhibit(table, say.HOST_SAID(), report.cards)
        if report.expected or report.fault is Fault.STEERED:
            yield _exhibit(table, say.SHOULD_BE(), report.expected)
        return
    if report.gap:
        yield el("p", say.GAPS[report.gap](name=name), data_gap=report.gap)
    if report.deal:
        yield el("ul.points", (el("li", line) for line in _checks(table, report)))


def _checks(table: MatchView, report: Report) -> Iterator[str]:
    yield say.SEALS_MATCH()
    yield say.CARDS_MATCH()
    if report.replayed and not report.gap:
        yield say.REPLAYED(n=report.replayed)
    for seat in range(SEATS):
        if report.left_out >> seat & 1 and seat != table.seat:
            yield say.WITHOUT(name=name_of(table, seat))
        if report.latecomers >> seat & 1 and seat != table.seat:
            yield say.LATECOMER(name=name_of(table, seat))
    if table.seat is not None and not report.sealed >> table.seat & 1 and not report.gap:
        yield say.NOT_SEALED_IN()
    if report.stood_in:
        yield say.STOOD_IN(n=report.stood_in)


def _choices(app: App, session: Session, report: Report) -> Child:
    def play_on() -> None:
        app.close_sheets()
        session.play_on()

    name = f"bigtwo-round-{report.number}.json"
    save = button("save-log", partial(app.device.download, name, report.log), say.SAVE_LOG())
    go_on = session.table.halted and button("play-on", play_on, say.PLAY_ON())
    return el("div.wrap", save, go_on) if report.log else None


def _exhibit(table: MatchView, label: str, cards: int) -> Node:
    shown = row(by_rank(cards, ranking_of(table.rules))) if cards else el("b", say.A_PASS())
    return el("div.exhibit", el("small", label), shown)


def _deal(table: MatchView, code: str) -> Node:
    hands, ranking = hands_of(code), ranking_of(table.rules)
    lines = (
        el("li", el("bdi.name", name_of(table, seat)), row(by_rank(hands[seat], ranking)))
        for seat in in_turn_order(table)
    )
    return section(
        say.THE_DEAL(),
        el("ul.dealt", lines),
        el("p.quiet", say.DEAL_CODE()),
        el("p.code", code, data_deal=code),
    )
