"""The evenings that the player has spent with people: who was there, and how it all added up."""

from typing import Final, NamedTuple

from bigtwo.game.deal import digest
from bigtwo.game.match_view import MatchView
from bigtwo.game.people import clean_name
from bigtwo.game.scoreboard import Scoreboard
from bigtwo.game.terms import MAX_CHIP_VALUE
from bigtwo.storage.collection import Collection
from bigtwo.storage.store import Store

_LATEST_TIME: Final = 1 << 36


class Companion(NamedTuple):
    """A person or a machine."""

    id: int
    name: str
    face: str


class Evening(NamedTuple):
    key: str
    started: int  # Seconds since 1970.
    players: tuple[Companion, ...]
    board: Scoreboard  # Without the match in hand.
    me: int | None = None
    chip_value: int = 0  # In hundredths of any currency; 0 settles in chips.
    closed: bool = False  # This device knows that the host has closed the table.


def evening_of(store: Store, match: MatchView) -> Evening:
    """The evening so far. A table knows only when its latest match began."""
    key = _key(match.table_id)
    kept = EVENINGS.get(store, key)
    board = match.board.for_new_match()
    standings = (*board.chips, *board.points)
    players = (
        match.player(each) for each in sorted({each.player for each in standings}, key=_rank)
    )
    return Evening(
        key,
        kept.started if kept else match.started,
        tuple(Companion(each.id, each.name, each.face) for each in players),
        board,
        match.me,
        match.next_terms.chip_value,
        kept is not None and kept.closed,
    )


def keep_evening(store: Store, match: MatchView) -> None:
    if match.board.rounds:
        evening = evening_of(store, match)
        if evening != EVENINGS.get(store, evening.key):
            EVENINGS.put(store, evening)


def close_evening(store: Store, table: str) -> None:
    evening = EVENINGS.get(store, _key(table))
    if evening and not evening.closed:
        EVENINGS.put(store, evening._replace(closed=True))


def closed_evening(store: Store, table: str) -> Evening | None:
    """Nobody answers a closed table's link, so only this can say why."""
    evening = EVENINGS.get(store, _key(table))
    return evening if evening and evening.closed else None


def _key(table: str) -> str:
    return digest("evening", table)[:16]


def _rank(player: int) -> tuple[bool, int]:
    """People in order of arrival and then machines, as the table numbers repeated names."""
    return player < 0, abs(player)


def _check(evening: Evening) -> None:
    board, known = evening.board, {each.id for each in evening.players}
    is_sound = (
        board.is_sound
        and {each.player for each in (*board.chips, *board.points)} == known
        and all(each.name == clean_name(each.name) for each in evening.players)
        and 0 <= evening.started < _LATEST_TIME
        and 0 <= evening.chip_value <= MAX_CHIP_VALUE
    )
    if not is_sound:
        raise ValueError("no such evening")


def _longer(here: Evening, imported: Evening) -> Evening:
    return imported if imported.board.rounds > here.board.rounds else here


EVENINGS = Collection("evening", Evening, lambda each: each.key, _longer, _check)
