"""The daily deals that the player has finished, and how many in a row."""

from datetime import date
from typing import Final

from bigtwo.storage.deals import DEALS, Moment, PlayedDeal
from bigtwo.storage.store import Store

_DAY: Final = 24 * 60 * 60
_EPOCH: Final = date(1970, 1, 1)


class Dailies:
    """It goes by the deals' own dates, so neither time zones nor the order of imports matter."""

    def __init__(self, store: Store, now: Moment) -> None:
        self.today = date.fromisoformat(now.day)
        self.finished: dict[date, PlayedDeal] = {}
        self.longest = run = 0
        last: tuple[date, Moment] | None = None
        for played in sorted(DEALS.all(store), key=lambda played: played.date):
            if played.date and played.first:
                day, ended = date.fromisoformat(played.date), played.first.ended
                run = run + 1 if last and _follows(*last, day, ended) else 1
                self.finished[day], self.longest, last = (
                    played,
                    max(self.longest, run),
                    (day, ended),
                )
        self.streak = run if last and _follows(*last, self.today, now) else 0


def _follows(day: date, then: Moment, later_day: date, later: Moment) -> bool:
    """A flight east can skip a date. No day is missed if none was by the clock that was left."""
    if (later_day - day).days <= 1:
        return True
    by_old_clock = (later.time + 60 * then.utc_offset) // _DAY
    flew_east = then.time > 0 and later.utc_offset > then.utc_offset
    return flew_east and by_old_clock - (day - _EPOCH).days <= 1
