"""What becomes of the solo match in a backup, given what the device already holds."""

from contextlib import suppress
from enum import Enum, auto

from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import turns_text
from bigtwo.game.terms import Mode
from bigtwo.rules import Round
from bigtwo.session.saved_match import view_of_save
from bigtwo.storage import saves
from bigtwo.storage.backup import Backup
from bigtwo.storage.record import Record, match_id
from bigtwo.storage.store import Store


class Arrival(Enum):
    NOTHING_NEW = auto()
    UNREADABLE = auto()
    PASSED = auto()  # This device has played that match further, or to its end.
    UNPLAYED = auto()  # A mere deal does not displace a match.
    FITS = auto()  # Taking it loses no move.
    CLASHES = auto()  # The player must choose.
    TAKEN = auto()
    DECLINED = auto()


class SoloImport:
    def __init__(self, store: Store, record: Record, backup: Backup) -> None:
        """`record` is the device's own, before the backup's matches are added to it."""
        self._store, self._backup = store, backup
        self._line = line = next(iter(backup.texts["solo"]), None)
        stored = saves.copy_of(store, Mode.SOLO)
        self.here = _view(stored) if saves.is_open(stored) else None
        self.there = _view(line)
        self.here_is_played = self.here is not None and _is_played(self.here)
        self.arrival = self._judge(record) if line and line != stored else Arrival.NOTHING_NEW

    def take(self) -> None:
        stored = saves.copy_of(self._store, Mode.SOLO)
        if stored and saves.is_open(stored) and self.here is None:
            saves.set_aside(self._store, Mode.SOLO, stored)
        saves.replace(self._store, Mode.SOLO, self._line)
        self.arrival = Arrival.TAKEN

    def keep(self) -> None:
        self.arrival = Arrival.DECLINED

    def _judge(self, record: Record) -> Arrival:
        here, there = self.here, self.there
        if there is None:
            return Arrival.UNREADABLE
        if record.has_passed(match_id(there), there.number + there.round_over):
            return Arrival.PASSED
        if here and here.match == there.match and here.number > there.number:
            return Arrival.PASSED
        if here and _leads_to(there, here):
            return Arrival.NOTHING_NEW if _leads_to(here, there) else Arrival.PASSED
        if here is None or not self.here_is_played or _leads_to(here, there):
            return Arrival.FITS
        if here.match == there.match and _is_finished_in(self._backup, here):
            return Arrival.FITS
        return Arrival.CLASHES if _is_played(there) else Arrival.UNPLAYED


def _view(line: str | None) -> MatchView | None:
    with suppress(saves.UnreadableSaveError):
        return saves.read_line(line or "", view_of_save)
    return None


def _is_played(match: MatchView) -> bool:
    history = match.position.history if match.position else ()
    return match.number > 1 or any(seat == match.seat for seat, _ in history)


def _is_finished_in(backup: Backup, match: MatchView) -> bool:
    """Whether the backup's record has this round, played on from where it stands."""
    turns = turns_text(Round((), match.position)) if match.position else ""
    return any(
        (past.number, past.scores) == (match.number, match.scores) and past.turns.startswith(turns)
        for past in backup.rounds.get(match_id(match), ())
    )


def _leads_to(earlier: MatchView, later: MatchView) -> bool:
    """Whether both are in one round of one match, and the later has every move of the earlier."""
    first, second = (each.position.history if each.position else () for each in (earlier, later))
    rounds = {(each.match, each.number, each.scores) for each in (earlier, later)}
    return len(rounds) == 1 and second[: len(first)] == first
