"""The check of a finished round against what was promised before it."""

from collections.abc import Iterator
from typing import NamedTuple

import bigtwo.ai as ai
from bigtwo.game.deal import deal_code, hands_of, machine_seed, seal_of
from bigtwo.game.entries import Machines
from bigtwo.game.match_view import Fault, Gap, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.rules import View
from bigtwo.rules.cards import SEATS
from bigtwo.rules.replay import Round


class MachineTurn(NamedTuple):
    turn: int  # From 0.
    machines: Machines
    view: View
    cards: int


def machine_version() -> str:
    return ai.VERSION


def machine_choice(view: View, level: str, code: str) -> int:
    """The one move that a machine may make: the host plays it, and guests check it."""
    return ai.choose(view, level, machine_seed(code, len(view.position.history))).cards


def dealt_round(ledger: RoundLog, code: str) -> Round:
    """The chapter's round before its first turn."""
    hands = hands_of(code)
    return Round.start(ledger.rules, hands, ledger.scores, ledger.number, ledger.last_winner)


def check_cards(ledger: RoundLog, seat: int | None, hand: int) -> Report:
    """Everything but the machines' choices: seals, this device's hand and every card played."""
    code = deal_code(ledger.secrets)
    sealed = sum(1 << place for place in range(SEATS) if ledger.seals[place])
    report = Report(
        ledger.chapter, ledger.number, deal=code, sealed=sealed, left_out=ledger.left_out
    )
    for place, (seal, secret) in enumerate(zip(ledger.seals, ledger.secrets, strict=True)):
        if seal != (secret and seal_of(secret, ledger.opening.table, ledger.chapter, place)):
            return report._replace(fault=Fault.SECRET, seat=place)
    played = dealt_round(ledger, code)
    if seat is not None and hand != played.dealt[seat]:
        return report._replace(fault=Fault.HAND, seat=seat, cards=hand, expected=played.dealt[seat])
    for turn, (mover, play) in enumerate(ledger.position.history if ledger.position else (), 1):
        if undealt := play.cards & ~played.dealt[mover]:
            return report._replace(fault=Fault.CARD, seat=mover, turn=turn, cards=undealt)
        if played.view(mover).refusal(play.cards):
            return report._replace(fault=Fault.RULE, seat=mover, turn=turn, cards=play.cards)
        played = played._replace(position=played.position.after(play))
    return report


def note_latecomers(ledger: RoundLog, own: int | None, report: Report) -> Report:
    """A person's moves cannot be replayed, so a host could steer a machine by posing as one."""
    turns = zip(ledger.position.history if ledger.position else (), ledger.movers, strict=True)
    seats = {seat for (seat, _), machines in turns if not machines and not ledger.seals[seat]}
    report = report._replace(latecomers=sum(1 << seat for seat in seats))
    gone = [seat for seat in seats - {own} if ledger.occupants[seat].machine]
    return report._replace(gap=Gap.BORROWED, seat=gone[0]) if gone and not report.fault else report


def machine_turns(ledger: RoundLog, finished: Round) -> Iterator[MachineTurn]:
    for turn, (before, play) in enumerate(finished.turns()):
        if machines := ledger.movers[turn]:
            yield MachineTurn(turn, machines, before.view(before.position.turn), play.cards)


def check_machine(report: Report, turn: MachineTurn) -> Report:
    expected = machine_choice(turn.view, turn.machines.level, report.deal)
    if expected == turn.cards:
        return report._replace(replayed=report.replayed + 1)
    return report._replace(
        fault=Fault.STEERED,
        seat=turn.view.seat,
        turn=turn.turn + 1,
        cards=turn.cards,
        expected=expected,
    )
