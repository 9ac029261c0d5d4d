"""The check of a finished round against what was promised before it."""

from collections.abc import Iterator
from typing import NamedTuple

import bigtwo.ai as ai
from bigtwo.game.deal import deal_code, machine_seed
from bigtwo.game.entries import Dealt, Entry, Machines, Move, Revealed
from bigtwo.game.report import Fault, Gap, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.rules import Round, View
from bigtwo.rules.cards import DECK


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


def dealt_entry(dealt: Round) -> Dealt:
    return Dealt(dealt.position.turn, dealt.position.dragon)


def revealed_entry(finished: Round, secrets: tuple[str, ...]) -> Revealed:
    return Revealed(secrets, finished.changes(), finished.ending().at_fault)


def report_on(log: RoundLog) -> Report:
    """With nothing found yet."""
    return Report(log.serial, log.number, players=tuple(log.roster.players))


def fault_in(log: RoundLog, entry: Entry, fault: Fault) -> Report:
    """For an entry that was offered as the log's next."""
    report = report_on(log)._replace(fault=fault)
    if isinstance(entry, Move) and log.to_move is not None:
        return report._replace(seat=log.to_move, turn=log.turn + 1, cards=entry.cards & DECK)
    return report


def check_cards(log: RoundLog, device: str, hand: int) -> Report:
    """Everything but the machines' choices: seals, this device's hand, the cards and the result."""
    assert log.revealed
    secrets = log.revealed.secrets
    played = log.dealt(secrets)
    report = report_on(log)._replace(
        deal=deal_code(secrets),
        hands=played.dealt,
        sealed=sum(1 << seat for seat, sealer in enumerate(log.dealt_to) if sealer),
        left_out=log.left_out,
        stood_in=log.machine_moves_for(device),
    )
    for seat, (seal, secret) in enumerate(zip(log.seals, secrets, strict=True)):
        if seal != (secret and log.seal_of(secret, seat)):
            return report._replace(fault=Fault.SECRET, seat=seat)
    if hand and hand != played.dealt[own := log.roster.holders[device].seat]:
        return report._replace(fault=Fault.HAND, seat=own, cards=hand, expected=played.dealt[own])
    if dealt_entry(played) not in log.entries:
        return report._replace(fault=Fault.RULE, seat=played.position.turn)
    for turn, (mover, play) in enumerate(log.history, 1):
        if undealt := play.cards & ~played.dealt[mover]:
            return report._replace(fault=Fault.CARD, seat=mover, turn=turn, cards=undealt)
        if played.view(mover).refusal(play.cards):
            return report._replace(fault=Fault.RULE, seat=mover, turn=turn, cards=play.cards)
        played = played._replace(position=played.position.after(play))
    if log.revealed != revealed_entry(played, secrets):
        return report._replace(fault=Fault.SCORES)
    return report


def note_latecomers(log: RoundLog, own: str, report: Report) -> Report:
    """A person's moves cannot be replayed, so a host could steer a machine by posing as one."""
    late = {
        (seat, mover)
        for (seat, _), mover in zip(log.history, log.movers, strict=True)
        if isinstance(mover, str) and mover != log.dealt_to[seat]
    }
    report = report._replace(latecomers=sum({1 << seat for seat, _ in late}))
    gone = sorted(seat for seat, device in late if device not in (own, log.roster.device_at(seat)))
    return report._replace(gap=Gap.BORROWED, seat=gone[0]) if gone and not report.fault else report


def note_own_gaps(
    log: RoundLog, own: str, report: Report, is_newcomer: bool, stepped_away: bool
) -> Report:
    """What the host may have done to one player, or to the deal that they were given."""
    if report.fault or own not in log.roster.holders:
        return report
    seat = log.roster.holders[own].seat
    # A host that can choose whose secrets count can choose between deals.
    if own not in log.dealt_to and not is_newcomer:
        return report._replace(gap=Gap.LEFT_OUT)
    if log.left_out:
        return report._replace(gap=Gap.DROPPED, seat=log.left_out.bit_length() - 1)
    if any(isinstance(mover, str) and mover != own for mover in log.movers_for(own)):
        return report._replace(gap=Gap.BORROWED, seat=seat)
    if report.stood_in and not stepped_away:
        return report._replace(gap=Gap.STOOD_IN, seat=seat)
    return report


def machine_turns(log: RoundLog) -> Iterator[MachineTurn]:
    for turn, (before, play) in enumerate(log.played.turns()):
        if isinstance(machines := log.movers[turn], Machines):
            yield MachineTurn(turn, machines, before.view(before.position.turn), play.cards)


def check_machine(report: Report, turn: MachineTurn) -> Report:
    expected = machine_choice(turn.view, turn.machines.level, report.deal)
    if expected == turn.cards:
        return report._replace(replayed=report.replayed + 1)
    if turn.machines.version != machine_version():
        return report._replace(gap=Gap.VERSION)
    return report._replace(
        fault=Fault.STEERED,
        seat=turn.view.seat,
        turn=turn.turn + 1,
        cards=turn.cards,
        expected=expected,
    )
