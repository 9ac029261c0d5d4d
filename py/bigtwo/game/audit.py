"""The check of a finished round against what was promised before it."""

from collections.abc import Iterator
from typing import NamedTuple

import bigtwo.ai as ai
from bigtwo.game.deal import deal_code, machine_seed
from bigtwo.game.entries import Dealt, Machines, Revealed
from bigtwo.game.report import Fault, Gap, Report
from bigtwo.game.round_log import RoundLog
from bigtwo.rules import Round, View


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


def check_cards(log: RoundLog, device: str, hand: int) -> Report:
    """Everything but the machines' choices: seals, this device's hand, the cards and the result."""
    assert log.revealed and log.position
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
    own, _ = log.roster.holders.get(device, (None, 0))
    if own is not None and hand not in (0, played.dealt[own]):
        return report._replace(fault=Fault.HAND, seat=own, cards=hand, expected=played.dealt[own])
    if dealt_entry(played) not in log.entries:
        return report._replace(fault=Fault.RULE, seat=played.position.turn)
    for turn, (mover, play) in enumerate(log.position.history, 1):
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
    turns = zip(log.position.history if log.position else (), log.movers, strict=True)
    late = {
        (seat, mover)
        for (seat, _), mover in turns
        if isinstance(mover, str) and mover != log.dealt_to[seat]
    }
    report = report._replace(latecomers=sum({1 << seat for seat, _ in late}))
    gone = sorted(seat for seat, device in late if device not in (own, log.roster.device_at(seat)))
    return report._replace(gap=Gap.BORROWED, seat=gone[0]) if gone and not report.fault else report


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
