"""The daily and shared deals that the player has tried, each with its first result."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from bigtwo.game.deal import digest
from bigtwo.game.deal_link import Deal, read_deal
from bigtwo.game.notation import replay, turns_text
from bigtwo.rules import CLASSIC
from bigtwo.rules.replay import Round
from bigtwo.storage.collection import Collection
from bigtwo.storage.store import Store


class Moment(NamedTuple):
    time: int  # Seconds since 1970; 0 if release 1.1 stored the deal.
    day: str  # The player's own date.
    utc_offset: int = 0  # Minutes east.


class FirstTry(NamedTuple):
    turns: str
    score: int
    ended: Moment


class PlayedDeal(NamedTuple):
    code: str  # Without the sender's score.
    date: str = ""  # Set if it is the daily deal of that date.
    first: FirstTry | None = None
    turns: str | None = None  # The try on the table, unless that is the finished first one.

    @staticmethod
    def of(deal: Deal, date: str = "") -> PlayedDeal:
        return PlayedDeal(deal._replace(score=None).to_code(), date)

    @property
    def key(self) -> str:
        return digest(self.code)[:16]

    @property
    def deal(self) -> Deal:
        return read_deal(self.code, CLASSIC, "")

    def on_the_table(self) -> Round:
        """Raises ValueError if the turns are not legal."""
        first = self.first.turns if self.first else ""
        return replay(self.deal.start(), first if self.turns is None else self.turns)

    def after(self, played: Round, now: Moment) -> PlayedDeal:
        first, turns = self.first, turns_text(played)
        if first is None and played.position.winner is not None:
            first = FirstTry(turns, played.changes()[self.deal.seat], now)
        return self._replace(first=first, turns=None if first and first.turns == turns else turns)


def _merged(here: PlayedDeal, imported: PlayedDeal) -> PlayedDeal:
    tries = (each.first for each in (here, imported) if each.first)
    return here._replace(
        date=here.date or imported.date,
        first=min(tries, key=lambda first: first.ended.time, default=None),
        turns=here.turns or (None if here.first else imported.turns),
    )


def _check(played: PlayedDeal) -> None:
    played.on_the_table()
    if played.first:
        played._replace(turns=None).on_the_table().ending()
    for day in filter(None, (played.date, played.first and played.first.ended.day)):
        date.fromisoformat(day)


DEALS = Collection("played", PlayedDeal, lambda each: each.key, _merged, _check)


def played_deal(store: Store, deal: Deal) -> PlayedDeal:
    new = PlayedDeal.of(deal)
    return DEALS.get(store, new.key) or new


def resumed(store: Store, deal: Deal) -> Round:
    """The deal as the player left it."""
    with suppress(ValueError):
        return played_deal(store, deal).on_the_table()
    return deal.start()


def save_try(store: Store, deal: Deal, played: Round, now: Moment, daily_of: str = "") -> None:
    """Call at each move. The first try to end stands for good."""
    before = played_deal(store, deal)
    DEALS.put(store, before._replace(date=before.date or daily_of).after(played, now))


def daily_date(store: Store, today: str) -> str:
    """Whose deal is on the table: yesterday's while its first try is half played, or today's."""
    yesterday = str(date.fromisoformat(today) - timedelta(days=1))
    deal = Deal.daily(yesterday)
    has_moved = any(seat == deal.seat for seat, _ in resumed(store, deal).position.history)
    is_open = played_deal(store, deal).first is None
    begun_today = DEALS.get(store, PlayedDeal.of(Deal.daily(today)).key)
    return yesterday if has_moved and is_open and not begun_today else today
