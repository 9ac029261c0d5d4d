"""Takes over what release 1.1 kept in localStorage.

The copy and a note of what was copied are one write. The originals go only after that write, so
an interrupted start loses nothing, and a repeated one brings back nothing that has since ended.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Final, NamedTuple

from bigtwo.game.codec import decode, encode
from bigtwo.game.deal_link import Deal, read_deal
from bigtwo.game.notation import replay
from bigtwo.rules import CLASSIC
from bigtwo.storage import saves, settings
from bigtwo.storage.deals import DEALS, Moment, PlayedDeal
from bigtwo.storage.settings import Settings
from bigtwo.storage.store import Store

OWNERS: Final = "owner/"  # A tab of release 1.1 stops when its match's owner changes.
OLD_KEYS: Final = (saves.SAVES, saves.ASIDE, OWNERS, "hand/", "deal/", settings.KEY, "way")
_NOTES: Final = "migrated/"
_FIRST_DAY: Final = date(2027, 1, 1)  # There was no daily deal before.
_DAYS_TRIED: Final = 1000


class _Note(NamedTuple):
    checksum: str
    saved_at: int


def migrate(store: Store, old: Mapping[str, str]) -> None:
    """Copy what has not been copied yet. A tab of release 1.1 may have gone on writing."""
    for key, value in _converted(old).items():
        text = store.get(_NOTES + key)
        before = decode(_Note, text) if text else None
        note = _Note(saves.checksum(value), saves.saved_at(value))
        # After a crash, localStorage can hold an earlier save than the one that was copied.
        if before and (note == before or note.saved_at < before.saved_at):
            continue
        store.set(_NOTES + key, encode(note))
        here = store.get(key)
        if here is None or (before and saves.checksum(here) == before.checksum):
            _put(store, key, value)
        elif key.startswith(saves.SAVES):
            _keep_both(store, key, here, value)


def _put(store: Store, key: str, value: str) -> None:
    if store.owns(key):  # This page is playing a match there.
        _set_aside(store, key, value)
    else:
        store.set(key, value)


def _keep_both(store: Store, key: str, here: str, old: str) -> None:
    if store.owns(key) or saves.saved_at(old) <= saves.saved_at(here):
        _set_aside(store, key, old)
    else:
        _set_aside(store, key, here)
        store.set(key, old)


def _set_aside(store: Store, key: str, line: str) -> None:
    if saves.is_open(line):
        saves.set_aside(store, key.removeprefix(saves.SAVES), line)


def _converted(old: Mapping[str, str]) -> dict[str, str]:
    new = {key: value for key, value in old.items() if key.startswith((saves.SAVES, "hand/"))}
    for key, line in old.items():
        if key.startswith("deal/"):
            with suppress(ValueError):
                new |= _played_deal(line, is_daily=key == "deal/daily")
        if key.startswith(saves.ASIDE):
            new[saves.aside_key(slot_of(line), line)] = line
    if settings.KEY in old or "way" in old:
        chosen = Settings.from_json(old.get(settings.KEY, "{}"))
        serverless = chosen.serverless or old.get("way") == "serverless"  # Release 1.0's place.
        new[settings.KEY] = chosen._replace(serverless=serverless).to_json()
    return new


def _played_deal(line: str, is_daily: bool) -> dict[str, str]:
    code, turns = line.split(":")
    deal = read_deal(code, CLASSIC, "")
    # Version 1 did not store the date, so it is found from the cards.
    days = (str(_FIRST_DAY + timedelta(days)) for days in range(_DAYS_TRIED if is_daily else 0))
    day = next((day for day in days if Deal.daily(day).hands == deal.hands), "")
    played = PlayedDeal.of(deal, day).after(replay(deal.start(), turns), Moment(0, day))
    return {DEALS.place_of(played): encode(played)}


def slot_of(line: str) -> str:
    """Where a save of version 1 belongs, which that version did not note when it set one aside."""
    if seat := re.search(r'\[\["\w{64}",(\d),\[\["(\w{16})"', line[:200]):
        return f"{saves.SEAT_SLOTS}{seat[2]}-{seat[1]}"
    hosted = re.search(r'\[\["\w{64}",\[\["\w{16}",\d+,"(solo|friend|table)"', line[:200])
    return hosted[1] if hosted else "unknown"
