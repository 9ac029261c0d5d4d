"""Whether a log that the host offers may take the place of the one that a device has."""

from itertools import zip_longest

from bigtwo.game.audit import report_on
from bigtwo.game.entries import Opening
from bigtwo.game.next_round import follows
from bigtwo.game.report import ChangedMove, Fault, Gap, Report
from bigtwo.game.round_log import RoundLog


def finding_on(known: RoundLog, told: RoundLog, device: str, was_upgraded: bool) -> Report | None:
    """None if nothing is lost by the change. `was_upgraded`: version 1 saved the known log."""
    if told.serial <= known.serial:
        return _fork(known, told, device)
    is_chained = told.opening.previous == known.digest
    missed = Report(told.serial - 1, max(told.number - 1, known.number), gap=Gap.AWAY)
    if not known.stage.is_between_rounds:
        is_owed_the_end = is_chained or device in known.roster.holders
        return report_on(known)._replace(gap=Gap.WITHHELD) if is_owed_the_end else missed
    if told.serial > known.serial + 1 and not is_chained:
        return missed
    if follows(told.opening, known) or (was_upgraded and _followed_in_1(told.opening, known)):
        return None
    # An opening that names this very log as the one before it leaves the host no excuse.
    report = report_on(told)
    return report._replace(fault=Fault.SCORES) if is_chained else report._replace(gap=Gap.FORK)


def _fork(known: RoundLog, told: RoundLog, device: str) -> Report | None:
    """The host offers another version of this round, or an earlier round."""
    is_same_round = known.serial == told.serial
    changed = _changed_moves(known, told if is_same_round else None)
    report = report_on(known)._replace(gap=Gap.FORK, changed=changed)
    keeps_the_deal = _deal(known) == _deal(told) and not known.left_out & ~told.left_out
    if device in known.sealers and not keeps_the_deal:
        return report._replace(gap=Gap.REDEALT)
    keeps_the_result = not known.revealed or _result(known) == _result(told)
    keeps_the_stakes = is_same_round and _stakes(known.opening) == _stakes(told.opening)
    return None if keeps_the_stakes and keeps_the_result and not changed else report


def _changed_moves(known: RoundLog, told: RoundLog | None) -> tuple[ChangedMove, ...]:
    before = known.history
    after = told.history[: len(before)] if told else ()
    return tuple(
        ChangedMove(turn, was[0], was[1].cards, now[1].cards if now else None)
        for turn, (was, now) in enumerate(zip_longest(before, after), 1)
        if was != now
    )


def _stakes(opening: Opening) -> object:
    return opening.table, opening.terms, opening.board, opening.number, opening.last_winner


def _deal(log: RoundLog) -> object:
    return log.opening.seats, log.sealed


def _result(log: RoundLog) -> object:
    return log.revealed, log.board


def _followed_in_1(opening: Opening, last: RoundLog) -> bool:
    """Version 1 did not chain its rounds, and its totals belonged to the seats."""
    totals = last.board.totals_of(last.roster.owners)
    is_in_line = opening.number == 1 or opening.board.totals_of(opening.seats) == totals
    return is_in_line and not opening.previous
