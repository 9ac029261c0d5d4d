"""The end of a round: a line for each player, with the arithmetic of their score."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.rules import PAIRWISE, Doubling, Ending, Position, Settlement, settlement
from bigtwo.ui.cards import by_rank, play_row, row
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import Phrase, Plural, _, ngettext, pgettext, signed
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import in_turn_order, label_of, name_of, side_of
from bigtwo.ui.widgets import scrolling
from bigtwo.ui.words.terms import figure

STAMPS: Final = {
    2: Phrase("雙炒", "a seal on a hand whose cards cost double"),
    3: Phrase("三炒", "a seal on a hand whose cards cost triple"),
    4: Phrase("四炒", "a seal on a hand whose cards cost four each"),
}
DOUBLINGS: Final[dict[Doubling, Phrase | Plural]] = {
    Doubling.TWO_HELD: Plural("×{times} for holding a 2", "×{times} for holding {n} 2s"),
    Doubling.FOUR_OF_A_KIND_HELD: Phrase("×{times} for holding four of a kind"),
    Doubling.STRAIGHT_FLUSH_HELD: Phrase("×{times} for holding a straight flush"),
    Doubling.BOMB_LAST: Phrase("×{times} as a bomb ended the round"),
    Doubling.TWO_LAST: Phrase("×{times} as a 2 ended the round"),
}
MOST_CHIPS_SHOWN: Final = 4  # For one payment.


def settlement_of(match: MatchView) -> Settlement | None:
    """None while the score depends on hands that have not been shown."""
    if match.revealed:
        return settlement(match.rules, match.revealed.ending())
    if match.position and not match.rules.needs_hands:
        return settlement(match.rules, Ending(match.position.counts))
    return None


def lines(match: MatchView, position: Position) -> Node:
    """The winner comes first, and those who sat the round out come last."""
    settled = settlement_of(match)
    seats = sorted(in_turn_order(match), key=lambda seat: seat != position.winner)
    resting = (each for each in match.standings if each.player not in match.owners)
    return scrolling(
        "div#lines.lines",
        _("Scores"),
        el(
            "ul",
            (_line(match, position, settled, seat) for seat in seats),
            (_resting_line(match, each.player, each.total) for each in resting),
        ),
    )


def tie_note(match: MatchView) -> Child:
    return match.is_tied and el("p.quiet", _("Tied for the win: one more round."))


def _line(match: MatchView, position: Position, settled: Settlement | None, seat: int) -> Node:
    player, won = match.owners[seat], seat == position.winner
    left = match.revealed.hand(seat) if match.revealed else match.hand * (seat == match.seat)
    if won:  # At a match's end, the podium has taken the place of the last play.
        cards = (
            match.match_over
            and position.pile.size > 0
            and play_row(position.pile, position.ranking)
        )
    else:
        cards = left > 0 and row(by_rank(left, position.ranking))
    change = match.changes[seat] if match.changes else 0
    gains = change > 0 if match.rules.chips else not change
    return el(
        classes(f"li.line.{side_of(match, seat)}", won=won, own=player == match.me),
        el("span.portrait", avatar(match.player(player).face), id=f"line-face-{seat}"),
        el(
            "p.about",
            el("bdi.name", label_of(match, player)),
            el("span.sum", _arithmetic(match, settled, seat) if settled else None),
            settled and el("span.stamps", _stamps(match, settled, seat), aria_hidden=True),
        ),
        cards,
        settled and el("p.reasons", _reasons(match, settled, seat)),
        el(
            "p.tally",
            bool(match.changes) and el(classes("b.change", gains=gains), signed(change)),
            _now(match, player, match.totals[seat]),
        ),
        settled and _chips(match, settled, seat),
        data_person=_hook(match, player),
        data_total=match.totals[seat],
    )


def _resting_line(match: MatchView, player: int, total: int) -> Node:
    return el(
        classes("li.line.resting", own=player == match.me),
        el("span.portrait", avatar(match.player(player).face)),
        el("p.about", el("bdi.name", label_of(match, player)), el("span.sum", _("Sat out"))),
        el("p.tally", _now(match, player, total)),
        data_person=_hook(match, player),
        data_total=total,
    )


def _hook(match: MatchView, player: int) -> str:
    """A name that is the same on every device, whatever its language."""
    return match.labels(str.title)[player]


def _now(match: MatchView, player: int, total: int) -> Iterator[Node]:
    if match.is_practice:
        return
    yield el("small", _("now {total}", total=figure(match.rules, total)))
    for standing in match.standings if match.by_average else ():
        if standing.player == player:
            yield el("small", _("{points:.1f} a round", points=standing.per_round))


def _arithmetic(match: MatchView, settled: Settlement, seat: int) -> str:
    cost = settled.costs[seat]
    if not cost.cards:
        takings = [str(each.amount) for each in settled.payments if each.payee == seat]
        return " + ".join(takings) if len(takings) > 1 else _("Went out")
    if cost.total == cost.cards:
        return ngettext("{n} card", "{n} cards", n=cost.cards)
    doublings = [2**times for times in Counter(cost.doublings).values()]
    factors = [cost.cards, *(each for each in (cost.multiplier, *doublings) if each > 1)]
    return f"{' × '.join(map(str, factors))} = {cost.total}"


def _stamps(match: MatchView, settled: Settlement, seat: int) -> Iterator[Node]:
    cost = settled.costs[seat]
    if cost.cards and cost.multiplier > 1:
        yield el("span.stamp", STAMPS[cost.multiplier]())
    if cost.doublings:
        yield el("span.stamp", f"×{2 ** len(cost.doublings)}")
    if seat == _at_fault(match) and any(settled.taken_over):
        yield el("span.stamp", pgettext("a seal on the player who pays for all", "包賠"))


def _reasons(match: MatchView, settled: Settlement, seat: int) -> Iterator[Node]:
    cost, at_fault = settled.costs[seat], _at_fault(match)
    for doubling, times in Counter(cost.doublings).items():
        yield el("span", DOUBLINGS[doubling](n=times, times=2**times))
    if match.match_over and not cost.cards and len(settled.payments) > 1:
        yield el("span", _("Went out"))  # Or the last play would look like cards still held.
    if match.rules.chips == PAIRWISE and cost.cards and len(settled.costs) > 2:
        yield from _pairwise(match, settled, seat)
    if at_fault is None or not any(settled.taken_over):
        return
    if seat == at_fault:
        taken = sum(settled.taken_over)
        yield el("span", _("Broke the last-card rule, so takes the others' {n} too", n=taken))
    elif taken := settled.taken_over[seat]:
        name = name_of(match, at_fault)
        text = _("You take these {n}", n=taken) if at_fault == match.seat else None
        yield el("span", text or _("{name} takes these {n}", name=name, n=taken))


def _pairwise(match: MatchView, settled: Settlement, seat: int) -> Iterator[Node]:
    """What this seat pays to each other player, or gets from them."""
    amounts = {each.payee: -each.amount for each in settled.payments if each.payer == seat}
    amounts |= {each.payer: each.amount for each in settled.payments if each.payee == seat}
    for other, amount in amounts.items():
        phrase = Phrase("Gets {n} from {name}") if amount > 0 else Phrase("Pays {n} to {name}")
        label = phrase(n=abs(amount), name=name_of(match, other))
        content = avatar(match.players[other].face), signed(amount)
        yield el("span.payment", content, role="img", aria_label=label, title=label)


def _chips(match: MatchView, settled: Settlement, seat: int) -> Iterator[Node]:
    """They cross from this seat to those whom it pays, and vanish."""
    at_fault = _at_fault(match)
    for payer, payee, amount in settled.payments:
        if seat == (at_fault if settled.taken_over[payer] else payer) != payee:
            target = "winner" if not settled.costs[payee].cards else f"line-face-{payee}"
            for chip in range(min(1 + amount // 4, MOST_CHIPS_SHOWN)):
                yield el("i.chip", id=f"chip-{payer}-{payee}-{chip}", data_to=target)


def _at_fault(match: MatchView) -> int | None:
    return match.revealed.ending().at_fault if match.revealed else None
