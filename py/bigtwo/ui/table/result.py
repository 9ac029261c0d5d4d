"""The end of a round, and the score sheet."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Position, settle
from bigtwo.rules.scoring import multiplier, penalty
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.language import _, signed
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import scrolling
from bigtwo.ui.words.terms import figure, score_text


def round_headline(match: MatchView, position: Position) -> str:
    if position.winner == match.seat:
        return _("You win the round")
    return _("{name} wins the round", name=name_of(match, position.turn))


def match_headline(match: MatchView, winner: int) -> str:
    if winner == match.seat:
        return _("You win the match!")
    return _("{name} wins the match", name=name_of(match, winner))


def result_panel(match: MatchView, position: Position, note: Child, buttons: Child) -> Node:
    return el(
        "section#result.result",
        el("h2#result-title", round_headline(match, position)),
        el("ul", (_line(match, position, seat) for seat in in_turn_order(match))),
        note,
        el("div.actions", buttons),
        aria_labelledby="result-title",
    )


def tie_note(match: MatchView) -> Node | None:
    rules = match.rules
    ran_out = 0 < rules.rounds <= match.number if rules.chips else max(match.totals) >= rules.target
    return (
        el("p.quiet", _("Tied for the win: one more round."))
        if ran_out and match.winner is None
        else None
    )


def _line(match: MatchView, position: Position, seat: int) -> Node:
    won = seat == position.winner
    left = match.revealed.hand(seat) if match.revealed else match.hand * (seat == match.seat)
    return el(
        classes("li", won=won, own=seat == match.seat),
        el("bdi.name", name_of(match, seat)),
        row(by_rank(left, position.ranking)) if left else None,
        el("span.sum", arithmetic(position, seat)),
        el("b.total", score_text(match.rules, match.totals[seat])),
    )


def arithmetic(position: Position, seat: int) -> str:
    rules, counts = position.rules, position.counts
    change = signed(settle(rules, counts)[seat])
    if counts[seat]:
        return f"{counts[seat]} × {multiplier(rules, counts[seat])} → {change}"
    takings = " + ".join(str(penalty(rules, left)) for left in counts if left)
    return f"{takings} → {change}" if rules.chips else _("Went out")


def score_sheet(match: MatchView) -> Node:
    seats, rules = in_turn_order(match), match.rules

    def line(label: Child, scores: tuple[int, ...], best: int | None) -> Node:
        cells = (el(classes("td", won=seat == best), figure(rules, scores[seat])) for seat in seats)
        return el("tr", el("th", label, scope="row"), cells)

    names = (el("th", el("bdi", name_of(match, seat)), scope="col") for seat in seats)
    rounds = (
        line(
            number,
            tuple(changes.get(each, 0) for each in match.owners),
            match.owners.index(winner) if winner in match.owners else None,
        )
        for number, winner, changes in match.score_sheet()
    )
    sheet = el(
        "table",
        el("thead", el("tr", el("th", _("Round"), scope="col"), names)),
        el("tbody", rounds),
        el("tfoot", line(_("Total"), match.totals, match.winner)),
    )
    return scrolling("div.score-sheet", _("Score sheet"), sheet)


def finale(match: MatchView, winner: int) -> Node:
    return el("div.finale", el("h2", match_headline(match, winner)), score_sheet(match))
