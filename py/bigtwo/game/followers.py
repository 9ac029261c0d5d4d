"""The host's account of its clients: what each has of the log, and what to send it next."""

from collections.abc import Iterable
from typing import NamedTuple

from bigtwo.game.messages import Attendance, Status, Update
from bigtwo.game.round_log import RoundLog


class Follower(NamedTuple):
    status: Status  # The last that it sent.
    is_ahead: bool  # Of a host that has lost writes.
    sent: tuple[int, int] | None = None  # The serial and length sent since that status.
    told: Attendance | None = None


class Followers:
    """Keeps the round before, and any older one whose end a player still needs for an audit."""

    def __init__(self, ended: Iterable[RoundLog], owed: dict[str, int]) -> None:
        self.ended = {log.serial: log for log in ended}
        self.owed = dict(owed)  # By device: the serial of a round that it has not seen to the end.
        self.heard: dict[str, Follower] = {}

    def status_of(self, device: str, log: RoundLog) -> Status | None:
        """A device's last status, if it speaks of this very log."""
        follower = self.heard.get(device)
        return follower.status if follower and _is_in(follower.status, log) else None

    def hear(self, device: str, status: Status, is_ahead: bool) -> None:
        old = self.heard.get(device)
        self.heard[device] = Follower(status, is_ahead, told=old.told if old else None)
        owed = self.ended.get(self.owed.get(device, -1))
        if owed and status.reach >= owed.reach:
            del self.owed[device]

    def end(self, log: RoundLog) -> None:
        for device in log.roster.holders:
            status = self.status_of(device, log)
            if status is None or status.length < len(log.entries):
                self.owed.setdefault(device, log.serial)
        self.owed = {d: serial for d, serial in self.owed.items() if log.roster.person_with(d)}
        self.ended = {s: each for s, each in self.ended.items() if s in self.owed.values()}
        self.ended[log.serial] = log

    def news_for(
        self, device: str, current: RoundLog, attendance: Attendance, even_if_none: bool
    ) -> tuple[RoundLog, Update] | None:
        """The log that a device should follow, and an update from it with no hand or receipt."""
        follower = self.heard[device]
        status = follower.status
        log, start, replaces = self._next_for(status, current)
        if follower.sent and follower.sent[0] == log.serial:
            start = follower.sent[1]
        if follower.is_ahead or status.halt:
            start = len(log.entries)
        is_first_asking = follower.is_ahead and follower.sent is None
        is_news = start < len(log.entries) or follower.told != attendance or is_first_asking
        if not is_news and not even_if_none:
            return None
        self.heard[device] = follower._replace(sent=log.reach, told=attendance)
        if follower.is_ahead:
            return log, Update(log.serial, attendance=attendance, asks_for=status.digest)
        after, entries = log.digests[start - 1] if start else "", tuple(log.entries[start:])
        return log, Update(log.serial, start, after, entries, 0, attendance, replaces=replaces)

    def _next_for(self, status: Status, current: RoundLog) -> tuple[RoundLog, int, str]:
        """The log to send, from which entry, and the digest of any that it replaces."""
        logs = self.ended | {current.serial: current}
        own, following = logs.get(status.serial), logs.get(status.serial + 1)
        if following and following.opening.previous == status.digest != "":
            return following, 0, ""
        if own and _is_in(status, own) and (own is current or status.length < len(own.entries)):
            return own, status.length, ""
        return current, 0, status.digest


def _is_in(status: Status, log: RoundLog) -> bool:
    return status.serial == log.serial and log.begins_with(status.length, status.digest)
