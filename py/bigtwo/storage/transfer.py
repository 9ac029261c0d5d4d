"""From a device's storage into a backup, and from a backup into another's. Nothing is removed."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import Final

from bigtwo.game.terms import Mode
from bigtwo.storage import saves
from bigtwo.storage.backup import HEADING, Backup
from bigtwo.storage.collections import COLLECTIONS
from bigtwo.storage.migration import slot_of
from bigtwo.storage.record import Record
from bigtwo.storage.settings import Settings
from bigtwo.storage.store import Archive, Store

Breathe = Callable[[], Awaitable[None]]  # Lets taps and frames have their turn.
STEPS_A_BREATH: Final = 50
_NOT_CHOSEN: Final = ("last_played_rules",)  # Settings that the game keeps for itself.


async def whole_record(archive: Archive) -> Record:
    """Raises OSError."""
    record = Record()
    for digit in "0123456789abcdef":  # In parts, so that no tap waits.
        await record.load(archive, digit)
    return record


async def exported_files(store: Store, record: Record, breathe: Breathe) -> list[str]:
    """One file, unless it would be too large to import."""
    backup, solo = Backup(), saves.copy_of(store, Mode.SOLO)
    backup.texts = {
        "settings": [Settings.stored_in(store).to_json()],
        "solo": [solo] if solo and saves.is_open(solo) else [],
        "unreadable": saves.kept_aside(store, Mode.SOLO),  # The others hold keys and others' cards.
    }
    backup.items = {collection.name: collection.all(store) for collection in COLLECTIONS}
    backup.matches = record.matches
    backup.rounds.update({key: list(rounds.values()) for key, rounds in record.rounds.items()})
    files: list[list[str]] = []
    async for line in _paced(backup.lines(), breathe):
        if line.startswith(HEADING):
            files.append([])
        files[-1].append(line + "\n")
    return ["".join(lines) for lines in files]


async def read_file(file: bytes, breathe: Breathe) -> Backup:
    """Raises BadBackupError."""
    backup = Backup()
    async for _ in _paced(backup.read(file), breathe):
        pass
    return backup


async def add_matches(record: Record, backup: Backup, breathe: Breathe) -> None:
    async for key, match in _paced(backup.matches.items(), breathe, STEPS_A_BREATH // 10):
        rounds = {past.number: past for past in backup.rounds[key]}
        record.add(match, [rounds[number] for number in sorted(rounds)])


def add_items(store: Store, backup: Backup) -> int:
    """How many were new or changed."""
    items = ((each, item) for each in COLLECTIONS for item in backup.items[each.name])
    return sum(collection.merge_in(store, item) for collection, item in items)


def add_unreadable(store: Store, backup: Backup) -> int:
    """Keep aside the solo saves, which a later release may read. Returns how many are not solo."""
    lines = backup.texts["unreadable"]
    solo = [line for line in lines if not line.startswith("1 ") or slot_of(line) == Mode.SOLO]
    for line in solo:
        saves.set_aside(store, Mode.SOLO, line)
    return len(lines) - len(solo)


def merged_settings(here: Settings, theirs: Settings, has_played: bool) -> Settings:
    """A choice made on this device stands. Before any play, its preset is only a first guess."""
    defaults = Settings()
    taken = {name for name in here._fields if getattr(here, name) == getattr(defaults, name)}
    if not has_played and here.rules.preset:
        taken.add("rules")
    if here.house_rules not in (None, theirs.house_rules):
        taken -= {"house_name"} | (set() if theirs.rules.preset else {"rules"})
    return here._replace(**{name: getattr(theirs, name) for name in taken})


def settings_left_out(merged: Settings, theirs: Settings) -> list[str]:
    """The choices in a file that differ from those in force."""
    return [
        name
        for name, value in theirs._asdict().items()
        if value not in (getattr(merged, name), getattr(Settings(), name))
        and name not in _NOT_CHOSEN
    ]


async def _paced[Item](
    items: Iterable[Item], breathe: Breathe, a_breath: int = STEPS_A_BREATH
) -> AsyncIterator[Item]:
    for count, item in enumerate(items, 1):
        yield item
        if count % a_breath == 0:
            await breathe()
