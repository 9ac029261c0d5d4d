"""The panel that exports and imports what the player has stored, and the sheet with the outcome."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bigtwo.session.solo_import import Arrival, SoloImport
from bigtwo.storage import transfer
from bigtwo.storage.backup import MAX_BYTES, Backup, BackupProblem, BadBackupError
from bigtwo.storage.record import Record
from bigtwo.storage.settings import Settings
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, listed, ngettext
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.widgets import section

READ_LIMIT = MAX_BYTES + 1  # One byte more shows that a file is too big.

PROBLEMS = {
    BackupProblem.WRONG: Phrase("This is not a record exported from this game."),
    BackupProblem.CUT: Phrase("This file is cut short or has lines missing. Export it again."),
    BackupProblem.NEWER: Phrase(
        "This file comes from a newer version of the game. Reload while online to update."
    ),
    BackupProblem.TOO_BIG: Phrase("This file is over the limit of {limit} MB."),
    BackupProblem.DAMAGED: Phrase("Line {line} of this file is damaged."),
}
MATCHES_LEFT_OUT = {
    Arrival.PASSED: Phrase("The file's match in progress, which has since gone further or ended."),
    Arrival.UNPLAYED: Phrase("The file's match, in which you had not yet moved."),
    Arrival.UNREADABLE: Phrase("The file's match in progress, which cannot be read."),
}
SETTING_NAMES = {
    "language": Phrase("Language"),
    "name": Phrase("Your name"),
    "face": Phrase("Your face"),
    "level": Phrase("Machines"),
    "players": Phrase("Players"),
    "rules": Phrase("Rules"),
    "house_rules": Phrase("House rules"),
    "house_name": Phrase("House rules"),
    "pace": Phrase("Pace"),
}


def backup_panel(app: App) -> Node:
    def chosen(file: bytes) -> None:
        app.device.spawn(_import(app, file))

    return el(
        "section#backup.panel",
        el("h2", _("Keep a copy")),
        el(
            "p.quiet",
            _(
                "Browsers sometimes clear what a site has stored. An export holds your record, "
                "settings and solo match, but no match in progress with people. Importing adds "
                "to what is here."
            ),
        ),
        el(
            "div.actions",
            button("export", partial(export, app), _("Export")),
            button("import", partial(app.device.pick_file, READ_LIMIT, chosen), _("Import")),
        ),
    )


def export(app: App) -> None:
    app.device.spawn(_export(app))


async def _export(app: App) -> None:
    device, record = app.device, Record()
    try:
        record = await transfer.whole_record(device)
    except OSError:
        app.toast(_("Your past matches could not be read, so they are not in this file."))
    files = await transfer.exported_files(device.store, record, device.breathe)
    for number, text in enumerate(files, 1):
        part = f"-{number}-of-{len(files)}" if files[1:] else ""
        device.download(f"bigtwo-{device.today()}{part}.txt", text)
    if files[1:]:
        app.toast(_("Your record fills {count} files. Import each of them.", count=len(files)))


class _Added(NamedTuple):
    rounds: int
    items: int


async def _import(app: App, file: bytes) -> None:
    device = app.device
    try:
        backup = await transfer.read_file(file, device.breathe)
        record = await transfer.whole_record(device)
        solo = SoloImport(device.store, record, backup)
        has_played = bool(record.matches) or solo.here_is_played
        await transfer.add_matches(record, backup, device.breathe)
        await device.write_archive(record.entries)
    except BadBackupError as error:
        _refuse(app, partial(PROBLEMS[error.problem], line=error.line, limit=MAX_BYTES // 10**6))
    except OSError:
        _refuse(app, Phrase("The record cannot be read or written: storage is full or blocked."))
    else:
        added = _Added(record.added, transfer.add_items(device.store, backup))
        app.open_sheet(Phrase("Import"), _Outcome(app, backup, solo, added, has_played).draw)
        app.storage_changed()


def _refuse(app: App, cause: Callable[[], str]) -> None:
    def draw() -> Child:
        return el("div#outcome", el("p", cause()), el("p", _("Nothing was changed.")), role="alert")

    app.open_sheet(Phrase("Import"), draw)


class _Outcome:
    """Takes in the file's settings and match, and lets the player decide where they clash."""

    def __init__(
        self, app: App, backup: Backup, solo: SoloImport, added: _Added, has_played: bool
    ) -> None:
        self._app, self._solo, self._added = app, solo, added
        self._unknown = backup.unknown + transfer.add_unreadable(app.device.store, backup)
        self._settings = Settings.from_json(next(iter(backup.texts["settings"]), "{}"))
        if backup.texts["settings"]:
            merged = transfer.merged_settings(app.settings, self._settings, has_played)
            app.change_settings(**merged._asdict())
        if solo.arrival is Arrival.FITS:
            solo.take()

    def draw(self) -> Iterator[Child]:
        left_out = [el("li", each) for each in self._left_out()]
        yield el(
            "div#outcome",
            (el("p", line) for line in self._news()),
            left_out and section(_("Left out"), el("ul.points", left_out)),
            role="status",
        )
        if self._solo.arrival is Arrival.CLASHES:
            yield el(
                "div.actions",
                button("keep-match", self._solo.keep, _("Keep the match here")),
                button("take-match", self._solo.take, _("Play the file's match instead")),
            )
        else:
            yield button("done", self._app.close_sheet, _("Done"), look="button.primary")

    def _news(self) -> Iterator[str]:
        rounds, items = self._added
        if rounds:
            yield ngettext("Added {n} round.", "Added {n} rounds.", n=rounds)
        else:
            yield _("The file has no rounds that are new here.")
        if items:
            yield ngettext(
                "Added {n} other item, such as a daily deal or a puzzle.",
                "Added {n} other items, such as daily deals and puzzles.",
                n=items,
            )
        if self._solo.arrival is Arrival.TAKEN:
            yield _("The file's match in progress is back too.")
        elif self._solo.arrival is Arrival.DECLINED:
            yield _("The match in progress here is kept, in place of the file's.")
        elif self._solo.arrival is Arrival.CLASHES:
            yield _(
                "A match is in progress here, in round {here}, and the file has one in round "
                "{there}. Only one can go on. Finished rounds of both stay in your record.",
                here=self._solo.here.number if self._solo.here else 0,
                there=self._solo.there.number if self._solo.there else 0,
            )

    def _left_out(self) -> Iterator[Child]:
        if match := MATCHES_LEFT_OUT.get(self._solo.arrival):
            yield match()
        if names := transfer.settings_left_out(self._app.settings, self._settings):
            labels = (SETTING_NAMES.get(name, Phrase("Other settings"))() for name in names)
            theirs = {name: getattr(self._settings, name) for name in names}
            use = partial(self._app.change_settings, **theirs)
            yield (
                el(
                    "p",
                    _("Settings that differ here: {names}.", names=listed(dict.fromkeys(labels))),
                ),
                button("take-settings", use, _("Use the file's settings")),
            )
        if self._unknown:
            yield ngettext(
                "{n} item that this version of the game cannot use.",
                "{n} items that this version of the game cannot use.",
                n=self._unknown,
            )
