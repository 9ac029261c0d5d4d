"""An evening in the reader's words, as the screen, the text and the picture all show it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from bigtwo.game.people import distinct_labels, is_machine
from bigtwo.game.scoreboard import Feat, Highlight, Scoreboard, Standing, ranked
from bigtwo.rules.scoring import Payment
from bigtwo.storage.evenings import Evening
from bigtwo.ui.evening.chip_value import money
from bigtwo.ui.faces import animal_name
from bigtwo.ui.language import Phrase, Plural, _, listed, ngettext, signed

FEATS: Final[dict[Feat, tuple[str, Phrase | Plural]]] = {
    Feat.MOST_WINS: ("trophy", Plural("Most wins: {n} round", "Most wins: {n} rounds")),
    Feat.BEST_ROUND: ("rising", Plural("Best round: {n} chip", "Best round: {n} chips")),
    Feat.LONGEST_STREAK: ("fire", Plural("{n} win in a row", "{n} wins in a row")),
    Feat.MOST_CAUGHT: (
        "cry",
        Plural("Caught with a full hand", "Caught with a full hand {n} times"),
    ),
}


class Who(NamedTuple):
    name: str
    face: str
    is_own: bool


class Row(NamedTuple):
    who: Who
    detail: str
    total: str
    sign: int  # Whether the total is a gain or a loss; 0 for points.


class Ranking(NamedTuple):
    title: str
    rows: list[Row]


class Debt(NamedTuple):
    payer: Who
    payee: Who
    amount: str


class Mention(NamedTuple):
    picture: str
    feat: str
    names: str


class Reckoning(NamedTuple):
    length: str
    rankings: list[Ranking]  # Chips and points are never added together.
    mentions: list[Mention]
    debts: list[Debt] | None  # None if nobody played for chips.
    value: str
    has_machines: bool  # Among those who played for chips.


def reckoning_of(evening: Evening) -> Reckoning:
    board, value = evening.board, evening.chip_value
    names = {each.id: each.name or animal_name(each.face) for each in evening.players}
    labels = distinct_labels(names, [_("You")])
    who = {it.id: Who(labels[it.id], it.face, it.id == evening.me) for it in evening.players}
    debts = [
        Debt(who[payer], who[payee], money(chips * value) if value else str(chips))
        for payer, payee, chips in _payments(board)
    ]
    return Reckoning(
        ngettext("{n} round", "{n} rounds", n=board.rounds),
        list(_rankings(board, who)),
        [_mention(each, who) for each in board.highlights()],
        debts if board.chips else None,
        _("{value} a chip", value=money(value)) if value else _("In chips"),
        any(is_machine(each.player) for each in board.chips),
    )


def debt_text(debt: Debt) -> str:
    return _("{payer} pays {payee}", payer=debt.payer.name, payee=debt.payee.name)


def machines_text() -> str:
    return _("Only chips that passed between people are owed.")


@lru_cache(maxsize=1)  # The search is too slow for every drawing.
def _payments(board: Scoreboard) -> list[Payment]:
    return board.payments()


def _rankings(board: Scoreboard, who: dict[int, Who]) -> Iterator[Ranking]:
    if board.chips:
        rows = [_chips_row(each, who[each.player]) for each in ranked(board.chips, chips=True)]
        yield Ranking(_("Chips"), rows)
    if board.points:
        is_uneven = len({each.rounds for each in board.points}) > 1
        standings = ranked(board.points, chips=False)
        rows = [_points_row(each, who[each.player], is_uneven) for each in standings]
        yield Ranking(_("Points per round, fewest first") if is_uneven else _("Points"), rows)


def _chips_row(standing: Standing, who: Who) -> Row:
    details = _details(standing)
    if not is_machine(standing.player) and standing.balance != standing.total:
        details.append(_("{chips} among people", chips=signed(standing.balance)))
    elif standing.best > 0:
        details.append(_("best round {chips}", chips=signed(standing.best)))
    total = standing.total
    return Row(who, " · ".join(details), signed(total), (total > 0) - (total < 0))


def _points_row(standing: Standing, who: Who, by_average: bool) -> Row:
    details = _details(standing)
    if by_average:
        details.append(ngettext("{n} point in all", "{n} points in all", n=standing.total))
    total = f"{standing.per_round:.1f}" if by_average else str(standing.total)
    return Row(who, " · ".join(details), total, 0)


def _details(standing: Standing) -> list[str]:
    won = _("Won {won} of {rounds}", won=standing.won, rounds=standing.rounds)
    return [_("Machine"), won] if is_machine(standing.player) else [won]


def _mention(highlight: Highlight, who: dict[int, Who]) -> Mention:
    picture, words = FEATS[highlight.feat]
    names = listed(who[each].name for each in highlight.players)
    return Mention(picture, words(n=highlight.value), names)
