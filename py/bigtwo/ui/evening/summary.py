"""An evening's standings, highlights and payments, as panels."""

from collections.abc import Iterator

from bigtwo.ui.evening.reckoning import Debt, Mention, Reckoning, Row, debt_text, machines_text
from bigtwo.ui.faces import art, avatar
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, classes, el


def summary(reckoning: Reckoning, value_button: Child = None) -> Node:
    rankings = (
        el("section.panel", el("h2", each.title), el("ol.ranking", map(_row, each.rows)))
        for each in reckoning.rankings
    )
    mentions = bool(reckoning.mentions) and el(
        "section.panel",
        el("h2", _("Highlights")),
        el("ul.mentions", map(_mention, reckoning.mentions)),
    )
    debts = reckoning.debts is not None and el("section.panel", _settling(reckoning, value_button))
    return el("div.summary", el("div", rankings), el("div", debts, mentions))


def _row(row: Row) -> Node:
    return el(
        classes("li", own=row.who.is_own),
        avatar(row.who.face),
        el("p", el("bdi.name", row.who.name), el("small", row.detail)),
        el(classes("b.total", up=row.sign > 0, down=row.sign < 0), row.total),
    )


def _mention(mention: Mention) -> Node:
    return el(
        "li", art(mention.picture), el("p", el("b", mention.names), el("small", mention.feat))
    )


def _settling(reckoning: Reckoning, value_button: Child) -> Iterator[Child]:
    title = el("div", el("h2", _("Settle up")), el("small", _("In the fewest payments")))
    yield el("header", title, value_button or el("span.pill", reckoning.value))
    if reckoning.debts:
        yield el("ul.debts", map(_debt, reckoning.debts))
    else:
        yield el("p.quiet", _("Nobody owes anything."))
    yield reckoning.has_machines and el("small", machines_text())


def _debt(debt: Debt) -> Node:
    return el(
        classes("li", own=debt.payer.is_own or debt.payee.is_own),
        el("span.pair", avatar(debt.payer.face), avatar(debt.payee.face)),
        el("p", debt_text(debt)),
        el("b", debt.amount),
    )
