"""Export and import of everything that the player has stored."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import TypeVar

from bigtwo.game.match_view import Mode
from bigtwo.storage import saves
from bigtwo.storage.backup import MAX_BYTES, Backup, BackupProblem, BadBackupError
from bigtwo.storage.record import SUMMARIES, merged, read_rounds, read_summaries
from bigtwo.storage.settings import Settings
from bigtwo.ui.app import App
from bigtwo.ui.device import Device
from bigtwo.ui.language import Phrase, _, ngettext

Item = TypeVar("Item")
READ_LIMIT = MAX_BYTES + 1  # One byte more shows that a file is too big.
LINES_A_BREATH = 100

PROBLEMS = {
    BackupProblem.WRONG: Phrase(
        "This is not a record exported from this game, or it is no longer UTF-8 text."
    ),
    BackupProblem.CUT: Phrase("This file is cut short or has lines missing. Export it again."),
    BackupProblem.NEWER: Phrase(
        "This file comes from a newer version of the game. Reload while online to update."
    ),
    BackupProblem.TOO_BIG: Phrase("This file is over the limit of {limit} MB."),
    BackupProblem.DAMAGED: Phrase("Line {line} of this file is damaged."),
}


async def export(app: App) -> None:
    device, backup = app.device, Backup()
    try:
        backup = await _stored(device)
    except OSError:
        app.toast(_("The record cannot be read or written: storage is full or blocked."))
    solo = saves.copy_of(device.store, Mode.SOLO)
    backup.texts = {
        "settings": [app.settings.to_json()],
        "solo": [solo] if solo and saves.is_unfinished(device.store, Mode.SOLO) else [],
        "unreadable": saves.kept_aside(device.store),
    }
    lines = [line + "\n" async for line in _paced(device, backup.lines())]
    device.download(f"bigtwo-{device.today()}.txt", "".join(lines))


async def import_file(app: App, file: bytes) -> str:
    """Merge a file into what is here, and say what came of it."""
    device, backup = app.device, Backup()
    try:
        async for _line in _paced(device, backup.read(file)):
            pass
        here = await _stored(device)
        entries: dict[str, str] = {}
        async for key, match in _paced(device, backup.matches.items(), LINES_A_BREATH // 10):
            entries |= merged(here.matches.get(key, match), here.rounds[key], backup.rounds[key])
        await device.write_archive(entries)
    except BadBackupError as error:
        cause = PROBLEMS[error.problem](line=error.line, limit=MAX_BYTES // 1_000_000)
        return f"{cause} {_('Nothing was changed.')}"
    except OSError:
        cause = _("The record cannot be read or written: storage is full or blocked.")
        return f"{cause} {_('Nothing was changed.')}"
    for text in backup.texts["settings"]:
        _fill_in_settings(app, Settings.from_json(text))
    added = ngettext(
        "Added {n} round.",
        "Added {n} rounds.",
        n=sum(not key.startswith(SUMMARIES) for key in entries),
    )
    return " ".join([added, *(_restore_solo(device, copy) for copy in backup.texts["solo"][:1])])


def _fill_in_settings(app: App, theirs: Settings) -> None:
    """A choice already made on this device stands."""
    defaults = Settings()._asdict()
    untouched = [name for name, value in defaults.items() if getattr(app.settings, name) == value]
    app.change_settings(**{name: getattr(theirs, name) for name in untouched})


def _restore_solo(device: Device, copy: str) -> str:
    with suppress(OSError):
        restored = saves.restore(device.store, Mode.SOLO, copy)
        return (
            _("The file's match in progress is back too.")
            if restored
            else _("The match in progress here is kept, in place of the file's.")
        )
    return _("The record cannot be read or written: storage is full or blocked.")


async def _stored(device: Device) -> Backup:
    backup = Backup()
    backup.matches = {each.match.id: each.match for each in await read_summaries(device)}
    # In sixteen parts, by the first digit of the match's key, so that no tap waits.
    for digit in "0123456789abcdef":
        for past in await read_rounds(device, digit):
            backup.rounds[past.match].append(past)
    return backup


async def _paced(
    device: Device, items: Iterable[Item], a_breath: int = LINES_A_BREATH
) -> AsyncIterator[Item]:
    for count, item in enumerate(items, 1):
        yield item
        if count % a_breath == 0:
            await device.breathe()
