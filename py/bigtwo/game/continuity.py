"""Whether a log that the host offers may take the place of the one that a device has."""

from itertools import zip_longest

from bigtwo.game.audit import report_on
from bigtwo.game.entries import Opening
from bigtwo.game.match_view import Stage
from bigtwo.game.next_round import follows, seat_of_winner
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
    if is_chained:  # The opening names this very log, which leaves the host no excuse.
        return (
            None if follows(told.opening, known) else report_on(told)._replace(fault=Fault.SCORES)
        )
    is_of_version_1 = was_upgraded and not told.opening.previous
    could_follow = _could_follow_in_version_1 if is_of_version_1 else _could_follow
    return None if could_follow(told.opening, known) else report_on(told)._replace(gap=Gap.FORK)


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


def _could_follow(opening: Opening, last: RoundLog) -> bool:
    """After entries that this device missed and the host lost, none of which moves any totals."""
    devices = {person.id: person.device for person in last.roster.people.values()}
    if any(devices.get(person.id, person.device) != person.device for person in opening.people):
        return False
    if opening.number == 1:
        return (opening.table, opening.board) == (last.opening.table, last.board.for_new_match())
    due = last.opening._replace(
        terms=last.terms.updated_mid_match(opening.terms),
        board=last.board,
        number=last.number + 1,
        last_winner=seat_of_winner(last, opening.seats),
    )
    return last.stage is Stage.ROUND_OVER and _stakes(opening) == _stakes(due)


def _could_follow_in_version_1(opening: Opening, last: RoundLog) -> bool:
    """Version 1 did not chain its rounds, and its totals belonged to the seats."""
    totals = last.board.totals_of(last.roster.owners)
    return opening.number == 1 or opening.board.totals_of(opening.seats) == totals
