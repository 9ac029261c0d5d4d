"""What a session stores: a line for its state, and then a line for each log.

A log keeps its entries encoded, so saving a move encodes only that move and the first line.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bigtwo.game import version_1
from bigtwo.game.client import Client, ClientState
from bigtwo.game.codec import decode, encode
from bigtwo.game.dealer import Dealer
from bigtwo.game.entries import Entry
from bigtwo.game.host import HostState
from bigtwo.game.match_view import MatchView
from bigtwo.game.messages import Attendance
from bigtwo.game.report import Checked, Report
from bigtwo.game.roster import require
from bigtwo.game.round_log import RoundLog
from bigtwo.game.viewing import view_of
from bigtwo.storage.saves import SEAT_SLOTS, UnreadableSaveError, copy_of, read_line
from bigtwo.storage.store import Store


class HostSave(NamedTuple):
    host: HostState
    report: Report | None = None
    network: str = ""  # The network's keys, saved along with the match.
    checked: Checked = Checked()


class GuestSave(NamedTuple):
    client: ClientState
    network: str = ""


def save_text(head: HostSave | GuestSave, logs: Iterable[RoundLog]) -> str:
    return "\n".join([encode(head), *(log.text for log in logs)])


def read_host(version: int, text: str) -> tuple[HostSave, list[RoundLog]]:
    """Raises FormatError."""
    if version == 1:
        state, report, network, logs = version_1.read_host(text)
        return HostSave(state, report, network), logs
    head, logs = _read(HostSave, text)
    require(bool(logs), "a host has a log")
    return head, logs


def read_guest(version: int, text: str) -> tuple[GuestSave, RoundLog | None]:
    """Raises FormatError."""
    if version == 1:
        state, network, logs = version_1.read_guest(text)
        head = GuestSave(state, network)
    else:
        head, logs = _read(GuestSave, text)
    return head, logs[0] if logs else None


def view_of_save(version: int, text: str) -> MatchView:
    """A hosted match, as its own screen would show it. Raises FormatError."""
    (state, report, _, checked), logs = read_host(version, text)
    log, dealt = logs[-1], Dealer(logs[-1], state.secrets).round
    seat = log.held_seat(state.device)
    hand = dealt.dealt[seat] if dealt and seat is not None else 0
    view = view_of(log, state.device, hand, Attendance())
    return view._replace(report=report, checked=checked.including(report))


def stored_match(store: Store, name: str) -> MatchView | None:
    """A stored match, without resuming it. None if there is none, or it cannot be read."""
    line = copy_of(store, name)
    return _match_in(line, name.startswith(SEAT_SLOTS)) if line else None


@lru_cache(maxsize=4)
def _match_in(line: str, is_guest: bool) -> MatchView | None:
    try:
        return read_line(line, _guests_view if is_guest else view_of_save)
    except UnreadableSaveError:
        return None


def _guests_view(version: int, text: str) -> MatchView | None:
    save, log = read_guest(version, text)
    return Client(save.client, log).match_view()


def _read[Head](shape: type[Head], text: str) -> tuple[Head, list[RoundLog]]:
    head, *logs = text.split("\n")
    return decode(shape, head), [RoundLog.of(decode(tuple[Entry, ...], line)) for line in logs]
