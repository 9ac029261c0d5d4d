"""The end of a round, and the score sheet."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Position, settle
from bigtwo.rules.scoring import multiplier, penalty
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import scrolling
from bigtwo.ui.words import signed
from bigtwo.ui.words import table as say
from bigtwo.ui.words.common import figure, score_text


def round_headline(table: MatchView, position: Position) -> str:
    if position.winner == table.seat:
        return say.YOU_WIN_ROUND()
    return say.WINS_ROUND(name=name_of(table, position.turn))


def match_headline(table: MatchView, winner: int) -> str:
    if winner == table.seat:
        return say.YOU_WIN_MATCH()
    return say.WINS_MATCH(name=name_of(table, winner))


def result_panel(table: MatchView, position: Position, note: Child, buttons: Child) -> Node:
    return el(
        "section#result.result",
        el("h2#result-title", round_headline(table, position)),
        el("ul", (_line(table, position, seat) for seat in in_turn_order(table))),
        note,
        el("div.actions", buttons),
        aria_labelledby="result-title",
    )


def tie_note(table: MatchView) -> Node | None:
    rules = table.rules
    ran_out = 0 < rules.rounds <= table.number if rules.chips else max(table.totals) >= rules.target
    return el("p.quiet", say.TIED()) if ran_out and table.winner is None else None


def _line(table: MatchView, position: Position, seat: int) -> Node:
    won = seat == position.winner
    left = table.revealed.hand(seat) if table.revealed else table.hand * (seat == table.seat)
    return el(
        classes("li", won=won, own=seat == table.seat),
        el("bdi.name", name_of(table, seat)),
        row(by_rank(left, position.ranking)) if left else None,
        el("span.sum", arithmetic(position, seat)),
        el("b.total", score_text(table.rules, table.totals[seat])),
    )


def arithmetic(position: Position, seat: int) -> str:
    rules, counts = position.rules, position.counts
    change = signed(settle(rules, counts)[seat])
    if counts[seat]:
        return f"{counts[seat]} × {multiplier(rules, counts[seat])} → {change}"
    takings = " + ".join(str(penalty(rules, left)) for left in counts if left)
    return f"{takings} → {change}" if rules.chips else say.WENT_OUT()


def score_sheet(table: MatchView) -> Node:
    seats, rules = in_turn_order(table), table.rules

    def line(label: Child, scores: tuple[int, ...], best: int | None) -> Node:
        cells = (el(classes("td", won=seat == best), figure(rules, scores[seat])) for seat in seats)
        return el("tr", el("th", label, scope="row"), cells)

    names = (el("th", el("bdi", name_of(table, seat)), scope="col") for seat in seats)
    latest = [table.position.counts] if table.position and table.round_over else []
    rounds = (
        line(number, settle(rules, left), left.index(0))
        for number, left in enumerate((*table.results, *latest), 1)
    )
    sheet = el(
        "table",
        el("thead", el("tr", el("th", say.ROUND(), scope="col"), names)),
        el("tbody", rounds),
        el("tfoot", line(say.TOTAL(), table.totals, table.winner)),
    )
    return scrolling("div.score-sheet", say.SCORES(), sheet)


def finale(table: MatchView, winner: int) -> Node:
    return el("div.finale", el("h2", match_headline(table, winner)), score_sheet(table))
